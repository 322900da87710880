import type { Template } from '../../ruleset/characters.js';
import type { Kind, SheetTrait, SheetWeapon, StoredSheet } from '../sheet/schema.js';
import { SCORES } from './scores.js';
import { findWeapon } from './weapons.js';

interface Belongings extends Omit<StoredSheet, 'armour' | 'weapons' | 'traits' | 'flaws'> {
  readonly armour?: readonly string[];
  readonly weapons?: readonly (string | SheetWeapon)[];
  readonly traits?: readonly (string | SheetTrait)[];
  readonly flaws?: readonly string[];
}

/** From the attributes and then the combat abilities, in the sheet's order. */
export const scoresFrom = (values: readonly number[]): StoredSheet['scores'] =>
  Object.fromEntries(SCORES.flatMap(({ key }, index) => (values[index] ? [[key, values[index]]] : [])));

export function person(
  name: string,
  kind: Kind,
  scores: readonly number[],
  careers: Readonly<Record<string, number>>,
  belongings: Belongings,
): Template {
  const { armour, weapons, traits, flaws, ...rest } = belongings;
  const sheet: StoredSheet = {
    ...rest,
    ...(kind === 'hero' && { madeUnder: 'rulebook' }),
    scores: scoresFrom(scores),
    careers: Object.entries(careers).map(([career, rank]) => ({ name: career, rank })),
    ...(armour && { armour: armour.map((piece) => ({ name: piece, base: piece })) }),
    ...(weapons && {
      weapons: weapons.map((one) =>
        typeof one === 'string' ? { name: one, base: findWeapon(one)?.name ?? one } : one,
      ),
    }),
    ...(traits && { traits: traits.map((one) => (typeof one === 'string' ? { name: one } : one)) }),
    ...(flaws && { flaws: flaws.map((flaw) => ({ name: flaw })) }),
  };
  return { name, kind, sheet };
}
