import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { StartupError } from '../../process/startup-error.js';
import { listTables } from './catalogue.js';
import { appliedMigrations, type Migration, recognise } from './migrations.js';
import { statementsToClose } from './row-security.js';

/** Prisma's own key, so that its command line waits for Edda too. */
const MIGRATION_LOCK_KEY = 72_707_369;

/** IF NOT EXISTS would need the right to create schemas even where this one exists. */
const CREATE_SCHEMA = `DO $$ BEGIN
  IF current_schema() IS NULL THEN EXECUTE 'CREATE SCHEMA ' || current_setting('search_path'); END IF;
END $$`;

/** As Prisma makes it, so that its command line can read the history. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, statement_timestamp(), statement_timestamp(), 1)`;

/** Waits for any other process that is changing the schema, and keeps them out until the transaction ends. */
export async function lockSchema(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK_KEY})`);
}

export async function pendingMigrations(client: pg.ClientBase, migrations: Migration[]): Promise<Migration[]> {
  const applied = await appliedMigrations(client);
  const isForeign = applied[0] ? applied[0].name !== migrations[0]?.name : (await listTables(client)).length > 0;
  if (isForeign) {
    throw new StartupError(
      'The database is not empty, and its tables are not Edda’s. Give Edda a schema of its own, such as with schema=edda in DATABASE_URL.',
    );
  }
  const known = recognise(applied, migrations, 'The database');
  return migrations.filter((migration) => !known.includes(migration));
}

/** Brings the database up to date within the client's transaction, so that a failure or a crash leaves no trace. */
export async function migrate(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  await lockSchema(client);
  try {
    for (const migration of await pendingMigrations(client, migrations)) await apply(client, migration);
    for (const sql of await statementsToClose(client)) await client.query(sql);
  } catch (error) {
    throw StartupError.from('The database could not be migrated, and is unchanged', error);
  }
}

async function apply(client: pg.ClientBase, { name, checksum, sql }: Migration): Promise<void> {
  await client.query(CREATE_SCHEMA);
  await client.query(CREATE_HISTORY);
  await client.query(sql);
  await client.query(RECORD, [randomUUID(), checksum, name]);
}
