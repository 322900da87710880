import type { Character, State } from '../../state.js';

/** Whether they are on different sides of a fight. */
export function areOpposed({ combatants }: State, one: Character, other: Character): boolean {
  const [side, otherSide] = [combatants.get(one.id)?.side, combatants.get(other.id)?.side];
  return side !== undefined && otherSide !== undefined && side !== otherSide;
}
