import { expect, test, vi } from 'vitest';
import { schemaDifference } from '../../scripts/schema-difference.js';
import { readMigrations, toMigration } from '../../src/store/database/migrations.js';
import { applyMigrations } from '../../src/store/database/schema-engine.js';
import { testServerUrl } from '../support/database.js';
import { broken, first, second } from './sample-migrations.js';
import { lastingDatabase, rows } from './scratch.js';

vi.mock('../../src/store/database/schema-engine.js', { spy: true });

test('a database moves forward whole or not at all, and never back', async () => {
  const { open } = await lastingDatabase();
  const old = await open([first]);
  await rows(old, `INSERT INTO "Tale" (title) VALUES ('Krongar')`);
  await old.close();

  await expect(open([first, second, broken])).rejects.toThrow(/is unchanged: column "missing" does not exist/);

  vi.mocked(applyMigrations).mockClear();
  const same = await open([toMigration(first.name, first.sql.replaceAll('\n', '\r\n'))]);
  expect(await rows(same, 'SELECT title FROM "Tale"')).toEqual([{ title: 'Krongar' }]);
  expect(applyMigrations).not.toHaveBeenCalled();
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

test.skipIf(testServerUrl)('drift is the SQL that the migrations lack', async () => {
  const schema = 'datasource db {\n provider = "postgresql"\n}\nmodel Hero {\n id Int @id\n name String\n}';
  const hero = toMigration('001_hero', 'CREATE TABLE "Hero" (id int PRIMARY KEY)');
  const sql = await schemaDifference(schema, [hero]);
  expect(sql).toMatch(/ALTER TABLE "Hero" ADD COLUMN +"name" TEXT NOT NULL/);
  expect(await schemaDifference(schema, [hero, toMigration('002_name', sql ?? '')])).toBeUndefined();
});
