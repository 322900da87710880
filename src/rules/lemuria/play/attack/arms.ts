import { fold, matchNames } from '../../../../text/names.js';
import { Refusal } from '../../../../text/refusal.js';
import { finder, type Named, namesOf } from '../../../catalogue.js';
import { completeWeaponIn, pickWeaponIn, type Rack } from '../../../combat/weapon-names.js';
import type { Situation } from '../../../scene.js';
import type { Character } from '../../../state.js';
import { sum } from '../../../sum.js';
import { findGenuineWeapon, findWeapon, IMPROVISED, WEAPONS } from '../../data/weapons.js';
import { type Routine, type Wielded, wield } from '../../sheet/arms.js';
import { type Figures, figuresOf } from '../../sheet/figures.js';
import { type Sheet, type Someone, sheetOf } from '../../sheet/schema.js';
import { careerRank, traitsAndFlaws } from '../../sheet/traits.js';
import { BARE_SETUP, chanceOf } from '../check.js';
import type { Factors } from '../setup.js';
import { statusOf } from '../status.js';

export type Means = Wielded | Routine;

export const isRoutine = (means: Means): means is Routine => 'strikes' in means;

// Autocomplete asks again for every weapon that it tries.
const borrowableBy = new WeakMap<Sheet, Wielded[]>();

function borrowable(sheet: Sheet): Wielded[] {
  // The name of a stowed weapon gives an ordinary one of its kind.
  const stowedAs = ({ name }: Named): string[] =>
    (sheet.stowed ? sheet.weapons : []).flatMap((one) => (one.base === name ? one.name : []));
  const weapons =
    borrowableBy.get(sheet) ??
    WEAPONS.map((weapon) => wield(sheet, { ...weapon, aliases: [...weapon.aliases, ...stowedAs(weapon)] }));
  borrowableBy.set(sheet, weapons);
  return weapons;
}

/** What they have to hand, and (for a person) every weapon of the ruleset. */
function rackOf({ kind, sheet, weapons, routines }: Figures): Rack<Means> {
  return { own: [...routines, ...weapons], others: kind === 'creature' ? [] : borrowable(sheet), namesOf };
}

const SNATCHED = /\b(?:chair|stool|bench|bottle|tankard|jug|rock|stone|stick|branch|torch)$/;

export function pickMeans(figures: Figures, typed: string): Means {
  const rack = rackOf(figures);
  if (figures.kind === 'creature') return pickWeaponIn(rack, typed, 'attack');
  const findOwn = finder(rack.own.toReversed());
  const genuine = findGenuineWeapon(typed);
  if (genuine && !findOwn(typed)) return findOwn(genuine.name) ?? pickWeaponIn(rack, genuine.base);
  const isSnatched = SNATCHED.test(fold(typed)) && !findOwn(typed) && matchNames(typed, rack.own, namesOf).length === 0;
  return isSnatched ? wield(figures.sheet, IMPROVISED) : pickWeaponIn(rack, typed);
}

export function completeWeapon(situation: Situation, actor: Character, typed: string): string[] {
  const figures = figuresOf(situation, actor);
  const rack = rackOf(figures);
  const inHand = ({ name }: Means): number => Number(name === statusOf(actor).weapon);
  return completeWeaponIn({ ...rack, own: rack.own.toSorted((a, b) => inHand(b) - inHand(a)) }, typed);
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
export function boonsAgainst({ sheet }: Figures, foe: Someone): Factors {
  const fitting = traitsAndFlaws(sheet).filter(({ against }) => against && careerRank(sheetOf(foe), against) !== null);
  return { boons: fitting.map(({ name }) => name) };
}
