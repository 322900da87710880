import { capitalised } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { namesOf } from '../../catalogue.js';
import type { Action } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { completeWords } from '../../words/complete.js';
import { says } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { ARMOUR } from '../data/armour.js';
import { FIST, IMPROVISED, WEAPONS } from '../data/weapons.js';
import { keyword, type LemuriaTerm, type Meaning, type Said, taskWords } from '../play/words.js';
import { GRADES, type Grade, sheetOf } from '../sheet/schema.js';
import type { Belonging } from './belongings.js';
import { plainName } from './names.js';

export const CONTINUE = keyword(['Continue', 'next stage'], { slot: 'task' });
export const ABANDON = keyword(['Abandon', 'give up'], { slot: 'task' });
export const ANALYSE = keyword(['Analyse', 'analyze', 'identify'], { slot: 'task' });
export const REPAIR = keyword(['Repair', 'refresh'], { slot: 'task' });
export const MAKESHIFT = keyword(['No laboratory', 'no lab', 'without a laboratory', 'no workshop']);
export const NO_MATERIALS = keyword(['No materials', 'without materials']);

interface Product {
  readonly term: LemuriaTerm;
  make(name: string, grade: Grade): Belonging;
}

const slot = 'thing to make';

const gear = (names: [string, ...string[]], does = ''): Product => ({
  term: keyword(names, { slot }),
  make: (name, grade) => ({ list: 'gear', entry: `${name} (${[grade, does].filter(Boolean).join(', ')})` }),
});

const arms = (list: 'weapons' | 'armour', kind: Parameters<typeof namesOf>[0]): Product => ({
  term: keyword([kind.name, ...kind.aliases], { slot, unlikely: !['Sword', 'Mail shirt'].includes(kind.name) }),
  make: (name, grade) => ({ list, entry: { name, base: kind.name, grade } }),
});

const OTHER = gear(['Preparation', 'potion', 'device', 'creation', 'tool', 'powder']);

const PRODUCTS: readonly Product[] = [
  gear(['Healing potion', 'healing', 'cure', 'cures', 'curing potion', 'potion of healing', 'salve'], 'cures'),
  gear(['Poison', 'harmful potion', 'harm', 'harms', 'acid', 'poison potion'], 'harms'),
  OTHER,
  ...ARMOUR.map((piece) => arms('armour', piece)),
  ...WEAPONS.filter((weapon) => weapon !== FIST && weapon !== IMPROVISED).map((weapon) => arms('weapons', weapon)),
];

const GRADE_TERMS = GRADES.map((grade) => ({ grade, term: keyword([capitalised(grade)], { slot: 'grade' }) }));
const TASKS = [CONTINUE, ABANDON, ANALYSE, REPAIR];
const TERMS = [...GRADE_TERMS, ...PRODUCTS].map(({ term }) => term).concat(MAKESHIFT, NO_MATERIALS, TASKS);

export const craftWords = (alchemist: Character): Vocabulary<Meaning> =>
  taskWords(alchemist, TERMS, 'common healing potion');

export function gradeIn(said: Said): Grade {
  const grade = GRADE_TERMS.find(({ term }) => says(said, term))?.grade;
  if (!grade) throw new Refusal('Name its grade: common, uncommon, rare or unique, as in “common healing potion”.');
  return grade;
}

export const namesRecipe = (said: Said): boolean =>
  said.some(({ term }) => term?.slot === slot || term?.slot === 'grade');

export interface Recipe {
  readonly name: string;
  readonly grade: Grade;
  /** Words that give this recipe again. */
  readonly words: string;
  readonly item: Belonging;
}

export function recipeIn(said: Said, typedName: string | undefined): Recipe {
  const grade = gradeIn(said);
  const { term, make } = PRODUCTS.find((product) => says(said, product.term)) ?? OTHER;
  const words = `${grade} ${term.names[0]?.toLowerCase()}`;
  const name = plainName(typedName ?? words);
  return { name, grade, words, item: make(name, grade) };
}

export function completeCraft(_: Situation, alchemist: Character, { what = '' }: Action): string[] {
  const isAtWork = sheetOf(alchemist).works.length > 0;
  if (what.trim() === '') {
    const usual = ['healing potion', 'poison', 'preparation', 'sword', 'mail shirt'];
    const recipes = usual.flatMap((thing) => GRADES.map((grade) => `${grade} ${thing}`));
    return [...(isAtWork ? ['continue', 'abandon'] : []), ...recipes];
  }
  const terms = TERMS.filter((term) => isAtWork || (term !== CONTINUE && term !== ABANDON));
  return completeWords(what, { ...craftWords(alchemist), terms });
}
