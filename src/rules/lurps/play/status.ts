import type { Character } from '../../state.js';

/**
 * `beyond`: damage past 0 HTP, kept so that amending a blow is exact.
 * `swift`, `opening`, `bonus`: what has been used since their turn last opened.
 * `slung`: their last attack in this fight left no hand for the shield.
 * The rest are followed by a weapon's name: rounds of reloading left, a misfire, shots on the flint, unclean shots.
 */
export type Tally =
  'beyond' | 'swift' | 'opening' | 'bonus' | 'slung' | `${'empty' | 'misfire' | 'flint' | 'soot'}:${string}`;

/** A stored format. A tally of 0 is left out. */
export interface Status {
  /** The last one used. */
  readonly weapon?: string;
  readonly tallies?: Readonly<Partial<Record<Tally, number>>>;
}

const statusOf = (character: Character): Status => character.status as Status;

export const tallyOf = (character: Character, tally: Tally): number => statusOf(character).tallies?.[tally] ?? 0;

export const talliesLike = (character: Character, pattern: RegExp): Tally[] =>
  (Object.keys(statusOf(character).tallies ?? {}) as Tally[]).filter((tally) => pattern.test(tally));

export function setTally(character: Character, tally: Tally, value: number): void {
  if (value === tallyOf(character, tally)) return;
  const { tallies, ...rest } = statusOf(character);
  const kept = Object.entries({ ...tallies, [tally]: value }).filter(([, count]) => count !== 0);
  character.status = kept.length > 0 ? { ...rest, tallies: Object.fromEntries(kept) } : rest;
}

export const lastWeapon = (character: Character): string | undefined => statusOf(character).weapon;

export function takeInHand(character: Character, weapon: string | undefined): void {
  const { weapon: _, ...rest } = statusOf(character);
  character.status = weapon === undefined ? rest : { ...rest, weapon };
}
