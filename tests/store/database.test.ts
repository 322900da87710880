import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Database } from '../../src/store/database/open.js';
import { statementNamer } from '../../src/store/database/statement-names.js';
import { openTestDatabase } from '../support/database.js';
import { first } from './sample-migrations.js';
import { rows } from './scratch.js';

let database: Database;
beforeAll(async () => {
  database = await openTestDatabase([first]);
});
beforeEach(() => rows(database, 'DELETE FROM tally; INSERT INTO tally VALUES (0)'));
afterAll(() => database.close());

const addOne = (fail = false) =>
  database.prisma.$transaction(async (tx) => {
    const [{ n }] = await tx.$queryRaw<[{ n: number }]>`SELECT n FROM tally FOR UPDATE`;
    await tx.$executeRaw`UPDATE tally SET n = ${n + 1}`;
    if (fail) await tx.$queryRaw`SELECT 1 / ${0}::int`;
  });

test('1,000 queued transactions each count once, among others that fail and lone queries', async () => {
  const work = Array.from({ length: 1000 }, async (_, index) => {
    if (index % 20 === 0) await expect(addOne(true)).rejects.toThrow('division by zero');
    await addOne();
    expect(await database.prisma.$queryRaw`SELECT ${index}::int AS echo`).toEqual([{ echo: index }]);
  });
  await Promise.all(work);
  expect(await rows(database, 'SELECT n FROM tally')).toEqual([{ n: 1000 }]);
});

test('a queue of queries lets other work run', async () => {
  let finished = 0;
  const queue = Promise.all(Array.from({ length: 100 }, () => addOne().then(() => finished++)));
  await new Promise(setImmediate);
  expect(finished).toBeLessThan(10);
  await queue;
});

test('statements are counted with BEGIN and COMMIT', async () => {
  const before = database.statements();
  await addOne();
  expect(database.statements() - before).toBe(4);
});

test('a statement is prepared once, and again after its connection is replaced', async () => {
  const prepared = () =>
    database.prisma.$transaction(async (tx) => {
      await tx.$queryRaw`SELECT 'marker' AS word`;
      await tx.$queryRaw`SELECT 'marker' AS word`;
      return tx.$queryRaw`SELECT name FROM pg_prepared_statements WHERE statement LIKE ${'%marker%'}`;
    });
  expect(await prepared()).toHaveLength(1);
  await expect(database.prisma.$queryRaw`SELECT missing`).rejects.toThrow('missing');
  expect(await prepared()).toHaveLength(1);
});

test('only so many statements are named', () => {
  const name = statementNamer(2);
  expect(['a', 'b', 'c', 'a'].map((sql) => name({ sql }))).toEqual(['edda_0', 'edda_1', '', 'edda_0']);
});

test('a connection dropped in mid-transaction leaves nothing behind', async () => {
  const client = await database.pool.connect();
  await client.query('BEGIN; UPDATE tally SET n = 99');
  client.release(true);
  await addOne();
  expect(await rows(database, 'SELECT n FROM tally')).toEqual([{ n: 1 }]);
});

test('large values pass both ways', async () => {
  const text = 'é🎲'.repeat(500_000);
  const [{ echo }] = await database.prisma.$queryRaw<[{ echo: string }]>`SELECT ${text}::text AS echo`;
  expect(echo === text).toBe(true);
});

test('a bad value that reads like a crash report is only an error', async () => {
  await expect(database.pool.query('SELECT $1::int', ['x\n[42] PANIC:  boo'])).rejects.toThrow('invalid input');
});

test('sessions use UTC', async () => {
  expect(await rows(database, 'SHOW TIME ZONE')).toEqual([{ TimeZone: 'UTC' }]);
});

test('closing lets the transaction in hand finish', async () => {
  const other = await openTestDatabase([first]);
  let closed: Promise<void> | undefined;
  const inserted = await other.prisma.$transaction((tx) => {
    closed = other.close();
    return tx.$executeRaw`INSERT INTO tally VALUES (1)`;
  });
  await closed;
  expect(inserted).toBe(1);
});
