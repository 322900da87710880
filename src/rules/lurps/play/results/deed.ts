import type { Dice } from '../../../../dice/dice.js';
import type { Card } from '../../../../text/post.js';
import type { Scene, Situation } from '../../../scene.js';
import type { Character, Offer } from '../../../state.js';
import type { Effect } from './effects.js';

/** A spend that the rules allow on a result, with its price in SPE. */
export interface Option extends Omit<Offer, 'characterId'> {
  readonly cost: number;
  /** Left off the buttons to keep them few, and taken only through `/spend`. */
  readonly unlisted?: boolean;
}

/** One kind of thing done. A deed holds all that was known and rolled, so its effects never depend on later play. */
export interface DeedRules<Deed> {
  /** Throws whichever dice the deed now needs and does not have. */
  roll?(deed: Deed, dice: Dice): void;
  effects(deed: Deed): Effect[];
  /** Whose HTP the card shows, besides anyone whose HTP it changed. */
  shownIds?(deed: Deed): number[];
  card(deed: Deed): Card;
  /** False if it has no roll to change. */
  correct?(deed: Deed, modifier: number): boolean;
  /** What the one who did it may still spend on it, whether or not they can pay. */
  options?(situation: Situation, deed: Deed, actor: Character): Option[];
  take?(scene: Scene, deed: Deed, option: Option): void;
}

export const CORRECTION = 'GM’s correction';
