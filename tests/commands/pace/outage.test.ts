import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isListening } from '../../../src/discord/connection.js';
import { DAY, HOUR } from '../../../src/rules/pace/settings.js';
import { fireTimers } from '../../../src/service/pace/timers.js';
import { lastPost, trackerOf, useEdda } from '../../support/game.js';
import { brawl, countIn, fightIn, wait } from './support.js';

const edda = useEdda();
const MINUTE = HOUR / 60;

afterEach(async () => {
  await edda.settle();
  await edda.database.prisma.campaign.deleteMany();
});

async function called(reminder = '4 hours') {
  const table = await brawl(edda);
  if (reminder === 'off') await table.gm.run(table.thread, 'campaign settings', { setting: 'reminder', value: 'off' });
  await edda.settle();
  /** How many reminders there have been, and how often orders have acted. */
  const counts = () => [countIn(table.thread, 'Reminder: Jandar'), countIn(table.thread, 'Krongar (standing orders')];
  return { ...table, counts };
}

type Table = Awaited<ReturnType<typeof called>>;

async function stoppedFor(hours: number) {
  await edda.bot.stop();
  edda.passTime(hours * HOUR);
  await edda.start();
  await edda.settle();
}

const OUTAGES: Record<string, (hours: number, table: Table) => Promise<void>> = {
  'the process is down': stoppedFor,
  async 'the gateway is down'(hours) {
    edda.discord.world.gatewayIsUp = false;
    edda.discord.dropGateway();
    await expect.poll(() => isListening(edda.bot.client)).toBe(false);
    await wait(edda, hours);
    edda.discord.world.gatewayIsUp = true;
    await expect.poll(() => isListening(edda.bot.client), { timeout: 20_000 }).toBe(true);
  },
  async 'the database is down'(hours) {
    const { store } = edda.service;
    const refuse = () => Promise.reject(new Error('No connection'));
    Object.assign(edda.service, { store: new Proxy({}, { get: () => refuse }) });
    await wait(edda, hours);
    const whileDown = edda.bot.loops();
    Object.assign(edda.service, { store });
    await edda.settle();
    expect([whileDown, edda.bot.loops()]).toEqual([false, true].map((up) => ({ outbox: up, timers: up })));
  },
  async 'Discord refuses the fight’s posts'(hours, { thread, gm }) {
    const mend = edda.discord.failNext({ path: /^\/webhooks/, status: 503, times: 99 });
    await gm.run(thread, 'say', { text: 'The crowd roars.' });
    await edda.settle();
    edda.passTime(hours * HOUR);
    mend();
  },
};

describe('a warning counts only the time in which Edda could be reached', () => {
  test.each(Object.entries(OUTAGES))('when %s after the reminder', async (_, outage) => {
    const table = await called();
    await wait(edda, 20, 1);
    await outage(30, table);
    await wait(edda, 0, 2.9);
    expect(table.counts()).toEqual([2, 0]);
    const { deadlineAt } = await fightIn(table.game);
    expect(lastPost(table.thread).content).toContain(`<t:${Math.floor(Number(deadlineAt) / 1000)}:f>`);
    await wait(edda, 0.11);
    expect(table.counts()).toEqual([2, 1]);
  });

  test('when Discord’s API stops answering, though the gateway stays up', async () => {
    const { counts } = await called();
    await wait(edda, 20, 1);
    const mend = edda.discord.failNext({ path: /./, status: 503, times: 99 });
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 5 * HOUR, shouldAdvanceTime: true });
    await edda.settle();
    expect(counts()).toEqual([1, 0]);
    mend();
    vi.setSystemTime(Date.now() + MINUTE);
    await expect.poll(() => edda.settle().then(counts)).toEqual([2, 0]);
    vi.useRealTimers();
    edda.passTime(6 * HOUR);
    await edda.restart();
  });

  test.each(['4 hours', 'off'])('when the outage is over before the deadline (reminder: %s)', async (reminder) => {
    const { counts } = await called(reminder);
    await wait(edda, 20, 0.5);
    await stoppedFor(3);
    await wait(edda, 0.5, 2.9);
    expect(counts()).toEqual([reminder === 'off' ? 1 : 2, 0]);
    await wait(edda, 0.11);
    expect(counts()[1]).toBe(1);
  });

  test('and gives an hour, once, if only minutes were left', async () => {
    const { counts } = await called();
    await wait(edda, 20, 3.95);
    await stoppedFor(10);
    await wait(edda, 0.9);
    await stoppedFor(10);
    expect(counts()).toEqual([3, 0]);
    await wait(edda, 0.11);
    expect(counts()).toEqual([3, 1]);
  });

  test('so frequent restarts put a deadline off only by their own length', async () => {
    const { counts } = await called();
    await wait(edda, 20, 3.9);
    for (let restarts = 0; restarts < 3; restarts++) {
      expect(counts()).toEqual([1, 0]);
      await stoppedFor(1 / 60);
      await wait(edda, 2.1 / 60);
    }
    expect(counts()).toEqual([1, 1]);
  });

  test('by the server’s own shard, whichever process fires the timer', async () => {
    const { game, counts } = await called();
    await wait(edda, 20, 1);
    await edda.bot.stop();
    const otherShard = 1 - Number((BigInt(game.guild.id) >> 22n) % 2n);
    const other = { id: 'other', shardCount: 2, shardIds: [otherShard], since: 0, until: 0 };
    for (const hours of [3, 10]) {
      edda.passTime(hours * HOUR);
      for await (const { error } of fireTimers(edda.service, other)) expect(error).toBeUndefined();
    }
    await stoppedFor(0.1);
    await wait(edda, 2.9);
    expect(counts()).toEqual([2, 0]);
    await wait(edda, 0.11);
    expect(counts()).toEqual([2, 1]);
  });
});

