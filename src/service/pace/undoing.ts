import { isUnderWay } from '../../rules/combat/order.js';
import { restartClock } from '../../rules/pace/clock.js';
import { reportLost } from '../../rules/pace/holds.js';
import type { Hold } from '../../rules/pace/rows.js';
import { tell } from '../../rules/scene.js';
import type { Entry } from '../../store/records.js';
import { text } from '../../text/text.js';
import type { Input } from '../core/write.js';

/** A player's held action and orders have no message that could be marked as undone, so the player is told. */
function tellPlanner(input: Input, { changes, secret, userId: user }: Entry): void {
  const { state, caller } = input;
  const holds = changes.filter(({ table }) => table === 'holds');
  const made = holds.find(({ before }) => before === null)?.after as Hold | undefined;
  const ownerId = state.characters.get(made?.actorIds[0] ?? 0)?.ownerId;
  const changedPlans = holds.length > 0 || changes.some(({ after }) => after && 'orders' in after);
  if (made && holds.length === 1 && ownerId && ownerId !== caller.userId) {
    reportLost(input, made, 'the GM undid it');
  } else if ((secret || made) && changedPlans && user && !state.campaign.gmIds.includes(user)) {
    const line = text`${{ user }} The GM undid your last change of plan. /orders shows what stands now.`;
    tell(input, input.fight, line, [user]);
  }
}

/** After an undo, the deadline starts again. */
export function restorePace(input: Input, entry: Entry): void {
  const { fight } = input;
  if (fight && isUnderWay(fight) && !entry.secret) restartClock(input, fight);
  tellPlanner(input, entry);
}
