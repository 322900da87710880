import type { Scene } from '../scene.js';
import type { State } from '../state.js';
import type { Hold } from './rows.js';

/**
 * Takes these characters out of whatever they hold for `round` or earlier. The rest of a group keep theirs. Returns the
 * holds that were still to be rolled, and now will not be.
 */
export function withoutHolds(state: State, ids: readonly number[], round = Number.POSITIVE_INFINITY): Hold[] {
  const dropped: Hold[] = [];
  for (const held of state.holds.values()) {
    const others = held.actorIds.filter((id) => !ids.includes(id));
    if (held.round > round || others.length === held.actorIds.length) continue;
    if (others.length > 0) held.actorIds = others;
    else if (state.holds.delete(held.id) && !held.lapsed) dropped.push(held);
  }
  return dropped;
}

/** Offers the narration of holds that will not be rolled back to its writer. */
export function handBack({ facts }: Scene, holds: readonly Hold[]): void {
  for (const hold of holds) if (hold.say) facts.push({ kind: 'narration', hold });
}
