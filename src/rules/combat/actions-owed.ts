import { type Character, fightOf, type State } from '../state.js';

/** Whether they are in a fight, with this round's action still in hand. */
export function hasActionLeft(state: State, character: Character): boolean {
  const combatant = state.combatants.get(character.id);
  const fight = fightOf(state, character);
  return !!combatant && !!fight && combatant.actedRound < fight.round && combatant.owedActions === 0;
}

/** Whether their place in this round is open or still to come. */
export function hasTurnAhead(state: State, character: Character): boolean {
  const combatant = state.combatants.get(character.id);
  const fight = fightOf(state, character);
  if (!combatant || !fight || combatant.actedRound >= fight.round) return false;
  const surprised = fight.round === 0 && combatant.side !== fight.surprise;
  return !surprised && (combatant.reachedRound < fight.round || fight.blockIds.includes(character.id));
}

/** Gives up the action of the given round, as a parry in answer to a hit does. */
export function giveUpRound(state: State, character: Character, round: number): void {
  const combatant = state.combatants.get(character.id);
  if (combatant) combatant.actedRound = Math.max(combatant.actedRound, round);
}

/** Hands back the action of the given round, if that round is still being played. */
export function returnRound(state: State, character: Character, round: number): void {
  const combatant = state.combatants.get(character.id);
  if (combatant?.actedRound === round) combatant.actedRound = round - 1;
}

/** Gives up the next action they would get. Returns its round, for `returnNextAction`; null outside a fight. */
export function giveUpNextAction(state: State, character: Character): number | null {
  const combatant = state.combatants.get(character.id);
  const fight = fightOf(state, character);
  if (!combatant || !fight) return null;
  if (combatant.owedActions === 0 && hasTurnAhead(state, character)) {
    combatant.actedRound = fight.round;
    return fight.round;
  }
  combatant.owedActions += 1;
  return fight.round + combatant.owedActions - (hasTurnAhead(state, character) ? 1 : 0);
}

export function returnNextAction(state: State, character: Character, round: number): void {
  const combatant = state.combatants.get(character.id);
  if (combatant && combatant.owedActions > 0) combatant.owedActions -= 1;
  else returnRound(state, character, round);
}

/** The `rounds` of a stance that lasts until their next turn, not counting a turn that they give up for it. */
export function roundsUntilNextTurn(state: State, character: Character): number {
  const combatant = state.combatants.get(character.id);
  return combatant && combatant.reachedRound < (fightOf(state, character)?.round ?? 0) ? 1 : 0;
}
