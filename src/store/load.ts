import { type Campaign, type State, stateOf, type Table, type Tables } from '../rules/state.js';
import { type Queries, queryJson } from './store.js';

/** A campaign by its id, or by a channel or thread where it is played. */
export type Whereabouts =
  { readonly campaignId: number } | { readonly channelId: string; readonly parentId: string | null };

export interface Extras {
  /** Retired characters, ended fights, closed results and own foes to load as well. */
  readonly ids?: readonly number[];
  readonly foes?: boolean;
}

export interface Loaded {
  readonly state: State;
  /** The interaction is already in the log. */
  readonly repeated: boolean;
}

// A thread with a campaign of its own does not follow its parent's.
const CAMPAIGN_ID = `COALESCE($1::int,
  (SELECT "campaignId" FROM "Channel" WHERE id = $2::text), (SELECT "campaignId" FROM "Channel" WHERE id = $3::text))`;

const OURS = '"campaignId" = (SELECT id FROM campaign)';

const liveOrListed = (table: string, isLive: string, ids: string): string =>
  `SELECT * FROM "${table}" WHERE ${OURS} AND ${isLive}
   UNION ALL SELECT * FROM "${table}" WHERE ${OURS} AND id = ANY(${ids}) AND (${isLive}) IS NOT TRUE`;

/** Each reads by an index that history does not lengthen. */
const ROWS: Record<Table, string> = {
  results: liveOrListed('Result', 'open = true', '$4::int[]'),
  characters: liveOrListed(
    'Character',
    'retired = false',
    '$4::int[] || ARRAY(SELECT unnest("characterIds") FROM results)',
  ),
  pools: `SELECT * FROM "Pool" WHERE ${OURS} AND "characterId" = ANY(ARRAY(SELECT id FROM characters))`,
  fights: liveOrListed('Fight', 'ended = false', '$4::int[]'),
  combatants: `SELECT * FROM "Combatant" WHERE ${OURS}`,
  holds: `SELECT * FROM "Hold" WHERE ${OURS} ORDER BY id`,
  absences: `SELECT * FROM "Absence" WHERE ${OURS}`,
  subscribers: `SELECT * FROM "Subscriber" WHERE ${OURS}`,
  asks: `${liveOrListed('Ask', 'open = true', '$4::int[]')} ORDER BY id`,
  foes: liveOrListed('Foe', '$5::boolean', '$4::int[]'),
  randomTables: `SELECT * FROM "RandomTable" WHERE ${OURS} AND id = ANY($4::int[])`,
};

const tables = Object.entries(ROWS);

const LOAD = `WITH campaign AS (SELECT * FROM "Campaign" WHERE id = ${CAMPAIGN_ID}),
  ${tables.map(([table, rows]) => `${table} AS (${rows})`).join(',\n')}
  SELECT json_build_object('campaign', campaign,
    'repeated', EXISTS (SELECT FROM "Entry" WHERE "interactionId" = $6::text),
    ${tables.map(([table]) => `'${table}', (SELECT json_agg(one) FROM ${table} one)`).join(',\n')}
  )::text AS json FROM campaign`;

const LOCK = `SELECT id FROM "Campaign" WHERE id = ${CAMPAIGN_ID} FOR NO KEY UPDATE`;

const valuesOf = (where: Whereabouts): unknown[] =>
  'campaignId' in where ? [where.campaignId, null, null] : [null, where.channelId, where.parentId];

/** Waits for the campaign's other changes. It is a statement of its own, so that the load after it sees them. */
export async function lockCampaign(transaction: Queries, where: Whereabouts): Promise<number | null> {
  const [row] = await transaction.$queryRawUnsafe<{ id: number }[]>(LOCK, ...valuesOf(where));
  return row?.id ?? null;
}

type Rows = { [T in Table]: Tables[T][] | null };

/** All of a campaign that is in play, in one statement. */
export async function loadState(
  queries: Queries,
  where: Whereabouts,
  { ids = [], foes = false }: Extras = {},
  interactionId: string | null = null,
): Promise<Loaded | null> {
  const values = [...valuesOf(where), ids, foes, interactionId];
  const [row] = await queryJson<Rows & { campaign: Campaign; repeated: boolean }>(queries, LOAD, ...values);
  if (!row) return null;
  // An update moves a row within its table, and the rules count on the order of creation.
  for (const rows of [row.characters, row.fights, row.results, row.foes]) rows?.sort((a, b) => a.id - b.id);
  return { state: stateOf(row.campaign, row), repeated: row.repeated };
}
