import { Refusal } from '../../../text/refusal.js';
import { nameKey } from '../../catalogue.js';
import { splitAside, splitItems } from '../../sheets/entries.js';
import type { Character } from '../../state.js';
import { armourText } from '../block/write.js';
import { needRoom } from '../play/lists.js';
import { add, type Effect, remove } from '../play/results/effects.js';
import { clash } from '../sheet/armour.js';
import { GRADES, type Grade, type SheetArmour, type SheetWeapon, sheetOf } from '../sheet/schema.js';

export type Belonging =
  | { readonly list: 'weapons'; readonly entry: SheetWeapon }
  | { readonly list: 'armour'; readonly entry: SheetArmour }
  | { readonly list: 'gear'; readonly entry: string };

export interface Potion {
  readonly grade: Grade;
  readonly does: 'cures' | 'harms';
}

export function belongingsOf(character: Character): Belonging[] {
  const { gear, weapons, armour } = sheetOf(character);
  return [
    ...[...new Set(gear)].map((entry) => ({ list: 'gear' as const, entry })),
    ...weapons.map((entry) => ({ list: 'weapons' as const, entry })),
    ...armour.map((entry) => ({ list: 'armour' as const, entry })),
  ];
}

/** A preparation is a line of gear, such as `Salve (common, cures)`, so that it can be typed, pasted and exported. */
export function potionIn({ list, entry }: Belonging): Potion | undefined {
  const tags = list === 'gear' ? splitItems(splitAside(entry).aside.toLowerCase()) : [];
  const grade = GRADES.find((one) => tags.includes(one));
  const does = (['cures', 'harms'] as const).find((one) => tags.includes(one));
  return grade && does && { grade, does };
}

export const takingOff = ({ id }: Character, piece: SheetArmour): Effect[] => [
  remove(id, 'armour', piece),
  add(id, 'gear', armourText(piece)),
];

/** Armour is put on, and what it replaces goes into the gear. */
export function receiving(character: Character, { list, entry }: Belonging): { effects: Effect[]; notes: string[] } {
  const sheet = sheetOf(character);
  needRoom(character, list);
  const replaced = list === 'armour' ? sheet.armour.filter((worn) => clash(worn, entry)) : [];
  if (replaced.length > 0) needRoom(character, 'gear');
  const kept = list === 'weapons' ? sheet.weapons : sheet.armour.filter((worn) => !replaced.includes(worn));
  if (list !== 'gear' && kept.some(({ name }) => nameKey(name) === nameKey(entry.name))) {
    throw new Refusal(`${character.name} has something called ${entry.name} already. One of them needs another name.`);
  }
  return {
    effects: [...replaced.flatMap((worn) => takingOff(character, worn)), add(character.id, list, entry)],
    notes: replaced.map(({ name }) => `${name} goes into the gear`),
  };
}
