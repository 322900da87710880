import type { Text } from '../../text/text.js';
import type { Scene, Situation } from '../scene.js';
import type { Character } from '../state.js';
import type { Outcome } from './play.js';

/** One stretch of time, as a ruleset follows it. */
export interface Passage {
  /** The calendar has just moved on by one hour. */
  hourPassed(): void;
  /** The one message for the whole stretch: the calendar's own lines, and what the ruleset adds. */
  report(title: string, lines: readonly Text[]): Outcome;
}

/** What the calendar does to characters. Without it, time only ends conditions. */
export interface TimeRules {
  begin(scene: Scene, resting: readonly Character[]): Passage;
  /** What the heroes wait for, such as power that returns at midnight. */
  outlook(situation: Situation): Text[];
}
