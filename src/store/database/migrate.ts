import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { StartupError } from '../../process/startup-error.js';
import { listTables } from './catalogue.js';
import { appliedMigrations, type Migration, recognise } from './migrations.js';

/** Prisma's own key, so that its command line waits for Edda too. */
const MIGRATION_LOCK_KEY = 72_707_369;

/** As Prisma makes it, so that its command line can read the history. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, clock_timestamp(), clock_timestamp(), 1)`;

/** Waits for any other process that is changing the schema, and keeps them out until the transaction ends. */
export async function lockSchema(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK_KEY})`);
}

export async function pendingMigrations(client: pg.ClientBase, migrations: Migration[]): Promise<Migration[]> {
  const applied = recognise(await appliedMigrations(client), migrations, 'The database');
  if (applied.length === 0 && (await listTables(client)).length > 0) {
    throw new StartupError('The database is not empty, and its tables are not Edda’s.');
  }
  return migrations.filter((migration) => !applied.includes(migration));
}

/** Brings the database up to date within the client's transaction, so that a failure or a crash leaves no trace. */
export async function migrate(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  await lockSchema(client);
  const pending = await pendingMigrations(client, migrations);
  if (pending.length === 0) return;
  try {
    await client.query(CREATE_HISTORY);
    for (const { name, checksum, sql } of pending) {
      await client.query(sql);
      await client.query(RECORD, [randomUUID(), checksum, name]);
    }
  } catch (error) {
    throw StartupError.from('The database could not be migrated, and is unchanged', error);
  }
}
