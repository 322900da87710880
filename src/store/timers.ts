import type { MessageKey } from './outbox.js';
import type { Queries } from './store.js';

export interface Timer {
  readonly kind: 'fight' | 'ask' | 'nudge';
  readonly campaignId: number;
  /** The fight's or the ask's. */
  readonly id: number;
}

/** The longest overdue come first. Each part reads by an index. */
export function dueTimers(queries: Queries, now: number, most: number): Promise<Timer[]> {
  return queries.$queryRaw<Timer[]>`SELECT kind, "campaignId", id FROM (
      SELECT 'fight' AS kind, "campaignId", id, "dueAt" FROM "Fight" WHERE "dueAt" <= ${now}::bigint
      UNION ALL SELECT 'ask', "campaignId", id, "dueAt" FROM "Ask" WHERE "dueAt" <= ${now}::bigint
      UNION ALL SELECT 'nudge', id, 0, "nudgeAt" FROM "Campaign" WHERE "nudgeAt" <= ${now}::bigint
    ) due ORDER BY "dueAt" LIMIT ${most}::int`;
}

/** Moves a timer that is due at `now`, or with null stops it, and leaves nothing in the log. */
export async function postpone(queries: Queries, timer: Timer, now: number, to: number | null): Promise<void> {
  const { kind, campaignId, id } = timer;
  const change = { where: { campaignId, id, dueAt: { lte: now } }, data: { dueAt: to } };
  if (kind === 'fight') await queries.fight.updateMany(change);
  else if (kind === 'ask') await queries.ask.updateMany(change);
  else await queries.campaign.updateMany({ where: { id: campaignId, nudgeAt: { lte: now } }, data: { nudgeAt: to } });
}

/** When a message reached Discord: `now` while it is still on its way, and null if it never will. */
export async function outSince(queries: Queries, key: MessageKey, now: number): Promise<number | null> {
  const message = await queries.message.findFirst({ where: key, select: { postedAt: true, dueAt: true } });
  if (message?.postedAt) return Number(message.postedAt);
  return message?.dueAt ? now : null;
}

/** Whether something that was said in a lane before `since` has still not reached Discord. */
export async function isBehind(queries: Queries, campaignId: number, lane: string, since: number): Promise<boolean> {
  const where = { campaignId, lane, dueAt: { not: null }, discordId: null, at: { lt: since } };
  return (await queries.message.count({ where })) > 0;
}
