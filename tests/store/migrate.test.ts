import { expect, test } from 'vitest';
import { schemaDifference } from '../../scripts/schema-difference.js';
import { filters, withEngine } from '../../scripts/schema-engine.js';
import { migrate } from '../../src/store/database/migrate.js';
import {
  MIGRATION_LOCK,
  type Migration,
  readMigrations,
  readSchema,
  toMigration,
} from '../../src/store/database/migrations.js';
import type { Database } from '../../src/store/database/open.js';
import { inTransaction } from '../../src/store/database/pool.js';
import { openTestDatabase, testServerUrl } from '../support/database.js';
import { broken, first, second } from './sample-migrations.js';
import { closedAfterTest, lastingDatabase, rows } from './scratch.js';

/** As Edda 0.1.0 did it, and as Prisma's command line does. */
function migrateByPrisma({ pool }: Database, migrations: Migration[]) {
  const migrationDirectories = migrations.map(({ name, sql }) => ({
    path: name,
    migrationFile: { path: 'migration.sql', content: { tag: 'ok' as const, value: sql } },
  }));
  const migrationsList = { baseDir: '.', shadowDbInitScript: '', lockfile: MIGRATION_LOCK, migrationDirectories };
  return inTransaction(pool, (client) =>
    withEngine(client, readSchema(), (engine) => engine.applyMigrations({ filters, migrationsList })),
  );
}

const history = async (database: Database) => ({
  columns: await rows(
    database,
    `SELECT column_name, data_type, character_maximum_length, is_nullable, column_default
     FROM information_schema.columns WHERE table_name = '_prisma_migrations' ORDER BY ordinal_position`,
  ),
  rows: await rows(
    database,
    `SELECT length(id), checksum, migration_name, logs, rolled_back_at, applied_steps_count, finished_at >= started_at AS done
     FROM _prisma_migrations ORDER BY started_at`,
  ),
});

test('migrations are recorded as Prisma records them, and either carries on from the other', async () => {
  const migrations = [...readMigrations(), toMigration('99990101000000_next', 'CREATE TABLE next (n int)')];
  const released = migrations.slice(0, 1);
  const byEdda = await closedAfterTest(openTestDatabase(released));
  const byPrisma = await closedAfterTest(openTestDatabase([]));
  await migrateByPrisma(byPrisma, released);
  expect(await history(byEdda)).toEqual(await history(byPrisma));

  await migrateByPrisma(byEdda, migrations);
  await inTransaction(byPrisma.pool, (client) => migrate(client, migrations));
  expect(await history(byEdda)).toEqual(await history(byPrisma));
  expect((await history(byPrisma)).rows).toHaveLength(migrations.length);
});

test('a database moves forward whole or not at all, and never back', async () => {
  const { open } = await lastingDatabase();
  const old = await open([first]);
  await rows(old, `INSERT INTO "Tale" (title) VALUES ('Krongar')`);
  await old.close();

  await expect(open([first, second, broken])).rejects.toThrow(/is unchanged: column "missing" does not exist/);

  const same = await open([toMigration(first.name, first.sql.replaceAll('\n', '\r\n'))]);
  expect(await rows(same, 'SELECT title FROM "Tale"')).toEqual([{ title: 'Krongar' }]);
  await same.close();

  const upgraded = await open([first, second]);
  expect(await rows(upgraded, 'SELECT name, word FROM "Tale", seeded')).toEqual([{ name: 'Krongar', word: 'a;b' }]);
  await upgraded.close();

  await expect(open([first])).rejects.toThrow(/from a newer release of Edda \(migration 002_second\)/);
  await expect(open([first, toMigration(second.name, 'SELECT 1')])).rejects.toThrow(/002_second.*edited/);

  const spoiled = await open([first, second]);
  await rows(spoiled, `UPDATE _prisma_migrations SET finished_at = NULL WHERE migration_name = '002_second'`);
  await spoiled.close();
  await expect(open([first, second])).rejects.toThrow(/002_second failed part-way/);
});

test.runIf(testServerUrl)('several starts at once migrate once', async () => {
  const { open } = await lastingDatabase();
  for (const database of await Promise.all([1, 2, 3].map(() => open([first, second])))) {
    expect(await rows(database, 'SELECT FROM _prisma_migrations')).toHaveLength(2);
  }
});

test.runIf(testServerUrl)("another program's database is left alone", async () => {
  const { open } = await lastingDatabase();
  await rows(await open([]), 'CREATE TABLE invoices (n int)');
  await expect(open([first])).rejects.toThrow(/not empty/);
});

test('no migration ends the transaction that they all run in', () => {
  expect(readMigrations().filter(({ sql }) => /^\s*(BEGIN|COMMIT)\s*;/im.test(sql))).toEqual([]);
});

test('no migration names the schema, which is the host’s to choose', () => {
  expect(readMigrations().filter(({ sql }) => /\bpublic"?\./.test(sql))).toEqual([]);
});

test.skipIf(testServerUrl)('drift is the SQL that the migrations lack', async () => {
  const schema = 'datasource db {\n provider = "postgresql"\n}\nmodel Hero {\n id Int @id\n name String\n}';
  const hero = toMigration('001_hero', 'CREATE TABLE "Hero" (id int PRIMARY KEY)');
  const sql = await schemaDifference(schema, [hero]);
  expect(sql).toMatch(/ALTER TABLE "Hero" ADD COLUMN +"name" TEXT NOT NULL/);
  expect(await schemaDifference(schema, [hero, toMigration('002_name', sql ?? '')])).toBeUndefined();
});
