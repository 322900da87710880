import type pg from 'pg';
import { Prisma } from '../generated/client.js';

/** In SQL, the id of the schema that the pool has chosen, or null until it exists. */
export const OUR_SCHEMA = 'quote_ident(current_schema())::regnamespace';

/** Every name is quoted, ready to go into SQL. */
export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** The tables that hold Edda's data and no extension's, with the columns that are stored rather than computed. */
export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT '"' || replace(relname, '"', '""') || '"' AS name,
       json_agg(json_build_object(
         'name', '"' || replace(attname, '"', '""') || '"', 'type', format_type(atttypid, atttypmod)
       ) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = ${OUR_SCHEMA} AND relkind = 'r' AND relname <> '_prisma_migrations'
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
  return rows;
}

/** Edda's record of its own running does not count: it is there from the first start. */
export async function holdsData(client: pg.ClientBase): Promise<boolean> {
  for (const { name } of await listTables(client)) {
    if (name !== `"${Prisma.ModelName.Uptime}"` && (await client.query(`SELECT FROM ${name} LIMIT 1`)).rowCount)
      return true;
  }
  return false;
}

/** The schema's tables and types, which are all that migrations create. Each is as DROP takes it: `table public."Pool"`. */
export async function listObjects(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ object: string }>(
    `SELECT type || ' ' || identity AS object FROM pg_depend member, pg_identify_object(classid, objid, 0)
     WHERE refclassid = 'pg_namespace'::regclass AND refobjid = ${OUR_SCHEMA} AND type IN ('table', 'type')
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = member.objid AND deptype IN ('e', 'i'))`,
  );
  return rows.map(({ object }) => object);
}

/** Lets rows arrive in any order. The keys are checked as they are put back. */
export async function withoutForeignKeys(client: pg.ClientBase, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND connamespace = ${OUR_SCHEMA}`,
  );
  for (const key of keys) await client.query(`ALTER TABLE ${key.table} DROP CONSTRAINT ${key.name}`);
  await work();
  for (const key of keys) await client.query(`ALTER TABLE ${key.table} ADD CONSTRAINT ${key.name} ${key.definition}`);
}
