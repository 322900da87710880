import { keyOf, type Token, tokensOf } from './tokens.js';

/** One thing that a box of plain words can say. */
export interface Term<Meaning> {
  /** The name to show comes first; any others are also accepted. */
  readonly names: readonly string[];
  readonly meaning: Meaning;
  /** Terms of one slot exclude each other. It completes "Name one …", such as `difficulty`. */
  readonly slot?: string;
  /** Where its number goes: `30 ft`, `def 2`, or `fire` and `fire 2` alike. */
  readonly number?: 'before' | 'after' | 'optional';
  /** It is understood, but is suggested only when nothing else fits. */
  readonly unlikely?: boolean;
}

export interface Vocabulary<Meaning> {
  /** Of terms with the same name the first wins, so keywords go before what people have named. */
  readonly terms: readonly Term<Meaning>[];
  /** What `+1` or `-2` means by itself, where it means anything. */
  readonly modifier?: Meaning;
  /** Shown when a word is not understood, such as `agility thief hard`. */
  readonly example: string;
  /** Shown for a word that is like none of the terms. */
  readonly hint?: string;
}

export const LONGEST_NAME_IN_WORDS = 8;

interface Keys {
  readonly whole: readonly string[];
  /** Each name from its second word on, its third word on, and so forth. */
  readonly tails: readonly string[];
}

const KEYS = new WeakMap<Term<unknown>, Keys>();

function keysOf(term: Term<unknown>): Keys {
  const known = KEYS.get(term);
  if (known) return known;
  const names = term.names.map(tokensOf);
  const keys = {
    whole: names.map(keyOf),
    tails: names.flatMap((name) => name.slice(1).map((_, index) => keyOf(name.slice(index + 1)))),
  };
  KEYS.set(term, keys);
  return keys;
}

export function termNamed<Meaning>(terms: readonly Term<Meaning>[], run: readonly Token[]): Term<Meaning> | undefined {
  const key = keyOf(run);
  return terms.find((term) => keysOf(term).whole.includes(key));
}

/** The terms with a name that starts so, else with a later word that does. Likely terms hide unlikely ones. */
export function termsStarted<Meaning>(terms: readonly Term<Meaning>[], run: readonly Token[]): Term<Meaning>[] {
  const key = keyOf(run);
  const starting = (part: keyof Keys): Term<Meaning>[] =>
    terms.filter((term) => keysOf(term)[part].some((name) => name.startsWith(key)));
  const [byName, byLaterWord] = [starting('whole'), key.length > 2 ? starting('tails') : []];
  const likely = (found: Term<Meaning>[]): Term<Meaning>[] => found.filter(({ unlikely }) => !unlikely);
  const best = [likely(byName), likely(byLaterWord), byName, byLaterWord].find((found) => found.length > 0) ?? [];
  return best.filter((term, index) => best.findIndex(({ names }) => names[0] === term.names[0]) === index);
}
