import type { Fight, State } from '../../rules/state.js';

/** The GM's private thread. */
export const GM_LANE = 'gm';

export const laneOf = (fight: Pick<Fight, 'id'>): string => `fight:${fight.id}`;

export const fightIdOf = (lane: string): number | null => (lane.startsWith('fight:') ? Number(lane.slice(6)) : null);

export const directLane = (userId: string): string => `dm:${userId}`;

/** Whose direct messages the lane is, if anyone's. */
export const recipientOf = (lane: string): string | null => (lane.startsWith('dm:') ? lane.slice(3) : null);

/** Null while the lane's thread, or conversation, is still to be opened. */
export function channelOf(state: State, lane: string): string | null {
  if (lane === GM_LANE) return state.campaign.gmThreadId;
  if (recipientOf(lane)) return null;
  const fightId = fightIdOf(lane);
  return fightId === null ? lane : (state.fights.get(fightId)?.threadId ?? null);
}
