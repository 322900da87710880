import type { SimpleDice } from '../../../dice/simple.js';
import { d } from '../data/dice.js';
import type { Grade } from '../sheet/schema.js';

interface Preparation {
  /** The ranks of Alchemist that it takes up. */
  readonly ranks: number;
  /** In one downtime. */
  readonly most: number;
  /** It leaves no time for anything else. */
  readonly isAlone: boolean;
  /** What it harms or cures. */
  readonly dice: SimpleDice;
}

export const PREPARATIONS: Readonly<Record<Grade, Preparation>> = {
  common: { ranks: 1, most: 5, isAlone: false, dice: d(3) },
  uncommon: { ranks: 2, most: 2, isAlone: false, dice: d(6) },
  rare: { ranks: 4, most: 1, isAlone: true, dice: d(6, 0, 2) },
  unique: { ranks: 8, most: 1, isAlone: true, dice: d(6, 0, 3) },
};

/** The steps of difficulty, from one row before Common to two past Unique. */
export const ROWS = [-1, 0, 2, 3, 4, 5, 6] as const;

export function stagesOf(grade: Grade, rank: number): number {
  const share = PREPARATIONS[grade].ranks / rank;
  return grade === 'unique' ? Math.max(2, Math.floor(share)) : Math.ceil(share);
}
