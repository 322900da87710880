import type { Entry } from './records.js';
import { type Queries, queryJson } from './store.js';

const ENTRIES =
  'SELECT to_json(entry)::text AS json FROM "Entry" entry WHERE "campaignId" = $1 AND undoable AND NOT undone';

export async function lastUndoable(
  queries: Queries,
  campaignId: number,
  channelId: string,
): Promise<Entry | undefined> {
  const sql = `${ENTRIES} AND "channelId" = $2 ORDER BY id DESC LIMIT 1`;
  return (await queryJson<Entry>(queries, sql, campaignId, channelId))[0];
}

/** The later entries that still stand, oldest first. */
export function entriesAfter(queries: Queries, campaignId: number, id: number, most: number): Promise<Entry[]> {
  return queryJson<Entry>(queries, `${ENTRIES} AND id > $2 ORDER BY id LIMIT $3`, campaignId, id, most);
}

export async function markUndone(queries: Queries, campaignId: number, entry: Entry, by: number): Promise<void> {
  await queries.$executeRaw`
    WITH entry AS (UPDATE "Entry" SET undone = true, "undoneIn" = ${by}
      WHERE "campaignId" = ${campaignId} AND id = ${entry.id})
    UPDATE "Message" SET undone = true WHERE "campaignId" = ${campaignId} AND id = ANY(${entry.messageIds}::int[])`;
}

/** Its next redraw posts it anew, unless an edit is still on its way. */
export async function forgetPosted(queries: Queries, campaignId: number, id: number): Promise<void> {
  await queries.message.updateMany({
    where: { campaignId, id, dueAt: null },
    data: { discordId: null, at: { increment: 1 } },
  });
}
