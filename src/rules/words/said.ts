import type { Action } from '../ruleset/play.js';
import type { Word } from './read.js';
import type { Term } from './vocabulary.js';

/** Every box of an action that takes plain words, as one. */
export const wordsOf = ({ what, how }: Action): string => [what, how].filter(Boolean).join(', ');

export const says = <Meaning>(said: readonly Word<Meaning>[], term: Term<Meaning>): boolean =>
  said.some((word) => word.term === term);

export const numberOf = <Meaning>(said: readonly Word<Meaning>[], term: Term<Meaning>): number | null =>
  said.find((word) => word.term === term)?.number ?? null;

export function meaningsIn<Meaning extends { readonly is: string }, Is extends Meaning['is']>(
  said: readonly Word<Meaning>[],
  is: Is,
): (Meaning & { is: Is })[] {
  return said.map(({ meaning }) => meaning).filter((meaning): meaning is Meaning & { is: Is } => meaning.is === is);
}
