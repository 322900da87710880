import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startMonitor } from '../../src/process/monitor.js';
import { testServerUrl } from '../support/database.js';
import { ownPostgres } from './postgres.js';
import { underLoad } from './soak.js';
import { eventually, NO_REMINDER, Stage } from './stage.js';

test.skipIf(!testServerUrl)(
  'Edda outlives restarts of Postgres, and tells the truth',
  { timeout: 300_000 },
  async () => {
    const postgres = await ownPostgres();
    const stage = await Stage.open(Promise.resolve(postgres));
    onTestFinished(() => stage.close());
    const brawls = await stage.prepare([NO_REMINDER, NO_REMINDER, NO_REMINDER]);
    const [bystander, ...busy] = brawls;
    const host = await stage.start();
    const stopLoad = underLoad(busy);
    for (const mode of ['immediate', 'fast'] as const) {
      await sleep(1000);
      await postgres.stop(mode);
      expect((await bystander.act('wound'))?.text).toContain('nothing was changed');
      expect(await host.health()).toMatchObject({ status: 503, database: false, gateway: true });
      await postgres.start();
      expect((await bystander.act('wound'))?.text).toMatch(/1 damage|^Done/);
    }
    stopLoad();
    await eventually('every answer', () => brawls.every((brawl) => brawl.count('nothing') === 0));
    await eventually('good health', async () => (await host.health()).status === 200);
    expect([...(await stage.audit(host)), ...stage.discord.faults]).toEqual([]);
  },
);

test('health and metrics follow the gateway, and a revoked token ends the process', { timeout: 300_000 }, async () => {
  const stage = await Stage.open();
  onTestFinished(() => stage.close());
  const { discord } = stage;
  const [brawl] = await stage.prepare([NO_REMINDER]);
  const host = await stage.start({ EDDA_USER_LIMIT: '2' });
  expect(await host.health()).toEqual({ status: 200, database: true, gateway: true, outbox: true, timers: true });
  expect((await host.get('/')).status).toBe(404);
  const probes = {
    isListening: () => true,
    loops: () => ({ outbox: true, timers: true }),
    backlog: async () => ({ due: 0, oldestMs: 0 }),
    waitingForDatabase: () => 0,
  };
  await expect(startMonitor({ host: '127.0.0.1', port: host.port }, probes)).rejects.toThrow(
    /EDDA_METRICS_PORT.*in use/,
  );

  await brawl.act('wound');
  discord.dropGateway({ resumable: false });
  await eventually('the drop to show', async () => (await host.health()).status === 503);
  await eventually('a new session', async () => (await host.health()).status === 200);
  await brawl.act('wound');
  expect((await brawl.act('wound'))?.text).toContain('too fast');
  const inputs = (outcome: string) => host.metric(`edda_input_seconds_count{kind="command",outcome="${outcome}"}`);
  await expect.poll(() => Promise.all([inputs('answered'), inputs('limited')])).toEqual([2, 1]);
  expect(await host.metric('process_resident_memory_bytes')).toBeGreaterThan(0);

  Object.assign(discord.world, { token: 'another' });
  discord.dropGateway();
  expect((await host.edda.exited)[0]).toBe(1);
  expect(host.edda.output).toContain('Discord refused DISCORD_TOKEN');
});
