import { warningLength } from '../../rules/pace/settings.js';
import type { Fight } from '../../rules/state.js';
import { timesOf } from '../../store/timers.js';
import { delaysIn, type Stretch, saveUptime, type Uptime, uptimesAfter } from '../../store/uptime.js';
import type { Draft } from '../core/draft.js';
import { laneOf } from '../core/lanes.js';
import type { Service } from '../core/request.js';

export type { Uptime };

/** A process saves its uptime this often. */
export const UPTIME_BEAT = 60_000;
/** A deadline that moves by less than this moves without a word. */
const WORTH_TELLING = 15 * 60_000;
const LOOK_AGAIN_AFTER = 5 * 60_000;

export const recordUptime = ({ store }: Service, uptime: Uptime): Promise<void> => saveUptime(store, uptime);

/** Discord's own rule for which shard has a server. */
const serves = ({ shardCount, shardIds }: Uptime, guildId: string): boolean =>
  shardIds.length === shardCount || shardIds.includes(Number((BigInt(guildId) >> 22n) % BigInt(shardCount)));

/** How much of `whole` lies in any of `up`, and in none of `down`. */
function timeIn(whole: Stretch, up: readonly Stretch[], down: readonly Stretch[]): number {
  const edges = [whole, ...up, ...down].flatMap(({ since, until }) => [since, until]);
  const moments = [...new Set(edges)].filter((at) => at >= whole.since && at <= whole.until).sort((a, b) => a - b);
  return moments.reduce((total, at, index) => {
    const holds = ({ since, until }: Stretch): boolean => since <= at && at < until;
    return up.some(holds) && !down.some(holds) ? total + (moments[index + 1] ?? at) - at : total;
  }, 0);
}

/** The deadline waits `until` then. With `tell`, the players are reminded of that. */
export interface Reprieve {
  readonly until: number;
  readonly tell: boolean;
}

/**
 * What a fight whose deadline has come is still owed, if anything. Its warning runs from its reminder, or with none
 * is the end of the wait, and only the time counts in which Edda could be reached there. `own` is this process's uptime.
 */
export async function reprieveOf(draft: Draft, fight: Fight, own: Uptime): Promise<Reprieve | null> {
  const { queries, state, now } = draft;
  const { id: campaignId, guildId } = state.campaign;
  const [deadlineAt, full] = [fight.deadlineAt ?? now, warningLength(state)];
  const reminder = fight.reminderId === null ? null : await timesOf(queries, { campaignId, id: fight.reminderId });
  const { at, outAt } = reminder ?? { at: deadlineAt - full, outAt: deadlineAt - full };
  const promised = deadlineAt - at;
  if (outAt === null) return { until: now + promised, tell: false };

  const sinceWarned = { since: outAt, until: now };
  const up = [{ ...own, until: now }, ...(await uptimesAfter(queries, outAt))].filter((one) => serves(one, guildId));
  const down = await delaysIn(queries, { campaignId, lane: laneOf(fight), afterId: fight.id }, sinceWarned);
  const owed = promised - timeIn(sinceWarned, up, down);
  if (owed <= 0) return null;
  if (up.every(({ until }) => until < now - 2 * UPTIME_BEAT)) return { until: now + LOOK_AGAIN_AFTER, tell: false };
  const tell = now + owed - (outAt + promised) >= WORTH_TELLING;
  // A few minutes at an unforeseen hour are of no use. More is given only once, or outages could put it off for ever.
  const least = tell && promised >= full ? full / 4 : 0;
  return { until: now + Math.max(owed, least), tell };
}
