import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { canShow, dieFor, dieNamedIn, evenDie, type TableDie } from './die.js';
import { cellsJoined, type Line, linesOf, mistake } from './lines.js';
import { partsOf } from './parts.js';
import { type ReadTable, TABLE_LIMITS, type TableEntry, type TableSource } from './table.js';

type Numbered = Line & { readonly numbered: NonNullable<Line['numbered']> };

const MOST_HEADINGS = 3;
const BULLET = /^(?:[-*+–—] |[•·▪◦‣] ?)/;
const WEIGHT = /^(\d{1,9}) ?[x×][:\s]\s*/i;
const HEADING = /^#+ |:$|^\*\*[^*]+\*\*$|^\d*d(?:\d+|%)(?:$|\t)/i;

/** Several entries on a line. With brackets, one line is a fair way to put other tables together. */
const RUN_TOGETHER = /^(?!.*\[).*[,;]/;
const NUMBER_LAST = /[\t|,;] ?"?\d{1,2}(?:[-–]\d{1,3})?"?[ |]*$/;

const isNumbered = (line: Line): line is Numbered => line.numbered !== null && !WEIGHT.test(line.whole);
const shown = (lines: readonly Line[]): string[] => lines.map(({ whole }) => cellsJoined(whole));

/** A list in which each line is as likely as another, or as many times so as its weight says. */
function readList(name: string, lines: readonly Line[]): ReadTable {
  const numberLast = lines.filter(({ whole }) => NUMBER_LAST.test(whole) && !BULLET.test(whole));
  if (numberLast[0] && numberLast.length * 2 > lines.length) {
    throw mistake(
      numberLast[0],
      'ends with its number. Put it first: “1-3 Rain” for a range, or “3x Rain” for a weight.',
    );
  }
  const bulleted = lines.findIndex(({ whole }) => BULLET.test(whole));
  const underTitle = bulleted === 1 && lines.slice(1).every(({ whole }) => BULLET.test(whole));
  const first = underTitle ? 1 : lines.findIndex(({ whole }) => !HEADING.test(whole) && fold(whole) !== fold(name));
  const start = first < 0 || first > MOST_HEADINGS ? 0 : first;
  let high = 0;
  const entries = lines.slice(start).map((line) => {
    const bare = line.whole.replace(BULLET, '');
    const [mark = '', weight = 1] = WEIGHT.exec(bare) ?? [];
    const [low, words] = [high + 1, cellsJoined(bare.slice(mark.length))];
    high += Number(weight);
    if (high < low) throw mistake(line, 'has a weight of 0, so it would never come up.');
    if (high > TABLE_LIMITS.number) throw mistake(line, `takes the weights past ${TABLE_LIMITS.number} in all.`);
    return { low, high, words, parts: partsOf(line, words) };
  });
  return { die: evenDie(high).notation, entries, headings: shown(lines.slice(0, start)) };
}

function requireOneEntryEach(die: TableDie, entries: readonly (TableEntry & { line: Line })[]): void {
  const owners = new Map<number, Line>();
  for (const { low, high, line } of entries) {
    if (!canShow(die, low) || !canShow(die, high))
      throw mistake(line, `has a number that ${die.notation} cannot give.`);
    for (let total = low; total <= high; total++) {
      const earlier = owners.get(total);
      if (earlier) {
        const advice = 'If the numbers are part of the entries, start each line with a dash.';
        throw mistake(line, `shares ${total} with line ${earlier.place}. ${advice}`);
      }
      owners.set(total, line);
    }
  }
  for (let total = die.low; total <= die.high; total++) {
    if (canShow(die, total) && !owners.has(total))
      throw new Refusal(`No line is for a roll of ${total} on ${die.notation}.`);
  }
}

/** `5,6 Fog` may be two numbers, or a 5 whose entry starts with 6, unless another line has the 6. */
function requireNoNumberList(line: Numbered, lines: readonly Numbered[]): void {
  const next = line.numbered.high + 1;
  const listsNext = new RegExp(`^[^,;\\s]+ ?[,;] ?0*${next}(?![\\dd])`).test(line.whole);
  if (listsNext && !lines.some(({ numbered }) => numbered.low === next)) {
    throw mistake(
      line,
      `may be for ${next} as well. Write a range, such as “5-6 Fog”, or put a colon after the number.`,
    );
  }
}

function readNumbered(headings: readonly Line[], lines: readonly Numbered[]): ReadTable {
  for (const line of lines) {
    const { low, high } = line.numbered;
    if (high < low) throw mistake(line, 'has its range backwards.');
    requireNoNumberList(line, lines);
    if ((high === Infinity ? low : high) > TABLE_LIMITS.number) {
      throw mistake(line, `has a number above ${TABLE_LIMITS.number}.`);
    }
  }
  const ends = lines.flatMap(({ numbered }) => [numbered.low, numbered.high]).filter(Number.isFinite);
  const named = headings.map(({ whole }) => dieNamedIn(whole)).findLast(Boolean) ?? null;
  const die = dieFor({ low: Math.min(...ends), high: Math.max(...ends) }, named);
  const entries = lines.map((line) => {
    const { low, high, words } = line.numbered;
    return {
      low: low === -Infinity ? die.low : low,
      high: high === Infinity ? die.high : high,
      words,
      parts: partsOf(line, words),
      line,
    };
  });
  requireOneEntryEach(die, entries);
  const sorted = entries.map(({ line: _, ...entry }) => entry).sort((a, b) => a.low - b.low);
  return { die: die.notation, entries: sorted, headings: shown(headings) };
}

/** A table as people paste them: numbered lines if most lines have numbers, and otherwise a list. */
export function readTable({ name, source }: TableSource): ReadTable {
  if (source.length > TABLE_LIMITS.source)
    throw new Refusal(`A table holds at most ${TABLE_LIMITS.source} characters.`);
  const lines = linesOf(source);
  if (lines.length === 0) throw new Refusal('A table needs entries, one to a line.');
  if (lines.length === 1 && RUN_TOGETHER.test(lines[0]?.whole ?? '')) {
    throw new Refusal('That would be a table of one entry. Put each entry on a line of its own.');
  }
  const start = lines.findIndex(isNumbered);
  const body = lines.slice(start > 0 && start <= MOST_HEADINGS ? start : 0);
  const numbered = body.filter(isNumbered);
  const isList = numbered.length < 2 || numbered.length * 2 <= body.length;
  const stray = isList ? undefined : body.find((line) => !isNumbered(line));
  if (stray) throw mistake(stray, 'has no number, though most lines do. Number it, or start each line with a dash.');
  const table = isList ? readList(name, lines) : readNumbered(lines.slice(0, start), numbered);
  if (table.entries.length > TABLE_LIMITS.entries) {
    throw new Refusal(`A table has at most ${TABLE_LIMITS.entries} entries.`);
  }
  return table;
}
