import { changesSince, isIncidental, isPlanning } from '../../rules/changes.js';
import { hear } from '../../rules/combat/fight.js';
import { NUDGE, periodOf } from '../../rules/pace/settings.js';
import { type Fight, fightOf, heroesOf, openFights } from '../../rules/state.js';
import type { Input } from '../core/write.js';

/** An input that has nothing of its own to take back becomes the fight's going on, with the turns that this plays. */
function standForResuming({ entry, before, state, isGm }: Input, fight: Fight): void {
  if (!changesSince(before, state).every((change) => isIncidental(change) || (!isGm && isPlanning(change)))) return;
  Object.assign(entry, { summary: `${fight.name} went on`, undoable: true, secret: false });
}

/** An input puts off the nudge, and is heard by this thread's fight and by those of the caller's heroes. */
export function notePresence(input: Input, { undoing }: { readonly undoing?: boolean }): void {
  const { state, caller, now } = input;
  const quiet = periodOf(state, NUDGE);
  state.campaign.nudgeAt = quiet === null ? null : now + quiet;
  if (undoing) return;
  const own = heroesOf(state).flatMap((hero) => (hero.ownerId === caller.userId ? (fightOf(state, hero) ?? []) : []));
  for (const fight of openFights(state).filter((one) => one === input.fight || own.includes(one))) {
    if (fight.paused === 'idle') standForResuming(input, fight);
    hear(input, fight);
  }
}
