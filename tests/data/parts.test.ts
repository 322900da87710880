import { createCipheriv } from 'node:crypto';
import { beforeAll, expect, test, vi } from 'vitest';
import type { Message } from '../../src/practice/stand-in/stand-in.js';
import { exportCampaign, LONGEST_EXPORT } from '../../src/service/data/export.js';
import { LARGEST_PART } from '../../src/service/data/parts.js';
import { addHistory, upTo, versesIn } from '../story/history.js';
import { type Game, useEdda } from '../support/game.js';
import { linesIn } from './support.js';

const edda = useEdda();
const POSTS = 44;
let game: Game;
let parts: { name: string; bytes: Uint8Array }[];
let messages: Message[];

/** The same on every run, and nothing can pack it. */
const noise = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));

async function exportOf({ gm, channel }: Game) {
  const before = channel.messages.length;
  await gm.run(channel, 'campaign export');
  const sent = () => channel.messages.slice(before).filter(({ files }) => files.length > 0);
  await vi.waitFor(() => expect(sent().at(-1)?.files[0]?.name).toMatch(/(\d+)-of-\1\.edda$/), { timeout: 20_000 });
  return sent();
}

async function importParts(files: typeof parts) {
  const channel = game.guild.addChannel('copy');
  const { modal } = await game.gm.run(channel, 'campaign import');
  return { channel, reply: await game.gm.submit(modal, { files }) };
}

beforeAll(async () => {
  game = await edda.campaign('lemuria', 'Krongar');
  await addHistory(game, POSTS, () => noise.update(Buffer.alloc(500_000)).toString('base64'));
  messages = await exportOf(game);
  parts = messages.flatMap(({ files }) => files.map(({ name, bytes }) => ({ name, bytes })));
});

test('an export past Discord’s limit comes in private parts that hold every post', async () => {
  expect(messages.map((message) => [message.private, /part \d of 3/.exec(message.shown)?.[0]])).toEqual(
    upTo(3).map((part) => [true, `part ${part} of 3`]),
  );
  expect(Math.max(...parts.map(({ bytes }) => bytes.length))).toBeLessThanOrEqual(LARGEST_PART);
  expect(versesIn(JSON.stringify(await linesIn(...parts.map(({ bytes }) => bytes))))).toEqual(upTo(POSTS));
});

test('the parts import in any order, under any names', async () => {
  const { channel } = await importParts(
    [2, 0, 1].map((at) => ({ name: 'a.edda', bytes: parts[at]?.bytes ?? Buffer.of() })),
  );
  await edda.settle();
  expect(channel.messages.at(-1)?.shown).toContain('imported by');
  const postsIn = async (homeChannelId: string) => {
    const where = { kind: 'say', campaign: { homeChannelId } };
    const rows = await edda.database.prisma.message.findMany({ where, orderBy: { id: 'asc' } });
    return rows.map(({ post }) => JSON.stringify((post as { content: unknown }).content));
  };
  const [original, copy] = [await postsIn(game.channel.id), await postsIn(channel.id)];
  expect([copy.length, copy.every((post, at) => post === original[at])]).toEqual([POSTS, true]);
  await edda.database.prisma.campaign.deleteMany({ where: { homeChannelId: channel.id } });
});

test('parts that are not one whole export are refused with the cause, and change nothing', async () => {
  const [first, second, third] = parts as [(typeof parts)[0], (typeof parts)[0], (typeof parts)[0]];
  const later = (await exportOf(game))[1]?.files[0]?.bytes ?? Buffer.of();
  const cases: [typeof parts, string][] = [
    [[third, first], 'Part 2 of 3 is missing.'],
    [[first, second], 'Part 3 of 3 is missing.'],
    [[first, second, { ...second, name: 'again.edda' }], `Part 2 is there twice, as “${second.name}” and “again.edda”`],
    [[first, { name: 'later.edda', bytes: later }, third], '“later.edda” are from different exports'],
    [[first, second, { ...third, bytes: third.bytes.subarray(0, -1) }], `“${third.name}” is cut short or damaged`],
  ];
  for (const [files, why] of cases) expect((await importParts(files)).reply.text).toContain(why);
  const alone = await game.gm.run(game.guild.addChannel('copy'), 'campaign import', { file: second });
  expect(alone.text).toContain('Parts 1 and 3 of 3 are missing. Use /campaign import with no file');
  expect(await edda.database.prisma.campaign.count()).toBe(1);
});

test('past ten parts, or past the time that Discord waits, no part is sent and the cause is named', async () => {
  const send = vi.fn();
  const caller = { userId: game.gm.id, guildId: game.guild.id, channelId: game.channel.id, parentId: null };
  const ask = (fileSizeLimit: number, now = edda.service.now) =>
    exportCampaign({ ...edda.service, now, caller: { ...caller, fileSizeLimit }, asker: { send } } as never);
  await expect(ask(2 ** 20)).rejects.toThrow('too large to export: the most is 10 files of 1 MB. Nothing was exported');
  let time = 0;
  const slowly = () => {
    time += LONGEST_EXPORT;
    return time;
  };
  await expect(ask(LARGEST_PART, slowly)).rejects.toThrow('longer than the 15 minutes that Discord waits');
  expect(send).not.toHaveBeenCalled();
});

test('a person’s own data comes in parts too, each of them whole JSON', async () => {
  const { gm } = game;
  let reply = await gm.press((await gm.run(gm.dms, 'privacy')).message, 'Export my data');
  const files = [...reply.message.files];
  while (reply.message.buttons.includes('Next part')) {
    reply = await gm.press(reply.message, 'Next part');
    files.push(...reply.message.files);
  }
  expect([reply.text, files.map(({ name }) => name)]).toEqual([
    expect.stringContaining('part 3, the last'),
    upTo(3).map((part) => `my-edda-data-part-${part}.json`),
  ]);
  const campaigns = files.flatMap(({ bytes }) => JSON.parse(Buffer.from(bytes).toString()).campaigns);
  expect(versesIn(JSON.stringify(campaigns))).toEqual(upTo(POSTS));
});
