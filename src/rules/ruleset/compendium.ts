import type { Phrase } from '../../text/text.js';
import type { Situation } from '../scene.js';
import type { Character } from '../state.js';

/** Something that `/lookup` can find. */
export interface Article {
  /** The name to show comes first, and is unique within its kind. Any others also find it. */
  readonly names: readonly [string, ...string[]];
  /** A singular noun, such as `Rule` or `Weapon`. Looking up a kind lists its articles. */
  readonly kind: string;
  /** A line or two, as the campaign's settings have it. It is searched, so it holds nothing secret. */
  readonly about: string;
  /**
   * Further lines: its figures, and what it means for the reader's own character if they have one.
   * What only a GM may see, such as a foe's health, goes in a `secret` span.
   */
  details?(reader: Character | null): Phrase[];
}

/**
 * Every article, under the campaign's settings. It is called on each keystroke, so costly work belongs in `details`.
 * The caller adds what it can tell from the rest of the ruleset: conditions, settings, and stock and GM's foes.
 * A stock foe's figures go under the article of kind `Creature` that has its name, if there is one.
 */
export type Compendium = (situation: Situation) => Article[];
