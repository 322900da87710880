import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startMonitor } from '../../src/process/monitor.js';
import { testDatabaseEnv, testServerUrl } from '../support/database.js';
import { proxyTo } from './proxy.js';
import { eventually, freePort, NO_REMINDER, Stage } from './stage.js';

const RECOVERY = 30_000;

test.runIf(testServerUrl)(
  'when every connection goes silent, Edda says so, and is playing again within 30 seconds',
  { timeout: 180_000 },
  async () => {
    const database = await testDatabaseEnv();
    const network = await proxyTo(database.env.DATABASE_URL);
    const stage = await Stage.open(Promise.resolve(database));
    onTestFinished(() => stage.close());
    const [caught, reminded, ...others] = await stage.prepare(Array(6).fill(NO_REMINDER));
    const host = await stage.start({ DATABASE_URL: network.url });
    const direct = new pg.Client(database.env.DATABASE_URL);
    await direct.connect();
    onTestFinished(() => direct.end());
    await Promise.all(others.map((brawl) => brawl.act('wound')));

    // An action is caught half way, so that the server is left with a transaction that holds its campaign's lock.
    await direct.query('BEGIN');
    await direct.query('SELECT FROM "Campaign" WHERE "homeChannelId" = $1 FOR UPDATE', [caught.channel.id]);
    const interrupted = caught.act('wound');
    await eventually('the action to wait', async () =>
      Boolean(
        (await direct.query('SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))')).rowCount,
      ),
    );
    network.goSilent();
    await direct.query('COMMIT');
    await direct.query(
      `UPDATE "Message" SET "postedAt" = "postedAt" - $2 WHERE "campaignId" = (SELECT "campaignId" FROM "Channel" WHERE id = $1)`,
      [reminded.channel.id, NO_REMINDER],
    );
    await direct.query(
      `UPDATE "Fight" SET "dueAt" = "dueAt" - $2 WHERE "campaignId" = (SELECT "campaignId" FROM "Channel" WHERE id = $1)`,
      [reminded.channel.id, NO_REMINDER],
    );
    expect(await host.health()).toMatchObject({ status: 503, database: false });

    network.mend();
    await expect.poll(() => reminded.reminders, { timeout: RECOVERY }).toBe(1);
    expect((await interrupted)?.text).toContain('nothing was changed');
    expect((await caught.act('wound'))?.text).toMatch(/1 damage|^Done/);
    await eventually('good health', async () => (await host.health()).status === 200);
    expect([...(await stage.audit(host)), ...stage.discord.faults]).toEqual([]);
  },
);

test.each(['outbox', 'timers'])('health fails while the %s is stuck, though the database answers', async (loop) => {
  const port = await freePort();
  const monitor = await startMonitor(
    { host: '127.0.0.1', port },
    {
      isListening: () => true,
      loops: () => ({ outbox: true, timers: true, [loop]: false }),
      backlog: async () => ({ due: 0, oldestMs: 0 }),
      waitingForDatabase: () => 0,
    },
  );
  onTestFinished(monitor.stop);
  const health = await fetch(`http://127.0.0.1:${port}/health`);
  expect([health.status, await health.json()]).toMatchObject([503, { database: true, [loop]: false }]);
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain(`edda_${loop}_up 0`);
});
