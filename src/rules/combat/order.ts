import type { Situation } from '../scene.js';
import { type Combatant, characterOf, type Fight, type State } from '../state.js';

export function byPlace(a: Combatant, b: Combatant): number {
  const differs = a.rank.findIndex((value, index) => value !== b.rank[index]);
  if (differs >= 0) return (b.rank[differs] ?? 0) - (a.rank[differs] ?? 0);
  return a.seat - b.seat || a.id - b.id;
}

/** Everyone in the fight in order, the hidden included. */
export const everyoneIn = (state: State, fight: Fight): Combatant[] =>
  [...state.combatants.values()].filter(({ fightId }) => fightId === fight.id).sort(byPlace);

/** The order as the table knows it. */
export const orderOf = (state: State, fight: Fight): Combatant[] =>
  everyoneIn(state, fight).filter(({ hidden }) => !hidden);

export const isStanding = (situation: Situation, { id }: Pick<Combatant, 'id'>): boolean =>
  situation.rules.play.fallen(situation, characterOf(situation.state, id)) === null;

export const isAble = (situation: Situation, combatant: Combatant): boolean =>
  isStanding(situation, combatant) &&
  situation.rules.play.helpless(situation, characterOf(situation.state, combatant.id)) === null;

/** It is decided, and the GM has not chosen to play on. */
export const isStopped = ({ decided }: Fight): boolean => decided !== null && decided !== 'ignored';

/** Whether turns are being played. */
export const isUnderWay = (fight: Fight): boolean => !fight.ended && !fight.paused && !isStopped(fight);

/** Those in the open block whom the table is waiting for. */
export function whoIsUp(situation: Situation, fight: Fight): Combatant[] {
  return fight.blockIds
    .flatMap((id) => situation.state.combatants.get(id) ?? [])
    .filter(({ fightId, hidden, actedRound }) => fightId === fight.id && !hidden && actedRound < fight.round)
    .filter((combatant) => isAble(situation, combatant));
}

/** Neighbours who share a place, together. */
export function placesOf(combatants: readonly Combatant[]): [Combatant, ...Combatant[]][] {
  const places = new Map<number, [Combatant, ...Combatant[]]>();
  for (const combatant of combatants) {
    const place = places.get(combatant.seat);
    if (place) place.push(combatant);
    else places.set(combatant.seat, [combatant]);
  }
  return [...places.values()];
}
