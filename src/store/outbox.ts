import type { Result } from '../rules/state.js';
import type { Message } from './records.js';
import { type Queries, queryJson } from './store.js';

export interface MessageKey {
  readonly campaignId: number;
  readonly id: number;
}

export interface Claimed extends Message, MessageKey {
  readonly result: Result | null;
  readonly queue: string;
}

export interface Posted {
  readonly channelId: string;
  readonly discordId: string;
  readonly webhookId?: string;
}

// A lane's posts are one queue, and its edits two more: Discord rations the edits of messages over an hour old.
const QUEUE = `m."campaignId"::text || ' ' || lane || CASE WHEN "discordId" IS NULL THEN ' posts'
  WHEN at < $2::bigint - 3600000 THEN ' old edits' ELSE ' edits' END`;

// A post waits for the earlier posts of its lane. An edit waits for nothing.
// Only each lane's first post is checked, or a long lane would cost its length squared.
// BETWEEN shows the planner that few rows are due, even before it has statistics.
const CLAIM = `WITH firsts AS (
    SELECT "campaignId", min(id) AS id FROM "Message" m
    WHERE "dueAt" BETWEEN 0 AND $1::bigint AND "leasedUntil" <= $2::bigint AND ${QUEUE} NOT IN (SELECT unnest($5::text[]))
    GROUP BY "campaignId", lane, CASE WHEN "discordId" IS NOT NULL THEN id END ORDER BY min("dueAt")),
  due AS (SELECT one.* FROM firsts, LATERAL (
    SELECT "campaignId", id FROM "Message" m
    WHERE m."campaignId" = firsts."campaignId" AND m.id = firsts.id
      AND "dueAt" + 0 <= $1::bigint AND "leasedUntil" <= $2::bigint AND ("discordId" IS NOT NULL OR NOT EXISTS (
      SELECT FROM "Message" earlier WHERE earlier."campaignId" = m."campaignId" AND earlier."dueAt" IS NOT NULL
        AND earlier.lane = m.lane AND earlier.id + 0 < m.id AND earlier."discordId" IS NULL))
    FOR UPDATE SKIP LOCKED) one LIMIT $4)
  UPDATE "Message" m SET "leasedUntil" = $3::bigint, attempts = attempts + 1 FROM due
  WHERE m."campaignId" = due."campaignId" AND m.id = due.id
  RETURNING (to_jsonb(m) || jsonb_build_object('queue', ${QUEUE}, 'result',
    (SELECT r FROM "Result" r WHERE r."campaignId" = m."campaignId" AND r.id = m.id)))::text AS json`;

export interface Claim {
  readonly now: number;
  readonly dueBy: number;
  readonly until: number;
  readonly most: number;
  /** Queues to pass over. */
  readonly except: readonly string[];
}

export const claimDue = (queries: Queries, { dueBy, now, until, most, except }: Claim): Promise<Claimed[]> =>
  queryJson<Claimed>(queries, CLAIM, dueBy, now, until, most, except);

/** It passes over rows that a change has locked: waiting for them, with others held, could deadlock with it. */
export async function extendLeases(queries: Queries, keys: readonly MessageKey[], until: number): Promise<void> {
  await queries.$executeRaw`UPDATE "Message" SET "leasedUntil" = ${until}::bigint WHERE ("campaignId", id) IN (
    SELECT "campaignId", id FROM "Message" m
    JOIN unnest(${keys.map((key) => key.campaignId)}::int[], ${keys.map((key) => key.id)}::int[]) held ("campaignId", id)
      USING ("campaignId", id)
    WHERE "leasedUntil" > 0 FOR UPDATE OF m SKIP LOCKED)`;
}

export async function backlogOf(queries: Queries, now: number): Promise<{ due: number; oldestMs: number }> {
  const { _count, _min } = await queries.message.aggregate({
    where: { dueAt: { lte: now } },
    _count: true,
    _min: { dueAt: true },
  });
  return { due: _count, oldestMs: now - Number(_min.dueAt ?? now) };
}

/** Records that `version` is on Discord, or with no `posted` that it need not be. A newer version stays due. */
export async function markDelivered(
  queries: Queries,
  { campaignId, id, version }: MessageKey & Pick<Message, 'version'>,
  posted: Posted | null,
  now: number,
): Promise<void> {
  await queries.$executeRaw`UPDATE "Message"
    SET "channelId" = COALESCE(${posted?.channelId ?? null}::text, "channelId"),
      "discordId" = COALESCE(${posted?.discordId ?? null}::text, "discordId"),
      "webhookId" = COALESCE(${posted?.webhookId ?? null}::text, "webhookId"),
      "postedAt" = COALESCE("postedAt", ${now}::bigint),
      "replyToken" = NULL, "leasedUntil" = 0, attempts = 0,
      "dueAt" = CASE WHEN version > ${version}::int THEN ${now}::bigint END
    WHERE "campaignId" = ${campaignId} AND id = ${id}`;
}

type Rescheduling = Pick<Message, 'dueAt'> &
  Partial<Pick<Message, 'lane' | 'channelId' | 'discordId' | 'replyToken' | 'parked' | 'at'>>;

export async function reschedule(queries: Queries, { campaignId, id }: MessageKey, how: Rescheduling): Promise<void> {
  await queries.message.updateMany({ where: { campaignId, id }, data: { ...how, leasedUntil: 0 } });
}

export async function parkLane(queries: Queries, campaignId: number, lane: string): Promise<void> {
  const where = { campaignId, lane, dueAt: { not: null } };
  await queries.message.updateMany({ where, data: { parked: true, dueAt: null, leasedUntil: 0, attempts: 0 } });
}

/** What could not be said goes out after all, in the lane's present thread. Calls to turns long past do not. */
export async function unparkLane(
  queries: Queries,
  campaignId: number,
  lane: string,
  { channelId, dueAt }: Pick<Message, 'channelId' | 'dueAt'>,
): Promise<void> {
  await queries.$executeRaw`UPDATE "Message"
    SET parked = false, "replyToken" = NULL, "dueAt" = CASE WHEN kind <> 'call' THEN ${dueAt}::bigint END,
      "channelId" = CASE WHEN "discordId" IS NULL THEN ${channelId}::text ELSE "channelId" END
    WHERE "campaignId" = ${campaignId} AND lane = ${lane} AND (parked OR "dueAt" IS NOT NULL)`;
}

export function findMessage(
  queries: Queries,
  where: MessageKey | { readonly campaignId: number; readonly discordId: string },
): Promise<Pick<Message, 'id' | 'channelId' | 'discordId'> | null> {
  return queries.message.findFirst({ where, select: { id: true, channelId: true, discordId: true } });
}
