import { isStopped, whoIsUp } from '../../rules/combat/order.js';
import type { Result } from '../../rules/state.js';
import type { Visit } from '../core/look.js';

/** A roll on the roller's turn carries `End turn`, and counts as their action at the deadline. */
export function noteRollOnTurn(visit: Visit, result: Result): void {
  const { fight } = visit;
  const roller = fight && !isStopped(fight) && whoIsUp(visit, fight).find(({ id }) => id === result.actorId);
  // The table cannot see a GM's secret roll, so it stands for nobody's turn.
  if (!fight || !roller || (visit.isGm && result.secret)) return;
  roller.rolledRound = fight.round;
  result.block = fight.block;
}
