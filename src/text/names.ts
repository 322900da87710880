import { distance } from 'fastest-levenshtein';
import QuickLRU from 'quick-lru';
import { orList, shorten } from './phrases.js';
import { Refusal } from './refusal.js';

// Autocomplete folds the same few hundred names at every keystroke.
const foldedBefore = new QuickLRU<string, string>({ maxSize: 5000 });
const LONGEST_KEPT = 100;

/** A name with everything removed that people type differently: case, accents, apostrophes, hyphens, spacing. */
export function fold(name: string): string {
  const known = foldedBefore.get(name);
  if (known !== undefined) return known;
  const fresh = foldAfresh(name);
  if (name.length <= LONGEST_KEPT) foldedBefore.set(name, fresh);
  return fresh;
}

function foldAfresh(name: string): string {
  const bare = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’‘ʼ`´\p{Cf}]/gu, '')
    .toLowerCase();
  // A name made only of symbols must still be told from another.
  return bare.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || name.trim();
}

/** The name to show comes first; any others are also accepted. */
export type NamesOf<T> = (item: T) => readonly string[];

const CLOSENESS: readonly ((name: string, typed: string) => boolean)[] = [
  (name, typed) => name === typed,
  (name, typed) => name.startsWith(typed),
  (name, typed) => name.includes(` ${typed}`),
];

/** The items that fit best: exact names, else names that start so, else names with a later word that starts so. */
export function matchNames<T>(typed: string, items: readonly T[], namesOf: NamesOf<T>): T[] {
  const wanted = fold(typed);
  if (wanted === '') return [];
  const asTyped = items.filter((item) => namesOf(item).includes(typed));
  if (asTyped.length > 0) return asTyped;
  const folded = items.map((item) => namesOf(item).map(fold));
  for (const fits of CLOSENESS) {
    const found = items.filter((_, index) => folded[index]?.some((name) => fits(name, wanted)));
    if (found.length > 0) return found;
  }
  return [];
}

/** For autocomplete: every item whose name contains what was typed, best first. */
export function suggestNames<T>(typed: string, items: readonly T[], namesOf: NamesOf<T>): T[] {
  const wanted = fold(typed);
  if (wanted === '') return [...items];
  const folded = items.map((item) => namesOf(item).map(fold));
  const tests = [...CLOSENESS, (name: string) => name.includes(wanted)];
  const ranked = tests.flatMap((fits) => items.filter((_, index) => folded[index]?.some((name) => fits(name, wanted))));
  return [...new Set(ranked)];
}

export function nearestNames(typed: string, names: readonly string[], count = 3): string[] {
  const wanted = fold(typed);
  return [...new Set(names)]
    .map((name) => ({ name, gap: distance(wanted, fold(name)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, count)
    .map(({ name }) => name);
}

const MOST_LISTED = 6;

/** The one item meant, or a refusal that lists the choices. `noun` completes "There is no … called". */
export function pickName<T>(typed: string, items: readonly T[], namesOf: NamesOf<T>, noun: string): T {
  const [first, ...others] = matchNames(typed, items, namesOf);
  if (first !== undefined && others.length === 0) return first;
  const quoted = `“${shorten(typed.trim(), 60)}”`;
  const shown = (item: T): string => namesOf(item)[0] ?? '';
  if (first !== undefined) {
    const names = [first, ...others].slice(0, MOST_LISTED).map(shown);
    if (new Set(names).size === 1)
      throw new Refusal(`${quoted} is the name of more than one. Add a number if it has one, or use its own thread.`);
    throw new Refusal(`${quoted} could be ${orList(names)}. Type more of the name.`);
  }
  const nearest = nearestNames(typed, items.map(shown));
  throw new Refusal(
    `There is no ${noun} called ${quoted}.${nearest.length ? ` Did you mean ${orList(nearest)}?` : ''}`,
  );
}

/** A name in quotation marks is meant as it stands, and is matched with nobody's. */
export const inQuotes = (typed: string): string | undefined => /^["“”„](.+)["“”]$/s.exec(typed)?.[1];
