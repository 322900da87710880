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

export interface Undoing {
  readonly undone: Entry;
  readonly undo: Entry;
  /** Something else has been done in its channel since. A redo does not count, so that several can follow each other. */
  readonly isOvertaken: boolean;
}

export async function undoingOf(queries: Queries, campaignId: number, undoneId: number): Promise<Undoing | undefined> {
  const later = 'SELECT * FROM "Entry" WHERE "campaignId" = $1 AND "channelId" = undo."channelId" AND id > undo.id';
  const sql = `SELECT json_build_object('undone', earlier, 'undo', undo, 'isOvertaken', EXISTS (
      SELECT FROM (${later}) one WHERE one.undoable AND NOT one.undone
        AND NOT EXISTS (SELECT FROM (${later}) other WHERE other."undoneIn" = one.id)))::text AS json
    FROM "Entry" earlier JOIN "Entry" undo ON undo."campaignId" = $1 AND undo.id = earlier."undoneIn"
    WHERE earlier."campaignId" = $1 AND earlier.id = $2`;
  return (await queryJson<Undoing>(queries, sql, campaignId, undoneId))[0];
}

/** The entry stays undone, and `by` takes over its messages and the hero's draft that it saved. */
export async function markRedone(
  queries: Queries,
  campaignId: number,
  { undone, undo }: Undoing,
  by: number,
): Promise<void> {
  await queries.$executeRaw`
    WITH entry AS (UPDATE "Entry" SET undone = true, "undoneIn" = ${by} WHERE "campaignId" = ${campaignId} AND id = ${undo.id}),
      draft AS (UPDATE "HeroDraft" SET "savedIn" = ${by} WHERE "campaignId" = ${campaignId} AND "savedIn" = ${undone.id})
    UPDATE "Message" SET undone = false WHERE "campaignId" = ${campaignId} AND id = ANY(${undone.messageIds}::int[])`;
}

/** Its next redraw posts it anew, unless an edit is still on its way. */
export async function forgetPosted(queries: Queries, campaignId: number, id: number): Promise<void> {
  await queries.message.updateMany({
    where: { campaignId, id, dueAt: null },
    data: { discordId: null, at: { increment: 1 } },
  });
}

/** The ask whose tally holds the result, or 0. */
export async function askAnsweredBy(queries: Queries, campaignId: number, resultId: number): Promise<number> {
  const where = { campaignId, id: { lt: resultId }, tally: { array_contains: [{ resultId }] } };
  return (await queries.ask.findFirst({ where, orderBy: { id: 'desc' }, select: { id: true } }))?.id ?? 0;
}

/** An entry takes its id first, so the one that made a row is the last with a lower id. */
export async function entryThatMade(queries: Queries, campaignId: number, rowId: number): Promise<Entry | undefined> {
  const sql = 'SELECT to_json(entry)::text AS json FROM "Entry" entry WHERE "campaignId" = $1 AND id < $2';
  return (await queryJson<Entry>(queries, `${sql} ORDER BY id DESC LIMIT 1`, campaignId, rowId))[0];
}
