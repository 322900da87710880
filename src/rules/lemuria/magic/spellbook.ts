import { simpleDiceText } from '../../../dice/simple.js';
import { fold, matchNames, pickName, suggestNames } from '../../../text/names.js';
import { capitalised, orList, signed } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { nameKey, namesOf } from '../../catalogue.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { tryWords } from '../../words/read.js';
import { wordsOf } from '../../words/said.js';
import { GODS } from '../data/gods.js';
import { needRoom } from '../play/lists.js';
import { add, remove } from '../play/results/effects.js';
import { performed } from '../play/results/resolve.js';
import { type PlainDeed, plainDeed } from '../play/results/task.js';
import { LIMITS, MOON_PHASES, POWER_HOURS, type Sheet, sheetOf, toStored } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import { draftSpell } from './cast.js';
import { plainName } from './names.js';
import { readSpell, type Spell, spellWords } from './spell-words.js';

const aside = (preview: string, deed: PlainDeed): Plan => ({
  preview,
  timing: 'aside',
  perform: (scene) => performed(scene, deed, []),
});

function tidyWords({ magnitude, said, dice }: Spell): string {
  const others = said
    .filter(({ term }) => term !== magnitude.term && term?.slot !== 'spell')
    .map(({ term, number }) => (term ? [term.names[0], number ?? []].flat().join(' ') : signed(number ?? 0)));
  return [magnitude.name, ...others, ...(dice ? [simpleDiceText(dice)] : [])].join(', ').toLowerCase();
}

/** It replaces a spell of the same name. */
export function planSaving(situation: Situation, caster: Character, action: Action): Plan {
  const spell = readSpell(caster, wordsOf(action));
  const { preview } = draftSpell({ situation, caster, spell, targets: [] });
  const [name, words] = [plainName(action.note ?? 'Unnamed'), tidyWords(spell)];
  if (tryWords(name, spellWords(caster), { wholeWords: true })) {
    throw new Refusal(`“${name}” already means something in /cast. Choose another name.`);
  }
  if (words.length > LIMITS.note) throw new Refusal(`A saved spell’s words come to ${LIMITS.note} characters at most.`);
  const replaced = sheetOf(caster).spells.filter((one) => nameKey(one.name) === nameKey(name));
  if (replaced.length === 0) needRoom(caster, 'spells');
  const saved = { name, words };
  const effects = [...replaced.map((old) => remove(caster.id, 'spells', old)), add(caster.id, 'spells', saved)];
  return aside(preview, plainDeed(`${name} is saved`, { lines: [[capitalised(words)], [preview]], effects }));
}

export const completeSaved = (_: Situation, caster: Character, { what = '' }: Action): string[] =>
  suggestNames(what, sheetOf(caster).spells, ({ name }) => [name]).map(({ name }) => name);

export function planForgetting(_: Situation, caster: Character, { what = '' }: Action): Plan {
  const spell = pickName(what, sheetOf(caster).spells, ({ name }) => [name], 'saved spell');
  return aside(spell.words, plainDeed(`${spell.name} is forgotten`, { effects: [remove(caster.id, 'spells', spell)] }));
}

/** Only what has yet to be chosen. */
export function completeSource(_: Situation, caster: Character, { what = '' }: Action): string[] {
  const sheet = sheetOf(caster);
  const isMagician = careerRank(sheet, 'Magician') !== null;
  const sources = [
    ...(isMagician && !sheet.powerHour ? POWER_HOURS : []),
    ...(isMagician && !sheet.powerMoon ? MOON_PHASES : []),
    ...(careerRank(sheet, 'Priest') && !sheet.god ? GODS.map(({ name }) => name) : []),
  ];
  return suggestNames(what, sources, (name) => [name]).slice(0, 25);
}

function sourceChosen(caster: Character, typed: string): [Partial<Sheet>, string] {
  const sheet = sheetOf(caster);
  const settled = (what: string): Refusal =>
    new Refusal(`${what}, and that is chosen once. A GM can change it with /gm set.`);
  const powerHour = POWER_HOURS.find((hour) => hour === fold(typed));
  const powerMoon = MOON_PHASES.find((phase) =>
    [phase, phase.replace(' moon', '')].includes(fold(typed).replace(/^the /, '')),
  );
  if ((powerHour || powerMoon) && careerRank(sheet, 'Magician') === null)
    throw new Refusal(`${caster.name} is no Magician.`);
  if (powerHour) {
    if (sheet.powerHour) throw settled(`${caster.name}’s power returns at ${sheet.powerHour}`);
    return [{ powerHour }, `Arcane Power returns at ${powerHour}`];
  }
  if (powerMoon) {
    if (sheet.powerMoon) throw settled(`${caster.name}’s greater power returns at the ${sheet.powerMoon}`);
    return [{ powerMoon }, `Greater power returns at the ${powerMoon}`];
  }
  if (!careerRank(sheet, 'Priest'))
    throw new Refusal(
      `A Magician chooses noon or midnight, and the ${orList(MOON_PHASES)}. A god takes a rank in Priest.`,
    );
  if (sheet.god) throw settled(`${caster.name} serves ${sheet.god}`);
  const [known, ...others] = matchNames(typed, GODS, namesOf);
  const god = known && others.length === 0 ? known.name : plainName(typed);
  return [{ god }, `Serves ${god}`];
}

/** A priest's god, or the hour or moon at which a magician's power returns. */
export function planSource(_: Situation, caster: Character, { what = '' }: Action): Plan {
  const [chosen, title] = sourceChosen(caster, what);
  return {
    preview: 'Chosen once',
    timing: 'aside',
    perform: () => {
      caster.sheet = toStored({ ...sheetOf(caster), ...chosen });
      return { card: { title, tone: 'plain', lines: [] }, data: null, characterIds: [], spentIds: [] };
    },
  };
}
