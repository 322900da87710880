import { type End, isPool, type Piece, type Pool } from './expression.js';
import { grouped, LIMITS } from './limits.js';
import { overlap, type Range, sizeOf } from './range.js';
import { comparison, type Scanner } from './scanner.js';

const NAMES = 'k[hl]?|[dp][hl]|d(?=\\d)|i?e|r[or]|cs';
const TOUCHING = new RegExp(`${NAMES}|!(?!!)|[hl](?=${NAMES}|[^a-z\\d]|$)`, 'y');
/** After a space, a modifier must not be the start of a word, and a lone letter needs its number. */
const SPACED = new RegExp(` +(?![ke](?: +[a-z]|-[a-z]))(${NAMES})(?=$|[\\d <>=≥≤+*/;)[-])`, 'y');
const ADVANTAGE = /(adv|dis)(?:antage|advantage)?(?=$|[ <>=≥≤+*/;)[]|-(?![a-z])|-d[\d%f])/y;

/** Reads from just after the `d` of dice that start at `at`. */
export function readPool(scanner: Scanner, count: number | undefined, at: number): Pool {
  const start = scanner.at;
  const fudge = scanner.take('f');
  const sides = fudge ? 3 : readSides(scanner);
  if (count === 0) scanner.refuse('Roll at least one die.', at);
  const pool: Pool = {
    kind: 'pool',
    at,
    die: fudge ? 'fudge' : sides === 66 ? 'd66' : 'numbered',
    sides,
    text: `${count ?? ''}d${fudge ? 'F' : scanner.plain.slice(start, scanner.at)}`,
    count: count ?? 1,
    reroll: undefined,
    explode: undefined,
    selections: [],
    counts: undefined,
  };
  for (;;) {
    const name = scanner.next === ' ' ? scanner.match(SPACED)?.[1] : scanner.match(TOUCHING)?.[0];
    if (name === undefined) return pool;
    readModifier(scanner, pool, name);
  }
}

function readSides(scanner: Scanner): number {
  const at = scanner.at;
  if (scanner.take('%')) return 100;
  const sides = scanner.digits() ?? scanner.refuse('The number of sides is missing, as in 2d6.');
  if (sides < 1 || sides > LIMITS.sides) scanner.refuse(`A die has from 1 to ${grouped(LIMITS.sides)} sides.`, at);
  return sides;
}

function readModifier(scanner: Scanner, pool: Pool, name: string): void {
  const at = scanner.at - name.length;
  if (name === 'h' || name === 'l') {
    takeOneOfTwo(scanner, pool, name === 'h' ? 'highest' : 'lowest', at);
    pool.text += name.toUpperCase();
    return;
  }
  pool.text += name;
  if ('kdp'.includes(name.charAt(0))) readSelection(scanner, pool, name);
  else readFaceRule(scanner, pool, name, at);
}

function readSelection(scanner: Scanner, pool: Pool, name: string): void {
  const at = scanner.at;
  const count = scanner.bounded(scanner.digits() ?? 1, at);
  if (count === 0) scanner.refuse('Keep or drop at least one die.', at);
  const end = name === 'k' || name.endsWith('h') ? 'highest' : 'lowest';
  pool.selections.push({ keeps: name.startsWith('k'), end, count });
  pool.text += count;
}

function readFaceRule(scanner: Scanner, pool: Pool, name: string, at: number): void {
  if (pool.die !== 'numbered') scanner.refuse('dF and d66 can be kept or dropped, but take no other modifier.', at);
  const rule = name === 'cs' ? 'counts' : name.startsWith('r') ? 'reroll' : 'explode';
  if (pool[rule]) scanner.refuse('These dice already have such a modifier. One can cover several faces: rr<3.', at);
  const faces = readFaces(scanner, pool, name);
  if (faces && sizeOf(overlap(faces, { low: 1, high: pool.sides })) === 0) {
    scanner.refuse(`No face of a d${pool.sides} fits that. To test the total, add a space and t9 or >=9.`, at);
  }
  if (rule === 'explode') pool.explode = faces ?? { low: pool.sides, high: pool.sides };
  else if (!faces) scanner.refuse(`Say which faces, as in ${rule === 'counts' ? 'cs>=5' : `${name}1 or ${name}<3`}.`);
  else if (rule === 'counts') pool.counts = faces;
  else pool.reroll = { faces, once: name === 'ro' };
}

function readFaces(scanner: Scanner, pool: Pool, name: string): Range | undefined {
  const compared = scanner.comparison();
  if (compared) {
    pool.text += compared.text;
    return compared.range;
  }
  const face = scanner.digits();
  if (face === undefined) return undefined;
  pool.text += face;
  // Only Dice Maiden has `ie`, and there it means that face or higher.
  return comparison(name === 'ie' ? '>=' : '=', face).range;
}

function takeOneOfTwo(scanner: Scanner, pool: Pool, end: End, at: number): void {
  if (pool.count !== 1 || pool.explode || pool.selections.length > 0) {
    const instead = end === 'highest' ? '3d6kh2' : '3d6kl2';
    scanner.refuse(`Only one plain die can be rolled twice. For more, say what to keep, as in ${instead}.`, at);
  }
  pool.count = 2;
  pool.selections.push({ keeps: true, end, count: 1 });
}

/** `adv` or `dis` belongs to the last d20 before it, even past other terms, or else to the only dice there are. */
export function readAdvantage(scanner: Scanner, pieces: readonly Piece[]): void {
  const at = scanner.at;
  const word = scanner.next === 'a' || scanner.next === 'd' ? scanner.match(ADVANTAGE)?.[1] : undefined;
  if (word === undefined) return;
  const pools = pieces.filter(isPool);
  const pool = pools.findLast(({ sides }) => sides === 20) ?? (pools.length === 1 ? pools[0] : undefined);
  if (!pool) scanner.refuse(`It is not clear which die has “${word}”. Mark the die itself, as in d6H or d6L.`, at);
  takeOneOfTwo(scanner, pool, word === 'adv' ? 'highest' : 'lowest', at);
  pool.text = `2${pool.text.replace(/^1/, '')}${word === 'adv' ? 'kh1' : 'kl1'}`;
  scanner.skipSpaces();
}
