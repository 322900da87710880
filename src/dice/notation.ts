import { Refusal } from '../text/refusal.js';
import { checkRolls } from './check.js';
import { readComment } from './comment.js';
import type { Notation, Roll } from './expression.js';
import { LIMITS } from './limits.js';
import { readRoll } from './roll-syntax.js';
import { Scanner } from './scanner.js';

export type { Notation } from './expression.js';

const DICE_FIRST = /^[ \d()+*/#.x-]*d(?:\d|%|f(?![a-z]))/;
const SUM_FIRST = /^(?:\([ (+-]*)?\d+(?:df| *(?:[*/#[)<>=≥≤]|[+-] *[\d(]|d$|d[ +-]))|^\( *\(/;

/** Whether the input starts as dice notation, right or wrong, and not as plain words. */
export function isNotation(input: string): boolean {
  const { plain } = new Scanner(input.slice(0, LIMITS.length));
  return DICE_FIRST.test(plain) || SUM_FIRST.test(plain);
}

/** Checks every limit, so that what it returns is safe to roll. */
export function parseNotation(input: string): Notation {
  if (input.length > LIMITS.length) throw new Refusal(`A roll can be at most ${LIMITS.length} characters long.`);
  const scanner = new Scanner(input);
  const rolls: Roll[] = [];
  let source = '';
  let count = 0;
  do {
    const at = scanner.at;
    const roll = readRoll(scanner);
    count += roll.repeats;
    if (count > LIMITS.rolls) scanner.refuse(`At most ${LIMITS.rolls} rolls can be made at once.`, at);
    rolls.push(roll);
    source += source === '' ? roll.source : `; ${roll.source}`;
  } while (hasAnotherRoll(scanner));
  const { comment, commentIsMarked } = readComment(scanner);
  checkRolls(scanner, rolls);
  return { rolls, source, comment, commentIsMarked };
}

function hasAnotherRoll(scanner: Scanner): boolean {
  if (!scanner.take(';')) return false;
  scanner.skipSpaces();
  return scanner.next !== '' && scanner.next !== '!';
}
