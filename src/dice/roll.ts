import { Refusal } from '../text/refusal.js';
import type { Dice } from './dice.js';
import {
  type Expression,
  keptRanks,
  type Notation,
  operate,
  type Pool,
  type Roll,
  type Selection,
} from './expression.js';
import { grouped, LIMITS } from './limits.js';
import { within } from './range.js';
import { valueAtRank } from './rank.js';

export interface RolledDie {
  readonly face: number;
  /** False for a die that was dropped or rerolled. */
  kept: boolean;
  readonly exploded: boolean;
}

export interface Rolled {
  readonly roll: Roll;
  readonly total: number;
  /** Present when the total was tested. */
  readonly success?: boolean;
  /** The dice of each pool, in the order written. */
  readonly pools: readonly (readonly RolledDie[])[];
}

export interface RolledNotation {
  readonly notation: Notation;
  /** One for each repeat of each roll. */
  readonly rolls: readonly Rolled[];
}

export function rollNotation(notation: Notation, dice: Dice): RolledNotation {
  const rolls: Rolled[] = [];
  for (const roll of notation.rolls) {
    for (let repeat = 0; repeat < roll.repeats; repeat++) {
      const pools: RolledDie[][] = [];
      const total = evaluate(roll.expression, dice, pools);
      rolls.push(roll.test ? { roll, total, pools, success: within(roll.test, total) } : { roll, total, pools });
    }
  }
  return { notation, rolls };
}

function evaluate(expression: Expression, dice: Dice, pools: RolledDie[][]): number {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'operation') {
    const left = evaluate(expression.left, dice, pools);
    return operate(expression.operator, left, evaluate(expression.right, dice, pools));
  }
  const rolled = rollPool(expression, dice);
  pools.push(rolled);
  let total = 0;
  for (const { face, kept } of rolled) {
    if (kept) total += expression.counts ? Number(within(expression.counts, face)) : face;
  }
  return total;
}

function throwDie(pool: Pool, dice: Dice): number {
  if (pool.die === 'numbered') return dice.roll(pool.sides);
  return pool.die === 'fudge' ? dice.roll(3) - 2 : dice.roll(6) * 10 + dice.roll(6);
}

/** As at a table: the whole handful first, then each die's rerolls and explosions. */
function rollPool(pool: Pool, dice: Dice): RolledDie[] {
  const handful: number[] = [];
  while (handful.length < pool.count) handful.push(throwDie(pool, dice));
  const rolled: RolledDie[] = [];
  for (const face of handful) followDie(pool, face, dice, rolled);
  if (pool.selections.length > 0) dropUnselected(rolled, pool.selections);
  return rolled;
}

function dropUnselected(rolled: readonly RolledDie[], selections: readonly Selection[]): void {
  const faces: number[] = [];
  for (const { face, kept } of rolled) if (kept) faces.push(face);
  const { from, to } = keptRanks(faces.length, selections);
  if (from > 0) dropEnd(rolled, from, valueAtRank(faces, from - 1), -1);
  if (to < faces.length) dropEnd(rolled, faces.length - to, valueAtRank(faces, to), 1);
}

/** Drops `count` dice: all that lie beyond `edge` in that direction, then the earliest that show it. */
function dropEnd(rolled: readonly RolledDie[], count: number, edge: number, direction: 1 | -1): void {
  let left = count;
  for (const die of rolled) {
    if (!die.kept || (die.face - edge) * direction <= 0) continue;
    die.kept = false;
    left--;
  }
  for (const die of rolled) {
    if (left === 0) return;
    if (!die.kept || die.face !== edge) continue;
    die.kept = false;
    left--;
  }
}

function followDie(pool: Pool, first: number, dice: Dice, rolled: RolledDie[]): void {
  const { reroll, explode } = pool;
  let rerolled = false;
  for (let face = first, throws = 1; ; face = throwDie(pool, dice), throws++) {
    rerolled = reroll !== undefined && !(reroll.once && rerolled) && within(reroll.faces, face);
    const exploded = !rerolled && explode !== undefined && within(explode, face);
    rolled.push({ face, kept: !rerolled, exploded });
    if (!rerolled && !exploded) return;
    if (throws === LIMITS.throwsOfDie) {
      throw new Refusal(`One die reached the limit of ${grouped(throws)} throws, so there is no total. Roll again.`);
    }
  }
}
