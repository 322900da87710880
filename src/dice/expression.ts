import type { Range } from './range.js';

export type End = 'highest' | 'lowest';

export interface Selection {
  readonly keeps: boolean;
  readonly end: End;
  readonly count: number;
}

/** Dice of one kind, such as `4d6ro1kh3`. Whatever the order typed: reroll, explode, keep or drop, count. */
export interface Pool {
  readonly kind: 'pool';
  /** Its place in the input, for refusals. */
  readonly at: number;
  readonly die: 'numbered' | 'fudge' | 'd66';
  readonly sides: number;
  text: string;
  count: number;
  reroll: { readonly faces: Range; readonly once: boolean } | undefined;
  explode: Range | undefined;
  readonly selections: Selection[];
  /** With this, the pool is worth the number of dice that show these faces, not their sum. */
  counts: Range | undefined;
}

export type Operator = '+' | '-' | '*' | '/';

export interface Operation {
  readonly kind: 'operation';
  readonly at: number;
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression = Pool | Operation | { readonly kind: 'number'; readonly value: number };

/** A part of a roll as it is written out: `typed` in its source, `shown` in its result. */
export type Piece = Pool | { readonly kind: 'words'; readonly typed: string; readonly shown: string };

export interface Roll {
  readonly source: string;
  readonly repeats: number;
  readonly expression: Expression;
  readonly pieces: readonly Piece[];
  /** The totals that succeed. */
  readonly test: Range | undefined;
}

export interface Notation {
  readonly rolls: readonly Roll[];
  /** The dice part, as it would be typed cleanly. */
  readonly source: string;
  readonly comment: string;
  /** The comment came after `!`. */
  readonly commentIsMarked: boolean;
}

/** Division rounds down. Adding 0 turns a negative zero into zero. */
export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  return (operator === '*' ? left * right : Math.floor(left / right)) + 0;
}

/** Which of `count` dice, sorted lowest first, are kept: from index `from` up to, but not including, `to`. */
export function keptRanks(count: number, selections: readonly Selection[]): { from: number; to: number } {
  let from = 0;
  let to = count;
  for (const selection of selections) {
    const named = Math.min(selection.count, to - from);
    const dropped = selection.keeps ? to - from - named : named;
    if (selection.keeps === (selection.end === 'highest')) from += dropped;
    else to -= dropped;
  }
  return { from, to };
}

export function keptCount(count: number, selections: readonly Selection[]): number {
  const { from, to } = keptRanks(count, selections);
  return to - from;
}

export const isPool = (piece: Piece): piece is Pool => piece.kind === 'pool';
