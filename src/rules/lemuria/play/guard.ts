import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { figuresOf } from '../sheet/figures.js';
import { bearing, DODGING, ENTANGLED, helpless } from './conditions.js';
import { fallen } from './lifeblood.js';

export const ENTANGLED_DEFENCE = -1;
export const DODGE_BONUS = 2;

export const isAwake = (situation: Situation, character: Character): boolean =>
  fallen(situation, character) === null && helpless(character) === null;

/** The Defence that an attack meets now, and the condition that changes it, if any does. */
export function defenceNow(
  situation: Situation,
  character: Character,
): { value: number; why?: 'entangled' | 'dodging' } {
  if (bearing(character, ENTANGLED)) return { value: ENTANGLED_DEFENCE, why: 'entangled' };
  const { defence } = figuresOf(situation, character).scores;
  const isDodging = bearing(character, DODGING) && isAwake(situation, character);
  return isDodging ? { value: defence + DODGE_BONUS, why: 'dodging' } : { value: defence };
}
