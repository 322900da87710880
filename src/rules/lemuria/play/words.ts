import { namesOf } from '../../catalogue.js';
import type { Character } from '../../state.js';
import type { Word } from '../../words/read.js';
import type { Term, Vocabulary } from '../../words/vocabulary.js';
import { CAREERS, findCareer } from '../data/careers.js';
import { isAttribute, SCORES, type Score } from '../data/scores.js';
import { FLAWS, TRAITS, type Trait } from '../data/traits.js';
import { type Sheet, sheetOf } from '../sheet/schema.js';
import { traitsAndFlaws } from '../sheet/traits.js';

export type Meaning =
  | { readonly is: 'score'; readonly score: Score }
  | { readonly is: 'career' | 'weapon' | 'keyword'; readonly name: string }
  | { readonly is: 'difficulty' | 'range'; readonly step: number }
  | { readonly is: 'trait'; readonly trait: Trait; readonly held: boolean }
  | { readonly is: 'modifier' };

export type LemuriaTerm = Term<Meaning>;
export type Said = readonly Word<Meaning>[];

/** A word that one verb gives its own meaning, by its first name. */
export const keyword = (names: readonly [string, ...string[]], rest: Partial<LemuriaTerm> = {}): LemuriaTerm => ({
  names,
  meaning: { is: 'keyword', name: names[0] },
  ...rest,
});

/** Moderate is step 0, and Easy is step -1. */
export const DIFFICULTIES = ['Moderate', 'Tricky', 'Hard', 'Tough', 'Demanding'] as const;
const OTHER_NAMES: Readonly<Record<string, string[]>> = { Demanding: ['formidable'] };

export const BOON = keyword(['Boon', 'boon die', 'trait', 'trait die', 'bonus die', 'advantage', 'adv']);
export const FLAW = keyword(['Flaw', 'flaw die', 'penalty die', 'disadvantage', 'dis']);

export const SCORE_TERMS: readonly LemuriaTerm[] = SCORES.map((score) => ({
  names: namesOf(score),
  meaning: { is: 'score', score: score.key },
  slot: isAttribute(score.key) ? 'attribute' : 'combat ability',
}));

export const scoreTerms = (...scores: Score[]): LemuriaTerm[] =>
  SCORE_TERMS.filter(({ meaning }) => meaning.is === 'score' && scores.includes(meaning.score));

const DIFFICULTY_TERMS: readonly LemuriaTerm[] = ['Easy', ...DIFFICULTIES].map((name, index) => ({
  names: [name, ...(OTHER_NAMES[name] ?? [])],
  meaning: { is: 'difficulty', step: index - 1 },
  slot: 'difficulty',
}));

const careerTerm = (name: string, unlikely: boolean): LemuriaTerm => ({
  names: [name, ...(findCareer(name)?.aliases ?? [])],
  meaning: { is: 'career', name },
  unlikely,
});

const traitTerm = (trait: Trait, held: boolean): LemuriaTerm => ({
  names: namesOf(trait),
  meaning: { is: 'trait', trait, held },
  unlikely: !held || trait.die === null || trait.weapons !== undefined,
});

const RULEBOOK_TERMS: readonly LemuriaTerm[] = [
  ...CAREERS.map(({ name }) => careerTerm(name, true)),
  ...[...TRAITS, ...FLAWS].map((trait) => traitTerm(trait, false)),
];

const SHEET_TERMS = new WeakMap<Sheet, readonly LemuriaTerm[]>();

function sheetTerms(sheet: Sheet): readonly LemuriaTerm[] {
  const terms = SHEET_TERMS.get(sheet) ?? [
    ...sheet.careers.map(({ name }) => careerTerm(name, false)),
    ...traitsAndFlaws(sheet).map((trait) => traitTerm(trait, true)),
  ];
  SHEET_TERMS.set(sheet, terms);
  return terms;
}

/** A verb's own words, then those that every task roll takes: difficulty, boons and flaws, careers, traits. */
export function taskWords(actor: Character | null, own: readonly LemuriaTerm[], example: string): Vocabulary<Meaning> {
  const personal = actor ? sheetTerms(sheetOf(actor)) : [];
  const terms = [...own, ...DIFFICULTY_TERMS, BOON, FLAW, ...personal, ...RULEBOOK_TERMS];
  return { terms, modifier: { is: 'modifier' }, example };
}
