import { once } from 'node:events';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import type { Store } from '../src/store/store.js';

/** One row of each table that the baseline changes, for each of its channels. */
async function campaignFor(store: Store, channelId: string) {
  const row = { guildId: 'baseline', name: 'Baseline', ruleset: 'none', homeChannelId: channelId };
  const { id } = await store.campaign.create({ data: { ...row, settings: {}, hour: 0, adventure: 1, nextId: 1 } });
  await store.foe.create({ data: { campaignId: id, id: 0, name: 'Foe', kind: 'rabble', sheet: { lifeblood: 30 } } });
  return id;
}

/** The yardstick: a bare discord.js reply, after one Prisma transaction of five statements. */
export async function startBaseline(store: Store, token: string, api: string) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
  const campaigns = new Map<string, Promise<number>>();
  client.on(Events.InteractionCreate, async (interaction) => {
    if (!interaction.isChatInputCommand()) return;
    const { channelId } = interaction;
    if (!campaigns.has(channelId)) campaigns.set(channelId, campaignFor(store, channelId));
    const campaignId = (await campaigns.get(channelId)) ?? 0;
    await store.$transaction(async (queries) => {
      const where = { campaignId_id: { campaignId, id: 0 } };
      await queries.$queryRaw`SELECT id FROM "Campaign" WHERE id = ${campaignId} FOR UPDATE`;
      const foe = await queries.foe.findUniqueOrThrow({ where });
      const { nextId } = await queries.campaign.update({
        where: { id: campaignId },
        data: { nextId: { increment: 1 } },
      });
      await queries.foe.update({ where, data: { sheet: { lifeblood: nextId } } });
      await queries.foe.create({ data: { campaignId, id: nextId, name: foe.name, kind: foe.kind, sheet: {} } });
    });
    await interaction.reply('Hit');
  });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  await client.application?.commands.set([{ name: 'baseline', description: 'The yardstick' }]);
  return client;
}
