import { expect, test } from 'vitest';
import { DAYS_KEPT, purgeNext, serversLeft, shardReturned } from '../../src/service/data/departures.js';
import { insertCampaign } from '../../src/store/campaigns.js';
import { type Game, useEdda } from '../support/game.js';
import { dump, idOf } from './support.js';

const edda = useEdda();
const store = () => edda.service.store;

async function afterDays(days: number) {
  await edda.discord.botReady();
  await edda.settle();
  edda.passTime(days * 24 * 60 * 60 * 1000);
  await edda.settle();
}

async function campaign() {
  const game = await edda.campaign('lemuria', 'Krongar');
  await edda.settle();
  return game;
}

const exists = async ({ guild }: Game) => (await store().campaign.count({ where: { guildId: guild.id } })) > 0;
const isScheduled = async ({ guild }: Game) => (await store().purge.count({ where: { guildId: guild.id } })) > 0;

test('a server’s campaigns go 30 days after it removes Edda, and no others do', async () => {
  const [leaving, staying] = [await campaign(), await campaign()];
  const id = await idOf(leaving);
  leaving.guild.removeBot();
  await afterDays(DAYS_KEPT - 1);
  await edda.restart();
  await afterDays(0.9);
  expect(await exists(leaving)).toBe(true);
  await afterDays(0.1);
  expect(Object.values(await dump(edda, id)).flat()).toEqual([]);
  expect([await exists(staying), await store().purge.count()]).toEqual([true, 0]);
});

test('an outage is no removal', async () => {
  const game = await campaign();
  game.guild.announce('GUILD_DELETE', { id: game.guild.id, unavailable: true });
  await afterDays(0);
  expect(await isScheduled(game)).toBe(false);
});

test('adding Edda again cancels it, and a second removal starts afresh', async () => {
  const game = await campaign();
  game.guild.removeBot();
  await afterDays(20);
  game.guild.addBot();
  await afterDays(0);
  expect(await isScheduled(game)).toBe(false);
  game.guild.removeBot();
  await afterDays(20);
  expect(await exists(game)).toBe(true);
  await afterDays(10);
  expect(await exists(game)).toBe(false);
});

test('removals and returns while Edda was down are noticed when it starts', async () => {
  const [removed, returned] = [await campaign(), await campaign()];
  returned.guild.removeBot();
  await afterDays(1);
  await edda.bot.stop();
  removed.guild.removeBot();
  returned.guild.addBot();
  await edda.start();
  await afterDays(0);
  expect([await isScheduled(removed), await isScheduled(returned)]).toEqual([true, false]);
  await afterDays(DAYS_KEPT);
  expect([await exists(removed), await exists(returned)]).toEqual([false, true]);
});

test('Discord is asked first, in case the shard that would hear of a return is down', async () => {
  const game = await campaign();
  await serversLeft(edda.service, [game.guild.id]);
  await afterDays(DAYS_KEPT);
  expect([await exists(game), await isScheduled(game)]).toEqual([true, false]);
});

test('a shard judges only its own servers, and of two processes one deletes', async () => {
  await edda.bot.stop();
  await store().campaign.deleteMany();
  const guildIds = [10n, 11n, 12n].map((high) => String((high << 22n) + 5n));
  for (const guildId of guildIds)
    await insertCampaign(store(), { guildId, name: 'A', ruleset: 'lemuria', homeChannelId: '1', gmId: '1' });
  expect(await shardReturned(edda.service, [0, 2], guildIds.slice(0, 1))).toBe(1);
  edda.passTime(DAYS_KEPT * 24 * 60 * 60 * 1000);

  await expect(purgeNext(edda.service, () => Promise.reject(new Error('Discord is down')))).rejects.toThrow();
  expect(await store().campaign.count()).toBe(3);
  edda.passTime(60 * 60 * 1000);
  const took = await Promise.all([1, 2].map(() => purgeNext(edda.service, async () => false)));
  expect(took.sort()).toEqual([false, true]);
  const left = await store().campaign.findMany({ orderBy: { id: 'asc' } });
  expect(left.map(({ guildId }) => guildId)).toEqual(guildIds.slice(0, 2));
  await edda.start();
});
