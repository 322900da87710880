import type { Choice } from '../../text/post.js';
import type { Scene, Situation } from '../scene.js';
import type { Character } from '../state.js';

/** Something that must be picked with a purchase, such as a flaw. */
export interface Extra {
  readonly noun: string;
  /** At most 25. */
  readonly choices: readonly Choice[];
  /** The player's own words are taken too. */
  readonly isOpen?: boolean;
}

/** One step that a hero may buy, whether or not they can afford it. */
export interface Purchase {
  /** What is typed to buy it, such as `Strength`: unique, and at most 100 characters. Others are also accepted. */
  readonly names: readonly [string, ...string[]];
  /** The heading that it is listed under. */
  readonly group: string;
  /** `Strength 1 → 2`. */
  readonly label: string;
  readonly about?: string;
  readonly cost: number;
  /** Why this hero cannot have it. It is listed all the same, so that its name never means something else. */
  readonly barred?: string | false;
  /** What comes with it unasked, such as a boon's weapon. */
  readonly brings?: string;
  readonly pick?: Extra;
}

export interface AdvancementRules {
  /** As in “3 advancement points”. */
  readonly pointName: string;
  /** What an adventure earns unless the GM says otherwise. */
  readonly standardAward: number;

  /** The usual awards, each with its number as the value. A GM may give any other. */
  awards(situation: Situation): { readonly value: string; readonly about: string }[];
  /** How many more points the hero's sheet can hold. */
  roomForPoints(hero: Character): number;
  /** Ends an adventure for one hero: gives the points, and restores what an adventure's end restores. */
  award(scene: Scene, hero: Character, points: number): void;
  unspent(situation: Situation, hero: Character): number;
  purchases(situation: Situation, hero: Character): Purchase[];
  /** The caller has checked the price, and refits the pools. `picked` answers the purchase's `pick`. */
  buy(scene: Scene, hero: Character, purchase: Purchase, picked: string | null): void;
  /** A line for each award and purchase, oldest first. */
  history(hero: Character): string[];
}
