import { cancelPurges, claimPurge, isServer, purge, schedulePurges, serversOfShard } from '../../store/data/purges.js';
import type { Service } from '../core/request.js';

export const DAYS_KEPT = 30;
const KEPT = DAYS_KEPT * 24 * 60 * 60 * 1000;

/** Returns how many of the servers have campaigns, and had not been known to be gone. */
export const serversLeft = ({ store, now }: Service, guildIds: readonly string[]): Promise<number> =>
  schedulePurges(store, guildIds, now() + KEPT);

export const serversJoined = ({ store }: Service, guildIds: readonly string[]): Promise<number> =>
  cancelPurges(store, guildIds);

/** Catches up with what happened while a shard was away. `present` includes its servers that are in an outage. */
export async function shardReturned(
  service: Service,
  [shard, shardCount]: readonly [number, number],
  present: readonly string[],
): Promise<number> {
  await serversJoined(service, present);
  const here = new Set(present);
  const known = await serversOfShard(service.store, shard, shardCount);
  return serversLeft(
    service,
    known.filter((guildId) => !here.has(guildId)),
  );
}

/** Deletes one server's campaigns, if any are due. Discord has the last word, since its shard may be down. */
export async function purgeNext(service: Service, isStillIn: (guildId: string) => Promise<boolean>): Promise<boolean> {
  const { store, now } = service;
  const guildId = await claimPurge(store, now());
  if (guildId === undefined) return false;
  if (isServer(guildId) && (await isStillIn(guildId))) await serversJoined(service, [guildId]);
  else await purge(store, guildId, now());
  return true;
}
