import { capitalised } from '../../../text/phrases.js';
import type { Extra } from '../../ruleset/advancement.js';
import { choicesOf, type Offered } from '../../sheets/pickers.js';
import { FLAWS, SIGNATURE_WEAPON } from '../data/traits.js';
import { POWER_HOURS, type Sheet, type SheetTrait } from '../sheet/schema.js';
import { hasTrait, traitEffect } from '../sheet/traits.js';
import { flawsOwed } from './budget.js';
import { FIELDS, namesGod, namesHour, SERVED_GODS } from './calling-page.js';

/** What creation would ask of a hero who takes a step, and advancement therefore asks too. */
export interface Question extends Extra {
  readonly isFlaw?: boolean;
  answered(picked: string): Sheet;
}

const ask = (noun: string, offered: readonly Offered[], answered: Question['answered']): Question => ({
  noun,
  choices: choicesOf(offered, []),
  answered,
});

const named = (names: readonly string[]): Offered[] => [...new Set(names)].map((name) => ({ name }));

function askFlaw(sheet: Sheet): Question {
  const free = FLAWS.filter(({ name }) => !hasTrait(sheet, name) && !(name === 'Illiterate' && sheet.literate));
  return { ...ask('flaw', free, (name) => ({ ...sheet, flaws: [...sheet.flaws, { name }] })), isFlaw: true };
}

const askWeapon = (sheet: Sheet): Question =>
  ask('weapon', named(sheet.weapons.map(({ base }) => base)), (picked) => {
    const chosen = sheet.weapons.find(({ base }) => base === picked);
    return {
      ...sheet,
      traits: sheet.traits.with(-1, { name: SIGNATURE_WEAPON, weapon: picked }),
      weapons: sheet.weapons.map((weapon) => (weapon === chosen ? { ...weapon, genuine: true } : weapon)),
    };
  });

function askDetail(sheet: Sheet, trait: SheetTrait): Question | undefined {
  const noun = traitEffect(trait).detail?.toLowerCase();
  if (!noun) return undefined;
  const usual = named(trait.name === 'Learned' ? FIELDS : []);
  const answered = (detail: string): Sheet => ({ ...sheet, traits: sheet.traits.with(-1, { ...trait, detail }) });
  return { ...ask(noun, usual, answered), isOpen: true };
}

function askGod(sheet: Sheet): Question {
  const gods = SERVED_GODS.map(({ name, domain }) => ({ name, about: capitalised(domain ?? '') }));
  return { ...ask('god', gods, (god) => ({ ...sheet, god })), isOpen: true };
}

const askHour = (sheet: Sheet): Question =>
  ask('recovery time', named(POWER_HOURS), (picked) => ({
    ...sheet,
    powerHour: POWER_HOURS.find((hour) => hour === picked),
  }));

/** A trait that the step adds is the last of `after`. */
export function questionFor(before: Sheet, after: Sheet): Question | undefined {
  if (flawsOwed(after) > flawsOwed(before)) return askFlaw(after);
  if (namesGod(after) && !namesGod(before) && !after.god) return askGod(after);
  if (namesHour(after) && !namesHour(before) && !after.powerHour) return askHour(after);
  const trait = after.traits[before.traits.length];
  return trait && (trait.name === SIGNATURE_WEAPON ? askWeapon(after) : askDetail(after, trait));
}
