import { type ForumChannel, Routes, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { setTable } from './table.js';

test('a message has one thread, with its id', async () => {
  const { channel, call, send } = await setTable();
  const { id } = await send({ content: 'Fight' });
  const start = () => call('POST', Routes.threads(channel.id, id), { name: 'Arena' });
  await start();
  expect(channel.threads).toMatchObject([{ id, name: 'Arena', isPrivate: false }]);
  await expect(start()).rejects.toMatchObject({ code: 160004 });
});

test('a thread with no type is private, and a ping lets someone in', async () => {
  const { discord, channel, gm, player, call, send } = await setTable();
  const { id } = await call('POST', Routes.threads(channel.id), { name: 'GM' });
  const [thread] = channel.threads;
  await call('PUT', Routes.threadMembers(id, gm.id));
  const secret = await send({ content: 'Secret' }, thread);
  expect([thread?.visibleTo(gm), thread?.visibleTo(player)]).toEqual([[secret], []]);
  await send({ content: `<@${player.id}>` }, thread);
  expect(thread?.memberIds).toEqual([discord.applicationId, gm.id, player.id]);
});

test('an archived thread takes no edits until a post reopens it; a locked one needs Manage Threads', async () => {
  const { discord, channel, gm, call, send } = await setTable();
  const thread = channel.addThread('Arena');
  const tracker = await send({ content: 'Round 1' }, thread);
  const edit = () => call('PATCH', Routes.channelMessage(thread.id, tracker.id), { content: 'Round 2' });
  thread.archive();
  await expect(edit()).rejects.toMatchObject({ code: 50083 });
  await send({ content: 'Wake' }, thread);
  await edit();
  thread.lock();
  await call('PATCH', Routes.channel(thread.id), { archived: true });
  channel.denyBot('ManageThreads');
  await expect(send({ content: 'a' }, thread)).rejects.toMatchObject({ code: 160005 });
  await expect(call('PATCH', Routes.channel(thread.id), { archived: false })).rejects.toMatchObject({ code: 160005 });
  await expect(gm.run(thread, 'ping')).rejects.toThrow('Gail cannot type in Arena.');
  expect([tracker.text, thread.archived, discord.faults]).toEqual(['Round 2', true, []]);
});

test('threads have permissions of their own', async () => {
  const { channel, call, send } = await setTable();
  const thread = channel.addThread('Arena');
  channel.denyBot('SendMessages', 'CreatePublicThreads');
  await send({ content: 'Fine' }, thread);
  await expect(call('POST', Routes.threads(channel.id), { name: 'a', type: 11 })).rejects.toMatchObject({
    code: 50013,
  });
  channel.denyBot('SendMessagesInThreads');
  await expect(send({ content: 'a' }, thread)).rejects.toMatchObject({ code: 50013 });
});

test('a forum takes posts, and no messages', async () => {
  const { guild, client, send } = await setTable();
  const forum = guild.addForum('scenes');
  const { threads } = (await client.channels.fetch(forum.id)) as ForumChannel;
  const create = () => threads.create({ name: 'Docks', message: { content: 'Fog' } });
  const { id } = await create();
  expect(forum.threads[0]?.messages).toMatchObject([{ id, text: 'Fog' }]);
  await expect(send({ content: 'a' }, forum)).rejects.toMatchObject({ code: 40058 });
  forum.requiresTag = true;
  await expect(create()).rejects.toMatchObject({ code: 40067 });
});

test('a webhook posts under any lawful name in a thread, and edits its post', async () => {
  const { discord, channel, client } = await setTable();
  const place = client.channels.cache.get(channel.id) as TextChannel;
  const thread = channel.addThread('Arena');
  const webhook = await place.createWebhook({ name: 'Edda' });
  thread.archive();
  const { id } = await webhook.send({ content: 'Ho @everyone', username: 'Krongar', threadId: thread.id });
  await webhook.editMessage(id, { content: 'Ha', threadId: thread.id });
  expect(thread.messages).toMatchObject([{ authorName: 'Krongar', text: 'Ha', pinged: [] }]);
  await expect(webhook.editMessage(id, 'No thread id')).rejects.toMatchObject({ code: 10008 });
  expect([thread.archived, (await place.fetchWebhooks()).size, discord.faults]).toEqual([false, 1, []]);
  await expect(webhook.send({ content: 'a', username: 'Discordia' })).rejects.toMatchObject({ code: 50035 });
  for (let count = 1; count < 15; count++) await place.createWebhook({ name: 'More' });
  await expect(place.createWebhook({ name: 'More' })).rejects.toMatchObject({ code: 30007 });
  await webhook.edit({ name: 'Skald' });
  expect(channel.webhooks[0]?.name).toBe('Skald');
  await webhook.delete();
  await expect(webhook.send('a')).rejects.toMatchObject({ code: 10015 });
});
