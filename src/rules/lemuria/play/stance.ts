import { addCondition, removeCondition } from '../../combat/conditions.js';
import type { Character, Condition, State } from '../../state.js';
import { bearing, PARRYING } from './conditions.js';
import { type Factors, NO_FACTORS } from './setup.js';

/** A parry declared beforehand. */
interface Stance {
  readonly left: number;
  /** What was named with it, such as the -2 for two weapons. */
  readonly factors: Factors;
}

export const parrying = (rounds: number, stance: Stance): Condition => ({ ...PARRYING, rounds, data: stance });

export function stanceIn(held: Condition | null | undefined): Stance {
  return (held?.data as Stance | undefined) ?? { left: held ? 1 : 0, factors: NO_FACTORS };
}

export const parriesLeft = (character: Character): number => stanceIn(bearing(character, PARRYING)).left;

function setParries(character: Character, held: Condition, left: number): void {
  if (left < 1) removeCondition(character, PARRYING.name);
  else addCondition(character, { ...held, data: { ...stanceIn(held), left } });
}

const reachedRound = (state: State, { id }: Character): number =>
  state.combatants.get(id)?.reachedRound ?? Number.POSITIVE_INFINITY;

/** Returns the round of the last turn that the stance would have lasted through, for `returnParry`. */
export function useParry(state: State, character: Character): number | undefined {
  const held = bearing(character, PARRYING);
  if (!held) return undefined;
  setParries(character, held, parriesLeft(character) - 1);
  return state.combatants.has(character.id) ? reachedRound(state, character) + (held.rounds ?? 0) : undefined;
}

export function returnParry(state: State, character: Character, declared: Condition, lastRound: number): void {
  const rounds = lastRound - reachedRound(state, character);
  if (rounds >= 0) setParries(character, { ...declared, rounds }, parriesLeft(character) + 1);
}
