import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backUpDaily } from '../../src/store/backup/automatic.js';
import { backUp } from '../../src/store/backup/back-up.js';
import { restore } from '../../src/store/backup/restore.js';
import type { Database } from '../../src/store/database/open.js';
import { openMemoryDatabase, openTestDatabase } from '../support/database.js';
import { broken, first, second } from './sample-migrations.js';
import { closedAfterTest, rows, scratchFolder } from './scratch.js';

const open = (migrations = [first]) => closedAfterTest(openTestDatabase(migrations));

async function filled(opening = open()) {
  const database = await opening;
  await database.pool.query(
    `INSERT INTO "Tale" VALUES
       (DEFAULT, $1, 9007199254740993, '{"n": 1.10}', ARRAY[$1, NULL, 'NULL'], 'wild', '\\x00ff', now(), 0.1::float8 + 0.2),
       (DEFAULT, '', NULL, 'null', '{}', NULL, NULL, NULL, 'NaN'),
       (DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)`,
    [`Krongar's "saga"\n\\N\t🎲\u2028{,}`],
  );
  await rows(database, `INSERT INTO "Line" ("taleId", "group") SELECT 1, md5(n::text) FROM generate_series(1, 3000) n`);
  return database;
}

async function backupOf(database: Database) {
  const file = join(scratchFolder(), 'backup.edda.gz');
  await backUp(database, file);
  return file;
}

const contents = (database: Database) =>
  rows(database, 'SELECT t::text FROM "Tale" t UNION ALL SELECT l::text FROM "Line" l ORDER BY 1');

test('a backup moves everything from an embedded database to another and back, and ids continue', async () => {
  const source = await filled(closedAfterTest(openMemoryDatabase([first])));
  const before = await contents(source);
  const other = await open();
  await restore(other, await backupOf(source));
  expect(await contents(other)).toEqual(before);

  await rows(source, 'DELETE FROM "Line"; INSERT INTO "Tale" DEFAULT VALUES');
  await restore(source, await backupOf(other), { overwrite: true });
  expect(await contents(source)).toEqual(before);
  expect(await rows(source, 'INSERT INTO "Tale" DEFAULT VALUES RETURNING id')).toEqual([{ id: 4 }]);
  expect(await rows(source, 'INSERT INTO "Line" ("taleId") VALUES (4) RETURNING id')).toEqual([{ id: 3001 }]);
  await expect(rows(source, 'INSERT INTO "Line" ("taleId") VALUES (99)')).rejects.toThrow('foreign key');
});

test("this release's own schema restores", async () => {
  const database = await closedAfterTest(openTestDatabase());
  const indexes = () => rows(database, `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1`);
  const before = await indexes();
  await restore(database, await backupOf(database));
  expect(await indexes()).toEqual(before);
});

test("an older release's backup is migrated forward, and a newer one's is refused", async () => {
  const [old, current] = [await filled(), await open([first, second])];
  await restore(current, await backupOf(old), { overwrite: true });
  expect(await contents(current)).toEqual(await contents(old));

  const newer = await backupOf(current);
  await restore(current, newer, { overwrite: true });
  expect(await rows(current, 'SELECT name, word FROM "Tale", seeded WHERE id = 2')).toEqual([
    { name: '', word: 'a;b' },
  ]);
  await expect(restore(old, newer, { overwrite: true })).rejects.toThrow('from a newer release');
});

test('a restore that is refused or fails changes nothing', async () => {
  const database = await filled();
  const file = await backupOf(database);
  await rows(database, `INSERT INTO "Tale" (title) VALUES ('since the backup')`);
  const before = await contents(database);

  await expect(restore(database, file)).rejects.toThrow('already holds data');
  await expect(restore(database, `${file}.absent`)).rejects.toThrow('no such file');
  const failingRelease = { ...database, migrations: [first, broken] };
  await expect(restore(failingRelease, file, { overwrite: true })).rejects.toThrow('could not be migrated');

  const bytes = readFileSync(file);
  const edited = (from: string | RegExp, to: string) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
  const faults: [Buffer, string][] = [
    [Buffer.alloc(0), 'not a backup'],
    [Buffer.from('-- PostgreSQL database dump\n'), 'not a backup'],
    [gzipSync('{"some": "json"}\n'), 'not a backup'],
    [bytes.subarray(0, bytes.length / 2), 'cut short'],
    [bytes.subarray(0, -1), 'cut short'],
    [Buffer.from(bytes).fill(0, bytes.length - 8, bytes.length - 4), 'damaged'],
    [edited('{"end":true}\n', ''), 'cut short'],
    [edited(/.*tally.*\n/, ''), 'damaged'],
    [edited('"version":1', '"version":2'), 'newer release'],
    [edited('tally', 'other'), 'damaged'],
    [edited('mood', 'other'), 'unlike any that Edda made'],
    [edited('["1","1",', '["1","77",'), 'foreign key'],
  ];
  for (const [content, message] of faults) {
    writeFileSync(file, content);
    await expect(restore(database, file, { overwrite: true })).rejects.toThrow(message);
  }
  expect(await contents(database)).toEqual(before);
  expect(await rows(database, 'INSERT INTO "Tale" DEFAULT VALUES RETURNING id')).toEqual([{ id: 5 }]);
});

