import type pg from 'pg';
import type { Table } from '../database/catalogue.js';
import { inTransaction } from '../database/pool.js';
import { columnsAsText, outlineOf, type TakeSnapshot, type TextRow } from './snapshot.js';

/*
 * The embedded database has one connection, so a long transaction would stop all play. This snapshot holds none.
 * Postgres marks each row with the transaction that wrote it (xmin), so rows written since the start can be passed
 * over. A trigger keeps each older row that play changes or deletes, with its place in the table (ctid). Each batch is
 * one statement over a few pages: the older rows that are still there, and those that were kept from there.
 */

const BATCH_PAGES = 8;

const isOlder = (xmin: string, start: string): string => `age(${xmin}) > age('${start}'::xid)`;

const keepReplacedRows = (start: string): string => `CREATE SCHEMA snapshot;
  CREATE UNLOGGED TABLE snapshot.replaced (source regclass, place tid, content text, PRIMARY KEY (source, place));
  CREATE FUNCTION snapshot.keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO snapshot.replaced SELECT TG_RELID, OLD.ctid, OLD::text WHERE ${isOlder('OLD.xmin', start)};
    RETURN NULL;
  END $$`;

/** Also removes the triggers. A crash can leave them behind, so upkeep begins with this too. */
export async function dropSnapshot(pool: pg.Pool): Promise<void> {
  await pool.query('DROP SCHEMA IF EXISTS snapshot CASCADE');
}

/** Only for the embedded database, where no other transaction can be under way as it starts. */
export const snapshotDuringPlay: TakeSnapshot = async (pool, use) => {
  const snapshot = await inTransaction(pool, async (client) => {
    const outline = await outlineOf(client);
    const start: string = (await client.query('SELECT pg_current_xact_id()::xid AS id')).rows[0].id;
    await client.query(keepReplacedRows(start));
    for (const { name } of outline.tables) {
      await client.query(
        `CREATE TRIGGER snapshot AFTER UPDATE OR DELETE ON ${name} FOR EACH ROW EXECUTE FUNCTION snapshot.keep()`,
      );
    }
    return { ...outline, batchesOf: (table: Table) => readPages(pool, table, start) };
  });
  await use(snapshot).finally(() => dropSnapshot(pool));
};

async function* readPages(pool: pg.Pool, table: Table, start: string): AsyncGenerator<TextRow[]> {
  // A table shrinks only in a vacuum, and upkeep runs none during its backup.
  const size = await pool.query(`SELECT pg_relation_size($1) / current_setting('block_size')::int AS pages`, [
    table.name,
  ]);
  const text = `SELECT ${columnsAsText(table)} FROM ${table.name}
    WHERE ctid >= $1::tid AND ctid < $2::tid AND ${isOlder('xmin', start)}
    UNION ALL SELECT ${columnsAsText(table)} FROM unnest(ARRAY(
      SELECT content::${table.name} FROM snapshot.replaced WHERE source = $3::regclass AND place >= $1 AND place < $2))`;
  for (let page = 0; page < Number(size.rows[0].pages); page += BATCH_PAGES) {
    const values = [`(${page},0)`, `(${page + BATCH_PAGES},0)`, table.name];
    const { rows } = await pool.query<TextRow>({ text, values, rowMode: 'array' });
    if (rows.length > 0) yield rows;
  }
}
