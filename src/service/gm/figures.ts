import { freeName } from '../../rules/characters.js';
import { everyoneIn } from '../../rules/combat/order.js';
import { fitPools, poolsOf, poolText } from '../../rules/pools.js';
import type { NumberFigure } from '../../rules/ruleset/characters.js';
import { wholeNumber } from '../../rules/sheets/typed.js';
import { type Character, characterOf, fightOf, type Pool } from '../../rules/state.js';
import { fold, matchNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import type { Text } from '../../text/text.js';
import type { Visit } from '../core/look.js';
import type { Input } from '../core/write.js';

const LOWEST_HEALTH = -999;

function setPool(input: Input, character: Character, pool: Pool, typed: string): Text {
  const value = ['full', 'max'].includes(fold(typed)) ? pool.max : Number(wholeNumber(typed, pool.name));
  const least = pool.name === input.rules.characters.healthPool ? LOWEST_HEALTH : 0;
  if (value < least || value > pool.max)
    throw new Refusal(`${character.name}’s ${pool.name} can be ${least} to ${pool.max}.`);
  // Health goes the way of any wound or cure, so that the ruleset keeps track of falls and rests.
  if (least < 0 && value !== pool.current) input.rules.play.adjustHealth(input, character, value - pool.current);
  pool.current = value;
  return poolText(input, character, pool);
}

function rename({ state }: Input, character: Character, typed: string): Text {
  const name = freeName(state, typed, character);
  const fight = fightOf(state, character);
  const others = fight ? everyoneIn(state, fight).filter(({ id }) => id !== character.id) : [];
  if (others.some(({ id }) => fold(characterOf(state, id).name) === fold(name)))
    throw new Refusal(`Someone in the fight is already called ${name}.`);
  character.name = name;
  return [`now called ${name}`];
}

function setInitiative({ state }: Input, character: Character, typed: string): Text {
  const combatant = state.combatants.get(character.id);
  if (!combatant) throw new Refusal(`${character.name} is not in a fight.`);
  const score = Number(wholeNumber(typed, 'Initiative'));
  const [first = 0, ...ties] = combatant.rank;
  const fellows = [...state.combatants.values()].filter(
    ({ fightId, seat }) => fightId === combatant.fightId && seat === combatant.seat,
  );
  // A ruleset in which the lowest goes first ranks by the score's negative.
  const rank = [first === combatant.initiative ? score : -score, ...ties];
  for (const fellow of fellows) Object.assign(fellow, { initiative: score, rank });
  return [`Initiative ${score}`];
}

const ownFigures = (visit: Visit, character: Character): string[] => [
  ...poolsOf(visit, character).map(({ name }) => name),
  'Name',
  ...(fightOf(visit.state, character) ? ['Initiative'] : []),
];

export const allFigures = (visit: Visit, character: Character): string[] => [
  ...new Set([...ownFigures(visit, character), ...visit.rules.characters.figureNames(visit, character)]),
];

function onlyFigure(visit: Visit, character: Character, what: string): string | undefined {
  const [only, ...others] = matchNames(what, allFigures(visit, character), (name) => [name]);
  return others.length === 0 ? only : undefined;
}

/** Null for a figure that is no number. */
export function numberOf(visit: Visit, character: Character, what: string): NumberFigure | null {
  const name = onlyFigure(visit, character, what);
  const pool = poolsOf(visit, character).find((one) => one.name === name);
  if (pool) return { name: pool.name, value: pool.current };
  if (name === 'Name') return null;
  if (name === 'Initiative') return { name, value: visit.state.combatants.get(character.id)?.initiative ?? 0 };
  return visit.rules.characters.numberOf(visit, character, what);
}

export function setOne(input: Input, character: Character, what: string, value: string): Text {
  const figure = onlyFigure(input, character, what);
  const pool = poolsOf(input, character).find(({ name }) => name === figure);
  if (pool) return setPool(input, character, pool, value);
  if (figure === 'Name') return rename(input, character, value);
  if (figure === 'Initiative') return setInitiative(input, character, value);
  const change = input.rules.characters.setFigure(input, character, what, value);
  fitPools(input, character);
  return change;
}
