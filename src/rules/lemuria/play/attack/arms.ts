import { fold, matchNames, pickName } from '../../../../text/names.js';
import { Refusal } from '../../../../text/refusal.js';
import { finder, type Named, nameKey, namesOf } from '../../../catalogue.js';
import type { Character } from '../../../state.js';
import { sum } from '../../../sum.js';
import { findGenuineWeapon, findWeapon, IMPROVISED, WEAPONS } from '../../data/weapons.js';
import { type Routine, type Wielded, wield } from '../../sheet/arms.js';
import type { Figures } from '../../sheet/figures.js';
import { sheetOf } from '../../sheet/schema.js';
import { careerRank, traitsAndFlaws } from '../../sheet/traits.js';
import { BARE_SETUP, chanceOf } from '../check.js';
import type { Factors } from '../setup.js';
import { statusOf } from '../status.js';

export type Means = Wielded | Routine;

export const isRoutine = (means: Means): means is Routine => 'strikes' in means;

/** What they have to hand, then (for a person) every other weapon of the ruleset. */
export function meansOf({ kind, sheet, weapons, routines }: Figures): { own: Means[]; others: Means[] } {
  const own = [...routines, ...weapons];
  if (kind === 'creature') return { own, others: [] };
  // The name of a stowed weapon gives an ordinary one of its kind.
  const stowedAs = ({ name }: Named): string[] =>
    (sheet.stowed ? sheet.weapons : []).flatMap((one) => (one.base === name ? one.name : []));
  const others = WEAPONS.map((weapon) =>
    wield(sheet, { ...weapon, aliases: [...weapon.aliases, ...stowedAs(weapon)] }),
  );
  return { own, others };
}

function namedExactly<T extends Named>(typed: string, items: readonly T[]): T | undefined {
  const key = nameKey(typed);
  return items.find(({ name }) => nameKey(name) === key) ?? finder(items.toReversed())(typed);
}

const SNATCHED = /\b(?:chair|stool|bench|bottle|tankard|jug|rock|stone|stick|branch|torch)$/;

/** Their own come first, so `sword` is the Valgardian sword on the sheet; but a whole name beats the start of one. */
export function pickMeans(figures: Figures, typed: string): Means {
  const { own, others } = meansOf(figures);
  const genuine = findGenuineWeapon(typed);
  const spellings = genuine ? [typed, genuine.name, genuine.base] : [typed];
  const exact = [own, others].flatMap((some) => spellings.flatMap((name) => namedExactly(name, some) ?? []))[0];
  if (exact) return exact;
  if (others.length > 0 && SNATCHED.test(fold(typed))) return wield(figures.sheet, IMPROVISED);
  const noun = figures.kind === 'creature' ? 'attack' : 'weapon';
  return pickName(typed, matchNames(typed, own, namesOf).length > 0 ? own : [...own, ...others], namesOf, noun);
}

function lastUsed(character: Character, figures: Figures): Means | undefined {
  const name = statusOf(character).weapon;
  if (name === undefined) return undefined;
  const own = [...figures.routines, ...figures.weapons].find((means) => means.name === name);
  const borrowed = figures.kind === 'creature' ? undefined : findWeapon(name);
  return own ?? (borrowed && wield(figures.sheet, borrowed));
}

/** The mean damage of a routine against Defence 1, by which a creature picks its attack. */
const menaceOf = ({ strikes }: Routine): number =>
  sum(
    strikes.map(({ bonus, damage }) => {
      const chance = chanceOf({ ...BARE_SETUP, modifiers: [{ name: '', value: bonus - 1 }] });
      return damage ? chance * ((damage.count * (damage.sides + 1)) / 2 + damage.plus) : 0;
    }),
  );

/** What they use when nothing is named, best first: the last used, then the sheet's order. */
export function usualMeans(character: Character, figures: Figures): Means[] {
  const last = lastUsed(character, figures);
  const routines = figures.routines.toSorted((a, b) => menaceOf(b) - menaceOf(a));
  return [...(last ? [last] : []), ...routines, ...figures.weapons];
}

export function weaponInHand(character: Character, figures: Figures): Wielded | undefined {
  const [means] = usualMeans(character, figures);
  return means && !isRoutine(means) ? means : undefined;
}

export function secondWeapon(figures: Figures, first: Wielded, typed: string | undefined): Wielded {
  const fits = (weapon: Means): weapon is Wielded =>
    !isRoutine(weapon) && !weapon.twoHanded && weapon.ability === 'melee';
  const spare = figures.weapons.find((weapon) => weapon.name !== first.name && fits(weapon));
  const second = typed === undefined ? spare : pickMeans(figures, typed);
  if (!second) throw new Refusal('There is no second weapon on the sheet. Name one: “two weapons dagger”.');
  const unfit = [first, second as Means].find((weapon) => !fits(weapon));
  if (unfit || !fits(second)) throw new Refusal(`Two weapons must be one-handed melee weapons: ${unfit?.name} is not.`);
  return second;
}

/** Boons that come unasked against this foe, such as Pirate Killer. */
export function boonsAgainst({ sheet }: Figures, foe: Character): Factors {
  const fitting = traitsAndFlaws(sheet).filter(({ against }) => against && careerRank(sheetOf(foe), against) !== null);
  return { boons: fitting.map(({ name }) => name) };
}
