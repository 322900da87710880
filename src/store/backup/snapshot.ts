import type pg from 'pg';
import { listTables, type Table } from '../database/catalogue.js';
import { type AppliedMigration, appliedMigrations } from '../database/migrations.js';
import { inLongTransaction, type Pool } from '../database/pool.js';
import { refuseIfRowsAreHidden } from '../database/row-security.js';

export type TextRow = (string | null)[];

export interface Outline {
  readonly migrations: AppliedMigration[];
  readonly tables: Table[];
  readonly sequences: { sequence: string; value: string }[];
}

/** The database as it was at one moment. */
export interface Snapshot extends Outline {
  batchesOf(table: Table): AsyncIterable<TextRow[]>;
}

/** Takes a snapshot, which lasts until `use` is done. */
export type TakeSnapshot = (pool: Pool, use: (snapshot: Snapshot) => Promise<void>) => Promise<void>;

const BATCH_ROWS = 200;

export async function outlineOf(client: pg.ClientBase): Promise<Outline> {
  const [migrations, tables] = [await appliedMigrations(client), await listTables(client)];
  const { rows: sequences } = await client.query<Outline['sequences'][number]>(
    `SELECT sequencename AS sequence, last_value::text AS value
     FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  return { migrations, tables, sequences };
}

export const columnsAsText = ({ columns }: Table): string => columns.map(({ name }) => `${name}::text`).join();

/** Holds one connection throughout. */
export const snapshotInTransaction: TakeSnapshot = (pool, use) =>
  inLongTransaction(
    pool,
    async (client) => {
      await client.query(
        'SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3',
      );
      await refuseIfRowsAreHidden(client);
      await use({ ...(await outlineOf(client)), batchesOf: (table) => fetchBatches(client, table) });
    },
    'ISOLATION LEVEL REPEATABLE READ READ ONLY',
  );

async function* fetchBatches(client: pg.ClientBase, table: Table): AsyncGenerator<TextRow[]> {
  await client.query(`DECLARE batch NO SCROLL CURSOR FOR SELECT ${columnsAsText(table)} FROM ${table.name}`);
  for (;;) {
    const { rows } = await client.query<TextRow>({ text: `FETCH ${BATCH_ROWS} FROM batch`, rowMode: 'array' });
    if (rows.length === 0) break;
    yield rows;
  }
  await client.query('CLOSE batch');
}
