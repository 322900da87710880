import { andList } from '../text/phrases.js';
import { orRefusal, Refusal } from '../text/refusal.js';
import { whicheverWork } from './attempts.js';
import { hasActionLeft } from './combat/actions-owed.js';
import { namesOfPlaces } from './combat/names.js';
import { isStopped, whoIsUp } from './combat/order.js';
import { handBack, withoutHolds } from './pace/withdraw.js';
import { closeOffers, recordResult, type Telling } from './results.js';
import type { Action, Plan, Verb } from './ruleset/play.js';
import type { Scene, Situation } from './scene.js';
import { type Character, type Combatant, type Fight, fightOf, isHidden, type Result } from './state.js';

export const usesTurn = (plan: Plan): boolean => plan.timing === 'turn' || plan.timing === 'guard';

export function requireAlive(situation: Situation, actor: Character): void {
  if (situation.rules.play.isDead(situation, actor)) throw new Refusal(`${actor.name} is dead, and cannot act.`);
}

export function requireAble(situation: Situation, actor: Character): void {
  const { play } = situation.rules;
  const why = play.fallen(situation, actor) ?? play.helpless(situation, actor);
  if (why) throw new Refusal(`${actor.name} is ${why}, and cannot act.`);
  if (situation.state.combatants.get(actor.id)?.hidden) {
    throw new Refusal(`${actor.name} is hidden. Bring them in with /gm reveal first.`);
  }
}

/** A fight that paused itself is no bar, since the input lifts that pause. */
export function requireRunning(fight: Fight): void {
  if (fight.paused && fight.paused !== 'idle')
    throw new Refusal(`${fight.name} is paused. The GM can go on with /combat resume.`);
}

/** Whether the action may be taken at this moment of the fight. */
export function isInTurn(situation: Situation, actor: Character, plan: Plan): boolean {
  const fight = fightOf(situation.state, actor);
  // Once a fight is decided nobody is called, and the wounded need not wait for the GM to end it.
  if (!fight || !usesTurn(plan) || isStopped(fight)) return true;
  if (plan.timing === 'guard' && hasActionLeft(situation.state, actor)) return true;
  return whoIsUp(situation, fight).some(({ id }) => id === actor.id);
}

export function outOfTurn(situation: Situation, actor: Character, fight: Fight): Refusal {
  const why = hasActionLeft(situation.state, actor)
    ? `It is not ${actor.name}’s turn`
    : `${actor.name} has no action left this round`;
  return new Refusal(`${why}. Waiting for ${andList(namesOfPlaces(situation.state, whoIsUp(situation, fight)))}.`);
}

/** The dead may still cheat death, and pass on what they carried. */
const FOR_THE_DEAD: readonly Verb[] = ['spend', 'give'];

/** Understands an action and checks all but whose turn it is. */
export function planAction(situation: Situation, actors: readonly Character[], action: Action): Plan {
  if (!FOR_THE_DEAD.includes(action.verb)) whicheverWork(actors, (actor) => requireAlive(situation, actor));
  for (const actor of action.verb === 'attack' ? actors : []) {
    requireAble(situation, actor);
    if (action.targets.some(({ id }) => id === actor.id))
      throw new Refusal(`${actor.name} is the attacker. Name another target, or another attacker in “as”.`);
  }
  const plan = situation.rules.play.plan(situation, actors, action);
  if (usesTurn(plan)) for (const actor of actors) requireAble(situation, actor);
  return plan;
}

/** The first of the actions that can be taken. When attacks will not go round as shared out, it shares them anew. */
export function firstLegal(
  situation: Situation,
  actors: readonly Character[],
  ...actions: readonly Action[]
): { action: Action; plan: Plan } | null {
  const ways = actions.flatMap((action) => {
    const evenly = action.targets.map(({ id }) => ({ id, count: null }));
    return evenly.length === 0
      ? [action]
      : [action, { ...action, targets: evenly }, { ...action, targets: evenly.slice(0, 1) }];
  });
  for (const action of ways) {
    const plan = orRefusal(() => planAction(situation, actors, action));
    if (!(plan instanceof Refusal)) return { action, plan };
  }
  return null;
}

export function endTurn(scene: Scene, characterIds: readonly number[]): void {
  for (const id of characterIds) {
    const combatant = scene.state.combatants.get(id);
    if (!combatant) continue;
    combatant.actedRound = fightOf(scene.state, combatant)?.round ?? combatant.actedRound;
    handBack(scene, withoutHolds(scene.state, [id], combatant.actedRound));
  }
}

/** A turn given up by choice is an action like any other, and closes earlier offers. */
export function passByChoice(scene: Scene, combatants: readonly Combatant[]): void {
  const ids = combatants.map(({ id }) => id);
  endTurn(scene, ids);
  closeOffers(scene.state, ids);
}

export function perform(
  scene: Scene,
  actors: readonly Character[],
  action: Action,
  plan: Plan,
  telling: Telling,
): Result {
  for (const actor of actors) {
    const fight = fightOf(scene.state, actor);
    if (fight && usesTurn(plan)) requireRunning(fight);
    if (fight && !isInTurn(scene, actor, plan)) throw outOfTurn(scene, actor, fight);
  }
  // Asked first, since the action may take them out of the fight.
  const secret = telling.secret || actors.some((actor) => isHidden(scene.state, actor));
  const fight = actors.map((actor) => fightOf(scene.state, actor)).find(Boolean);
  const performed = plan.perform(scene);
  // Of a group, only those who were given something to do have acted.
  const spent = actors.filter(({ id }) => performed.spentIds.includes(id));
  const acting = spent.length > 0 ? spent : actors;
  // An offer that closed would give a secret roll away.
  if (plan.timing !== 'aside' && !secret) {
    closeOffers(
      scene.state,
      acting.map(({ id }) => id),
    );
    for (const actor of acting) actor.hasRolled = true;
  }
  for (const combatant of usesTurn(plan) ? acting.flatMap(({ id }) => scene.state.combatants.get(id) ?? []) : []) {
    combatant.actions += 1;
    if (action.verb === 'attack') combatant.targetIds = action.targets.map(({ id }) => id);
  }
  endTurn(scene, performed.spentIds);
  return recordResult(scene, acting, performed, { ...telling, secret, fight });
}
