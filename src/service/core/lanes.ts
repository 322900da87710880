import type { Fight, State } from '../../rules/state.js';

/** The GM's private thread. */
export const GM_LANE = 'gm';

export const laneOf = (fight: Pick<Fight, 'id'>): string => `fight:${fight.id}`;

export const fightIdOf = (lane: string): number | null => (lane.startsWith('fight:') ? Number(lane.slice(6)) : null);

/** Null while the lane's thread is still to be opened. */
export function channelOf(state: State, lane: string): string | null {
  if (lane === GM_LANE) return state.campaign.gmThreadId;
  const fightId = fightIdOf(lane);
  return fightId === null ? lane : (state.fights.get(fightId)?.threadId ?? null);
}
