import type { Expression, Operator, Piece, Roll } from './expression.js';
import { LIMITS } from './limits.js';
import { readAdvantage, readPool } from './pool-syntax.js';
import { type Comparison, comparison, type Scanner } from './scanner.js';

const REPEATS = /(\d+)(?: *[#x] *| +(?=\d+d[\d%f])|( +)(?=d[\d%f]))/y;
/** `vs` needs the end of the roll, since "vs 3 goblins" is a reason. */
const TARGET = /(?:tn?|dc) *(?=-?\d)|vs\.? *(?=-?\d+(?: *$| *;| +!))/y;

const words = (typed: string, shown = typed): Piece => ({ kind: 'words', typed, shown });

const OPERATORS: Readonly<Record<Operator, Piece>> = {
  '+': words('+', ' + '),
  '-': words('-', ' - '),
  '*': words('*', ' × '),
  '/': words('/', ' ÷ '),
};

/** Reads one roll, with its repeats and its test, and any spaces after it. */
export function readRoll(scanner: Scanner): Roll {
  const repeats = readRepeats(scanner);
  const pieces: Piece[] = [];
  const expression = readSum(scanner, pieces, 0);
  const test = readTest(scanner);
  scanner.skipSpaces();
  readAdvantage(scanner, pieces);
  let source = repeats === 1 ? '' : `${repeats}#`;
  for (const piece of pieces) source += piece.kind === 'pool' ? piece.text : piece.typed;
  // Touching a bare explosion, the test would be read as the faces that explode.
  if (test) source += /[!e]$/.test(source) ? ` ${test.text}` : test.text;
  return { source, repeats, expression, pieces, test: test?.range };
}

function readRepeats(scanner: Scanner): number {
  const at = scanner.at;
  const found = scanner.match(REPEATS);
  if (!found) return 1;
  if (found[2]) scanner.refuse('That could be one roll or several. Type 2d6 to add dice up, or 2#d6 to repeat.', at);
  const repeats = Number(found[1]);
  return repeats > 0 ? repeats : scanner.refuse('Roll at least once.', at);
}

function readTest(scanner: Scanner): Comparison | undefined {
  if (scanner.next === '') return undefined;
  return scanner.match(TARGET) ? comparison('>=', scanner.signedNumber()) : scanner.comparison();
}

function readSum(scanner: Scanner, pieces: Piece[], depth: number): Expression {
  let left = readProduct(scanner, pieces, depth);
  for (let operator = scanner.next; operator === '+' || operator === '-'; operator = scanner.next) {
    const at = scanner.at++;
    pieces.push(OPERATORS[operator]);
    left = { kind: 'operation', at, operator, left, right: readProduct(scanner, pieces, depth) };
  }
  return left;
}

function readProduct(scanner: Scanner, pieces: Piece[], depth: number): Expression {
  let left = readTerm(scanner, pieces, depth);
  for (let operator = scanner.next; operator === '*' || operator === '/'; operator = scanner.next) {
    const at = scanner.at++;
    pieces.push(OPERATORS[operator]);
    left = { kind: 'operation', at, operator, left, right: readTerm(scanner, pieces, depth) };
  }
  return left;
}

function readTerm(scanner: Scanner, pieces: Piece[], depth: number): Expression {
  scanner.skipSpaces();
  const at = scanner.at;
  const negative = scanner.take('-');
  if (negative) pieces.push(words('-'));
  else scanner.take('+');
  scanner.skipSpaces();
  const value = scanner.next === '(' ? readBrackets(scanner, pieces, depth + 1) : readValue(scanner, pieces);
  scanner.skipSpaces();
  readAdvantage(scanner, pieces);
  readLabel(scanner, pieces);
  readAdvantage(scanner, pieces);
  return negative ? { kind: 'operation', at, operator: '-', left: { kind: 'number', value: 0 }, right: value } : value;
}

function readBrackets(scanner: Scanner, pieces: Piece[], depth: number): Expression {
  if (depth > LIMITS.nesting) scanner.refuse(`Brackets can be nested at most ${LIMITS.nesting} deep.`);
  scanner.at++;
  pieces.push(words('('));
  const inner = readSum(scanner, pieces, depth);
  if (!scanner.take(')')) scanner.refuse('A closing bracket is missing.');
  pieces.push(words(')'));
  return inner;
}

function readValue(scanner: Scanner, pieces: Piece[]): Expression {
  const at = scanner.at;
  const number = scanner.digits();
  const following = scanner.plain.charAt(scanner.at + 1);
  const startsWord = following >= 'a' && following <= 'z' && following !== 'f';
  if (!startsWord && scanner.take('d')) {
    const pool = readPool(scanner, number, at);
    pieces.push(pool);
    return pool;
  }
  if (number === undefined) scanner.refuse('A number or dice must come here, as in 2d6+1. A reason goes after “ ! ”.');
  pieces.push(words(String(number)));
  return { kind: 'number', value: scanner.bounded(number, at) };
}

function readLabel(scanner: Scanner, pieces: Piece[]): void {
  if (scanner.next !== '[') return;
  const end = scanner.plain.indexOf(']', scanner.at);
  if (end < 0) scanner.refuse('This label has no closing “]”.');
  const label = scanner.words(scanner.at + 1, end);
  pieces.push(words(`[${label}]`, ` [${label}]`));
  scanner.at = end + 1;
  scanner.skipSpaces();
}
