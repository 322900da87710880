import { type Range, within } from '../../dice/range.js';
import { signed } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { TABLE_LIMITS } from './table.js';

export interface TableDie extends Range {
  readonly notation: string;
}

const D66: TableDie = { notation: 'd66', low: 11, high: 66 };
const NAMED = /(?<![\p{L}\d])(\d{0,2})d(\d{1,4}|%)([+-]\d{1,3})?(?![\p{L}\d])/iu;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20];
const MOST_INFERRED = 4;

function dieOf(count: number, sides: number, plus = 0): TableDie {
  // In dice notation d66 is two d6, so 66 even faces are spelt as half of twice as many.
  const dice = count === 1 && sides === 66 ? '(d132+1)/2' : `${count === 1 ? '' : count}d${sides}`;
  return { notation: `${dice}${plus === 0 ? '' : signed(plus)}`, low: count + plus, high: count * sides + plus };
}

export const evenDie = (faces: number): TableDie => dieOf(1, faces);

export const canShow = (die: TableDie, total: number): boolean =>
  within(die, total) && (die !== D66 || /^[1-6]{2}$/.test(String(total)));

/** The dice that a heading names, as in `Weather (2d6)`. */
export function dieNamedIn(heading: string): TableDie | null {
  const [, count, sides, plus = 0] = NAMED.exec(heading) ?? [];
  if (sides === undefined) return null;
  if (sides === '66') return D66;
  const die = dieOf(Number(count || 1), sides === '%' ? 100 : Number(sides), Number(plus));
  if (count === '0' || die.high < die.low || die.high > TABLE_LIMITS.number) {
    throw new Refusal(`A table’s dice must give totals from 0 to ${TABLE_LIMITS.number} at most.`);
  }
  return die;
}

/** The dice for entries that are numbered over this span. Tables of tens and units are often headed `2d6`. */
export function dieFor({ low, high }: Range, named: TableDie | null): TableDie {
  if (low === D66.low && high === D66.high && (!named || named.notation === '2d6')) return D66;
  if (named && !(low === 0 && named.low === 1 && high === named.high - 1)) return named;
  if (low <= 1) return dieOf(1, high - low + 1, low - 1);
  if (low <= MOST_INFERRED && USUAL_SIDES.includes(high / low)) return dieOf(low, high / low);
  throw new Refusal(
    `The numbers run from ${low} to ${high}, which no usual dice do. Name the dice on the first line, or start each line with a dash if the numbers are part of the entries.`,
  );
}
