import { LONGEST_BOX, tryWords, type Word } from './read.js';
import { tokensOf } from './tokens.js';
import { LONGEST_NAME_IN_WORDS, type Term, termsStarted, type Vocabulary } from './vocabulary.js';

const MOST_COMPLETIONS = 25;

/** Whole boxes that go on from what is typed, best first. `readWords` accepts each of them. */
export function completeWords<Meaning>(box: string, vocabulary: Vocabulary<Meaning>): string[] {
  if (box.length > LONGEST_BOX) return [];
  const typed = box.trim();
  const said = tryWords(typed, vocabulary);
  const isWhole = tryWords(typed, vocabulary, { wholeWords: true }) !== null;
  const asTyped = said?.length ? [typed] : [];
  const finished = finishLastWord(typed, vocabulary);
  const likely = vocabulary.terms.filter(({ unlikely }) => !unlikely);
  const longer = said && isWhole ? extend(typed, said, likely) : [];
  const all = isWhole ? [...asTyped, ...finished, ...longer] : [...finished, ...asTyped];
  const distinct = all.filter((one, index) => all.findIndex((other) => sameWords(one, other)) === index);
  return distinct.slice(0, MOST_COMPLETIONS).filter((one) => tryWords(one, vocabulary) !== null);
}

const sameWords = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function finishLastWord<Meaning>(typed: string, vocabulary: Vocabulary<Meaning>): string[] {
  const tokens = tokensOf(typed).slice(-LONGEST_NAME_IN_WORDS);
  return tokens.flatMap(({ at }, index) => {
    const started = termsStarted(vocabulary.terms, tokens.slice(index));
    const before = typed.slice(0, at).trimEnd();
    const said = started.length > 0 && tryWords(before, vocabulary);
    return said ? extend(before, said, started) : [];
  });
}

function extend<Meaning>(before: string, said: readonly Word<Meaning>[], terms: readonly Term<Meaning>[]): string[] {
  return terms
    .filter(({ number }) => number !== 'before' && number !== 'after')
    .filter((term) => !said.some((word) => word.term === term || (term.slot && word.term?.slot === term.slot)))
    .map(({ names }) => `${before} ${names[0]?.toLowerCase()}`.trimStart());
}
