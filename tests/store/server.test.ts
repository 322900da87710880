import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database/open.js';
import { proxyTo } from '../faults/proxy.js';
import { silentLog, testServerUrl } from '../support/database.js';
import { first } from './sample-migrations.js';
import { closedAfterTest, lastingDatabase, rows } from './scratch.js';

async function listen(accept: (socket: Socket) => void) {
  const server = createServer(accept).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return String((server.address() as AddressInfo).port);
}

const changed = (url: string, parts: Partial<URL>) => ({ url: Object.assign(new URL(url), parts).href });

test.each([
  ['hangs up', (socket: Socket) => socket.destroy()],
  ['never answers', (socket: Socket) => socket.resume()],
])('a server that %s is named, without the password', async (_, accept) => {
  const port = await listen(accept);
  const opening = openDatabase({ url: `postgres://edda:sesame@127.0.0.1:${port}/edda` }, silentLog);
  await expect(opening).rejects.toThrow(`Cannot connect to the database server at 127.0.0.1:${port}: `);
  await expect(opening).rejects.not.toThrow('sesame');
});

describe.runIf(testServerUrl)('on a server', () => {
  test.each([
    [{ password: 'wrong' }, /refused the user name or password/],
    [{ pathname: 'absent' }, /has no database of the name/],
  ])('%j is explained', async (parts, message) => {
    await expect(openDatabase(changed(testServerUrl ?? '', parts), silentLog)).rejects.toThrow(message);
  });

  test('the pool recovers from an outage that cuts idle and busy connections', async () => {
    const { url } = await lastingDatabase();
    const network = await proxyTo(url);
    const database = await closedAfterTest(openDatabase({ url: network.url }, silentLog, [first]));
    const { prisma } = database;
    await Promise.all([1, 2, 3].map(() => rows(database, 'SELECT pg_sleep(0.05)')));

    const interrupted = prisma.$transaction(async (tx) => {
      await tx.$executeRaw`INSERT INTO tally VALUES (1)`;
      network.cut();
    });
    await expect(interrupted).rejects.toThrow();
    await expect(prisma.$queryRaw`SELECT 1`).rejects.toThrow();

    network.mend();
    await prisma.$transaction((tx) => tx.$executeRaw`INSERT INTO tally VALUES (2)`);
    expect(await rows(database, 'SELECT n FROM tally')).toEqual([{ n: 2 }]);
    expect(database.pool.idleCount).toBe(database.pool.totalCount);
  });
});
