import { chanceOfFaces, facesOf } from './bounds.js';
import { type Expression, keptRanks, type Operator, operate, type Pool, type Selection } from './expression.js';
import { within } from './range.js';

/** Each possible total and its probability. A total too unlikely for a float is still listed. */
export type Chances = ReadonlyMap<number, number>;

/** One die, lowest face first. */
type Faces = readonly { readonly worth: number; readonly chance: number }[];

const STEPS_FOR_A_FACE = 16;

/** Steps of arithmetic that may still be taken. Whatever would need more gives `undefined`. */
export class Effort {
  constructor(private left: number) {}

  affords(steps: number): boolean {
    if (steps > this.left) return false;
    this.left -= steps;
    return true;
  }
}

function add(chances: Map<number, number>, total: number, chance: number): void {
  chances.set(total, (chances.get(total) ?? 0) + chance);
}

export function facesWithChances(pool: Pool, effort: Effort): Faces | undefined {
  if (!effort.affords(pool.sides * STEPS_FOR_A_FACE)) return undefined;
  const { low, high } = facesOf(pool);
  const faces = [];
  for (let face = low; face <= high; face++) {
    const chance = chanceOfFace(pool, face);
    if (chance > 0) faces.push({ worth: pool.counts ? Number(within(pool.counts, face)) : face, chance });
  }
  return faces;
}

function chanceOfFace(pool: Pool, face: number): number {
  if (pool.die === 'numbered') return chanceOfFaces(pool, { low: face, high: face });
  if (pool.die === 'fudge') return 1 / 3;
  return within({ low: 1, high: 6 }, face % 10) ? 1 / 36 : 0;
}

function combine(operator: Operator, left: Chances, right: Chances, effort: Effort): Chances | undefined {
  if (!effort.affords(left.size * right.size)) return undefined;
  const chances = new Map<number, number>();
  for (const [a, chanceOfA] of left) {
    for (const [b, chanceOfB] of right) add(chances, operate(operator, a, b), chanceOfA * chanceOfB);
  }
  return chances;
}

function sumOfAll(faces: Faces, count: number, effort: Effort): Chances | undefined {
  const die = new Map<number, number>();
  for (const { worth, chance } of faces) add(die, worth, chance);
  let sum: Chances | undefined = new Map([[0, 1]]);
  for (let dice = 0; sum && dice < count; dice++) sum = combine('+', sum, die, effort);
  return sum;
}

/**
 * The sum of the dice ranked `from` up to `to`, in the order of `faces`. Face by face, it follows how many dice have
 * been given a face so far and what the kept ones add up to, so the work is far less than listing every roll.
 */
function sumOfRanks(faces: Faces, count: number, from: number, to: number, effort: Effort): Chances | undefined {
  const finished = new Map<number, number>();
  let open = new Map<number, Map<number, number>>([[0, new Map([[0, 1]])]]);
  let chanceLeft = 1;
  for (const [index, { worth, chance }] of faces.entries()) {
    const isLast = index === faces.length - 1;
    const share = isLast ? 1 : chance / chanceLeft;
    chanceLeft -= chance;
    const next = new Map<number, Map<number, number>>();
    for (const [placed, sums] of open) {
      const free = count - placed;
      if (!effort.affords((free + 1) * (sums.size + 2))) return undefined;
      let ways = 1;
      for (let showing = isLast ? free : 0; showing <= free; showing++) {
        const weight = ways * share ** showing * (1 - share) ** (free - showing);
        ways *= (free - showing) / (showing + 1);
        const reached = placed + showing;
        const gain = worth * Math.max(0, Math.min(reached, to) - Math.max(placed, from));
        const into = reached >= to ? finished : (next.get(reached) ?? new Map<number, number>());
        if (reached < to) next.set(reached, into);
        for (const [sum, chanceOfSum] of sums) add(into, sum + gain, chanceOfSum * weight);
      }
    }
    open = next;
  }
  return finished;
}

export function sumOfKept(
  faces: Faces,
  count: number,
  selections: readonly Selection[],
  effort: Effort,
): Chances | undefined {
  const { from, to } = keptRanks(count, selections);
  if (to - from === count) return sumOfAll(faces, count, effort);
  // Starting from the end nearer the kept dice finishes sooner.
  if (to <= count - from) return sumOfRanks(faces, count, from, to, effort);
  return sumOfRanks(faces.toReversed(), count, count - to, count - from, effort);
}

/** Undefined for exploding dice, whose totals have no end, and when the effort runs out. */
export function chancesOf(expression: Expression, effort: Effort): Chances | undefined {
  if (expression.kind === 'number') return new Map([[expression.value, 1]]);
  if (expression.kind === 'pool') {
    const faces = expression.explode ? undefined : facesWithChances(expression, effort);
    return faces && sumOfKept(faces, expression.count, expression.selections, effort);
  }
  const left = chancesOf(expression.left, effort);
  const right = left && chancesOf(expression.right, effort);
  return left && right && combine(expression.operator, left, right, effort);
}
