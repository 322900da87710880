import { counted } from '../text/phrases.js';
import { boundsOf, chanceOfFaces, facesOf, operateOnBounds } from './bounds.js';
import { keptCount, type Pool, type Roll } from './expression.js';
import { grouped, LIMITS } from './limits.js';
import { overlap, sizeOf, within } from './range.js';
import type { Scanner } from './scanner.js';

const ROUNDING = 1e-9;

/** Refuses rolls that are past a limit, could never end, or might have no exact total. */
export function checkRolls(scanner: Scanner, rolls: readonly Roll[]): void {
  let dice = 0;
  let throws = 0;
  for (const { pieces, repeats, expression } of rolls) {
    for (const pool of pieces) {
      if (pool.kind !== 'pool') continue;
      dice += pool.count * repeats;
      if (dice > LIMITS.dice) scanner.refuse(`At most ${grouped(LIMITS.dice)} dice can be rolled at once.`, pool.at);
      throws += pool.count * repeats * meanThrows(scanner, pool);
      if (throws > LIMITS.meanThrows + ROUNDING) {
        const limit = grouped(LIMITS.meanThrows);
        scanner.refuse(`Explosions and rerolls would take this past the limit of ${limit} dice on average.`, pool.at);
      }
      checkSelections(scanner, pool);
    }
    boundsOf(expression, LIMITS.throwsOfDie, (operator, left, right, at) => {
      if (operator === '/' && within(right, 0)) {
        scanner.refuse('Nothing can be divided by zero, or by dice whose range includes zero.', at);
      }
      const bounds = operateOnBounds(operator, left, right);
      if (Math.max(bounds.high, -bounds.low) > LIMITS.total) {
        scanner.refuse(`The total could pass the limit of ${grouped(LIMITS.total)}.`, at);
      }
      return bounds;
    });
  }
}

function meanThrows(scanner: Scanner, pool: Pool): number {
  const { reroll, explode, at } = pool;
  let mean = 1;
  if (reroll) {
    const chance = sizeOf(overlap(facesOf(pool), reroll.faces)) / pool.sides;
    mean = reroll.once ? 1 + chance : 1 / (1 - chance);
    if (mean === Infinity) scanner.refuse('Every face would be rerolled, so the roll could never end.', at);
  }
  if (explode) mean /= 1 - chanceOfFaces(pool, explode);
  if (mean === Infinity) scanner.refuse('Every face would explode, so the roll could never end.', at);
  if (mean > LIMITS.meanThrowsOfDie + ROUNDING) {
    const limit = LIMITS.meanThrowsOfDie;
    scanner.refuse(`Too many faces explode or are rerolled: the limit is ${limit} throws of a die on average.`, at);
  }
  return mean;
}

function checkSelections(scanner: Scanner, pool: Pool): void {
  let left = pool.count;
  for (const selection of pool.selections) {
    // Explosions may yet supply the dice to keep.
    const fits = selection.keeps ? selection.count <= left || pool.explode : selection.count < left;
    if (!fits) {
      const verb = selection.keeps ? 'keep' : 'drop';
      scanner.refuse(`You cannot ${verb} ${selection.count} of ${counted(left, 'die', 'dice')}.`, pool.at);
    }
    left = keptCount(left, [selection]);
  }
}
