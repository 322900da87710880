import type { Dice } from '../dice/dice.js';
import { type Phrase, type Text, text, toText } from '../text/text.js';
import { namesOfAll } from './combat/names.js';
import type { Hold } from './pace/rows.js';
import type { Ruleset } from './ruleset/ruleset.js';
import { type Character, type Fight, fightOf, isHidden, type State } from './state.js';

/** All that the rules may read. */
export interface Situation {
  readonly state: State;
  readonly rules: Ruleset;
  readonly now: number;
}

export interface Note {
  readonly kind: 'note';
  readonly fightId: number | null;
  readonly text: Text;
  readonly ping?: readonly string[];
  /** Whom it is about, and what it says of each. */
  readonly about?: { readonly characters: readonly Character[]; readonly what: string };
}

/** What has to be said, in order. With no fight, it is said where the input came from. */
export type Fact =
  /** Messages go out in the order of their ids, so `leadId` is kept for the notes that lead up to it. */
  | { readonly kind: 'result'; readonly resultId: number; readonly leadId?: number }
  | Note
  | { readonly kind: 'for-gm'; readonly text: Text }
  | { readonly kind: 'fall'; readonly characterId: number }
  | { readonly kind: 'narration'; readonly hold: Hold }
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

/** `Krongar: Frightened ends.` The same said of several in a row takes one line, and of the hidden nothing is said. */
export function tellOf({ state, facts }: Scene, character: Character, said: Phrase): void {
  if (isHidden(state, character)) return;
  const [fightId, what] = [fightOf(state, character)?.id ?? null, JSON.stringify(said)];
  const runStart = facts.findLastIndex(({ kind }) => kind !== 'note') + 1;
  const isAlike = (fact: Fact): fact is Note =>
    fact.kind === 'note' && fact.fightId === fightId && fact.about?.what === what;
  const alike = facts.slice(runStart).find(isAlike);
  const earlier = alike?.about?.characters ?? [];
  const shares = !!alike && !earlier.includes(character);
  const characters = shares ? [...earlier, character] : [character];
  const line = text`${namesOfAll({ state }, characters)}: ${said}`;
  facts[shares ? facts.indexOf(alike) : facts.length] = {
    kind: 'note',
    fightId,
    text: line,
    about: { characters, what },
  };
}

export function tellGm(scene: Scene, what: Phrase): void {
  scene.facts.push({ kind: 'for-gm', text: toText(what) });
}
