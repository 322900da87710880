import type { Action } from '../ruleset/play.js';

/** An action given early. A character holds at most one for each round. */
export interface Hold {
  readonly id: number;
  readonly fightId: number;
  /** The first round in which it may be rolled. */
  readonly round: number;
  actorIds: readonly number[];
  readonly action: Action;
  /** The targets who were opponents, and up. Should one fall, the next of their group takes their place. */
  readonly aims: readonly { readonly id: number; readonly group: string }[];
  readonly say: string | null;
  /** Its turn came, and it could not be done. It is kept until the round ends, in case that is overruled. */
  lapsed?: boolean | null;
}

export interface Orders {
  /** One of `possibleOrders`; null for the default. */
  readonly does: string | null;
  /** They act as the turn opens, without waiting for the player to be late or away. */
  readonly atOnce: boolean;
  /** Defy Death unasked. */
  readonly defy: boolean;
}

export interface Absence {
  readonly id: number;
  readonly userId: string;
  /** It was announced, and is not the mark of a missed deadline. */
  readonly chosen: boolean;
  /** Null until their next input. */
  readonly until: number | null;
}

export interface Subscriber {
  readonly id: number;
  readonly userId: string;
}

export interface Answering {
  readonly characterId: number;
  readonly name: string;
  /** Null until they have rolled. */
  readonly resultId: number | null;
  readonly outcome: string | null;
}

/** A roll that a GM has called for. */
export interface Ask {
  readonly id: number;
  readonly lane: string;
  readonly channelId: string;
  readonly what: string;
  readonly reason: string | null;
  tally: readonly Answering[];
  /** The message that told the GM that all have rolled. */
  reportId?: number | null;
  /** It takes no more rolls, though some were not made. */
  stopped: boolean;
  /** Someone has still to roll, or a roll may yet change. Only open asks are loaded. */
  open: boolean;
  /** When those who have not rolled are reminded. */
  dueAt: number | null;
}
