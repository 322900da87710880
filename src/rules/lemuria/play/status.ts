import type { Character } from '../../state.js';

export interface Defiance {
  /** The campaign's next id at the time: results with a lower id came before it. */
  readonly at: number;
  /** Lifeblood before the point was spent. */
  readonly from: number;
  /** How much of that was lost by bleeding. */
  readonly bled: number;
}

/** A stored format. Fields with nothing to say are left out, so an untouched character has `{}`. */
export interface Status {
  /** The last one used. */
  readonly weapon?: string;
  /** How much of the missing Lifeblood a short rest no longer counts. */
  readonly rested?: number;
  /** How much of the missing Lifeblood has been treated already. */
  readonly treated?: number;
  /** Brawl damage since the last rest. */
  readonly bruises?: number;
  /** They do not bleed while their Lifeblood is at least this. */
  readonly stableAt?: number;
  /** While Lifeblood is below 0: what is left of the points they fell with. */
  readonly fallPoints?: number;
  /** While Lifeblood is below 0: what bleeding has taken. */
  readonly bled?: number;
  /** The latest, oldest first. */
  readonly defiances?: readonly Defiance[];
  /** Hours of rest towards the next day's healing. */
  readonly restHours?: number;
  /** How much of the missing Arcane Power went on cantrips. */
  readonly cantripDebt?: number;
  /** How much of it went on the Second and Third Magnitudes. */
  readonly greaterDebt?: number;
  /** An alchemist's stages in their latest downtime, each as `adventure:grade`. */
  readonly labours?: readonly string[];
}

export const MARKS = ['rested', 'treated', 'bruises'] as const;
export const DEBTS = ['cantripDebt', 'greaterDebt'] as const;
export type Mark = (typeof MARKS)[number] | (typeof DEBTS)[number] | 'restHours';

export const statusOf = (character: Character): Status => character.status as Status;

/** An undefined value removes its field. */
export function setStatus(character: Character, changes: Status): void {
  const status = statusOf(character);
  if (Object.entries(changes).every(([field, value]) => status[field as keyof Status] === value)) return;
  const fields = Object.entries({ ...status, ...changes });
  character.status = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export const markOf = (character: Character, mark: Mark): number => statusOf(character)[mark] ?? 0;

export function setMark(character: Character, mark: Mark, value: number): void {
  setStatus(character, { [mark]: (mark === 'rested' ? value : Math.max(0, value)) || undefined });
}