test("another program's table does not spoil a backup, and a restore does not remove it", async () => {
  const shared = await filled();
  await rows(shared, 'CREATE TABLE news (id serial); INSERT INTO news DEFAULT VALUES');
  const file = await backupOf(shared);
  await expect(restore(shared, file, { overwrite: true })).rejects.toThrow('not Edda’s: table public.news.');
  expect(await rows(shared, 'TABLE news')).toEqual([{ id: 1 }]);

  const own = await open();
  await rows(own, `CREATE FUNCTION providers() RETURNS int LANGUAGE sql AS 'SELECT 7'`);
  await restore(own, file);
  expect(await contents(own)).toEqual(await contents(shared));
  expect(await rows(own, 'SELECT providers()')).toEqual([{ providers: 7 }]);
});

test('a backup is private, and never replaces a file', async () => {
  const database = await open();
  const file = await backupOf(database);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const bytes = readFileSync(file);
  await expect(backUp(database, file)).rejects.toThrow('already exists');
  await expect(backUp(database, join(`${file}.absent`, 'x'))).rejects.toThrow('There is no folder');
  expect(readFileSync(file)).toEqual(bytes);
  expect(readdirSync(dirname(file))).toEqual(['backup.edda.gz']);
});

test('a backup taken during play is of one moment', async () => {
  const database = await filled();
  let playing = true;
  const play = async () => {
    while (playing) await rows(database, 'INSERT INTO "Line" ("taleId") VALUES (2); INSERT INTO tally VALUES (1)');
  };
  const [, file] = await Promise.all([play(), backupOf(database).finally(() => (playing = false))]);
  await restore(database, file, { overwrite: true });
  const tally = await rows(database, 'SELECT FROM tally');
  expect(tally.length).toBeGreaterThan(0);
  expect(await rows(database, 'SELECT FROM "Line" WHERE "taleId" = 2')).toHaveLength(tally.length);
});

test('the daily backup lets play go on between its batches, and holds the moment at which it began', async () => {
  const database = await filled(closedAfterTest(openMemoryDatabase([first])));
  const before = await contents(database);
  const folder = scratchFolder();
  let [turns, isDone] = [0, false];
  const backingUp = backUpDaily(database.pool, folder).finally(() => (isDone = true));
  while ((await rows(database, `SELECT FROM pg_trigger WHERE tgname = 'snapshot'`)).length === 0);
  for (; !isDone; turns++) {
    await rows(
      database,
      `UPDATE "Line" SET "group" = "group" || '!' WHERE id % 7 = ${turns % 3}; DELETE FROM "Line" WHERE id % 50 = ${turns};
       INSERT INTO "Line" ("taleId") VALUES (2); UPDATE "Tale" SET title = 'turn ${turns}', ratio = 1, tags = NULL`,
    );
    await expect(rows(database, 'DELETE FROM "Line"; SELECT 1 / 0')).rejects.toThrow('division by zero');
  }
  await backingUp;
  expect(turns).toBeGreaterThan(3);
  expect(await rows(database, 'SELECT FROM pg_trigger WHERE NOT tgisinternal')).toEqual([]);
  await restore(database, join(folder, readdirSync(folder)[0]), { overwrite: true });
  expect(await contents(database)).toEqual(before);
});

test('a daily backup that is cut short leaves nothing behind', async () => {
  const database = await filled(closedAfterTest(openMemoryDatabase([first])));
  const folder = scratchFolder();
  await expect(backUpDaily(database.pool, folder, AbortSignal.abort())).rejects.toThrow('aborted');
  expect(await rows(database, 'SELECT FROM pg_trigger WHERE NOT tgisinternal')).toEqual([]);
  expect(readdirSync(folder)).toEqual([]);
});

test('a database where Edda has never run is not backed up', async () => {
  await expect(backupOf(await open([]))).rejects.toThrow('nothing to back up');
});

test("the first release's backup has the later migrations' changes made to its rows", async () => {
  const database = await closedAfterTest(openTestDatabase());
  await restore(database, 'tests/fixtures/0.1.0/backup.edda.gz');
  const fights = await database.prisma.fight.findMany();
  expect(fights.length).toBeGreaterThan(0);
  expect(fights.map(({ audienceId }) => audienceId)).toEqual(fights.map(({ channelId }) => channelId));
});

test('a database where Edda has only been started counts as empty', async () => {
  const database = await closedAfterTest(openMemoryDatabase());
  await database.prisma.uptime.create({ data: { id: 'one', shardCount: 1, shardIds: [0], since: 0, until: 1 } });
  const folder = scratchFolder();
  await backUpDaily(database.pool, folder);
  expect(readdirSync(folder)).toEqual([]);
  await restore(database, 'tests/fixtures/0.1.0/backup.edda.gz');
  expect(await database.prisma.campaign.count()).toBe(3);
});

test('daily backups are one a day, the last seven, and none of an empty database', async () => {
  const database = await closedAfterTest(openMemoryDatabase([first]));
  const folder = scratchFolder();
  await backUpDaily(database.pool, folder);
  expect(readdirSync(folder)).toEqual([]);

  await rows(database, 'INSERT INTO tally VALUES (1)');
  for (const name of ['mine.edda.gz', 'daily-2026-01-01.edda.gz.0.partial']) writeFileSync(join(folder, name), '');
  for (let hours = 0; hours < 9 * 24; hours += 12) {
    await backUpDaily(database.pool, folder, undefined, new Date(Date.UTC(2027, 0, 1, hours)));
  }
  const kept = [3, 4, 5, 6, 7, 8, 9].map((day) => `daily-2027-01-0${day}.edda.gz`);
  expect(readdirSync(folder).sort()).toEqual([...kept, 'mine.edda.gz']);
});
