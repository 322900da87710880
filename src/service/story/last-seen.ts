import { type Act, lastActs, recordStartedAt } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import type { Visit } from '../core/look.js';

/** With no input for this long, someone has been away. For as long after their next, they have only just come back. */
export const AWAY_AFTER = 60 * 60 * 1000;
const MOST_ACTS = 50;

export interface LastSeen {
  readonly last: Act | undefined;
  /** The latest gap between their inputs. With no `leftAfter`, it runs from the start of the record to their first. */
  readonly gap?: { readonly leftAfter: Act | undefined; readonly isJustBack: boolean };
}

/** Edda cannot tell what anyone has read. Someone who answers a ping on arriving has still to catch up. */
export async function lastSeen(queries: Queries, { state, caller, now }: Visit): Promise<LastSeen> {
  const acts = await lastActs(queries, state.campaign.id, caller.userId, MOST_ACTS);
  for (const [index, { at }] of acts.slice(0, MOST_ACTS - 1).entries()) {
    const leftAfter = acts[index + 1];
    const leftAt = leftAfter?.at ?? (await recordStartedAt(queries, state.campaign.id)) ?? at;
    if (at - leftAt >= AWAY_AFTER) return { last: acts[0], gap: { leftAfter, isJustBack: now - at < AWAY_AFTER } };
  }
  return { last: acts[0] };
}
