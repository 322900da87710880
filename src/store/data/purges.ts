import { type Queries, queryJson, type Store } from '../store.js';
import { HISTORY, HISTORY_MODELS } from './rows.js';

/** A campaign that is still being imported, or already being deleted, has a `guildId` that no server has. */
export const IS_ON_A_SERVER = `"guildId" ~ '^\\d+$'`;

export const isServer = (guildId: string): boolean => /^\d+$/.test(guildId);

const DELETED_AT_ONCE = 200;
/** A purge that is begun and not finished is due again after this long. */
const RETRY_AFTER = 60 * 60 * 1000;

/** An earlier date stands. Returns how many were new. */
export async function schedulePurges(queries: Queries, guildIds: readonly string[], dueAt: number): Promise<number> {
  return queries.$executeRaw`INSERT INTO "Purge" ("guildId", "dueAt")
    SELECT DISTINCT "guildId", ${dueAt}::bigint FROM "Campaign" WHERE "guildId" = ANY(${guildIds}::text[])
    ON CONFLICT DO NOTHING`;
}

export async function cancelPurges(queries: Queries, guildIds: readonly string[]): Promise<number> {
  return queries.$executeRaw`DELETE FROM "Purge" WHERE "guildId" = ANY(${guildIds}::text[])`;
}

/** The servers with campaigns that Discord routes to one shard. */
export function serversOfShard(queries: Queries, shard: number, shardCount: number): Promise<string[]> {
  const sql = `SELECT to_json("guildId")::text AS json FROM "Campaign"
    WHERE CASE WHEN ${IS_ON_A_SERVER} THEN div("guildId"::numeric, 4194304) % $2::int = $1::int END GROUP BY "guildId"`;
  return queryJson<string>(queries, sql, shard, shardCount);
}

/** Takes one that is due, so that no other process does. */
export async function claimPurge(queries: Queries, now: number): Promise<string | undefined> {
  const sql = `WITH due AS (SELECT "guildId" FROM "Purge" WHERE "dueAt" <= $1::bigint LIMIT 1 FOR UPDATE SKIP LOCKED)
    UPDATE "Purge" SET "dueAt" = $2::bigint FROM due WHERE "Purge"."guildId" = due."guildId"
    RETURNING to_json(due."guildId")::text AS json`;
  return (await queryJson<string>(queries, sql, now, now + RETRY_AFTER))[0];
}

/** Takes the campaigns out of play in one step, unless their purge has been cancelled. */
async function setAside(store: Store, guildId: string, aside: string): Promise<void> {
  await store.$executeRaw`
    WITH purge AS (UPDATE "Purge" SET "guildId" = ${aside} WHERE "guildId" = ${guildId} RETURNING 1),
      gone AS (UPDATE "Campaign" SET "guildId" = ${aside}
        WHERE "guildId" = ${guildId} AND EXISTS (SELECT FROM purge) RETURNING id)
    DELETE FROM "Channel" WHERE "campaignId" IN (SELECT id FROM gone)`;
}

async function deleteByBatches(store: Store, id: number): Promise<void> {
  for (const model of HISTORY_MODELS.filter((one) => HISTORY[one] === 'id')) {
    const sql = `WITH gone AS (DELETE FROM "${model}" WHERE "campaignId" = $1 AND id = ANY(ARRAY(
        SELECT id FROM "${model}" WHERE "campaignId" = $1 AND id > $2 ORDER BY id LIMIT ${DELETED_AT_ONCE})) RETURNING id)
      SELECT COALESCE(to_json(max(id))::text, 'null') AS json FROM gone`;
    for (let last: number | null = 0; last !== null; ) [last = null] = await queryJson<number>(store, sql, id, last);
  }
  await store.campaign.deleteMany({ where: { id } });
}

/** Carries out a scheduled purge, a batch at a time so that nobody else waits for it. */
export async function purge(store: Store, guildId: string, now: number): Promise<void> {
  const aside = `gone:${now}:${guildId.split(':').at(-1)}`;
  await setAside(store, guildId, aside);
  for (const { id } of await store.campaign.findMany({ where: { guildId: aside }, select: { id: true } }))
    await deleteByBatches(store, id);
  await cancelPurges(store, [aside]);
}

/** Takes one campaign out of play at once, and then deletes it in the same way. */
export async function deleteCampaign(store: Store, id: number, now: number): Promise<void> {
  const aside = `deleted:${id}`;
  await store.$transaction(async (queries) => {
    await queries.campaign.updateMany({ where: { id }, data: { guildId: aside } });
    await queries.channel.deleteMany({ where: { campaignId: id } });
    await schedulePurges(queries, [aside], now + RETRY_AFTER);
  });
  await purge(store, aside, now);
}
