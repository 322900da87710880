import type { Card } from '../../text/post.js';
import type { Text } from '../../text/text.js';
import type { Scene, Situation } from '../scene.js';
import type { Character } from '../state.js';

/** What a character is copied from. */
export interface Template {
  readonly name: string;
  readonly kind: string;
  readonly sheet: unknown;
  readonly portrait?: string | null;
}

export interface PoolSize {
  /** As it is shown, and stored. */
  readonly name: string;
  readonly max: number;
}

export interface NumberFigure {
  readonly name: string;
  readonly value: number;
}

export interface CharacterRules {
  readonly sampleHeroes: readonly Template[];
  readonly foes: readonly Template[];
  /** Blank starting points for a GM's own foes, such as a villain or a Large creature. */
  readonly foeBlanks: readonly Template[];
  /** The pool that damage comes off. */
  readonly healthPool: string;

  /** One short line for a list, with nothing secret in it. */
  summary(template: Template): string;
  /** Whether several of them share one place in the order, and act in one input. */
  actsAsGroup(template: Template): boolean;
  /** The pools that the character has under the campaign's settings, health first. */
  pools(situation: Situation, character: Character): PoolSize[];
  /** The whole sheet, led by `flagLines`. The caller puts the name, portrait, pools and conditions on top. */
  sheet(situation: Situation, character: Character): Card;
  /** What anyone may know of a foe, such as its Defence and protection. */
  publicFigures(situation: Situation, character: Character): string;

  /** What `setFigure` takes for this character, for autocomplete. */
  figureNames(situation: Situation, character: Character): string[];
  /** What such a figure stands at, as `setFigure` would take it back; null for one that is no number. */
  numberOf(situation: Situation, character: Character, figure: string): NumberFigure | null;
  /** Changes one thing on the sheet, and says what it was and is. The caller refits the pools. */
  setFigure(scene: Scene, character: Character, figure: string, value: string): Text;
  /** A foe changed by figures as a GM types or pastes them. It refuses whatever it cannot place. */
  editFoe(situation: Situation, foe: Template, figures: string): Template;
}
