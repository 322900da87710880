import { parseSimpleDice, type SimpleDice } from '../../../dice/simple.js';
import { Refusal } from '../../../text/refusal.js';
import type { Action } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { completeWords } from '../../words/complete.js';
import { readWords } from '../../words/read.js';
import { says } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { ATTRIBUTES } from '../data/scores.js';
import { BOON, FLAW, keyword, type LemuriaTerm, type Meaning, type Said, taskWords } from '../play/words.js';
import { houseRules } from '../settings.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import { CANTRIP, MAGNITUDES, type Magnitude, REQUIREMENTS, THIRD } from './magnitudes.js';

export const DAMAGE = keyword(['Damage', 'damaging', 'attack', 'harm'], { slot: 'effect' });
export const HARMLESS = keyword(['Harmless', 'no damage'], { slot: 'effect' });
export const HEALING = keyword(['Healing', 'heal', 'cure'], { slot: 'effect' });
export const ON_THE_MIND = keyword(['On the mind', 'mind', 'on the senses', 'senses'], { number: 'optional' });
export const AIMED = keyword(['Aimed', 'at someone']);
export const NO_TRINKETS = keyword(['No trinkets', 'without trinkets']);
export const TWIST = keyword(['Twist of Fate', 'twist']);
export const CHANNELLED = keyword(['Channelled', 'channel', 'channeled', 'priest', 'druid'], { slot: 'source' });
export const SORCERY = keyword(['Sorcery', 'magician', 'sorcerer'], { slot: 'source' });
export const DOMAIN = keyword(['Domain', 'in domain', 'in the domain', 'gods domain', 'in my gods domain']);
export const TEMPLE = keyword(['Own temple', 'temple', 'in temple', 'in own temple', 'in my temple']);
export const LOSSES = ATTRIBUTES.map((attribute) => ({
  attribute,
  term: keyword([`Lose ${attribute}`], { slot: 'lasting price' }),
}));

const MAGNITUDE_TERMS = MAGNITUDES.map(({ term }) => term);
const TERMS: readonly LemuriaTerm[] = [
  ...MAGNITUDE_TERMS,
  ...REQUIREMENTS,
  ...[DAMAGE, HARMLESS, HEALING, ON_THE_MIND, AIMED, NO_TRINKETS, TWIST, CHANNELLED, SORCERY, DOMAIN, TEMPLE],
  ...LOSSES.map(({ term }) => term),
];
const MOST_WORDS = 12;
const EXAMPLE = 'first magnitude, line of sight';
const DICE = /(?<![\p{L}\d])\d{0,3}d\d{1,4}(?:[+-]\d{1,4})?/giu;

/** Without the caster's saved spells. */
export const spellWords = (caster: Character): Vocabulary<Meaning> => taskWords(caster, TERMS, EXAMPLE);

const savedTerms = (caster: Character): LemuriaTerm[] =>
  sheetOf(caster).spells.map(({ name }) => keyword([name], { slot: 'spell' }));

export interface Spell {
  /** A saved spell's. */
  readonly name: string | undefined;
  readonly magnitude: Magnitude;
  readonly said: Said;
  /** In place of the magnitude's usual damage or healing. */
  readonly dice: SimpleDice | null;
}

/** A saved spell's name stands for its words. */
export function readSpell(caster: Character, box: string): Spell {
  const { terms, ...rest } = spellWords(caster);
  const vocabulary = {
    ...rest,
    terms: [...terms, ...savedTerms(caster)],
    hint: 'To cast by name, use /spell save first.',
  };
  const read = (words: string): Said => readWords(words.replace(DICE, ' '), vocabulary);
  const name = read(box).find(({ term }) => term?.slot === 'spell')?.term?.names[0];
  const saved = sheetOf(caster).spells.find((spell) => spell.name === name);
  const words = saved ? `${saved.words}, ${box}` : box;
  const said = read(words);
  const magnitude = MAGNITUDES.find(({ term }) => says(said, term));
  if (!magnitude)
    throw new Refusal('Say what is cast: a cantrip, the first, second or third magnitude, or a saved spell.');
  const [dice, ...more] = words.match(DICE) ?? [];
  if (more.length > 0) throw new Refusal('Give the spell’s dice once.');
  return { name, magnitude, said, dice: dice === undefined ? null : parseSimpleDice(dice) };
}

export function isChannelled(situation: Situation, caster: Character, said: Said): boolean {
  if (says(said, SORCERY)) return false;
  if ([CHANNELLED, DOMAIN, TEMPLE].some((term) => says(said, term))) return true;
  const has = (career: string): boolean => careerRank(sheetOf(caster), career) !== null;
  return !has('Magician') && has('Priest') && houseRules(situation).priests === 'channel';
}

/** The words worth suggesting for this spell, likeliest first. */
function fittingTerms(situation: Situation, caster: Character, { magnitude, said }: Spell): LemuriaTerm[] {
  const isDifficulty = ({ meaning }: LemuriaTerm): boolean =>
    meaning.is === 'difficulty' && magnitude.steps.includes(meaning.step);
  const common = [ON_THE_MIND, ...spellWords(caster).terms.filter(isDifficulty), BOON, FLAW];
  const effects = magnitude === CANTRIP ? [AIMED] : [DAMAGE, HARMLESS];
  if (isChannelled(situation, caster, said)) return [DOMAIN, TEMPLE, ...effects, HEALING, ...common];
  const either = careerRank(sheetOf(caster), 'Priest') !== null && houseRules(situation).priests === 'channel';
  return [
    ...magnitude.requirements,
    ...effects,
    ...(magnitude === CANTRIP ? [NO_TRINKETS] : [TWIST]),
    ...(magnitude === THIRD ? LOSSES.map(({ term }) => term) : []),
    ...(either ? [CHANNELLED] : []),
    ...common,
  ];
}

/** The longest start of the box that reads as a spell: its last words may be half typed. */
function spellSoFar(caster: Character, box: string): Spell | undefined {
  const words = box.split(/[\s,]+/).slice(0, MOST_WORDS);
  for (let length = words.length; length > 0; length--) {
    try {
      return readSpell(caster, words.slice(0, length).join(' '));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

export function completeSpell(situation: Situation, caster: Character, action: Action, box: 'what' | 'how'): string[] {
  const spell = spellSoFar(caster, action.what ?? '');
  const kinds = [...savedTerms(caster), ...MAGNITUDE_TERMS];
  const isChosen = ({ names }: LemuriaTerm): boolean => names[0] === (spell?.name ?? spell?.magnitude.name);
  const inWhat = spell ? kinds.filter(isChosen) : kinds;
  const terms = [...(box === 'what' ? inWhat : []), ...(spell ? fittingTerms(situation, caster, spell) : [])];
  return completeWords(action[box] ?? '', { ...spellWords(caster), terms });
}
