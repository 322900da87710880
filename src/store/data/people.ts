import type { Character, Result } from '../../rules/state.js';
import type { Post } from '../../text/post.js';
import type { Entry } from '../records.js';
import { type Queries, queryJson } from '../store.js';
import { IS_ON_A_SERVER } from './purges.js';
import { BATCH_ROWS, type Model, type Row } from './rows.js';

/** Tables whose rows are wholly one person's, by their `userId`, under the names that their export gives them. */
export const OWN_ROWS = {
  PlayerMacro: 'macros',
  RecentRolls: 'recentRolls',
  HeroDraft: 'drafts',
  Absence: 'absences',
  Subscriber: 'directMessages',
} as const satisfies Partial<Record<Model, string>>;

export type OwnRows = Record<(typeof OWN_ROWS)[keyof typeof OWN_ROWS], Row[]>;

export async function ownRows(queries: Queries, userId: string): Promise<OwnRows> {
  const parts = Object.entries(OWN_ROWS).map(
    ([model, name]) =>
      `'${name}', ARRAY(SELECT to_jsonb(one) - 'userId' FROM "${model}" one WHERE "userId" = $1::text ORDER BY one)`,
  );
  return (await queryJson<OwnRows>(queries, `SELECT json_build_object(${parts})::text AS json`, userId))[0] as OwnRows;
}

export async function deleteOwnRows(queries: Queries, userId: string): Promise<void> {
  for (const model of Object.keys(OWN_ROWS))
    await queries.$executeRawUnsafe(`DELETE FROM "${model}" WHERE "userId" = $1::text`, userId);
}

export type OwnHero = Pick<Character, 'id' | 'name' | 'kind' | 'retired' | 'portrait' | 'sheet'> & {
  readonly pools: readonly Row[];
  readonly macros: readonly Row[];
};

/** A person's part in one campaign. */
export interface Part {
  readonly id: number;
  readonly name: string;
  readonly guildId: string;
  readonly ruleset: string;
  readonly isGm: boolean;
  readonly isOnlyGm: boolean;
  readonly entries: number;
  readonly heroes: readonly OwnHero[];
}

const ofHero = (model: Model): string => `ARRAY(SELECT to_jsonb(one) - 'campaignId' - 'characterId' FROM "${model}" one
  WHERE one."campaignId" = c.id AND one."characterId" = hero.id ORDER BY name)`;

const PARTS = `SELECT json_build_object('id', id, 'name', name, 'guildId', "guildId", 'ruleset', ruleset,
    'isGm', $1::text = ANY("gmIds"), 'isOnlyGm', "gmIds" = ARRAY[$1::text],
    'entries', (SELECT count(*) FROM "Entry" WHERE "userId" = $1::text AND "campaignId" = c.id),
    'heroes', ARRAY(SELECT to_jsonb(hero) - 'campaignId' - 'ownerId'
        || jsonb_build_object('pools', ${ofHero('Pool')}, 'macros', ${ofHero('HeroMacro')})
      FROM "Character" hero WHERE "ownerId" = $1::text AND "campaignId" = c.id ORDER BY hero.id))::text AS json
  FROM "Campaign" c WHERE ${IS_ON_A_SERVER} AND id = ANY(ARRAY(
    SELECT id FROM "Campaign" WHERE "peopleIds" @> ARRAY[$1::text]
    UNION SELECT "campaignId" FROM "Entry" WHERE "userId" = $1::text
    UNION SELECT "campaignId" FROM "Character" WHERE "ownerId" = $1::text))
  ORDER BY id`;

/** Every campaign that names the person, on any server. */
export const partsOf = (queries: Queries, userId: string): Promise<Part[]> => queryJson<Part>(queries, PARTS, userId);

export interface OwnEntry extends Pick<Entry, 'id' | 'at' | 'channelId' | 'summary' | 'secret' | 'undone'> {
  readonly posts: readonly Post[];
  readonly results: readonly Result[];
  /** The narration of actions that it held. */
  readonly held: readonly string[];
}

// A subquery for each id leaves the planner no way but the primary key. A redo also lists earlier messages, which others wrote.
const sentBy = (model: Model, value: string): string => `array_remove(ARRAY(
  SELECT (SELECT ${value} FROM "${model}" one WHERE one."campaignId" = $2 AND one.id = sent) FROM unnest("messageIds") sent
  WHERE sent > own.id), NULL)`;

const OWN_ENTRIES = `SELECT json_build_object('id', id, 'at', at, 'channelId', "channelId", 'summary', summary,
    'secret', secret, 'undone', undone,
    'held', jsonb_path_query_array(changes, '$[*] ? (@.table == "holds" && @.before == null).after.say ? (@.type() == "string")'),
    'posts', ${sentBy('Message', `CASE WHEN kind = 'say' THEN post END`)},
    'results', ${sentBy('Result', `to_jsonb(one) - 'data'`)})::text AS json
  FROM (SELECT * FROM "Entry" WHERE "userId" = $1::text AND "campaignId" = $2 AND id > $3 ORDER BY id LIMIT ${BATCH_ROWS}) own
  ORDER BY id`;

export async function* entriesBy(
  queries: Queries,
  userId: string,
  campaignId: number,
  after: number,
): AsyncGenerator<OwnEntry> {
  for (let last: number | undefined = after; last !== undefined; ) {
    const batch: OwnEntry[] = await queryJson<OwnEntry>(queries, OWN_ENTRIES, userId, campaignId, last);
    yield* batch;
    last = batch.at(-1)?.id;
  }
}

export async function deleteMessages(queries: Queries, campaignId: number, ids: number[]): Promise<void> {
  if (ids.length > 0) await queries.message.deleteMany({ where: { campaignId, id: { in: ids } } });
}

/** Drops the last links between a person and a campaign, and what they wrote that is not in its history. */
export async function forgetIn(
  queries: Queries,
  campaignId: number,
  { userId, heroIds, narration }: { userId: string; heroIds: number[]; narration: string[] },
): Promise<void> {
  await queries.heroMacro.deleteMany({ where: { campaignId, characterId: { in: heroIds } } });
  await queries.heroDraft.deleteMany({ where: { campaignId, heroId: { in: heroIds } } });
  await queries.$executeRaw`UPDATE "Hold" SET say = NULL WHERE "campaignId" = ${campaignId} AND say = ANY(${narration}::text[])`;
  await queries.$executeRaw`UPDATE "Campaign" SET "peopleIds" = array_remove("peopleIds", ${userId}::text) WHERE id = ${campaignId}`;
}
