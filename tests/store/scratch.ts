import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Migration } from '../../src/store/database/migrations.js';
import { type Database, openDatabase } from '../../src/store/database/open.js';
import { silentLog, testDatabaseEnv } from '../support/database.js';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'edda-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function closedAfterTest(opening: Promise<Database>) {
  const database = await opening;
  onTestFinished(() => database.close());
  return database;
}

/** An empty database that outlasts being closed, and the way to open it as a release with the given migrations. */
export async function lastingDatabase() {
  const { env, remove } = await testDatabaseEnv();
  onTestFinished(remove);
  const url = env.DATABASE_URL ?? '';
  const where = url ? { url } : { dataDir: env.EDDA_DATA_DIR ?? '' };
  return { url, open: (migrations: Migration[]) => closedAfterTest(openDatabase(where, silentLog, migrations)) };
}

export async function rows(database: Database, sql: string) {
  return (await database.pool.query(sql)).rows;
}
