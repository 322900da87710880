import { andList } from '../../text/phrases.js';
import { mentions, text } from '../../text/text.js';
import { isUnderWay, whoIsUp } from '../combat/order.js';
import { type Scene, type Situation, tell } from '../scene.js';
import { type Combatant, characterOf, type Fight } from '../state.js';
import { absenceOf, markAway } from './absence.js';
import { dueIn, rollNextHold } from './holds.js';
import { actsAtOnce, obeyOrders, ordersOf } from './orders.js';

/** Those who are up, and for whom the deadline acts. */
export const subjectToDeadline = (situation: Situation, fight: Fight): Combatant[] =>
  whoIsUp(situation, fight).filter(
    ({ id, rolledRound }) =>
      rolledRound === fight.round || ordersOf(situation, characterOf(situation.state, id)) !== null,
  );

/**
 * Those who are awaited although a held action or orders could act for them. Only an undo or a redo leaves
 * anyone so, and someone else's next input must not take their turn.
 */
export function awaitedAllTheSame(situation: Situation, fight: Fight): number[] {
  const holders = dueIn(situation.state, fight).flatMap(({ actorIds }) => actorIds);
  return (isUnderWay(fight) ? whoIsUp(situation, fight) : [])
    .map(({ id }) => id)
    .filter((id) => holders.includes(id) || actsAtOnce(situation, characterOf(situation.state, id)));
}

/** Orders never play on past a whole round in which no person did anything. This is what bounds one input's work. */
function pauseIfIdle(scene: Scene, fight: Fight): boolean {
  if (fight.round <= fight.heardRound + 1) return false;
  const { gmIds } = scene.state.campaign;
  fight.paused = 'idle';
  const why = 'Nobody has played for a whole round, so the fight has paused itself. It goes on when anyone acts here.';
  tell(scene, fight, text`${mentions(gmIds)} ${why}`, gmIds);
  return true;
}

/** Takes one action that waits for nobody: a held one, or else standing orders. Returns whether anything happened. */
export function actUnasked(scene: Scene, fight: Fight, up: readonly Combatant[], lateIds: readonly number[]): boolean {
  if (rollNextHold(scene, fight, up)) return true;
  const [first, ...others] = up.filter(
    ({ id }) => lateIds.includes(id) || actsAtOnce(scene, characterOf(scene.state, id)),
  );
  if (!first) return false;
  if (!pauseIfIdle(scene, fight)) obeyOrders(scene, fight, [first, ...others]);
  return true;
}

/** The deadline has come. The late are marked away, and their orders act as the input plays out. */
export function missDeadline(scene: Scene, fight: Fight): void {
  const { state } = scene;
  const late = subjectToDeadline(scene, fight);
  const missing = late
    .filter(({ rolledRound }) => rolledRound !== fight.round)
    .map(({ id }) => characterOf(state, id))
    .filter(({ ownerId }) => ownerId !== null);
  const userIds = [...new Set(missing.flatMap(({ ownerId }) => ownerId ?? []))];
  for (const userId of userIds) {
    if (!absenceOf(scene, userId)) markAway(state, { userId, chosen: false, until: null });
  }
  if (missing.length > 0) {
    const names = andList(missing.map(({ name }) => name));
    const line = text`${mentions(userIds)} The deadline has passed. Standing orders act for ${names} until you next play.`;
    tell(scene, fight, line, userIds);
  }
  fight.dueAt = null;
  scene.facts.push({ kind: 'late', fightId: fight.id, characterIds: late.map(({ id }) => id) });
}
