import { shorten } from '../text/phrases.js';
import { plain, type Span, strong, struck, type Text } from '../text/text.js';
import type { Pool } from './expression.js';
import { rangeText, within } from './range.js';
import type { Rolled, RolledDie, RolledNotation } from './roll.js';

const LONGEST_HEADLINE = 200;
const MARKUP = 4;
const SEPARATOR = ', ';
const SHORT_SOURCE = 20;

/**
 * The outcome, and a line for each roll. To fit `budget`, dice are left out first, then the working, but never a
 * total. The comment is not included.
 */
export function describeRoll({ rolls }: RolledNotation, budget = 1500): { headline: string; lines: Text[] } {
  return { headline: headlineOf(rolls), lines: linesOf(rolls, budget) };
}

function outcome({ total, success }: Rolled): string {
  return success === undefined ? String(total) : `${success ? 'Success' : 'Failure'}: ${total}`;
}

function headlineOf(rolls: readonly Rolled[]): string {
  const all = rolls.map(outcome).join(', ');
  if (all.length <= LONGEST_HEADLINE) return all;
  // A total cut through its digits would read as another number.
  return `${all.slice(0, all.lastIndexOf(', ', LONGEST_HEADLINE - 3))}, …`;
}

function linesOf(rolls: readonly Rolled[], budget: number): Text[] {
  for (let shown = mostDiceThatMayFit(rolls, budget); ; shown = Math.floor(shown * 0.9)) {
    const lines = rolls.map((rolled) => line(working(rolled, shown), rolled));
    if (lengthOf(lines) <= budget) return lines;
    if (shown === 0) break;
  }
  const brief = rolls.map((rolled) => line([shorten(plain(working(rolled, 0)), SHORT_SOURCE)], rolled));
  return lengthOf(brief) <= budget ? brief : [[`Totals: ${rolls.map(outcome).join(', ')}`]];
}

/** A first guess at the dice to show of each pool, so that a long result is not written out many times over. */
function mostDiceThatMayFit(rolls: readonly Rolled[], budget: number): number {
  let length = 0;
  let largest = 0;
  for (const { pools } of rolls) {
    for (const pool of pools) {
      largest = Math.max(largest, pool.length);
      for (const { face, kept } of pool) {
        length += 1 + SEPARATOR.length + (kept ? 0 : MARKUP);
        for (let power = 10; power <= face; power *= 10) length++;
      }
    }
  }
  return length <= budget ? largest : Math.max(0, Math.floor((0.95 * largest * budget) / length));
}

function lengthOf(lines: readonly Text[]): number {
  let length = lines.length - 1;
  for (const spans of lines) {
    for (const span of spans) {
      if (typeof span === 'string') length += span.length;
      else if ('strong' in span) length += span.strong.length + MARKUP;
      else if ('struck' in span) length += span.struck.length + MARKUP;
    }
  }
  return length;
}

function line(spans: Span[], { roll, total, success }: Rolled): Text {
  append(spans, ' = ');
  spans.push(strong(total));
  if (roll.test) spans.push(`: ${success ? 'success' : 'failure'}, needing a total of ${rangeText(roll.test)}`);
  return spans;
}

function append(spans: Span[], words: string): void {
  const last = spans.length === 0 ? undefined : spans[spans.length - 1];
  if (typeof last === 'string') spans[spans.length - 1] = last + words;
  else spans.push(words);
}

/** The roll written out, with at most `shown` dice of each pool. */
function working({ roll, pools }: Rolled, shown: number): Span[] {
  const spans: Span[] = [];
  let index = 0;
  for (const piece of roll.pieces) {
    append(spans, piece.kind === 'pool' ? piece.text : piece.shown);
    if (piece.kind === 'pool' && shown > 0) appendDice(spans, piece, pools[index++] ?? [], shown);
  }
  return spans;
}

function appendDice(spans: Span[], pool: Pool, dice: readonly RolledDie[], shown: number): void {
  let words = ' (';
  let place = 0;
  for (const die of dice) {
    if (place === shown) break;
    if (place++ > 0) words += SEPARATOR;
    const span = dieSpan(pool, die);
    if (typeof span === 'string') words += span;
    else {
      append(spans, words);
      spans.push(span);
      words = '';
    }
  }
  append(spans, dice.length > shown ? `${words} and ${dice.length - shown} more)` : `${words})`);
}

function dieSpan(pool: Pool, { face, kept, exploded }: RolledDie): Span {
  const shown = exploded ? `${face}!` : pool.die === 'fudge' && face > 0 ? `+${face}` : String(face);
  if (!kept) return struck(shown);
  return pool.counts && within(pool.counts, face) ? strong(shown) : shown;
}
