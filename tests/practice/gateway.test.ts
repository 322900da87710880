import { once } from 'node:events';
import { Events, GatewayIntentBits, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { logIn, newClient, nextInteraction, setTable, startStandIn } from './table.js';

test('a wrong token and a privileged intent are refused', async () => {
  const discord = await startStandIn();
  await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const greedy = newClient(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(greedy.login(discord.token)).rejects.toThrow(/disallowed intents/i);
});

test('the socket acknowledges a heartbeat, and closes on a wrong token', async () => {
  const discord = await startStandIn();
  const socket = new WebSocket(discord.world.origin.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 1, d: null }));
  expect(JSON.parse(String(await once(socket, 'message').then(([text]) => text)))).toEqual({ op: 11 });
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('the client follows guilds, channels, threads and permissions as they change', async () => {
  const { discord, client } = await setTable();
  const after = async <T>(event: string, change: () => T) => (await Promise.all([once(client, event), change()]))[1];
  const guild = await after(Events.GuildCreate, () => discord.addGuild('Second'));
  const channel = await after(Events.ChannelCreate, () => guild.addChannel('docks'));
  const thread = await after(Events.ThreadCreate, () => channel.addThread('brawl'));
  await after(Events.ThreadUpdate, () => thread.archive());
  expect(client.channels.cache.get(thread.id)).toMatchObject({ archived: true, parentId: channel.id });
  await after(Events.ChannelUpdate, () => channel.denyBot('PinMessages'));
  const permissions = (client.channels.cache.get(channel.id) as TextChannel).permissionsFor(discord.applicationId);
  expect(permissions?.missing(['PinMessages', 'EmbedLinks'])).toEqual(['PinMessages']);
  await after(Events.ThreadDelete, () => thread.delete());
  await after(Events.GuildDelete, () => guild.removeBot());
  expect(client.guilds.cache.has(guild.id)).toBe(false);
});

test('a later bot finds the same state, without the archived threads', async () => {
  const { discord, client, channel, gm, act } = await setTable();
  const [open, archived] = [channel.addThread('open'), channel.addThread('old')];
  archived.archive();
  const { answer } = await act();
  await client.destroy();
  await expect(answer).rejects.toThrow('/ping was not answered');
  const second = await logIn(discord);
  await discord.botReady();
  expect([open, archived].map(({ id }) => second.channels.cache.has(id))).toEqual([true, false]);
  expect(await second.channels.fetch(archived.id)).toMatchObject({ name: 'old', archived: true });
  void nextInteraction(second).then((interaction) => interaction.reply('Back'));
  expect((await gm.run(channel, 'ping')).text).toBe('Back');
  expect(discord.faults).toEqual([]);
});

test('a dropped client resumes and is sent what it missed', async () => {
  const { discord, client, guild } = await setTable();
  discord.dropGateway();
  const missed = guild.addChannel('missed');
  await once(client, Events.ShardResume);
  expect(client.channels.cache.has(missed.id)).toBe(true);
});

test('each shard gets its own guilds and their interactions', async () => {
  const discord = await startStandIn();
  const guilds = [discord.addGuild('First'), discord.addGuild('Second')];
  const clients = await Promise.all([0, 1].map((shard) => logIn(discord, { shards: [shard], shardCount: 2 })));
  await discord.botReady();
  expect(clients.map((client) => client.guilds.cache.map(({ name }) => name))).toEqual([['First'], ['Second']]);
  for (const [shard, client] of clients.entries()) {
    void nextInteraction(client).then((interaction) => interaction.reply(`Shard ${shard}`));
  }
  const replies = await Promise.all(guilds.map((guild) => guild.addPerson('Gail').run(guild.addChannel('a'), 'ping')));
  expect(replies.map(({ text }) => text)).toEqual(['Shard 0', 'Shard 1']);
});

test('waiting gives up with the name of what was awaited', async () => {
  const discord = await startStandIn({ patienceMs: 20 });
  await expect(discord.until(() => false, 'the tracker')).rejects.toThrow('Gave up waiting for the tracker.');
});
