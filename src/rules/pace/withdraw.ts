import type { State } from '../state.js';

/** Takes these characters out of whatever they hold for `round` or earlier. The rest of a group keep theirs. */
export function withoutHolds(state: State, ids: readonly number[], round = Number.POSITIVE_INFINITY): void {
  for (const held of state.holds.values()) {
    const others = held.actorIds.filter((id) => !ids.includes(id));
    if (held.round > round || others.length === held.actorIds.length) continue;
    if (others.length > 0) held.actorIds = others;
    else state.holds.delete(held.id);
  }
}
