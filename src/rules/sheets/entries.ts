import { plainLines } from './pasted.js';

/**
 * `number`: `Strength 3`. `value`: the rest of its line. `list`: items, which may go on over the next lines.
 * `explained`: a list whose lines may read `Name: what it does`. `free`: a list of anything at all.
 * `prose`: everything up to the next label that starts a line. `heading`: nothing of its own.
 */
export type LabelKind = 'number' | 'value' | 'list' | 'explained' | 'free' | 'prose' | 'heading';

export interface Label<Key extends string = string> {
  readonly key: Key;
  readonly kind: LabelKind;
  /** Letters and spaces only. The one to show comes first. */
  readonly names: readonly string[];
}

/** `names` are separated by commas. */
export const label = <Key extends string>(key: Key, kind: LabelKind, names: string): Label<Key> => ({
  key,
  kind,
  names: names.split(', '),
});

export interface Entry<Key extends string = string> {
  /** Null for words under no label, such as a title. */
  readonly key: Key | null;
  /** For a number, as typed: `2`, `2 (1)`, `7/13`. */
  readonly value: string;
  /** It only follows a list that looked finished, so it may be something else. */
  readonly loose?: boolean;
  /** It is one item with its explanation, commas and all. */
  readonly whole?: boolean;
}

const NUMBER =
  /^(?:[ ."]{0,3}[:=,;|][ "]{0,3}| ?- |\.? ?)(?:\( ?([+-]?\d{1,6}) ?\)|([+-]? ?\d{1,6})( ?\( ?[+-]?\d{1,6} ?\)| ?\/ ?\d{1,6})?)(?![\dd]|\.\d)/i;
const COLON = /^"? ?(?:[:=]|- )/;
const EXPLAINED = /^[^:,;()]{2,60}?(?:(?::| - ) ?\S|\.(?: [^ :]{1,30}){4})/;
const EDGE = ' ,;|•·"';

function trimmed(words: string): string {
  const letters = [...words];
  const isInner = (letter: string): boolean => !EDGE.includes(letter);
  return letters.slice(Math.max(0, letters.findIndex(isInner)), letters.findLastIndex(isInner) + 1).join('');
}

const blankOut = (words: string, pattern: RegExp): string =>
  words.replace(pattern, (found) => `${'x'.repeat(found.length - 1)}${found.endsWith(')') ? ')' : 'x'}`);
const BRACKETED = /\([^()]*\)/g;

/** `1,000`, a full stop that ends no sentence, and the stop of a title or of a measure that leads its item. */
const INNER_MARKS =
  /(?<=(?<![\p{L}\d])\d{1,3}),(?=\d{3}(?!\d))|(?<=\p{L})\.(?= \p{Ll})|(?<=(?:^|[ ,;])(?:St|Dr|Mrs?|Mt|No|[A-Z])|(?:^|[,;.\n]) ?[+-]?[\d,]{1,9} ?(?:ft|yds?|in|lbs?|oz|pcs?))\.(?= )/gu;

/** The items of a list as they were typed. A separator inside brackets does not count. */
export function cutItems(list: string): string[] {
  const cuts = [
    ...blankOut(list, BRACKETED)
      .replace(INNER_MARKS, 'x')
      .matchAll(/[,;|•·\n]|\.(?= |$)| \/ /g),
  ];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, index) => trimmed(list.slice(start, cuts[index]?.index))).filter((item) => item !== '');
}

/** The items of a list. In `+20 arrows, +lantern` the pluses are no part of them, as that of `+1 sword` is. */
export function splitItems(list: string): string[] {
  const items = cutItems(list);
  return items.some((item) => /^\+ ?\p{L}/u.test(item)) ? items.map((item) => item.replace(/^\+ ?(?=.)/, '')) : items;
}

/** `Sword d6 (genuine, rare)` is the head `Sword d6` and the aside `genuine, rare`. */
export function splitAside(item: string): { head: string; aside: string } {
  const asides = [...item.matchAll(BRACKETED)].map(([found]) => found.slice(1, -1).trim());
  return { head: trimmed(item.replace(BRACKETED, ' ').replace(/ {2,}/g, ' ')), aside: asides.join(', ') };
}

