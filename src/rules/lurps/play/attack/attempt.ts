import type { Situation } from '../../../scene.js';
import type { Character } from '../../../state.js';
import type { Use } from '../../data/weapons.js';
import type { Carried } from '../../sheet/arms.js';
import type { Said } from '../words.js';

/** One character's attack with one weapon, as it is being worked out. */
export interface Attempt {
  readonly situation: Situation;
  readonly attacker: Character;
  readonly carried: Carried;
  readonly use: Use;
  readonly skill: string;
  readonly said: Said;
}
