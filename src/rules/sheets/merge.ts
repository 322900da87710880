import { canonical, isRecord, isSame } from '../same.js';

/** Whose value stands where two changes touch the same thing. */
export type Winner = 'change' | 'present';

type Fields = Record<string, unknown>;

/** A list's items by their names. Namesakes are told apart by their count. */
function byName(items: readonly unknown[]): Fields {
  const names = items.map((item) => canonical(isRecord(item) ? (item.name ?? item) : item));
  const keyAt = (place: number): string =>
    `${names[place]} ${names.slice(0, place).filter((name) => name === names[place]).length}`;
  return Object.fromEntries(items.map((item, place) => [keyAt(place), item]));
}

function mergeFields(from: Fields, to: Fields, present: Fields, winner: Winner): Fields {
  const fields = Object.keys({ ...present, ...to }).map((key) => [
    key,
    merge(from[key], to[key], present[key], winner),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** `present` with the change from `from` to `to` made on top of it, field by field and item by item. */
export function merge(from: unknown, to: unknown, present: unknown, winner: Winner): unknown {
  if (isSame(from, to) || isSame(to, present)) return present;
  if (isSame(from, present)) return to;
  // A sheet may leave an empty list out.
  const [a, b, c] = [from ?? [], to ?? [], present ?? []];
  if (Array.isArray(a) && Array.isArray(b) && Array.isArray(c))
    return Object.values(mergeFields(byName(a), byName(b), byName(c), winner));
  if (isRecord(to) && isRecord(present)) return mergeFields(isRecord(from) ? from : {}, to, present, winner);
  return winner === 'change' ? to : present;
}
