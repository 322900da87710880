import { shorten } from '../text/phrases.js';
import { boundsOf, chanceOfFaces } from './bounds.js';
import { type Chances, chancesOf, Effort, facesWithChances, sumOfKept } from './chances.js';
import { type End, type Expression, type Notation, operate, type Pool, type Roll } from './expression.js';
import { LIMITS } from './limits.js';
import { type Range, rangeText, within } from './range.js';

const LONGEST = 100;
const SHORTEST_SOURCE = 12;
const STEPS = 40_000;
/** What adding up floats can lose: thirty-six 36ths are a certainty, and 12.5% rounds up. */
const ROUNDING = 1e-14;
const NEARLY_NEVER = 1e-9;

/** The range, the mean and the chance of a test, each only where it is exact and cheap. */
export function describeOdds(notation: Notation): string {
  const effort = new Effort(STEPS);
  let described = '';
  for (const roll of notation.rolls) {
    const next = describeOne(roll, effort);
    if (described === '') described = next;
    else if (`${described} | ${next}`.length <= LONGEST) described += ` | ${next}`;
    else return described.length + 4 <= LONGEST ? `${described} | …` : described;
  }
  return described;
}

function describeOne(roll: Roll, effort: Effort): string {
  const { expression, test } = roll;
  const chances = test && chancesOf(expression, effort);
  const mean = chances ? meanOfChances(chances) : meanOf(expression, effort);
  const range = describeRange(expression);
  const average = mean === undefined ? '' : `mean ${Number(mean.toFixed(2))}`;
  const odds = test && chances ? `${percent(chanceOfTest(chances, test))} for ${rangeText(test)}` : '';
  for (const spread of [[range, average], [range], []]) {
    const figures = [spread.filter(Boolean).join(', '), odds].filter(Boolean).join('; ');
    const tail = figures && `: ${roll.repeats > 1 ? 'each ' : ''}${figures}`;
    if (tail.length <= LONGEST - SHORTEST_SOURCE) return shorten(roll.source, LONGEST - tail.length) + tail;
  }
  return shorten(roll.source, LONGEST);
}

function describeRange(expression: Expression): string {
  const bounds = boundsOf(expression, LIMITS.throwsOfDie);
  if (!explodes(expression)) return rangeText(bounds);
  if (!risesWithExplosions(expression)) return '';
  return rangeText({ low: bounds.low, high: Infinity });
}

/** True when explosions are only added or multiplied up, so that the least total is known and there is no greatest. */
function risesWithExplosions(expression: Expression): boolean {
  if (expression.kind === 'number') return false;
  if (expression.kind === 'pool') {
    const { explode, selections, counts } = expression;
    return explode !== undefined && selections.length === 0 && !counts && chanceOfFaces(expression, explode) > 0;
  }
  const { operator, left, right } = expression;
  const [rises, otherRises] = [risesWithExplosions(left), risesWithExplosions(right)];
  if (operator === '+') return (rises || otherRises) && (rises || !explodes(left)) && (otherRises || !explodes(right));
  return rises && !explodes(right) && (operator === '-' || (right.kind === 'number' && right.value > 0));
}

function explodes(expression: Expression): boolean {
  if (expression.kind === 'operation') return explodes(expression.left) || explodes(expression.right);
  return expression.kind === 'pool' && expression.explode !== undefined;
}

function meanOfChances(chances: Chances): number {
  let mean = 0;
  for (const [total, chance] of chances) mean += total * chance;
  return mean;
}

function meanOf(expression: Expression, effort: Effort): number | undefined {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'pool' && expression.selections.length === 0) return meanOfAll(expression, effort);
  if (expression.kind === 'pool' || expression.operator === '/') {
    const chances = chancesOf(expression, effort);
    return chances && meanOfChances(chances);
  }
  // The two sides are independent, so this holds for a product too.
  const left = meanOf(expression.left, effort);
  const right = meanOf(expression.right, effort);
  return left === undefined || right === undefined ? undefined : operate(expression.operator, left, right);
}

function meanOfAll(pool: Pool, effort: Effort): number | undefined {
  const dice = pool.count / (pool.explode ? 1 - chanceOfFaces(pool, pool.explode) : 1);
  if (pool.counts) return dice * chanceOfFaces(pool, pool.counts);
  if (pool.die === 'numbered' && !pool.reroll) return (dice * (pool.sides + 1)) / 2;
  return facesWithChances(pool, effort)?.reduce((mean, { worth, chance }) => mean + dice * worth * chance, 0);
}

/** Exactly 0 or 1 only when no total passes, or none fails. */
function chanceOfTest(chances: Chances, test: Range): number {
  const passing = [...chances].filter(([total]) => within(test, total));
  if (passing.length === 0 || passing.length === chances.size) return Math.sign(passing.length);
  const chance = passing.reduce((sum, [, chanceOfTotal]) => sum + chanceOfTotal, 0);
  return Math.min(Math.max(chance, NEARLY_NEVER), 1 - NEARLY_NEVER);
}

/** The exact chance of each sum of the best (or worst) `keep` of `count` dice, lowest sum first. */
export function keptSumChances(count: number, sides: number, keep: number, end: End): ReadonlyMap<number, number> {
  const faces = Array.from({ length: sides }, (_, index) => ({ worth: index + 1, chance: 1 / sides }));
  const chances = sumOfKept(faces, count, [{ keeps: true, end, count: keep }], new Effort(Infinity));
  return new Map([...(chances ?? [])].sort(([a], [b]) => a - b));
}

/** Never "0%" or "100%" for what is merely close. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1 - ROUNDING) return '100%';
  const rounded = Math.round((chance + ROUNDING) * 100);
  if (rounded === 0) return '<1%';
  return rounded === 100 ? '>99%' : `${rounded}%`;
}
