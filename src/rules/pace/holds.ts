import { text } from '../../text/text.js';
import { firstLegal, isInTurn, perform, planAction, requireRunning } from '../act.js';
import { hasTurnAhead } from '../combat/actions-owed.js';
import { isAble, isStanding, orderOf } from '../combat/order.js';
import type { Action, Target } from '../ruleset/play.js';
import { type Scene, type Situation, tell, tellGm } from '../scene.js';
import {
  type Character,
  type Combatant,
  characterOf,
  type Fight,
  fightOf,
  isHidden,
  newId,
  type Result,
  type State,
} from '../state.js';
import type { Hold } from './rows.js';
import { handBack, withoutHolds } from './withdraw.js';

function hold(scene: Scene, fight: Fight, actors: readonly Character[], action: Action, say: string | null): Hold {
  const { state } = scene;
  const side = state.combatants.get(actors[0]?.id ?? 0)?.side;
  const aims = action.targets
    .flatMap(({ id }) => state.combatants.get(id) ?? [])
    .filter((target) => target.side !== side && isStanding(scene, target))
    .map(({ id, group }) => ({ id, group }));
  const actorIds = actors.map(({ id }) => id);
  const round = fight.round + (actors.some((actor) => hasTurnAhead(state, actor)) ? 0 : 1);
  const held = { id: newId(state), fightId: fight.id, round, actorIds, action, aims, say, lapsed: null };
  state.holds.set(held.id, held);
  return held;
}

export interface Held {
  readonly hold: Hold;
  readonly preview: string;
  readonly replaced: readonly Hold[];
}

export type Taken = { readonly result: Result } | Held;

/** An action in turn is rolled. One out of turn is held, in place of any that was held before. */
export function actOrHold(scene: Scene, actors: readonly Character[], action: Action, say: string | undefined): Taken {
  const plan = planAction(scene, actors, action);
  const early = actors.find((actor) => !isInTurn(scene, actor, plan));
  const fight = early && fightOf(scene.state, early);
  if (!fight) return { result: perform(scene, actors, action, plan, { say }) };
  requireRunning(fight);
  const replaced = withoutHolds(
    scene.state,
    actors.map(({ id }) => id),
  );
  return { hold: hold(scene, fight, actors, action, say ?? null), preview: plan.preview, replaced };
}

/** The next of the group who is up, going round from the one who fell, and sparing those already aimed at. */
function standIn(situation: Situation, { fightId, action, actorIds }: Hold, aim: Hold['aims'][number]): number | null {
  const { state } = situation;
  const fight = state.fights.get(fightId);
  const side = state.combatants.get(actorIds[0] ?? 0)?.side;
  const standing = (fight ? orderOf(state, fight) : [])
    .filter((one) => one.group === aim.group && one.side !== side && isStanding(situation, one))
    .map(({ id }) => id)
    .sort((a, b) => Number(a < aim.id) - Number(b < aim.id) || a - b);
  if (standing.includes(aim.id)) return aim.id;
  return standing.find((id) => !action.targets.some((target) => target.id === id)) ?? standing[0] ?? null;
}

function presentTargets(situation: Situation, held: Hold): Target[] {
  const counts = new Map<number, number | null>();
  for (const target of held.action.targets) {
    const aim = held.aims.find(({ id }) => id === target.id);
    const id = aim ? standIn(situation, held, aim) : target.id;
    const combatant = situation.state.combatants.get(id ?? 0);
    if (id === null || combatant?.fightId !== held.fightId || combatant.hidden) continue;
    const earlier = counts.get(id);
    counts.set(id, earlier === null || target.count === null ? null : (earlier ?? 0) + target.count);
  }
  return [...counts].map(([id, count]) => ({ id, count }));
}

/** A hero's player is pinged. What a foe meant to do stays the GM's secret. */
function reportLost(scene: Scene, held: Hold, why: string): void {
  const { state } = scene;
  const { fightId, actorIds } = held;
  const { name, ownerId } = characterOf(state, actorIds[0] ?? 0);
  const line = `${name}’s held action is lost: ${why}.`;
  if (ownerId === null) tellGm(scene, line);
  else tell(scene, state.fights.get(fightId), text`${{ user: ownerId }} ${line}`, [ownerId]);
  handBack(scene, [held]);
}

export const dueIn = (state: State, fight: Fight): Hold[] =>
  [...state.holds.values()].filter((held) => held.fightId === fight.id && held.round <= fight.round && !held.lapsed);

/** Sets aside the holds of those whose place came while they could not act. */
export function lapseHolds(scene: Scene, fight: Fight): void {
  const { state, rules } = scene;
  for (const held of dueIn(state, fight)) {
    const members = held.actorIds.flatMap((id) => state.combatants.get(id) ?? []);
    if (members.some((one) => one.reachedRound < held.round || isAble(scene, one))) continue;
    held.lapsed = true;
    const actor = characterOf(state, held.actorIds[0] ?? 0);
    const why = rules.play.fallen(scene, actor) ?? rules.play.helpless(scene, actor);
    if (actor.ownerId === null) handBack(scene, [held]);
    else reportLost(scene, held, `they are ${why}`);
  }
}

export function dropLapsedHolds(state: State, fight: Fight): void {
  for (const held of state.holds.values()) if (held.lapsed && held.fightId === fight.id) state.holds.delete(held.id);
}

/** After an undo, a hold stands unless its actors or targets are no longer there, or a newer one has its place. */
export function dropImpossibleHolds(scene: Scene): void {
  const { state } = scene;
  for (const held of state.holds.values()) {
    const isPresent = (id: number): boolean =>
      state.combatants.get(id)?.fightId === held.fightId && !isHidden(state, { id });
    const replaces = ({ id, round, actorIds }: Hold): boolean =>
      id > held.id && round === held.round && actorIds.some((one) => held.actorIds.includes(one));
    const { targets } = held.action;
    const hasTarget = targets.length === 0 || targets.some(({ id }) => isPresent(id));
    const isReplaced = [...state.holds.values()].some(replaces);
    if (!isReplaced && held.actorIds.every(isPresent) && (hasTarget || presentTargets(scene, held).length > 0))
      continue;
    state.holds.delete(held.id);
    const isOwnerLeft = state.characters.has(held.actorIds[0] ?? 0);
    if (!isReplaced && !held.lapsed && isOwnerLeft) reportLost(scene, held, 'the GM undid what it needed');
  }
}

/** Rolls the first held action of those who are up. Returns whether there was one. */
export function rollNextHold(scene: Scene, fight: Fight, combatants: readonly Combatant[]): boolean {
  const { state } = scene;
  const due = dueIn(state, fight);
  const up = combatants.map(({ id }) => id);
  const [held] = up.flatMap((id) => due.filter(({ actorIds }) => actorIds.includes(id)));
  if (!held) return false;
  const actors = up.filter((id) => held.actorIds.includes(id)).map((id) => characterOf(state, id));
  const targets = presentTargets(scene, held);
  const hasTarget = targets.length > 0 || held.action.targets.length === 0;
  const legal = hasTarget && firstLegal(scene, actors, { ...held.action, targets });
  if (!legal) {
    held.lapsed = true;
    reportLost(scene, held, hasTarget ? 'it can no longer be done' : 'its target is down or gone');
    return true;
  }
  state.holds.delete(held.id);
  fight.heardRound = fight.round;
  perform(scene, actors, legal.action, legal.plan, { say: held.say ?? undefined, unasked: 'held action' });
  return true;
}
