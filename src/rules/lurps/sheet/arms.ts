import { parseSimpleDice, type SimpleDice } from '../../../dice/simple.js';
import { orRefusal, Refusal } from '../../../text/refusal.js';
import { splitAside } from '../../sheets/entries.js';
import {
  DAMAGE_TYPES,
  type DamageType,
  findArmour,
  findMaterial,
  ORKILLALCHIUM,
  SHIELD,
  type Stopped,
  WEAPON_DAMAGE,
} from '../data/armour.js';
import type { Described } from '../data/people.js';
import { CLAWS, findWeapon, OWN_WEAPON, UNARMED, type Use, type Weapon } from '../data/weapons.js';

const DICE = /(?<![\p{L}\d])\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,3})?(?![\p{L}\d])/iu;
const TWO_D6 = /(?<!\d)1?d6 ?\+ ?1?d6/i;
const PLUS = /\+ ?(\d{1,2})(?!\d)|(?<=^| )(\d{1,2})$/;
const LONGEST_NAME_IN_WORDS = 3;

const wordsIn = (words: string): string[] => words.toLowerCase().match(/[\p{L}'’]+/gu) ?? [];
const tidy = (words: string): string => words.replace(/ {2,}/g, ' ').trim();

/** The longest name that the words hold, and of equals the last: `Rusty organ pistol` is no plain pistol. */
export function nameWithin<T>(words: string, find: (name: string) => T | undefined): T | undefined {
  const all = wordsIn(words);
  for (let length = LONGEST_NAME_IN_WORDS; length > 0; length--) {
    for (let from = all.length - length; from >= 0; from--) {
      const name = all.slice(from, from + length).join(' ');
      const found = find(name) ?? find(name.replace(/s$/, ''));
      if (found) return found;
    }
  }
  return undefined;
}

/** A weapon as someone has it: under their name for it, and perhaps with figures of its own. */
export interface Carried {
  readonly name: string;
  readonly base: Weapon;
  readonly damage?: SimpleDice | undefined;
  readonly halved?: boolean;
  readonly type?: DamageType | undefined;
  readonly material?: Described | undefined;
}

/** The rulebook writes P, S and C for the weapons' three types. */
const typeIn = (words: readonly string[]): DamageType | undefined =>
  DAMAGE_TYPES.find((type) => words.includes(type)) ?? WEAPON_DAMAGE.find((type) => words.includes(type.charAt(0)));

/** Figures copied from the rulebook must not flatten a weapon's grips, types or barrels. A bow has none to copy. */
function quotesTheBook({ base, damage, halved, type }: Carried): boolean {
  const fits = (use: Use): boolean =>
    [use.damage?.count, use.times].includes(damage?.count) &&
    !!use.halved === !!halved &&
    (!type || use.types.includes(type)) &&
    !(use.way === 'shot' && use.increment === 'bow');
  return damage?.sides === 6 && damage.plus === 0 && base.uses.some(fits);
}

/** `Silver dagger`, `Heirloom (longsword)` or `Bite 2d6 piercing`. Null if it has neither a known name nor dice. */
export function readWeapon(written: string): Carried | null {
  const item = written.replace(TWO_D6, '2d6');
  const listed = findWeapon(item);
  if (listed) return { name: listed.name, base: listed };
  const dice = DICE.exec(item);
  const damage = dice ? orRefusal(() => parseSimpleDice(dice[0])) : undefined;
  const { head, aside } = splitAside(item);
  const name = tidy(head.slice(0, DICE.exec(head)?.index));
  const base = nameWithin(aside, findWeapon) ?? nameWithin(name, findWeapon) ?? (damage && OWN_WEAPON);
  if (!base || !name || damage instanceof Refusal) return null;
  const after = dice ? item.slice(dice.index + dice[0].length) : '';
  const material = nameWithin(item, findMaterial);
  const carried = { name, base, material, damage, halved: /^ ?\/ ?2/.test(after), type: typeIn(wordsIn(after)) };
  if (!damage || quotesTheBook(carried)) return { name, base, material };
  // A beast's claws are an attack of its own, and no hero's bare hands.
  const isNatural = base === CLAWS || base === UNARMED;
  return isNatural ? { ...carried, base: OWN_WEAPON, type: carried.type ?? base.uses[0].types[0] } : carried;
}

export interface Worn {
  readonly name: string;
  readonly plus: number;
  readonly stops: readonly Stopped[];
  /** It adds to the best other piece. */
  readonly isShield?: boolean | undefined;
  readonly resistsCriticals?: boolean | undefined;
}

const STOPPABLE: readonly Stopped[] = [...DAMAGE_TYPES, 'magic'];

export const hasPlus = (item: string): boolean => PLUS.test(item) || PLUS.test(splitAside(item).head);

/** `Chainmail +2`, or `Scales +3 (slashing, fire)`. With no number it is +1. */
export function readArmour(item: string): Worn | null {
  const { head, aside } = splitAside(item);
  const [, signed, bare] = PLUS.exec(head) ?? PLUS.exec(aside) ?? [];
  const named = STOPPABLE.filter((type) => wordsIn(aside).includes(type));
  const listed = nameWithin(aside, findArmour) ?? nameWithin(head, findArmour);
  const stops = named.length > 0 ? named : listed?.stops;
  const name = tidy(head.replace(PLUS, ''));
  if (!stops || !name) return null;
  return {
    name,
    plus: Number(signed ?? bare ?? 1),
    stops,
    ...(listed === SHIELD && { isShield: true }),
    ...(nameWithin(item, findMaterial) === ORKILLALCHIUM && { resistsCriticals: true }),
  };
}

export const armourText = ({ name, plus, stops }: Worn): string =>
  stops.length === 0 ? name : `${name} +${plus} (${stops.join(', ')})`;

export const withPlus = (item: string, plus: number): string => {
  const { head, aside } = splitAside(item);
  return `${tidy(head.replace(PLUS, ''))} +${plus}${aside && ` (${aside})`}`;
};
