import type { MessageKey } from './outbox.js';
import { type Queries, queryJson } from './store.js';

export interface Timer {
  /** `clock` belongs to no campaign. It is due when a moment is on record that a right clock could not have set. */
  readonly kind: 'fight' | 'ask' | 'nudge' | 'absence' | 'clock';
  readonly campaignId: number;
  /** The fight's, the ask's or the absence's. */
  readonly id: number;
}

/** The latest moments that a right clock could have set by now. */
export interface Horizon {
  readonly now: number;
  /** For the outbox, whose waits are short. */
  readonly near: number;
  /** For timers and purges. */
  readonly far: number;
}

// BETWEEN shows the planner that few rows are due, even before it has statistics.
const IS_DUE = `"dueAt" BETWEEN 0 AND ${Number.MAX_SAFE_INTEGER}`;
/** A campaign that is being imported or deleted has a prefix in its `guildId`. */
const IS_IN_PLAY = `NOT EXISTS (SELECT FROM "Campaign" WHERE id = "campaignId" AND "guildId" LIKE '%:%')`;

const DUE = `SELECT json_build_object('kind', kind, 'campaignId', "campaignId", 'id', id)::text AS json FROM (
    SELECT 'fight' AS kind, "campaignId", id, "dueAt" FROM "Fight" WHERE "dueAt" <= $1::bigint
    UNION ALL SELECT 'ask', "campaignId", id, "dueAt" FROM "Ask" WHERE "dueAt" <= $1::bigint
    UNION ALL SELECT 'nudge', id, 0, "nudgeAt" FROM "Campaign" WHERE "nudgeAt" <= $1::bigint
    UNION ALL SELECT 'absence', "campaignId", id, NULL FROM "Absence" WHERE until <= $1::bigint AND ${IS_IN_PLAY}
    UNION ALL SELECT 'clock', 0, 0, 0 WHERE
      $2::bigint < GREATEST((SELECT max(until) FROM "Uptime"),
        (SELECT max(GREATEST("dueAt", "leasedUntil")) FROM "Message" WHERE ${IS_DUE}))
      OR $3::bigint < GREATEST((SELECT max("dueAt") FROM "Fight"), (SELECT max("dueAt") FROM "Ask"),
        (SELECT max("nudgeAt") FROM "Campaign"), (SELECT max("dueAt") FROM "Purge"))
  ) due ORDER BY "dueAt" NULLS LAST LIMIT $4::int`;

/** The longest overdue come first, and absences last. Each part reads by an index. */
export const dueTimers = (queries: Queries, { now, near, far }: Horizon, most: number): Promise<Timer[]> =>
  queryJson<Timer>(queries, DUE, now, near, far, most);

/** Moves a timer that is due at `now`, or with null stops it, and leaves nothing in the log. An absence keeps its end. */
export async function postpone(queries: Queries, timer: Timer, now: number, to: number | null): Promise<void> {
  const { kind, campaignId, id } = timer;
  const change = { where: { campaignId, id, dueAt: { lte: now } }, data: { dueAt: to } };
  if (kind === 'fight') await queries.fight.updateMany(change);
  else if (kind === 'ask') await queries.ask.updateMany(change);
  else if (kind === 'nudge')
    await queries.campaign.updateMany({ where: { id: campaignId, nudgeAt: { lte: now } }, data: { nudgeAt: to } });
}

/** When a message was written, and when it reached Discord: null while it is still on its way. */
export async function timesOf(queries: Queries, key: MessageKey): Promise<{ at: number; outAt: number | null } | null> {
  const message = await queries.message.findFirst({ where: key, select: { at: true, postedAt: true, dueAt: true } });
  if (!message) return null;
  const { at, postedAt, dueAt } = message;
  return { at: Number(at), outAt: postedAt === null && dueAt !== null ? null : Number(postedAt ?? at) };
}

/** The campaigns in which anything waits for a moment that is still to come. */
export function campaignsWaiting(queries: Queries, now: number): Promise<number[]> {
  const sql = `SELECT "campaignId"::text AS json FROM (
      SELECT "campaignId" FROM "Fight" WHERE GREATEST("dueAt", "deadlineAt") > $1::bigint
      UNION SELECT "campaignId" FROM "Ask" WHERE "dueAt" > $1::bigint
      UNION SELECT id FROM "Campaign" WHERE "nudgeAt" > $1::bigint
      UNION SELECT "campaignId" FROM "Absence" WHERE until > $1::bigint
      UNION SELECT "campaignId" FROM "Result" WHERE open AND "expiresAt" > $1::bigint
    ) waiting WHERE ${IS_IN_PLAY}`;
  return queryJson<number>(queries, sql, now);
}

/** When the row with this id was made: ids are in order, and an entry takes its own first. */
export async function madeAt(queries: Queries, campaignId: number, id: number): Promise<number> {
  const where = { campaignId, id: { lt: id } };
  return Number((await queries.entry.findFirst({ where, orderBy: { id: 'desc' }, select: { at: true } }))?.at ?? 0);
}

/** Brings back the moments past the horizon that are no part of a game. */
export async function bringBack(queries: Queries, { now, near, far }: Horizon, purgeAt: number): Promise<void> {
  const sql = `WITH outbox AS (UPDATE "Message" SET "dueAt" = $1::bigint,
        "leasedUntil" = CASE WHEN "leasedUntil" > $2::bigint THEN 0 ELSE "leasedUntil" END
      WHERE ${IS_DUE} AND GREATEST("dueAt", "leasedUntil") > $2::bigint),
    purges AS (UPDATE "Purge" SET "dueAt" = $4::bigint WHERE "dueAt" > $3::bigint)
    UPDATE "Uptime" SET since = LEAST(since, $1::bigint), until = $1::bigint WHERE until > $2::bigint`;
  await queries.$executeRawUnsafe(sql, now, near, far, purgeAt);
}
