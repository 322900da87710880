import { shorten, signed } from '../text/phrases.js';
import { Refusal } from '../text/refusal.js';
import type { Dice } from './dice.js';
import { Scanner } from './scanner.js';

/** Weapon and armour dice, as plain data. A flat 3 has no dice and no sides. */
export interface SimpleDice {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

const MOST_DICE = 20;
const MOST_SIDES = 100;
const LARGEST_PLUS = 999;
const SIMPLE = /^(?:(\d*) ?d ?(\d+)(?: ?([+-] ?\d+))?|([+-]? ?\d+))$/;

export function parseSimpleDice(input: string): SimpleDice {
  const refuse = (why: string): Refusal => new Refusal(`“${shorten(input.trim(), 40)}” ${why}.`);
  const found = SIMPLE.exec(new Scanner(input).plain.replace(/ +/g, ' '));
  if (!found) throw refuse('is not dice such as d6, 2d6-1 or a plain 3');
  const plus = Number((found[3] ?? found[4] ?? '0').replace(' ', '')) + 0;
  if (Math.abs(plus) > LARGEST_PLUS) throw refuse(`must add or take away at most ${LARGEST_PLUS}`);
  if (found[2] === undefined) return { count: 0, sides: 0, plus };
  const count = Number(found[1] || 1);
  const sides = Number(found[2]);
  if (count < 1 || count > MOST_DICE) throw refuse(`must have from 1 to ${MOST_DICE} dice`);
  if (sides < 1 || sides > MOST_SIDES) throw refuse(`must have from 1 to ${MOST_SIDES} sides`);
  return { count, sides, plus };
}

export function simpleDiceText({ count, sides, plus }: SimpleDice): string {
  if (count === 0) return String(plus);
  return `${count === 1 ? '' : count}d${sides}${plus === 0 ? '' : signed(plus)}`;
}

export function rollFaces({ count, sides }: SimpleDice, source: Dice): number[] {
  return Array.from({ length: count }, () => source.roll(sides));
}

/** `d6-1 (4)`. */
export const diceName = (dice: SimpleDice, faces: readonly number[]): string =>
  dice.count === 0 ? simpleDiceText(dice) : `${simpleDiceText(dice)} (${faces.join(', ')})`;

/** `8`, or `-2, raised to 1`. */
export const raisedText = (total: number, least: number): string =>
  total < least ? `${total}, raised to ${least}` : String(total);
