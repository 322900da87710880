import type { Dice } from '../dice/dice.js';
import { type Phrase, type Text, toText } from '../text/text.js';
import type { Ruleset } from './ruleset/ruleset.js';
import type { Fight, State } from './state.js';

/** All that the rules may read. */
export interface Situation {
  readonly state: State;
  readonly rules: Ruleset;
  readonly now: number;
}

/** What has to be said, in order. With no fight, it is said where the input came from. */
export type Fact =
  /** Messages go out in the order of their ids, so `leadId` is kept for the notes that lead up to it. */
  | { readonly kind: 'result'; readonly resultId: number; readonly leadId?: number }
  | { readonly kind: 'note'; readonly fightId: number | null; readonly text: Text; readonly ping?: readonly string[] }
  | { readonly kind: 'for-gm'; readonly text: Text }
  | { readonly kind: 'fall'; readonly characterId: number }
  | { readonly kind: 'call'; readonly fightId: number }
  /** A deadline has passed. It is for the rules alone, as the input plays out. */
  | { readonly kind: 'late'; readonly fightId: number; readonly characterIds: readonly number[] }
  | { readonly kind: 'decided'; readonly fightId: number };

/** A situation that the rules may change: its state is a working copy, thrown away on a refusal. */
export interface Scene extends Situation {
  readonly dice: Dice;
  readonly facts: Fact[];
}

export function tell(scene: Scene, fight: Fight | undefined, what: Phrase, ping?: readonly string[]): void {
  scene.facts.push({ kind: 'note', fightId: fight?.id ?? null, text: toText(what), ...(ping && { ping }) });
}

export function tellGm(scene: Scene, what: Phrase): void {
  scene.facts.push({ kind: 'for-gm', text: toText(what) });
}
