import type { ZodType } from 'zod';
import type { Setting } from '../settings.js';
import type { AdvancementRules } from './advancement.js';
import type { CharacterRules } from './characters.js';
import type { Compendium } from './compendium.js';
import type { CreationRules } from './creation.js';
import type { PlayRules } from './play.js';
import type { TimeRules } from './time.js';

/** What the ruleset can read, by which an imported campaign is judged. */
export interface StoredForms {
  /** A character's `status`. */
  readonly status: ZodType;
  /** A result's `data`. */
  readonly record: ZodType;
}

/** A game. Nothing outside its folder asks which one is in play. */
export interface Ruleset {
  /** Stored with the campaign, and typed in `/campaign create`. */
  readonly id: string;
  readonly name: string;
  /** Whose game it is. */
  readonly credit: string;
  readonly settings: readonly Setting[];
  readonly characters: CharacterRules;
  readonly creation: CreationRules;
  readonly advancement: AdvancementRules;
  readonly play: PlayRules;
  readonly time?: TimeRules;
  readonly compendium: Compendium;
  readonly stored: StoredForms;
}
