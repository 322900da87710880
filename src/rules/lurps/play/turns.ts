import type { Initiative } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import { type Character, fightOf } from '../../state.js';
import { amountOf } from '../settings.js';
import { sheetOf } from '../sheet/schema.js';
import { isBorrowed } from './attack/choice.js';
import { count, type Effect } from './results/effects.js';
import { lastWeapon, setTally, takeInHand, talliesLike, tallyOf } from './status.js';

export function initiative(scene: Scene, character: Character): Initiative {
  const { race, spe } = sheetOf(character);
  const roll = (): number => scene.dice.roll(amountOf(scene, 'initiativeDie'));
  const score = race === 'Erlkin' ? Math.min(roll(), roll()) : roll();
  return { score, rank: [-score, spe] };
}

function forget(character: Character, pattern: RegExp): void {
  for (const tally of talliesLike(character, pattern)) setTally(character, tally, 0);
}

export const onTurn = (character: Character): void => forget(character, /^(?:swift|opening|bonus)$/);

/** There is time to reload once the fight is over, and to return what was borrowed. Flints and fouling stay. */
export function onLeave(character: Character): void {
  forget(character, /^(?:swift|opening|bonus|slung|empty|misfire)/);
  if (isBorrowed(character, lastWeapon(character))) takeInHand(character, undefined);
}

export function isSurprising({ state }: Situation, character: Character): boolean {
  const fight = fightOf(state, character);
  return fight?.round === 0 && fight.surprise === state.combatants.get(character.id)?.side;
}

export const hasSwiftAction = ({ state }: Situation, character: Character): boolean =>
  state.combatants.has(character.id) && tallyOf(character, 'swift') === 0;

/** What an action takes of a turn. */
export interface TurnUse {
  readonly spentIds: readonly number[];
  readonly effects: readonly Effect[];
  readonly notes: readonly string[];
}

/** An action ends the turn, but for one swift action a round and an Orc's extra one on surprise. */
export function turnUse(situation: Situation, actor: Character, isSwift = false): TurnUse {
  const goesOn = (tally: 'swift' | 'bonus', why: string): TurnUse => ({
    spentIds: [],
    effects: [count(actor.id, tally, 1)],
    notes: [`${why}: ${actor.name} may still act`],
  });
  if (isSwift && hasSwiftAction(situation, actor)) return goesOn('swift', 'A swift action');
  const hasBonus = sheetOf(actor).race === 'Orc' && isSurprising(situation, actor) && tallyOf(actor, 'bonus') === 0;
  return hasBonus ? goesOn('bonus', 'An Orc’s surprise') : { spentIds: [actor.id], effects: [], notes: [] };
}

export const together = (uses: readonly TurnUse[]): TurnUse => ({
  spentIds: uses.flatMap(({ spentIds }) => spentIds),
  effects: uses.flatMap(({ effects }) => effects),
  notes: uses.flatMap(({ notes }) => notes),
});
