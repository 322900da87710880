import { Refusal } from '../text/refusal.js';
import type { Action } from './ruleset/play.js';

/** Something that could be done instead. */
export interface Way {
  readonly label: string;
  readonly action: Action;
}

/** A refusal that a choice would overcome, such as of a shot with an empty crossbow. Not every way need be legal. */
export class Undecided extends Refusal {
  readonly ways: readonly Way[];

  constructor(why: string, ways: readonly Way[]) {
    super(why);
    this.ways = ways;
  }
}
