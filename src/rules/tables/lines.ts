import type { Range } from '../../dice/range.js';
import { shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';

/** One line of a pasted table that has something on it. */
export interface Line {
  /** Counted from 1, blank lines included. */
  readonly place: number;
  readonly whole: string;
  /** The numbers that it starts with, and what follows them. `11+` has no upper end, and `2 or less` no lower. */
  readonly numbered: (Range & { readonly words: string }) | null;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const RULE_OR_FENCE = /^(?:[\s|:=_*,;"-]*|```\w*|sep=.)$/;
const NUMBERED =
  /^[("*]*(?<low>\d{1,9})(?:(?<gap> ?)(?:[-‐-―−]|to|\.\.)\k<gap>(?<high>\d{1,9})|(?<open>\+| or (?:more|higher|above))|(?<under> or (?:less|lower|below))| or (?<next>\d{1,9}))?(?!,\d{3}\b|\.\d)["*]*(?:(?: ?[.):,;=|\t])+| [-–—] | )\s*(?<words>.*)$/;

/** A row from a spreadsheet or a markdown table becomes one line of text. */
export function cellsJoined(row: string): string {
  const cells = row.replace(/[,;]+$/, '').split(/[\t|]/);
  const bare = cells.map((cell) =>
    cell.trim().replace(/^"((?:[^"]|"")*)"$/, (_, inner) => inner.replaceAll('""', '"')),
  );
  return bare
    .filter((cell) => cell.trim() !== '')
    .join(' · ')
    .trim();
}

/** On percentile dice, 00 is a hundred. */
const upperEnd = (digits: string, isFirst: boolean): number => (digits === '00' && !isFirst ? 100 : Number(digits));

function numberedIn(whole: string, isFirst: boolean): Line['numbered'] {
  const { low, high, open, under, next, words = '' } = NUMBERED.exec(whole)?.groups ?? {};
  if (low === undefined) return null;
  if (under) return { low: -Infinity, high: Number(low), words: cellsJoined(words) };
  if (next)
    return Number(next) === Number(low) + 1
      ? { low: Number(low), high: Number(next), words: cellsJoined(words) }
      : null;
  const from = high === undefined ? upperEnd(low, isFirst) : Number(low);
  const to = high === undefined ? from : upperEnd(high, false);
  return { low: from, high: open ? Infinity : to, words: cellsJoined(words) };
}

export function linesOf(pasted: string): Line[] {
  const lines: Line[] = [];
  let isFirst = true;
  for (const [index, raw] of pasted
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .entries()) {
    const whole = raw
      .replace(/[^\S\t]+/g, ' ')
      .replace(/^[\s|]+/, '')
      .trim();
    if (RULE_OR_FENCE.test(whole)) continue;
    const numbered = numberedIn(whole, isFirst);
    isFirst &&= numbered === null;
    lines.push({ place: index + 1, whole, numbered });
  }
  return lines;
}

export const mistake = ({ place, whole }: Line, why: string): Refusal =>
  new Refusal(`Line ${place} (“${shorten(cellsJoined(whole), 40)}”) ${why}`);
