import { type Expression, keptCount, type Operator, operate, type Pool } from './expression.js';
import { NOTHING, overlap, type Range, sizeOf, within } from './range.js';

export function facesOf(pool: Pool): Range {
  if (pool.die === 'fudge') return { low: -1, high: 1 };
  return pool.die === 'd66' ? { low: 11, high: 66 } : { low: 1, high: pool.sides };
}

/** The chance that a numbered die, once its rerolls are over, shows one of these faces. */
export function chanceOfFaces(pool: Pool, faces: Range): number {
  const all = facesOf(pool);
  const rerolled = overlap(all, pool.reroll?.faces ?? NOTHING);
  const wanted = sizeOf(overlap(all, faces));
  const standing = wanted - sizeOf(overlap(rerolled, faces));
  if (pool.reroll?.once) return (standing * pool.sides + sizeOf(rerolled) * wanted) / pool.sides ** 2;
  return standing / (pool.sides - sizeOf(rerolled));
}

function trimmed({ low, high }: Range, without: Range): Range {
  return {
    low: within(without, low) ? without.high + 1 : low,
    high: within(without, high) ? without.low - 1 : high,
  };
}

function poolBounds(pool: Pool, longestChain: number): Range {
  const fewest = keptCount(pool.count, pool.selections);
  const most = pool.explode ? keptCount(pool.count * longestChain, pool.selections) : fewest;
  if (pool.counts) {
    const chance = chanceOfFaces(pool, pool.counts);
    return { low: chance === 1 ? fewest : 0, high: chance === 0 ? 0 : most };
  }
  const cleared = pool.reroll?.once === false ? pool.reroll.faces : NOTHING;
  const faces = trimmed(facesOf(pool), cleared);
  // When every die counts, each chain holds a face that does not explode.
  const last = pool.explode && pool.selections.length === 0 ? trimmed(trimmed(faces, pool.explode), cleared) : faces;
  return { low: fewest * last.low, high: most * faces.high };
}

/** A divisor's range must not hold zero. */
export function operateOnBounds(operator: Operator, left: Range, right: Range): Range {
  const a = operate(operator, left.low, right.low);
  const b = operate(operator, left.low, right.high);
  const c = operate(operator, left.high, right.low);
  const d = operate(operator, left.high, right.high);
  return { low: Math.min(a, b, c, d), high: Math.max(a, b, c, d) };
}

/**
 * A range that holds every total, if no die explodes into more than `longestChain` dice. Without explosions both
 * ends can be rolled. `combine` lets a caller check each step.
 */
export function boundsOf(
  expression: Expression,
  longestChain: number,
  combine: (operator: Operator, left: Range, right: Range, at: number) => Range = operateOnBounds,
): Range {
  if (expression.kind === 'number') return { low: expression.value, high: expression.value };
  if (expression.kind === 'pool') return poolBounds(expression, longestChain);
  const { operator, left, right, at } = expression;
  return combine(operator, boundsOf(left, longestChain, combine), boundsOf(right, longestChain, combine), at);
}
