import { GatewayDispatchEvents } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testServerUrl } from '../support/database.js';
import type { Brawl } from './brawl.js';
import { eventually, NO_REMINDER, Stage } from './stage.js';

const ACTIONS = 1000;
const WAVE = 100;

async function openStage() {
  const stage = await Stage.open();
  onTestFinished(() => stage.close());
  return stage;
}

/** Each wave follows as soon as the last is acknowledged, so they pile up. Every tenth action is delivered twice. */
async function crowd({ discord }: Stage, brawl: Brawl) {
  const answers: Promise<unknown>[] = [];
  for (let sent = 0; sent < ACTIONS; sent += WAVE) {
    const ids = Array.from({ length: WAVE }, (_, n) => {
      const [id, move] = [discord.world.newId(), n % 4 === 0 ? 'roll' : 'wound'] as const;
      answers.push(brawl.act(move, id), ...(n % 10 === 0 ? [brawl.act(move, id)] : []));
      return discord.world.interactions.get(id);
    });
    await discord.until(() => ids.every((one) => one?.acknowledged || one?.expired), 'a wave to be acknowledged');
  }
  return { answered: Promise.all(answers) };
}

test('1,000 actions at once on one fight each count once, and hold up no other', { timeout: 300_000 }, async () => {
  const stage = await openStage();
  const [busy, calm] = await stage.prepare([NO_REMINDER, NO_REMINDER]);
  const host = await stage.start();
  const { answered } = await crowd(stage, busy);
  await calm.act('wound');
  const [overtaken, waitingForConnection] = [busy.count('nothing'), await host.metric('edda_database_waiting')];
  await answered;

  expect([busy.count('counted'), calm.count('counted')]).toEqual([ACTIONS, 1]);
  expect(overtaken).toBeGreaterThan(0);
  expect(waitingForConnection).toBeLessThan(10);
  expect([...(await stage.audit(host)), ...stage.discord.faults]).toEqual([]);
});

test.skipIf(!testServerUrl)('and so they do when two processes share them', { timeout: 300_000 }, async () => {
  const stage = await openStage();
  const [busy, other] = await stage.prepare([NO_REMINDER, NO_REMINDER]);
  const hosts = await stage.startShards();
  // As happens while shards are being moved: both hear of the server, and either may get any delivery.
  const { outlet } = stage.discord.world;
  const dispatch = outlet.dispatch;
  const guilds = [busy, other].map(({ channel }) => channel.guild);
  let sent = 0;
  vi.spyOn(outlet, 'dispatch').mockImplementation((event, data) => {
    const shard = event === GatewayDispatchEvents.InteractionCreate ? sent++ % 2 : 1;
    return dispatch(event, data, guilds[shard]?.id);
  });
  guilds[0]?.addBot();
  await (await crowd(stage, busy)).answered;

  expect(busy.count('counted')).toBe(ACTIONS);
  for (const host of hosts)
    expect(await host.metric('edda_input_seconds_count{kind="command",outcome="answered"}')).toBeGreaterThan(400);
  expect([...(await stage.audit(hosts[0])), ...stage.discord.faults]).toEqual([]);
});

test.skipIf(!testServerUrl)('two shards handle each post and timer once', { timeout: 300_000 }, async () => {
  const stage = await openStage();
  const quiet = await stage.prepare(Array(8).fill(8000));
  const busy = await stage.prepare([NO_REMINDER, NO_REMINDER]);
  const hosts = await stage.startShards();
  for (let round = 0; round < 10; round++)
    await Promise.all(busy.flatMap((brawl) => [brawl.act('next'), brawl.act('say'), brawl.act('wound')]));
  await eventually('every reminder', () => quiet.every(({ reminders }) => reminders > 0));

  for (const host of hosts)
    expect(await host.metric('edda_input_seconds_count{kind="command",outcome="answered"}')).toBe(30);
  expect([...(await stage.audit(hosts[0])), ...stage.discord.faults]).toEqual([]);
  expect(quiet.map(({ reminders }) => reminders)).toEqual(Array(8).fill(1));
});
