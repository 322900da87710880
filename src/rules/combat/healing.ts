import { isHealthSecret } from '../pools.js';
import type { Situation } from '../scene.js';
import type { Character } from '../state.js';

/** Of the `amount` that a GM gave, `healed` was needed. For a foe, that would tell how hurt they were. */
export function healingTitle(situation: Situation, character: Character, amount: number, healed: number): string {
  if (isHealthSecret(situation, character)) return `${character.name} is healed by up to ${amount}`;
  return healed > 0 ? `${character.name} regains ${healed}` : `${character.name} has no wounds to heal`;
}
