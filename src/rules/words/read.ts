import { distance } from 'fastest-levenshtein';
import { fold, nearestNames } from '../../text/names.js';
import { orList, shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { keyOf, type Token, tokensOf } from './tokens.js';
import { LONGEST_NAME_IN_WORDS, type Term, termNamed, termsStarted, type Vocabulary } from './vocabulary.js';

export const LONGEST_BOX = 300;
const LARGEST_NUMBER = 9999;
const MOST_LISTED = 6;

export interface Word<Meaning> {
  readonly meaning: Meaning;
  /** The number that went with it, or the modifier itself. */
  readonly number: number | null;
  /** Null for a modifier. */
  readonly term: Term<Meaning> | null;
}

export interface Reading {
  /** Starts of words are not enough. */
  readonly wholeWords?: boolean;
}

const quoted = (run: readonly Token[]): string => `“${shorten(run.map(({ typed }) => typed).join(' '), 40)}”`;
const nameOf = ({ names }: Term<unknown>): string => names[0] ?? '';

/** What a box of plain words says, in the order typed, or a Refusal. Only linking words are left out. */
export function readWords<Meaning>(box: string, vocabulary: Vocabulary<Meaning>, how: Reading = {}): Word<Meaning>[] {
  if (box.length > LONGEST_BOX) throw new Refusal(`That is too long: ${LONGEST_BOX} characters at most.`);
  const tokens = tokensOf(box);
  const words: Word<Meaning>[] = [];
  for (let at = 0; at < tokens.length; ) {
    const ahead = tokens.slice(at, at + LONGEST_NAME_IN_WORDS + 1);
    const [word, length] =
      !how.wholeWords && onlyLinks(ahead, vocabulary.terms) ? [null, 1] : readWord(ahead, vocabulary, how);
    if (word && !isRepeat(word, words)) words.push(word);
    at += length;
  }
  return words;
}

/** As `readWords`, with null in place of a refusal. */
export function tryWords<Meaning>(box: string, vocabulary: Vocabulary<Meaning>, how?: Reading): Word<Meaning>[] | null {
  try {
    return readWords(box, vocabulary, how);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The runs of tokens that could be one name, longest first. */
const runsOf = (tokens: readonly Token[]): Token[][] => tokens.map((_, cut) => tokens.slice(0, tokens.length - cut));

function wholeTerm<Meaning>(tokens: Token[], terms: readonly Term<Meaning>[]): [Term<Meaning>, number] | undefined {
  for (const run of runsOf(tokens)) {
    const term = termNamed(terms, run);
    if (term) return [term, run.length];
  }
  return undefined;
}

function startedTerm<Meaning>(tokens: Token[], terms: readonly Term<Meaning>[]): [Term<Meaning>, number] | undefined {
  for (const run of runsOf(tokens).filter((one) => keyOf(one).length > 1)) {
    const found = termsStarted(terms, run);
    if (found.length > 1) {
      throw new Refusal(`${quoted(run)} could be ${orList(found.slice(0, MOST_LISTED).map(nameOf))}. Type more of it.`);
    }
    if (found[0]) return [found[0], run.length];
  }
  return undefined;
}

const LINKING_WORDS = new Set('a an and at check his her my plus roll task the their using with'.split(' '));

/** In `throw my spear at 30 ft`, `my` and `at` are grammar: neither a mistake, nor the start of a longer word. */
function onlyLinks(tokens: Token[], terms: readonly Term<unknown>[]): boolean {
  if (!LINKING_WORDS.has(tokens[0]?.key ?? '') || wholeTerm(tokens, terms)) return false;
  const [first, second] = tokens.map(({ key }) => key);
  return (
    second === undefined ||
    !terms.some(({ names }) => names.some((name) => fold(name).startsWith(`${first} ${second}`)))
  );
}

function readWord<Meaning>(tokens: Token[], vocabulary: Vocabulary<Meaning>, how: Reading): [Word<Meaning>, number] {
  const [first] = tokens as [Token];
  const whole = wholeTerm(tokens, vocabulary.terms);
  if (!whole && first.number !== null) return readNumber(first, tokens.slice(1), vocabulary);
  const [term, length] = whole ?? (how.wholeWords ? undefined : startedTerm(tokens, vocabulary.terms)) ?? [];
  if (!term || !length) throw notUnderstood(first, vocabulary);
  if (term.number === 'before') throw new Refusal(`Put a number before ${quoted([first])}: “30 ${nameOf(term)}”.`);
  const next = tokens[length];
  const takesNext = term.number === 'after' || (term.number === 'optional' && !next?.signed);
  if (takesNext && next && next.number !== null) {
    return [{ meaning: term.meaning, number: wholeNumber(next), term }, length + 1];
  }
  if (term.number === 'after') throw new Refusal(`Put a number after ${quoted([first])}: “${nameOf(term)} 2”.`);
  return [{ meaning: term.meaning, number: null, term }, length];
}

function readNumber<Meaning>(token: Token, rest: Token[], vocabulary: Vocabulary<Meaning>): [Word<Meaning>, number] {
  const number = wholeNumber(token);
  const units = vocabulary.terms.filter((term) => term.number === 'before');
  const [unit, length = 0] = wholeTerm(rest, units) ?? [];
  if (unit) return [{ meaning: unit.meaning, number: Math.abs(number), term: unit }, length + 1];
  if (vocabulary.modifier === undefined) {
    throw new Refusal(`The number ${quoted([token])} means nothing here. Try “${vocabulary.example}”.`);
  }
  if (token.signed) return [{ meaning: vocabulary.modifier, number, term: null }, 1];
  throw new Refusal(
    `Give ${quoted([token])} a sign, +${number} or -${number}. Figures on the sheet are added for you.`,
  );
}

function wholeNumber(token: Token): number {
  const { number } = token;
  if (number !== null && Number.isInteger(number) && Math.abs(number) <= LARGEST_NUMBER) return number;
  throw new Refusal(`${quoted([token])} must be a whole number, ${LARGEST_NUMBER} at most.`);
}

function notUnderstood(token: Token, { terms, example, hint }: Vocabulary<unknown>): Refusal {
  const isLike = (name: string): boolean => distance(token.key, fold(name)) <= Math.max(2, token.key.length / 3);
  const nearest = nearestNames(token.typed, terms.map(nameOf).filter(isLike));
  const guess = nearest.length > 0 ? ` Did you mean ${orList(nearest)}?` : '';
  return new Refusal(
    `${quoted([token])} is not understood.${guess} For example: “${example}”.${hint && !guess ? ` ${hint}` : ''}`,
  );
}

/** Saying a thing twice is harmless; saying two things that exclude each other is refused. */
function isRepeat<Meaning>({ term, number }: Word<Meaning>, earlier: readonly Word<Meaning>[]): boolean {
  if (!term) return false;
  const rival = earlier.find((word) => word.term === term || (term.slot && word.term?.slot === term.slot));
  if (!rival?.term) return false;
  if (rival.term !== term) throw new Refusal(`Name one ${term.slot}: ${nameOf(rival.term)} or ${nameOf(term)}.`);
  if (rival.number !== number) throw new Refusal(`“${nameOf(term)}” is given twice, with different numbers. Keep one.`);
  return true;
}
