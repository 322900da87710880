import { Refusal } from '../../text/refusal.js';
import { endTurn, requireRunning } from '../act.js';
import type { Scene } from '../scene.js';
import { type Character, type Combatant, characterOf, type Fight, newId, openFights, type Side } from '../state.js';
import type { Band } from './foe-list.js';
import { everyoneIn, isStopped, whoIsUp } from './order.js';
import { addFoes, leaveFight, seatHero } from './roster.js';
import { call } from './turns.js';

export const MOST_FIGHTS = 10;

export interface Opening extends Pick<Fight, 'name' | 'channelId' | 'threadId' | 'audienceId'> {
  readonly heroes: readonly Character[];
  readonly foes: readonly Band[];
  readonly surprise: Side | null;
}

export function startFight(scene: Scene, { heroes, foes, ...where }: Opening): Fight {
  if (openFights(scene.state).length >= MOST_FIGHTS) {
    throw new Refusal(`A campaign runs at most ${MOST_FIGHTS} fights at once. End one with /combat end.`);
  }
  const fight: Fight = {
    id: newId(scene.state),
    ...where,
    openingId: null,
    trackerId: null,
    ended: false,
    paused: null,
    decided: null,
    round: where.surprise ? 0 : 1,
    block: 0,
    blockIds: [],
    heardRound: 1,
    fightOn: false,
    gone: null,
    deadlineAt: null,
    reminderId: null,
    dueAt: null,
  };
  scene.state.fights.set(fight.id, fight);
  for (const hero of heroes) seatHero(scene, fight, hero);
  addFoes(scene, fight, foes, 'foes', false);
  return fight;
}

/** The GM moves the fight on: whoever is up loses their turn, and a decided fight is played on. */
export function skipBlock(scene: Scene, fight: Fight): Combatant[] {
  requireRunning(fight);
  const stopped = isStopped(fight);
  const skipped = stopped ? [] : whoIsUp(scene, fight);
  if (stopped) fight.decided = 'ignored';
  if (stopped && whoIsUp(scene, fight).length > 0) call(scene, fight);
  endTurn(
    scene,
    skipped.map(({ id }) => id),
  );
  return skipped;
}

export function resumeFight(scene: Scene, fight: Fight): void {
  fight.paused = null;
  if (!isStopped(fight) && whoIsUp(scene, fight).length > 0) call(scene, fight);
}

/** A person has done something, which lifts the pause of a fight that nobody was playing. */
export function hear(scene: Scene, fight: Fight): void {
  fight.heardRound = Math.max(fight.heardRound, fight.round);
  if (fight.paused === 'idle') resumeFight(scene, fight);
}

export function endFight(scene: Scene, fight: Fight): void {
  fight.ended = true;
  for (const { id } of everyoneIn(scene.state, fight)) leaveFight(scene, characterOf(scene.state, id));
}
