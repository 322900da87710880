import type { Change } from '../../rules/changes.js';
import { isUnderWay, whoIsUp } from '../../rules/combat/order.js';
import { endAbsence } from '../../rules/pace/absence.js';
import { restartClock } from '../../rules/pace/clock.js';
import { reportLost } from '../../rules/pace/holds.js';
import type { Hold } from '../../rules/pace/rows.js';
import { characterOf, openFights } from '../../rules/state.js';
import type { Entry } from '../../store/records.js';
import type { Input } from '../core/write.js';

const TIMEKEEPING: Partial<Record<Change['table'], readonly string[]>> = {
  fights: ['heardRound', 'deadlineAt', 'reminderId', 'dueAt'],
  asks: ['open', 'dueAt'],
};

/** That someone has looked in since is no reason to refuse an undo. */
export const onlyKeepsTime = ({ table, after }: Change): boolean =>
  table === 'absences' || (!!after && Object.keys(after).every((field) => TIMEKEEPING[table]?.includes(field)));

/** After an undo: the deadline starts again, and a player whose held action went with it is told. */
export function restorePace(input: Input, entry: Entry): void {
  const { fight, state, caller } = input;
  if (fight && isUnderWay(fight) && !entry.secret) restartClock(input, fight);
  // Undoing the input that brought a player back must not cost them a turn for which they have since been called.
  for (const { id } of openFights(state).flatMap((one) => (isUnderWay(one) ? whoIsUp(input, one) : []))) {
    endAbsence(state, characterOf(state, id).ownerId ?? '');
  }
  for (const { table, before, after } of entry.changes) {
    const held = table === 'holds' && before === null ? (after as unknown as Hold) : undefined;
    const ownerId = state.characters.get(held?.actorIds[0] ?? 0)?.ownerId;
    if (held && ownerId && ownerId !== caller.userId) reportLost(input, held, 'the GM undid it');
  }
}
