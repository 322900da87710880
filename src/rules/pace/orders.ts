import { andList } from '../../text/phrases.js';
import { firstLegal, passByChoice, perform } from '../act.js';
import { namesOfPlaces } from '../combat/names.js';
import { everyoneIn, whoIsUp } from '../combat/order.js';
import { opponentsOf } from '../combat/targets.js';
import { healthOf } from '../pools.js';
import type { Action } from '../ruleset/play.js';
import { type Scene, type Situation, tell } from '../scene.js';
import { type Character, type Combatant, characterOf, type Fight, fightOf } from '../state.js';
import { absenceOf } from './absence.js';

export const PASS = 'pass';
export const ATTACK_SAME = 'attack the same foe';
export const ATTACK_WEAKEST = 'attack the weakest foe';

/** However many further actions the rules give, orders take no more than this in one turn. */
export const MOST_ORDERED_ACTIONS = 4;

/** The first is the default. */
export const possibleOrders = ({ rules }: Situation): string[] => [
  ...rules.play.defences,
  PASS,
  ATTACK_SAME,
  ATTACK_WEAKEST,
];

/** Null for a character of the GM's who has been given none: the GM is never overruled. */
export function ordersOf(situation: Situation, character: Character): string | null {
  if (character.orders?.does) return character.orders.does;
  if (character.ownerId !== null) return possibleOrders(situation)[0] ?? PASS;
  return fightOf(situation.state, character)?.fightOn ? ATTACK_SAME : null;
}

/** Whether their orders act as their turn opens, with nobody called. */
export function actsAtOnce(situation: Situation, character: Character): boolean {
  const { state } = situation;
  if (ordersOf(situation, character) === null) return false;
  if (character.orders?.atOnce || (character.ownerId === null && fightOf(state, character)?.fightOn)) return true;
  const players = character.ownerId === null ? state.campaign.gmIds : [character.ownerId];
  return players.every((userId) => absenceOf(situation, userId));
}

/** With their last foe down, one fighter turns to the next of that group or the least beset, and a group spreads out. */
function sameFoes({ state }: Situation, fight: Fight, place: readonly Combatant[], foes: Character[]): Character[] {
  const last = place.flatMap(({ targetIds }) => targetIds);
  const same = foes.filter(({ id }) => last.includes(id));
  if (same.length > 0) return same;
  if (place.length > 1) return foes;
  const groups = last.map((id) => state.combatants.get(id)?.group);
  const kin = foes.filter(({ id }) => groups.includes(state.combatants.get(id)?.group));
  const beset = everyoneIn(state, fight).flatMap(({ targetIds }) => targetIds);
  const attackersOf = (foe: Character): number => beset.filter((id) => id === foe.id).length;
  return (kin.length > 0 ? kin : foes.toSorted((a, b) => attackersOf(a) - attackersOf(b))).slice(0, 1);
}

/** What the order comes to, then what to fall back on. */
function actionsFor(situation: Situation, fight: Fight, place: readonly Combatant[], does: string): Action[] {
  if (does === PASS) return [];
  const defend = (how: string): Action => ({ verb: 'defend', how, targets: [] });
  const fallback = situation.rules.play.defences.slice(0, 1).map(defend);
  if (does !== ATTACK_SAME && does !== ATTACK_WEAKEST) return [defend(does), ...fallback];
  const foes = opponentsOf(situation, fight, place[0]?.side ?? 'heroes');
  const health = (foe: Character): number => healthOf(situation, foe).current;
  const chosen =
    does === ATTACK_SAME
      ? sameFoes(situation, fight, place, foes)
      : foes.toSorted((a, b) => health(a) - health(b)).slice(0, 1);
  const targets = chosen.map(({ id }) => ({ id, count: null }));
  return targets.length > 0 ? [{ verb: 'attack', targets, unasked: true }, ...fallback] : fallback;
}

/** Plays the whole turn of the first of `due`, and of those who share their place and their orders. */
export function obeyOrders(scene: Scene, fight: Fight, due: readonly [Combatant, ...Combatant[]]): void {
  const { state } = scene;
  const [first] = due;
  const hasRolled = ({ rolledRound }: Combatant): boolean => rolledRound === fight.round;
  const orderFor = (one: Combatant): string | null =>
    hasRolled(one) ? null : (ordersOf(scene, characterOf(state, one.id)) ?? PASS);
  const does = orderFor(first);
  const together = due.filter((one) => one.seat === first.seat && orderFor(one) === does);
  const stillUp = (): Combatant[] => whoIsUp(scene, fight).filter((one) => together.includes(one));
  let taken = 0;
  for (let place = together; does !== null && place.length > 0 && taken < MOST_ORDERED_ACTIONS; place = stillUp()) {
    const actors = place.map(({ id }) => characterOf(state, id));
    const legal = firstLegal(scene, actors, ...actionsFor(scene, fight, place, does));
    if (!legal || (taken > 0 && legal.action.verb !== 'attack')) break;
    perform(scene, actors, legal.action, legal.plan, { unasked: 'standing orders' });
    taken += 1;
  }
  const idle = stillUp();
  if (taken === 0) {
    const names = andList(namesOfPlaces(state, idle));
    tell(
      scene,
      fight,
      does === null ? `${names}: the roll counts as the turn.` : `${names}: pass, by standing orders.`,
    );
  }
  // The roll was their action, so its offers stay open.
  if (does === null) for (const one of idle) one.actedRound = fight.round;
  else passByChoice(scene, idle);
}
