import { addCondition, removeCondition } from '../../combat/conditions.js';
import type { Character, Condition } from '../../state.js';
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

export function useParry(character: Character): void {
  setParries(character, bearing(character, PARRYING) ?? PARRYING, parriesLeft(character) - 1);
}

export function returnParry(character: Character, declared: Condition): void {
  setParries(character, bearing(character, PARRYING) ?? declared, parriesLeft(character) + 1);
}
