import { type Queries, queryJson } from './store.js';

export interface Stretch {
  readonly since: number;
  readonly until: number;
}

/** A stretch in which one process could be reached, by the servers of its shards. */
export interface Uptime extends Stretch {
  readonly id: string;
  readonly shardCount: number;
  readonly shardIds: readonly number[];
}

/** Well past the longest warning. */
const KEPT = 60 * 24 * 60 * 60 * 1000;

export async function saveUptime(queries: Queries, { id, shardCount, shardIds, since, until }: Uptime): Promise<void> {
  await queries.$executeRaw`WITH old AS (DELETE FROM "Uptime" WHERE until < ${until - KEPT}::bigint AND id <> ${id})
    INSERT INTO "Uptime" (id, "shardCount", "shardIds", since, until)
    VALUES (${id}, ${shardCount}::int, ${shardIds}::int[], ${since}::bigint, ${until}::bigint)
    ON CONFLICT (id) DO UPDATE SET until = EXCLUDED.until`;
}

export const uptimesAfter = (queries: Queries, moment: number): Promise<Uptime[]> =>
  queryJson<Uptime>(queries, 'SELECT to_json(u)::text AS json FROM "Uptime" u WHERE until > $1::bigint', moment);

/** A post is held up if it takes longer than this to reach Discord. */
export const USUAL_DELAY = 60_000;

/** The stretches in which a lane's posts were held up. Only the messages after `afterId` are read. */
export function delaysIn(
  queries: Queries,
  { campaignId, lane, afterId }: { readonly campaignId: number; readonly lane: string; readonly afterId: number },
  { since, until }: Stretch,
): Promise<Stretch[]> {
  const sql = `SELECT to_json(delay)::text AS json FROM (
      SELECT at AS since, COALESCE("postedAt", $5::bigint) AS until FROM "Message"
      WHERE "campaignId" = $1 AND lane = $2 AND id > $3 AND ("discordId" IS NOT NULL OR "dueAt" IS NOT NULL)
    ) delay WHERE until BETWEEN $4::bigint AND $5::bigint AND until - since > ${USUAL_DELAY}`;
  return queryJson<Stretch>(queries, sql, campaignId, lane, afterId, since, until);
}
