import { capitalised } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Situation } from '../../scene.js';
import { type Character, fightOf } from '../../state.js';
import { sum } from '../../sum.js';
import { meaningsIn, says } from '../../words/said.js';
import type { Score } from '../data/scores.js';
import { houseRules } from '../settings.js';
import { type Figures, figuresOf } from '../sheet/figures.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank, hasTrait } from '../sheet/traits.js';
import { BARE_SETUP, extraOf, type Modifier, type Setup } from './check.js';
import { bearing, ENTANGLED } from './conditions.js';
import { withFate } from './fate.js';
import { BOON, DIFFICULTIES, FLAW, type Said } from './words.js';

/** Some of what goes into a task roll. */
export interface Factors {
  readonly modifiers?: readonly Modifier[];
  readonly boons?: readonly string[];
  readonly flaws?: readonly string[];
  /** Remarks for the card, such as a career that added nothing. */
  readonly notes?: readonly string[];
}

export const NO_FACTORS: Factors = {};

/** Nothing, when the value is 0. */
export const modifier = (name: string, value: number): Factors => (value === 0 ? {} : { modifiers: [{ name, value }] });

export const rank = (name: string, value: number): Factors => ({ modifiers: [{ name, value, rank: true }] });

export const scoreOf = ({ scores }: Figures, score: Score): Factors => rank(capitalised(score), scores[score]);

export const together = (...all: readonly Factors[]): Required<Factors> => ({
  modifiers: all.flatMap(({ modifiers }) => modifiers ?? []),
  boons: [...new Set(all.flatMap(({ boons }) => boons ?? []))],
  flaws: [...new Set(all.flatMap(({ flaws }) => flaws ?? []))],
  notes: all.flatMap(({ notes }) => notes ?? []),
});

export function withFactors(setup: Setup, ...factors: readonly Factors[]): Setup {
  const { modifiers, boons, flaws } = together(setup, ...factors);
  const joined = { ...setup, modifiers: [...modifiers], boons: [...boons], flaws: [...flaws] };
  return { ...joined, extra: extraOf(joined) };
}

/** The roll, with the roller's conditions. */
export function setupOf(roller: Character, ...factors: readonly Factors[]): Setup {
  const bare = { ...BARE_SETUP, canBeMighty: roller.kind !== 'rabble' };
  return withFactors(
    withFate(bare, roller),
    ...factors,
    ...roller.conditions.map((one) => modifier(one.name, one.modifier)),
  );
}

export function difficulty(situation: Situation, step: number, name: string = DIFFICULTIES[step] ?? 'Easy'): Factors {
  const scale = step > 0 && houseRules(situation).difficulty === 'harsh' ? 2 : 1;
  return { modifiers: [{ name, value: 0 - step * scale }] };
}

/** For anything that needs free limbs. */
export const limbs = (character: Character): Factors => modifier('Entangled', bearing(character, ENTANGLED) ? -3 : 0);

/** Flat armour's penalty on tasks outside combat. */
export const burden = (situation: Situation, character: Character): Factors =>
  modifier('Armour', fightOf(situation.state, character) ? 0 : figuresOf(situation, character).armour.tasks);

/** The best of these careers that the character has, if any. */
export function bestCareer(character: Character, names: readonly string[]): Factors {
  const held = names.flatMap((name) => {
    const value = careerRank(sheetOf(character), name);
    return value === null ? [] : [{ name, value, rank: true }];
  });
  return { modifiers: held.sort((a, b) => b.value - a.value).slice(0, 1) };
}

function careersNamed(situation: Situation, character: Character, said: Said): Factors {
  const names = meaningsIn(said, 'career').map(({ name }) => name);
  const held = names.filter((name) => careerRank(sheetOf(character), name) !== null);
  const lacking = names.filter((name) => !held.includes(name));
  const shown = lacking.map((name) => ({ name: `${name} adds nothing (not on the sheet)`, value: 0 }));
  const counted = houseRules(situation).twoCareersAdd ? held.map((name) => [name]) : [held];
  const notes = held.length > counted.length ? ['Only the highest career counts'] : [];
  return together(...counted.map((some) => bestCareer(character, some)), { modifiers: shown, notes });
}

function traitsNamed(character: Character, said: Said): Factors[] {
  return meaningsIn(said, 'trait').map(({ trait: { name, die, about }, held }) => {
    if (!held) {
      throw new Refusal(
        `${character.name} does not have ${name}. If the GM gives a die anyway, type “boon” or “flaw”.`,
      );
    }
    if (die === null) throw new Refusal(`${name} gives no die on this roll. ${about}.`);
    return die === 'boon' ? { boons: [name] } : { flaws: [name] };
  });
}

/** What the words that every task roll takes add to it. */
export function factorsNamed(situation: Situation, character: Character, said: Said): Required<Factors> {
  return together(
    careersNamed(situation, character, said),
    ...meaningsIn(said, 'difficulty').map(({ step }) => difficulty(situation, step)),
    modifier('Modifier', sum(said.map(({ meaning, number }) => (meaning.is === 'modifier' ? (number ?? 0) : 0)))),
    { boons: says(said, BOON) ? ['boon'] : [], flaws: says(said, FLAW) ? ['flaw'] : [] },
    ...traitsNamed(character, said),
  );
}

/** A Strength roll against a venom, a poison or a mist. */
export function resistance(situation: Situation, character: Character, step: number): Setup {
  const figures = figuresOf(situation, character);
  const boons = hasTrait(figures.sheet, 'Poison Immunity') ? ['Poison Immunity'] : [];
  return setupOf(character, scoreOf(figures, 'strength'), difficulty(situation, step), { boons });
}
