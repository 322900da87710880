import { shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { namesOf } from '../../catalogue.js';
import type { Action } from '../../ruleset/play.js';
import type { Character } from '../../state.js';
import { sum } from '../../sum.js';
import type { Word } from '../../words/read.js';
import { meaningsIn, numberOf, says } from '../../words/said.js';
import type { Term, Vocabulary } from '../../words/vocabulary.js';
import { DAMAGE_TYPES, type DamageType } from '../data/armour.js';
import type { Move } from '../data/moves.js';
import type { Skill } from '../data/skills.js';
import type { Spell } from '../data/spells.js';
import { rankOf, sheetOf } from '../sheet/schema.js';
import { specialitiesIn } from '../sheet/talents.js';
import { type Setup, withModifier } from './check.js';

export type Meaning =
  | { readonly is: 'skill'; readonly skill: Skill }
  | { readonly is: 'spell'; readonly spell: Spell }
  | { readonly is: 'move'; readonly move: Move }
  | { readonly is: 'type'; readonly type: DamageType }
  | { readonly is: 'weapon'; readonly name: string }
  | { readonly is: 'keyword' | 'modifier' };

export type LurpsTerm = Term<Meaning>;
export type Said = readonly Word<Meaning>[];

const FEET_A_SQUARE = 5;

/** `names` are separated by commas, the one to show first. */
export const keyword = (names: string, rest: Partial<LurpsTerm> = {}): LurpsTerm => ({
  names: names.split(', '),
  meaning: { is: 'keyword' },
  ...rest,
});

const ADVANTAGE = keyword('Advantage, adv, boon');
const DISADVANTAGE = keyword('Disadvantage, dis, disadv');
const FEET = keyword('ft, feet, foot', { number: 'before', slot: 'distance' });
const SQUARES = keyword('squares, square, spaces, space', { number: 'before', slot: 'distance' });

export const DISTANCE_TERMS = [FEET, SQUARES];

export const typeTerms = (types: readonly DamageType[] = DAMAGE_TYPES): LurpsTerm[] =>
  types.map((type) => ({ names: [type], meaning: { is: 'type', type }, slot: 'type of damage', unlikely: true }));

export function feetIn(said: Said): number | null {
  const squares = numberOf(said, SQUARES);
  return squares === null ? numberOf(said, FEET) : squares * FEET_A_SQUARE;
}

/** Gives the terms for some skills, those that the actor has first. Terms are made once, so that their keys are too. */
export function skillTerms(
  skills: readonly Skill[],
  rest: Partial<LurpsTerm>,
): (actor: Character | null) => LurpsTerm[] {
  const pairs = skills.map((skill) => {
    const trained: LurpsTerm = { names: namesOf(skill), meaning: { is: 'skill', skill }, ...rest };
    return { name: skill.name, trained, untrained: { ...trained, unlikely: true } };
  });
  return (actor) =>
    pairs
      .map((pair) => ({ ...pair, rank: actor ? rankOf(sheetOf(actor), pair.name) : 0 }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ rank, trained, untrained }) => (rank > 0 ? trained : untrained));
}

/** A verb's own words, then those that every check takes. */
export const checkWords = (own: readonly LurpsTerm[], example: string): Vocabulary<Meaning> => ({
  terms: [...own, ADVANTAGE, DISADVANTAGE],
  modifier: { is: 'modifier' },
  example,
});

export const noteLines = ({ note }: Action): string[] => (note?.trim() ? [shorten(note.trim(), 1000)] : []);

export const skillIn = (said: Said): Skill | undefined => meaningsIn(said, 'skill')[0]?.skill;

function requireRank(actor: Character, skill: string): number {
  const rank = rankOf(sheetOf(actor), skill);
  if (rank === 0) throw new Refusal(`${actor.name} has no rank in ${skill}, and so cannot try it.`);
  return rank;
}

/** A check on a skill, with the typed words, the actor's conditions and, unless others are given, their specialities. */
export function setupFor(actor: Character, skill: string, said: Said, advantages?: readonly string[]): Setup {
  const setup: Setup = {
    skill,
    rank: requireRank(actor, skill),
    modifiers: actor.conditions.flatMap(({ name, modifier }) => (modifier === 0 ? [] : [{ name, value: modifier }])),
    advantages: [...(advantages ?? specialitiesIn(sheetOf(actor), skill)), ...(says(said, ADVANTAGE) ? [''] : [])],
    disadvantages: says(said, DISADVANTAGE) ? [''] : [],
  };
  return withModifier(setup, 'Modifier', sum(said.map(({ term, number }) => (term ? 0 : (number ?? 0)))));
}
