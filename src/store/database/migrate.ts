import type pg from 'pg';
import { appliedMigrations, type Migration, recognise } from './migrations.js';

/** Prisma's own key, so that its command line waits for Edda too. */
const MIGRATION_LOCK_KEY = 72_707_369;

/** Waits for any other process that is changing the schema, and keeps them out until the transaction ends. */
export async function lockSchema(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK_KEY})`);
}

export async function pendingMigrations(client: pg.ClientBase, migrations: Migration[]): Promise<Migration[]> {
  const applied = recognise(await appliedMigrations(client), migrations, 'The database');
  return migrations.filter((migration) => !applied.includes(migration));
}

/** Brings the database up to date within the client's transaction, so that a failure or a crash leaves no trace. */
export async function migrate(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  await lockSchema(client);
  if ((await pendingMigrations(client, migrations)).length === 0) return;
  const { applyMigrations } = await import('./schema-engine.js');
  await applyMigrations(client, migrations);
}
