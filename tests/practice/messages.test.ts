import { MessageFlags, Routes, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { withoutMarkdown } from '../../src/practice/stand-in/model/markdown.js';
import { FILE_LIMIT } from '../../src/practice/stand-in/schemas/message.js';
import { button, row, setTable } from './table.js';

const x = (length: number) => 'x'.repeat(length);
const many = <T>(count: number, make: (name: string) => T) => Array.from({ length: count }, (_, n) => make(`n${n}`));
const select = (count: number) => ({ type: 3, custom_id: 's', options: many(count, (n) => ({ label: n, value: n })) });
const v2 = (components: object[]) => ({ flags: MessageFlags.IsComponentsV2, components });
const embed = (fields: object) => ({ embeds: [fields] });

test.each<[string, number, (size: number) => object]>([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ['a title', 256, (n) => embed({ title: x(n) })],
  ['a description', 4096, (n) => embed({ description: x(n) })],
  ['fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'v' })) })],
  ["a field's name", 256, (n) => embed({ fields: [{ name: x(n), value: 'v' }] })],
  ["a field's value", 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
  ['a footer', 2048, (n) => embed({ footer: { text: x(n) } })],
  ['an author', 256, (n) => embed({ author: { name: x(n) } })],
  ['all embed text', 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
  ['rows', 5, (n) => ({ components: many(n, (label) => row(button(label))) })],
  ['buttons in a row', 5, (n) => ({ components: [row(...many(n, button))] })],
  ['a label', 80, (n) => ({ components: [row(button(x(n)))] })],
  ['a custom id', 100, (n) => ({ components: [row(button('a', { custom_id: x(n) }))] })],
  ['select options', 25, (n) => ({ components: [row(select(n))] })],
  ['a nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
  ['V2 components', 40, (n) => v2(many(n, (content) => ({ type: 10, content })))],
  ['V2 text', 4000, (n) => v2([x(3000), x(n - 3000)].map((content) => ({ type: 10, content })))],
])('the limit on %s is %i', async (_what, limit, body) => {
  const { discord, channel, send } = await setTable();
  await send(body(limit));
  await expect(send(body(limit + 1))).rejects.toMatchObject({ status: 400, code: 50035 });
  expect([channel.messages.length, discord.faults.length]).toEqual([1, 1]);
});

test.each<[string, object, number]>([
  ['an empty message', { content: ' ' }, 50006],
  ['an empty embed', embed({ color: 1 }), 50035],
  ['a misspelt field', embed({ title: 'a', descripton: 'b' }), 50035],
  ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }, 50035],
  ['a select beside a button', { components: [row(select(1), button('a'))] }, 50035],
  ['content with V2', { ...v2([{ type: 10, content: 'a' }]), content: 'b' }, 50035],
  ['a private channel message', { content: 'a', flags: MessageFlags.Ephemeral }, 50035],
  ['conflicting mentions', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }, 50035],
])('%s is a fault', async (_what, body, code) => {
  const { discord, send } = await setTable();
  await expect(send(body)).rejects.toMatchObject({ code });
  expect(discord.faults).toHaveLength(1);
});

test('an unknown route, and whatever the inspector finds, are faults', async () => {
  const { discord, call, send } = await setTable({ inspect: ({ method }) => (method === 'POST' ? 'Odd' : undefined) });
  await expect(call('GET', '/nowhere')).rejects.toMatchObject({ status: 404 });
  await expect(send({ content: 'a' })).rejects.toMatchObject({ code: 50035 });
  expect(discord.faults).toEqual(['GET /nowhere: 404: Not Found', expect.stringContaining('Odd')]);
});

test('a message is sent with a file, edited, pinned and deleted', async () => {
  const { discord, client, channel } = await setTable();
  const place = client.channels.cache.get(channel.id) as TextChannel;
  const files = [{ name: 'saga.md', attachment: Buffer.from('Once') }];
  const sent = await place.send({ content: '**Round** 1', embeds: [{ title: 'A\\_b' }], files });
  await sent.edit('**Round** 2');
  await sent.pin();
  const [message] = channel.pins;
  expect(message).toMatchObject({ text: '**Round** 2\nA\\_b', shown: 'Round 2\nA_b', edits: 1, pinned: true });
  expect(message?.files).toMatchObject([{ name: 'saga.md', bytes: Buffer.from('Once') }]);
  expect((await place.messages.fetchPins()).items.map((pin) => pin.message.id)).toEqual([sent.id]);
  message?.delete();
  await expect(sent.edit('Gone')).rejects.toMatchObject({ status: 404, code: 10008 });
  expect([channel.pins, discord.faults]).toEqual([[], []]);
  const huge = [{ name: 'huge.txt', attachment: Buffer.alloc(FILE_LIMIT + 1) }];
  await expect(place.send({ files: huge })).rejects.toMatchObject({ status: 413, code: 40005 });
});

test('only allowed mentions in the content ping', async () => {
  const { gm, player, send } = await setTable();
  const content = `<@${gm.id}> <@${player.id}> @everyone`;
  expect((await send({ content })).pinged).toEqual([gm.id, player.id, 'everyone']);
  expect((await send({ content, allowed_mentions: { users: [player.id] } })).pinged).toEqual([player.id]);
  expect((await send(embed({ description: content }))).pinged).toEqual([]);
});

test('an enforced nonce covers a lost answer, but not a long outage', async () => {
  const { discord, channel, send } = await setTable();
  const body = { content: 'Once', nonce: 'a', enforce_nonce: true };
  discord.failNext({ path: /messages$/, status: 502, afterApplying: true });
  await send(body);
  expect(channel.messages).toHaveLength(1);
  discord.passTime(10 * 60_000);
  await send(body);
  expect(channel.messages).toHaveLength(2);
});

test('staged failures are met in order, and are no fault', async () => {
  const { discord, channel, call, send } = await setTable();
  discord.failNext({ method: 'PATCH', path: /messages/, status: 400, code: 50083 });
  discord.failNext({ method: 'POST', path: /messages/, status: 429, times: 2 });
  const edit = Routes.channelMessage(channel.id, (await send({ content: 'a' })).id);
  await expect(call('PATCH', edit, { content: 'b' })).rejects.toMatchObject({ code: 50083 });
  expect(discord.requests.slice(-4).map(({ status }) => status)).toEqual([429, 429, 200, 400]);
  expect(discord.faults).toEqual([]);
});

test('missing permissions, full pins and closed DMs are refused, and are no fault', async () => {
  const { discord, guild, channel, gm, client, call, send } = await setTable();
  const tracker = await send({ content: 'a' });
  const pin = () => call('PUT', Routes.channelMessagesPin(channel.id, tracker.id));
  channel.pins.push(...many(250, (text) => gm.say(channel, text)));
  await expect(pin()).rejects.toMatchObject({ code: 30003 });
  channel.denyBot('PinMessages', 'EmbedLinks');
  await expect(pin()).rejects.toMatchObject({ status: 403, code: 50013 });
  await expect(send(embed({ title: 'a' }))).rejects.toMatchObject({ code: 50013 });
  channel.denyBot('ViewChannel');
  await expect(send({ content: 'a' })).rejects.toMatchObject({ code: 50001 });
  channel.delete();
  await expect(send({ content: 'a' })).rejects.toMatchObject({ code: 10003 });
  await client.users.send(gm.id, 'Your turn');
  expect(gm.dms.messages.map(({ text }) => text)).toEqual(['Your turn']);
  guild.removeMember(gm);
  await expect(client.users.send(gm.id, 'a')).rejects.toMatchObject({ code: 50278 });
  gm.dms.closed = true;
  await expect(client.users.send(gm.id, 'a')).rejects.toMatchObject({ code: 50007 });
  expect(discord.faults).toEqual([]);
});

test.each([
  ['**Hit** ~~1~~ *a* __b__ ||c|| _d_ ***e***', 'Hit 1 a b c d e'],
  ['\\*\\*Krongar\\*\\* a\\\\b', '**Krongar** a\\b'],
  ['`2*3*4` snake_case_name 2 * 3 * 4', '2*3*4 snake_case_name 2 * 3 * 4'],
  ['## Title\n> quote\n-# small\n\\# kept', 'Title\nquote\nsmall\n# kept'],
  ['[the fight](https://example.com/a_b_c) <@1>', 'the fight <@1>'],
])('a reader sees %j as %j', (markdown, shown) => {
  expect(withoutMarkdown(markdown)).toBe(shown);
});