/** Cuts a pasted sheet at its labels, whatever the game. */
export class EntryReader<Key extends string> {
  readonly #byName: ReadonlyMap<string, Label<Key>>;
  readonly #anyLabel: RegExp;
  readonly #lookalikes: RegExp;

  /** `lookalikes` matches, globally, the names that have a label inside them, such as `Cerulean Strength`. */
  constructor(labels: readonly Label<Key>[], lookalikes: RegExp) {
    this.#byName = new Map(labels.flatMap((label) => label.names.map((name) => [name.toLowerCase(), label])));
    const names = [...this.#byName.keys()].sort((a, b) => b.length - a.length);
    this.#anyLabel = new RegExp(`(?<![\\p{L}'-])(?:${names.join('|')})(?![\\p{L}']|-\\p{L})`, 'giu');
    this.#lookalikes = lookalikes;
  }

  read(pasted: string): Entry<Key>[] {
    return this.readLines(plainLines(pasted));
  }

  readLines(lines: readonly string[]): Entry<Key>[] {
    const reading: Reading<Key> = { entries: [], open: null, loose: false };
    for (const line of lines) this.#readLine(reading, line);
    return reading.entries;
  }

  #readLine(reading: Reading<Key>, line: string): void {
    const masked = blankOut(blankOut(line, BRACKETED), this.#lookalikes);
    const isExplained = reading.open?.kind === 'explained' && EXPLAINED.test(line);
    let from = 0;
    for (const found of masked.matchAll(this.#anyLabel)) {
      const label = this.#byName.get(found[0].toLowerCase());
      if (!label || found.index < from) continue;
      const end = found.index + found[0].length;
      const before = masked.slice(Math.max(from, found.index - 3), found.index).replace(/[ "]/g, '');
      const startsLine = from === 0 && before === '';
      if (!startsLine && (reading.open?.kind === 'prose' || (isExplained && from === 0))) break;
      const taken = takes(label, reading.open, before, line.slice(end, end + 40), startsLine);
      if (!taken) continue;
      addWords(reading, line.slice(from, found.index));
      if (label.kind === 'number') reading.entries.push({ key: label.key, value: taken.value });
      reading.open = label.kind === 'number' || label.kind === 'heading' ? null : label;
      reading.loose = false;
      from = end + taken.length;
    }
    const rest = line.slice(from);
    addWords(reading, rest, isExplained && from === 0);
    if (trimmed(rest) === '') return;
    if (reading.open?.kind === 'value') reading.open = null;
    if (from > 0 || reading.loose) reading.loose = !/[,;]$/.test(line);
  }
}

interface Reading<Key extends string> {
  readonly entries: Entry<Key>[];
  open: Label<Key> | null;
  loose: boolean;
}

function addWords<Key extends string>({ entries, open, loose }: Reading<Key>, words: string, whole = false): void {
  const value = open?.kind === 'prose' ? words.trim() : trimmed(words);
  if (/^[./]*$/.test(value)) return;
  entries.push({ key: open?.key ?? null, value, loose: loose && open?.kind !== 'prose', whole });
}

/** Whether a label's name is meant as one here, and if so how much of what follows belongs to it. */
function takes(
  label: Label,
  open: Label | null,
  before: string,
  after: string,
  startsLine: boolean,
): { length: number; value: string } | null {
  const colon = COLON.exec(after)?.[0];
  const startsItem = /^$|[,;|.•·/\d)]$/.test(before);
  if (label.kind === 'number') {
    const [all, bracketed, number, second = ''] = NUMBER.exec(after) ?? [];
    const fits = all !== undefined && (startsItem || open === null || colon !== undefined);
    return fits ? { length: all.length, value: `${bracketed ?? number}${second}`.replaceAll(' ', '') } : null;
  }
  if (colon !== undefined && (startsItem || !colon.includes('-'))) return { length: colon.length, value: '' };
  // In `Job: Armour maker`, the first word of a value is no label.
  if (open?.kind === 'value' && before === '' && !startsLine) return null;
  const needsColon = label.kind === 'prose' || open?.kind === 'prose' || open?.kind === 'free';
  const isAlone = startsLine && trimmed(after) === '';
  const isCell = startsLine && /^"? ?[|,;]/.test(after) && open?.kind !== 'prose';
  return isAlone || isCell || (startsItem && !needsColon) ? { length: 0, value: '' } : null;
}
