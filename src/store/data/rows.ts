import type { Change } from '../../rules/changes.js';
import type { Prisma } from '../generated/client.js';
import { type Queries, queryJson } from '../store.js';

export type Model = Prisma.ModelName;

/** A row as Postgres gives it in JSON. */
export type Row = Record<string, unknown>;

export type Rows<M extends Model = Model> = Record<M, Row[]>;

/** The tables that grow with history, each with the column that places a row in it. */
export const HISTORY = {
  Entry: 'id',
  Character: 'id',
  Pool: 'characterId',
  Fight: 'id',
  Result: 'id',
  Ask: 'id',
  Message: 'id',
} as const satisfies Partial<Record<Model, string>>;

export type HistoryModel = keyof typeof HISTORY;

export const HISTORY_MODELS = Object.keys(HISTORY) as HistoryModel[];

/** As many of one table as can be read or written while another user's command waits. */
export const BATCH_ROWS = 50;

const gathered = (model: Model, where: string): string =>
  `'${model}', ARRAY(SELECT to_jsonb(one) FROM "${model}" one WHERE ${where})`;

const nextBatchOf = (model: HistoryModel): string =>
  `(SELECT id FROM "${model}" WHERE "campaignId" = $1 AND id >= $2 ORDER BY id OFFSET ${BATCH_ROWS} LIMIT 1)`;

const STRETCH_END = `SELECT LEAST($3::int, ${HISTORY_MODELS.filter((model) => model !== 'Pool').map(nextBatchOf)})::text AS json`;

const STRETCH = `SELECT json_build_object(${HISTORY_MODELS.map((model) =>
  gathered(model, `"campaignId" = $1 AND "${HISTORY[model]}" >= $2 AND "${HISTORY[model]}" < $3`),
)})::text AS json`;

export interface Stretch {
  readonly from: number;
  /** The first id that is not in it. */
  readonly to: number;
  readonly rows: Rows<HistoryModel>;
}

/** The next batch of a campaign's history, from every table at once. It stops short of the id `end`. */
export async function readStretch(queries: Queries, campaignId: number, from: number, end: number): Promise<Stretch> {
  const [to = end] = await queryJson<number>(queries, STRETCH_END, campaignId, from, end);
  const [rows] = await queryJson<Rows<HistoryModel>>(queries, STRETCH, campaignId, from, to);
  return { from, to, rows: rows as Rows<HistoryModel> };
}

/** The campaign's own row and the whole of some short tables, as they are at one moment. */
export async function readWhole(
  queries: Queries,
  campaignId: number,
  models: readonly Model[],
): Promise<Partial<Rows>> {
  const parts = [gathered('Campaign', 'id = $1'), ...models.map((model) => gathered(model, '"campaignId" = $1'))];
  const [rows = {}] = await queryJson<Rows>(queries, `SELECT json_build_object(${parts})::text AS json`, campaignId);
  return rows;
}

/** What the log has recorded from an id on, oldest first. Null once the campaign is gone. */
export async function changesFrom(
  queries: Queries,
  campaignId: number,
  from: number,
): Promise<{ nextId: number; changes: Change[] } | null> {
  const sql = `SELECT json_build_object('nextId', "nextId", 'lists',
      ARRAY(SELECT changes FROM "Entry" WHERE "campaignId" = $1 AND id >= $2 ORDER BY id))::text AS json
    FROM "Campaign" WHERE id = $1`;
  const [found] = await queryJson<{ nextId: number; lists: Change[][] }>(queries, sql, campaignId, from);
  return found ? { nextId: found.nextId, changes: found.lists.flat() } : null;
}

/** Which of these entries stood undone before the id `end`. A redo undoes the undo, so it is those with an odd chain. */
export function undoneBefore(
  queries: Queries,
  campaignId: number,
  ids: readonly unknown[],
  end: number,
): Promise<number[]> {
  const sql = `WITH RECURSIVE chain AS (
      SELECT id AS first, id, "undoneIn" FROM "Entry" WHERE "campaignId" = $1 AND id = ANY($2::int[])
      UNION ALL SELECT first, chain."undoneIn", (SELECT "undoneIn" FROM "Entry" WHERE "campaignId" = $1 AND id = chain."undoneIn")
        FROM chain WHERE chain."undoneIn" > chain.id AND chain."undoneIn" < $3)
    SELECT first::text AS json FROM chain GROUP BY first HAVING count(*) % 2 = 0`;
  return queryJson<number>(queries, sql, campaignId, ids, end);
}

const given = (model: Model): string => `json_populate_recordset(NULL::"${model}", $1::json)`;

export async function insertRows(
  queries: Queries,
  campaignId: number,
  model: Model,
  rows: readonly Row[],
): Promise<void> {
  if (rows.length === 0) return;
  const json = JSON.stringify(rows.map((row) => ({ ...row, campaignId })));
  await queries.$executeRawUnsafe(`INSERT INTO "${model}" SELECT * FROM ${given(model)}`, json);
}

/** Sets the columns that the first row has, in the rows with those ids. */
export async function updateRows(
  queries: Queries,
  campaignId: number,
  model: Model,
  rows: readonly Row[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).filter((column) => column !== 'id');
  const ours = model === 'Campaign' ? 'one.id = $2' : 'one."campaignId" = $2';
  const sql = `UPDATE "${model}" one SET ${columns.map((column) => `"${column}" = given."${column}"`)}
    FROM ${given(model)} given WHERE ${ours} AND one.id = given.id AND one.id = ANY($3::int[])`;
  await queries.$executeRawUnsafe(
    sql,
    JSON.stringify(rows),
    campaignId,
    rows.map(({ id }) => id),
  );
}

/** Until Postgres has seen that a campaign is long, it takes any index on `campaignId` to be as good as the right one. */
export async function refreshStatistics(queries: Queries): Promise<void> {
  for (const model of HISTORY_MODELS)
    await queries.$executeRawUnsafe(`ANALYZE "${model}" ("campaignId", "${HISTORY[model]}")`);
}

/** Whether the database refused a row for being there twice, or for naming one that is not there. */
export function breaksKey(error: unknown): boolean {
  const { meta, cause } = error as Error & { meta?: { driverAdapterError?: { cause?: { originalCode?: string } } } };
  return meta?.driverAdapterError?.cause?.originalCode?.startsWith('23') ?? (!!cause && breaksKey(cause));
}
