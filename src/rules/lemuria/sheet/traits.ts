import { nameKey } from '../../catalogue.js';
import { findCareer } from '../data/careers.js';
import { findOrigin, findRace, type Race } from '../data/origins.js';
import type { Score } from '../data/scores.js';
import { type Changed, findFlaw, findTrait, type Trait } from '../data/traits.js';
import { findWeapon } from '../data/weapons.js';
import type { Sheet, SheetTrait } from './schema.js';

/** Undefined for a human. */
export const raceOf = (sheet: Sheet): Race | undefined =>
  findRace(sheet.race ?? findOrigin(sheet.origin ?? '')?.race ?? '');

function withEffect(held: SheetTrait, known: Trait | undefined, die: 'boon' | 'flaw'): Trait {
  const weapon = held.weapon === undefined ? undefined : findWeapon(held.weapon);
  if (!weapon) return known ?? { name: held.name, aliases: [], about: `A ${die} die when it applies`, die };
  const about = `Boon die with your own ${weapon.name.toLowerCase()}`;
  return { name: held.name, aliases: [], about, die, weapons: [weapon.family], genuine: weapon.name };
}

export const traitEffect = (held: SheetTrait): Trait => withEffect(held, findTrait(held.name), 'boon');
export const flawEffect = (held: SheetTrait): Trait => withEffect(held, findFlaw(held.name), 'flaw');

const effects = new WeakMap<Sheet, readonly Trait[]>();

/** Every trait and flaw with what it does, own and inborn ones included. */
export function traitsAndFlaws(sheet: Sheet): readonly Trait[] {
  const known = effects.get(sheet) ?? [
    ...sheet.traits.map(traitEffect),
    ...[...sheet.flaws, ...(raceOf(sheet)?.inborn ?? []).map((name) => ({ name }))].map(flawEffect),
  ];
  effects.set(sheet, known);
  return known;
}

/** A trait or a flaw, by its name in the data. */
export const hasTrait = (sheet: Sheet, name: string): boolean => traitsAndFlaws(sheet).some((one) => one.name === name);

/** What the traits and flaws add to a number. */
export const traitBonus = (sheet: Sheet, changed: Changed): number =>
  traitsAndFlaws(sheet).reduce((sum, { adds }) => sum + (adds?.[changed] ?? 0), 0);

/** As a sheet prints it: with traits, before armour. */
export const baseScore = (sheet: Sheet, score: Score): number =>
  sheet.scores[score] + (score === 'strength' || score === 'agility' ? traitBonus(sheet, score) : 0);

/** By either of a career's names; null when the character lacks it. */
export function careerRank(sheet: Sheet, name: string): number | null {
  const wanted = nameKey(findCareer(name)?.name ?? name);
  return sheet.careers.find((career) => nameKey(career.name) === wanted)?.rank ?? null;
}
