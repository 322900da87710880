import { hear } from '../../rules/combat/fight.js';
import { NUDGE, periodOf } from '../../rules/pace/settings.js';
import { fightOf, heroesOf, openFights } from '../../rules/state.js';
import type { Input } from '../core/write.js';

/** An input puts off the nudge, and is heard by this thread's fight and by those of the caller's heroes. */
export function notePresence(input: Input, { undoing }: { readonly undoing?: boolean }): void {
  const { state, caller, now } = input;
  const quiet = periodOf(state, NUDGE);
  state.campaign.nudgeAt = quiet === null ? null : now + quiet;
  if (undoing) return;
  const own = heroesOf(state).flatMap((hero) => (hero.ownerId === caller.userId ? (fightOf(state, hero) ?? []) : []));
  for (const fight of openFights(state).filter((one) => one === input.fight || own.includes(one))) {
    // Turns may be played now, and /undo must not reach past them.
    if (fight.paused === 'idle') input.entry.undoable = true;
    hear(input, fight);
  }
}
