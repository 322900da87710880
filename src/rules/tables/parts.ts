import { isPool } from '../../dice/expression.js';
import { isNotation, parseNotation } from '../../dice/notation.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { type Line, mistake } from './lines.js';
import { type Part, TABLE_LIMITS } from './table.js';

const BRACKETED = /\[\[?([^[\]]*)\]\]?/;

/** `2d6*10` is dice, and `d100 trinkets` is a table's name. */
export const readsAsDice = (words: string): boolean => isNotation(words) && !/\s\p{L}{2,}/u.test(words);

function bracketed(line: Line, words: string): Part {
  if (words === '') throw mistake(line, 'has empty brackets. Put dice or a table’s name in them.');
  if (!readsAsDice(words)) return { table: words };
  const dice = orRefusal(() => parseNotation(words));
  if (dice instanceof Refusal) throw mistake(line, `has dice that cannot be rolled. ${dice.message}`);
  const [roll, ...others] = dice.rolls;
  if (!roll || others.length > 0 || roll.repeats > 1 || roll.test || dice.comment) {
    throw mistake(line, 'needs one plain total in each pair of brackets, such as [2d6*10].');
  }
  if (roll.pieces.filter(isPool).reduce((sum, { count }) => sum + count, 0) > TABLE_LIMITS.dice) {
    throw mistake(line, `has more than ${TABLE_LIMITS.dice} dice in one pair of brackets.`);
  }
  return { dice };
}

/** Square brackets hold dice, or the name of a table. All else is text. */
export function partsOf(line: Line, words: string): Part[] {
  if (words === '') throw mistake(line, 'has nothing after its number.');
  if (words.length > TABLE_LIMITS.entry) throw mistake(line, `is longer than ${TABLE_LIMITS.entry} characters.`);
  return words.split(BRACKETED).map((piece, index) => {
    if (index % 2 === 1) return bracketed(line, piece.trim());
    if (/[[\]]/.test(piece)) throw mistake(line, 'has a square bracket with no partner.');
    return piece;
  });
}
