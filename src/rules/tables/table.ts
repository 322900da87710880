import type { Notation } from '../../dice/notation.js';
import type { Range } from '../../dice/range.js';

export const TABLE_LIMITS = {
  tables: 100,
  name: 60,
  /** What one box of a form holds. */
  source: 4000,
  entries: 500,
  entry: 500,
  /** The highest number of an entry, and the most that weights may add up to. */
  number: 1000,
  /** In one pair of brackets. */
  dice: 20,
  /** One roll follows references this deep, this many times, and until it has drawn this much text. */
  depth: 8,
  draws: 50,
  drawnText: 1200,
} as const;

export type Part = string | { readonly dice: Notation } | { readonly table: string };

export interface TableEntry extends Range {
  /** As it was written, without its number. */
  readonly words: string;
  readonly parts: readonly Part[];
}

export interface ReadTable {
  /** Dice notation. Each of its totals falls in exactly one entry. */
  readonly die: string;
  readonly entries: readonly TableEntry[];
  /** The lines on top that were not taken for entries. */
  readonly headings: readonly string[];
}

export interface TableSource {
  readonly name: string;
  readonly source: string;
}
