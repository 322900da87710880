import { pickName } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { cutItems } from './entries.js';
import { quoted } from './typed.js';

export interface ListEdit {
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

const SIGN = /^(?:(\+|add )|[−–-]|remove ) */i;
/** Where a plus can belong to its item, as that of `+2 chainmail` does. */
const SIGN_BUT_NO_BONUS = new RegExp(`^(?!\\+ ?\\d)${SIGN.source}`, 'i');

/** `+rope, lantern, -map`: a sign holds until the next. Null for a list with no signs, which is a whole new one. */
export function readListEdit(typed: string, { hasBonuses = false } = {}): ListEdit | null {
  const sign = hasBonuses ? SIGN_BUT_NO_BONUS : SIGN;
  const items = cutItems(typed);
  // Later in a list, `remove curse scroll` is only an item.
  if (!items.some((item, place) => sign.test(item) && (place === 0 || /^\P{L}/u.test(item)))) return null;
  const edit: Record<keyof ListEdit, string[]> = { added: [], removed: [] };
  let list: string[] | undefined;
  for (const item of items) {
    const [mark = '', adds] = sign.exec(item) ?? [];
    if (mark) list = adds ? edit.added : edit.removed;
    if (!list) throw new Refusal(`Put + or - before ${quoted(item)} too, or give the whole new list with no signs.`);
    const name = item.slice(mark.length);
    if (/^[\d\s]*$/.test(name)) throw new Refusal(`${quoted(item)} names no item. Write it as in +rope or -rope.`);
    list.push(name);
  }
  return edit;
}

/** Of two items that are alike, each mention takes one. */
export const withoutItems = (items: readonly string[], removed: readonly string[]): readonly string[] =>
  removed.reduce(
    (left, typed) =>
      left.toSpliced(left.indexOf(pickName(typed, [...new Set(left)], (item) => [item], 'item on that list')), 1),
    items,
  );

/** For a box that already holds the list, where `+rope` alone would drop the rest. */
export function requireWholeList(typed: string): void {
  const signed = cutItems(typed).find((item) => /^[+−–-]\p{L}/u.test(item));
  if (signed) throw new Refusal(`The box holds the whole list, so write or delete ${quoted(signed)} with no sign.`);
}
