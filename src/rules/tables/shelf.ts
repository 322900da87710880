import { fold, nearestNames } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { readTable } from './read.js';
import { STOCK_PARTS, STOCK_TABLES } from './stock.js';
import type { ReadTable, TableEntry, TableSource } from './table.js';

export const referencesIn = ({ parts }: TableEntry): string[] =>
  parts.flatMap((part) => (typeof part === 'object' && 'table' in part ? [part.table] : []));

/** A campaign's tables and the stock ones, by name. Each is read only when it is wanted. */
export class Shelf {
  private readonly sources: ReadonlyMap<string, TableSource>;
  private readonly read = new Map<TableSource, ReadTable>();

  constructor(own: readonly TableSource[]) {
    this.sources = new Map([...STOCK_TABLES, ...STOCK_PARTS, ...own].map((one) => [fold(one.name), one]));
  }

  find(name: string): ReadTable | undefined {
    const source = this.sources.get(fold(name));
    if (!source) return undefined;
    const table = this.read.get(source) ?? readTable(source);
    this.read.set(source, table);
    return table;
  }

  /** Refuses a table that refers to one that is not there, or from which no roll could ever get out. */
  check(name: string): void {
    const references = this.find(name)?.entries.flatMap(referencesIn) ?? [];
    const missing = references.find((other) => !this.sources.has(fold(other)));
    if (missing !== undefined) {
      const [nearest] = nearestNames(
        missing,
        [...this.sources.values()].map((one) => one.name),
      );
      throw new Refusal(
        `No table is called “${shorten(missing, 60)}” (the nearest is ${nearest}). Write that one first, or use round brackets for plain text.`,
      );
    }
    if (!this.canEnd(fold(name)))
      throw new Refusal('Every entry leads back to a table that it came from, so a roll could never end.');
  }

  /** Works outwards from the entries that refer to nothing, over the tables that this one can reach. */
  private canEnd(key: string): boolean {
    const needs = new Map<string, string[][]>([[key, []]]);
    for (const [reached, entries] of needs) {
      entries.push(...(this.find(reached)?.entries ?? []).map((entry) => referencesIn(entry).map(fold)));
      for (const other of entries.flat()) if (!needs.has(other)) needs.set(other, []);
    }
    const ending = new Set<string>();
    for (let known = -1; known < ending.size; ) {
      known = ending.size;
      for (const [reached, entries] of needs) {
        if (entries.some((others) => others.every((other) => ending.has(other)))) ending.add(reached);
      }
    }
    return ending.has(key);
  }
}
