import type { Card } from '../../../../text/post.js';
import type { Scene, Situation } from '../../../scene.js';
import type { Check } from '../check.js';
import type { Effect } from './effects.js';

/** One of a deed's task rolls. Whoever rolled it is offered Luck of the Gods, and its upgrades. */
export interface Roll {
  readonly key: string;
  readonly check: Check;
  /** A parry or a roll to resist. It has no upgrades, and a GM's correction leaves it alone. */
  readonly isAnswer: boolean;
  /** An upgrade would change nothing, as for a blow that was parried. */
  readonly isSettled?: boolean;
  /** No other throw could do better, so nothing is offered. */
  readonly isBest?: boolean;
  readonly detail: string;
}

/** Damage that was dealt. Its target is offered Shake Off Wounds and Defy Death. */
export interface Blow {
  readonly key: string;
  readonly targetId: number;
  readonly damage: number;
  readonly isBrawl?: boolean;
}

/**
 * One kind of result. A deed holds its inputs and dice and nothing else, so what it does can be worked out afresh
 * after any of them changes. `checks` in `rolls` are the deed's own objects: amending changes them in place.
 */
export interface DeedRules<Deed> {
  rolls(deed: Deed): Roll[];
  /** Rolls the dice that the deed now needs and lacks. `without` gives Lifeblood as if it had never been done. */
  settle?(scene: Scene, deed: Deed, without: (characterId: number) => number): void;
  blows(deed: Deed): Blow[];
  /** All that it does besides its blows and the points spent on its rolls. */
  effects(deed: Deed): Effect[];
  /** Everyone whom its card names. */
  concerns(deed: Deed): number[];
  /** Drawn after the effects are applied. Spends and points are added below it. */
  card(situation: Situation, deed: Deed): Card;
}