describe('with the reminder off, nobody loses a turn', () => {
  test('when Edda is down across the deadline', async () => {
    const { thread, counts } = await called('off');
    await edda.bot.stop();
    edda.passTime(30 * HOUR);
    await edda.start();
    await wait(edda, 0, 3.9);
    expect(counts()).toEqual([1, 0]);
    expect(lastPost(thread).shown).toContain('Standing orders act at');
    await wait(edda, 0.1);
    expect(counts()).toEqual([1, 1]);
  });

  test('when their call has not reached Discord by the deadline', async () => {
    const { thread, gm, counts } = await called('off');
    await gm.run(thread, 'combat next');
    await edda.settle();
    const path = new RegExp(`${thread.id}/messages`);
    const mend = edda.discord.failNext({ method: 'POST', path, status: 503, times: 99 });
    await gm.run(thread, 'combat next');
    await wait(edda, 24, 6);
    mend();
    await wait(edda, 1, 3.9);
    expect(counts()).toEqual([1, 0]);
    await wait(edda, 0.1);
    expect(counts()).toEqual([1, 1]);
  });
});

test('an absence leaves the tracker when its time is up', async () => {
  const { thread, krongar } = await called();
  await krongar.run(thread, 'away', { until: '2 hours' });
  await wait(edda, 1.9);
  expect(trackerOf(thread).shown).toContain('away');
  await wait(edda, 0.2);
  expect(trackerOf(thread).shown).not.toContain('away');
});

describe('a clock that was a year ahead, and is put right', () => {
  const YEAR = 365 * DAY;
  const hoursUntil = (moment: unknown) => Math.round((Number(moment) - edda.service.now()) / HOUR);

  test.each([
    ['as Edda runs', async () => edda.passTime(-YEAR)],
    ['while Edda is stopped', () => stoppedFor(-YEAR / HOUR)],
  ])('%s, puts the deadline right', async (_, putRight) => {
    const { thread, counts } = await called();
    await wait(edda, YEAR / HOUR);
    await putRight();
    await wait(edda, 0, 19.9);
    expect(lastPost(thread).shown).toContain('Edda’s clock was wrong');
    await wait(edda, 0.1, 3.9);
    expect(counts()).toEqual([2, 0]);
    await wait(edda, 0.1);
    expect(counts()).toEqual([2, 1]);
  });

  test('does not stall the requests to Discord', async () => {
    const ask = () => edda.bot.client.rest.get('/users/@me');
    Object.assign(edda.bot.client.rest, { globalReset: Date.now() + YEAR, globalRemaining: 49 });
    expect(await Promise.all(Array.from({ length: 60 }, ask))).toHaveLength(60);
  });

  test('puts right every other wait', async () => {
    const { prisma } = edda.database;
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const { channel, gm, guild } = game;
    edda.dice = { roll: () => 2 };
    edda.passTime(YEAR);
    await gm.run(channel, 'campaign settings', { setting: 'nudge', value: '3' });
    await gm.run(channel, 'gm ask', { what: 'mind' });
    await game.player('Krongar').run(channel, 'roll', { what: 'strength' });
    await game.player('Jandar').run(channel, 'away', { until: '3 days' });
    await prisma.purge.create({ data: { guildId: guild.id, dueAt: edda.service.now() + 30 * DAY } });
    const mend = edda.discord.failNext({ path: /^\/webhooks/, status: 503, times: 99 });
    await gm.run(channel, 'say', { text: 'Held up.' });
    await edda.settle();
    await prisma.message.updateMany({ where: { kind: 'say' }, data: { leasedUntil: edda.service.now() } });
    edda.passTime(-YEAR);
    mend();
    await edda.settle();

    const { campaign, asks, results, absences } = await game.state();
    const purge = await prisma.purge.delete({ where: { guildId: guild.id } });
    const waits = [campaign.nudgeAt, [...asks.values()][0].dueAt, [...results.values()][0].expiresAt, purge.dueAt];
    expect(waits.map(hoursUntil)).toEqual([72, 20, 24, 30 * 24]);
    expect([...absences.values()]).toMatchObject([{ until: null }]);
    expect(lastPost(channel).shown).toBe('Held up.');
  });
});
