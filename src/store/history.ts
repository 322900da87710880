import type { Ask } from '../rules/pace/rows.js';
import type { Fight, Result } from '../rules/state.js';
import type { Post } from '../text/post.js';
import type { MessageKey } from './outbox.js';
import type { Entry, Message } from './records.js';
import { type Queries, queryJson } from './store.js';

/** A message as the record has it. */
export interface Passage
  extends Pick<Message, 'id' | 'lane' | 'kind' | 'post' | 'at' | 'channelId' | 'discordId' | 'undone' | 'parked'> {
  readonly result: Result | null;
  readonly ask: Ask | null;
  /** Whose input it came from. */
  readonly userId: string | null;
  /** Whoever can see this channel can see it. */
  readonly audienceId: string | null;
}

// Here and in `lastActs`, a range in place of `=` leaves the planner no index but the one that history does not lengthen.
const audienceOf = (channel: string): string => `(SELECT e."audienceId" FROM "Entry" e
  WHERE e."campaignId" = $1 AND e."channelId" BETWEEN ${channel} AND ${channel} AND e."audienceId" IS NOT NULL
  ORDER BY e."channelId", e.id LIMIT 1)`;

// An entry takes its id before any of its messages do.
const passagesOf = (messages: string): string => `SELECT json_build_object('id', id, 'lane', lane, 'kind', kind,
    'post', post, 'at', at, 'channelId', "channelId", 'discordId', "discordId", 'undone', undone, 'parked', parked,
    'result', (SELECT to_jsonb(r) - 'data' FROM "Result" r WHERE r."campaignId" = $1 AND r.id = m.id),
    'ask', (SELECT to_jsonb(a) FROM "Ask" a WHERE m.kind = 'ask' AND a."campaignId" = $1 AND a.id = m.id),
    'userId', (SELECT e."userId" FROM "Entry" e WHERE e."campaignId" = $1 AND e.id < m.id ORDER BY e.id DESC LIMIT 1),
    'audienceId', COALESCE(${audienceOf('m."channelId"')}, CASE WHEN m.lane NOT LIKE 'fight:%' THEN "channelId" ELSE
      (SELECT f."audienceId" FROM "Fight" f WHERE f."campaignId" = $1 AND f.id = substring(m.lane, 7)::int) END)
  )::text AS json FROM (SELECT * FROM "Message" WHERE "campaignId" = $1 AND ${messages}) m`;

export interface Stretch {
  /** Both ends are left out. */
  readonly after: number;
  readonly before: number;
  readonly most: number;
  readonly newestFirst?: boolean;
  readonly lanes?: readonly string[] | undefined;
}

export function passagesIn(queries: Queries, campaignId: number, stretch: Stretch): Promise<Passage[]> {
  const { after, before, most, newestFirst, lanes = null } = stretch;
  const order = `ORDER BY id ${newestFirst ? 'DESC' : 'ASC'}`;
  const sql = passagesOf(`id > $2 AND id < $3 AND ($5::text[] IS NULL OR lane = ANY($5)) ${order} LIMIT $4`);
  return queryJson<Passage>(queries, `${sql} ${order}`, campaignId, after, before, most, lanes);
}

export const passagesNamed = (queries: Queries, campaignId: number, ids: readonly number[]): Promise<Passage[]> =>
  queryJson<Passage>(queries, `${passagesOf('id = ANY($2::int[])')} ORDER BY id`, campaignId, ids);

/** What never reached Discord, newest first. */
export function parkedPassages(
  queries: Queries,
  campaignId: number,
  { before, since, most }: { before: number; since: number; most: number },
): Promise<Passage[]> {
  const sql = passagesOf(
    'parked = true AND "discordId" IS NULL AND id + 0 < $2 AND at > $3::bigint ORDER BY id + 0 DESC LIMIT $4',
  );
  return queryJson<Passage>(queries, `${sql} ORDER BY id DESC`, campaignId, before, since, most);
}

export async function audienceIn(queries: Queries, campaignId: number, channelId: string): Promise<string> {
  const sql = `SELECT to_json(COALESCE(${audienceOf('$2::text')}, $2::text))::text AS json`;
  return (await queryJson<string>(queries, sql, campaignId, channelId))[0] ?? channelId;
}

export type Act = Pick<Entry, 'id' | 'at' | 'messageIds'>;

/** The user's last inputs that changed the game or said something, newest first. */
export function lastActs(queries: Queries, campaignId: number, userId: string, most: number): Promise<Act[]> {
  const sql = `SELECT json_build_object('id', id, 'at', at, 'messageIds', "messageIds")::text AS json FROM "Entry"
    WHERE ("userId", "campaignId") <= ($1::text, $2::int) AND ("userId", "campaignId") >= ($1::text, $2::int)
      AND (undoable OR cardinality("messageIds") > 0)
    ORDER BY "userId" DESC, "campaignId" DESC, id DESC LIMIT $3`;
  return queryJson<Act>(queries, sql, userId, campaignId, most);
}

export async function recordStartedAt(queries: Queries, campaignId: number): Promise<number | undefined> {
  const sql = 'SELECT at::text AS json FROM "Entry" WHERE "campaignId" = $1 ORDER BY id LIMIT 1';
  return (await queryJson<number>(queries, sql, campaignId))[0];
}

export type FightOnRecord = Pick<Fight, 'id' | 'name' | 'threadId' | 'audienceId'>;

/** Oldest first. */
export function fightsOnRecord(queries: Queries, campaignId: number): Promise<FightOnRecord[]> {
  const sql = `SELECT json_build_object('id', id, 'name', name, 'threadId', "threadId", 'audienceId', "audienceId")::text AS json
    FROM "Fight" WHERE "campaignId" = $1 ORDER BY id`;
  return queryJson<FightOnRecord>(queries, sql, campaignId);
}

/** The campaigns in which the user has a hero or is a GM, newest first. */
export function campaignIdsOf(queries: Queries, userId: string): Promise<number[]> {
  const sql = `SELECT id::text AS json FROM (
      SELECT "campaignId" AS id FROM "Character" WHERE "ownerId" = $1::text AND NOT retired
      UNION SELECT id FROM "Campaign" WHERE "gmIds" @> ARRAY[$1::text]) own ORDER BY id DESC`;
  return queryJson<number>(queries, sql, userId);
}

/** Once the post is on Discord, `replyToken` is how its writer hears that the edit failed. */
export async function rewritePost(queries: Queries, key: MessageKey, post: Post, replyToken: string): Promise<void> {
  await queries.$executeRaw`UPDATE "Message" SET post = ${JSON.stringify(post)}::jsonb,
      "replyToken" = CASE WHEN "discordId" IS NULL THEN "replyToken" ELSE ${replyToken}::text END,
      parked = parked AND "discordId" IS NULL
    WHERE "campaignId" = ${key.campaignId} AND id = ${key.id}`;
}
