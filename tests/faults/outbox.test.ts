import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { MOST_INVALID_REQUESTS } from '../../src/discord/outbox/outbox.js';
import type { Channel, Failure } from '../../src/practice/stand-in/stand-in.js';
import { type Game, trackerOf, useEdda } from '../support/game.js';
import { muchLater, wound, woundsShown } from './support.js';

const edda = useEdda();
const MINUTE = 60_000;
let nextId = 1_000_000;

beforeEach(async () => {
  await edda.database.prisma.campaign.deleteMany();
  await edda.restart();
});

/** Leaves posts, or edits of messages of Edda's, due in each channel. */
async function queue(game: Game, channels: Channel[], each: number, discordId: string | null = null, age = 0) {
  const { campaign } = await game.state();
  const at = edda.service.now() - age;
  const same = { campaignId: campaign.id, kind: 'post', at, dueAt: at, discordId, undone: false, parked: false };
  const data = channels.flatMap(({ id }) =>
    Array.from({ length: each }, (_, n) => {
      const own = { id: nextId++, lane: id, channelId: id, post: { content: [`Post ${n}`] } };
      return { ...same, ...own, version: 0, leasedUntil: 0, attempts: 0 };
    }),
  );
  await edda.database.prisma.message.createMany({ data });
}

function failing(failure: Failure) {
  const callOff = edda.discord.failNext({ times: Number.POSITIVE_INFINITY, ...failure });
  onTestFinished(callOff);
  return callOff;
}

/** How many requests fail while so many seconds pass. */
async function failuresIn(seconds: number, work: () => Promise<unknown>) {
  edda.discord.requests.length = 0;
  await work();
  for (let passed = 0; passed < seconds; passed += 2) await muchLater(edda, 2000);
  return edda.discord.requests.filter(({ status }) => status >= 400).length;
}

const channelsIn = (game: Game, count: number) =>
  Array.from({ length: count }, (_, n) => game.guild.addChannel(`c${n}`));
const shownIn = (channel: Channel) => channel.messages.map(({ shown }) => shown);

test('an outage with 2,000 posts due costs few requests, and afterwards they go out once, in order', async () => {
  const game = await edda.campaign('lemuria');
  const channels = channelsIn(game, 1000);
  const mend = failing({ path: /^\/channels/, status: 503 });
  expect(await failuresIn(60, () => queue(game, channels, 2))).toBeLessThan(200);

  const watched = channels.slice(0, 40);
  await edda.database.prisma.message.deleteMany({ where: { lane: { notIn: watched.map(({ id }) => id) } } });
  mend();
  await muchLater(edda, MINUTE);
  expect(watched.map(shownIn)).toEqual(watched.map(() => ['Post 0', 'Post 1']));
});

test.each([
  ['rate-limited', { status: 429, retryAfterMs: 1000 }],
  ['slow', { delayMs: 1000 }],
  ['failing', { status: 500 }],
  ['refusing edits of old messages', { status: 429, code: 30046, retryAfterMs: MINUTE }],
])('a channel that is %s, with 200 edits due, holds up no other, nor its own posts', async (_, failure) => {
  const game = await edda.campaign('lemuria');
  const [bad, good] = [game.channel, game.guild.addChannel('good')];
  const mend = failing({ method: 'PATCH', path: new RegExp(`^/channels/${bad.id}`), ...failure });
  edda.discord.requests.length = 0;
  await queue(game, [bad], 200, bad.messages[0].id);
  await edda.discord.until(() => edda.discord.requests.some(({ method }) => method === 'PATCH'));
  await queue(game, [good, bad], 3);
  await edda.discord.until(() => good.messages.length === 3 && bad.messages.length === 4);
  expect(edda.discord.requests.filter(({ method }) => method === 'PATCH').length).toBeLessThan(25);
  await edda.database.prisma.message.deleteMany();
  mend();
});

test('30046 holds up neither a channel’s posts nor the edits of its newer messages', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const old = game.channel.messages[0];
  const fresh = (await wound(game)).message;
  const mend = failing({ method: 'PATCH', path: new RegExp(old.id), status: 429, code: 30046, retryAfterMs: MINUTE });
  await queue(game, [game.channel], 1, old.id, 2 * 60 * MINUTE);
  await edda.settle();
  await queue(game, [game.channel], 1, fresh.id);
  await wound(game);
  await edda.settle();
  expect([old.edits, fresh.edits, woundsShown(game.channel)]).toEqual([0, 1, 1]);
  mend();
  await muchLater(edda, MINUTE);
  expect(old.edits).toBe(1);
});

test('a tracker whose edits meet 30046 catches up, and its fight goes on', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const thread = await game.fight('jemadar');
  const mend = failing({ method: 'PATCH', path: /^\/channels/, status: 429, code: 30046, retryAfterMs: MINUTE });
  expect(await failuresIn(60, () => wound(game, undefined, thread))).toBeLessThan(10);
  await wound(game, undefined, thread);
  mend();
  await muchLater(edda, 5 * MINUTE);
  expect(trackerOf(thread).shown).toContain('Molina Goth 9/11');
});

test('a tracker that changes between tries is posted once', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const mend = failing({ method: 'PUT', path: /pins/, status: 500 });
  const thread = await game.fight('jemadar');
  await wound(game, undefined, thread);
  mend();
  await muchLater(edda);
  expect(shownIn(thread).filter((shown) => shown.startsWith('Brawl'))).toEqual([expect.stringContaining('10/11')]);
});

test('posts that arrived unheard are not repeated after an outage that outlasts nonces and tokens', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const other = game.guild.addChannel('other');
  await wound(game);
  const mends = [
    failing({ method: 'GET', path: /^\/webhooks/, status: 502 }),
    failing({ method: 'POST', path: /callback|messages$/, status: 502, afterApplying: true }),
  ];
  await wound(game);
  await queue(game, [other], 2);
  await edda.settle();
  for (const mend of mends) mend();
  await muchLater(edda, 60 * MINUTE);
  expect([woundsShown(game.channel), shownIn(other)]).toEqual([2, ['Post 0', 'Post 1']]);
});

test('a result that arrived unheard is not repeated, though it has changed and the channel has moved on', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const { channel, gm } = game;
  edda.dice = { roll: () => 2 };
  const mends = [
    failing({ method: 'GET', path: /^\/(webhooks|channels)/, status: 502 }),
    failing({ method: 'POST', path: /callback/, status: 502, afterApplying: true, times: 4 }),
  ];
  const chatter = () => Array.from({ length: 120 }, () => gm.say(channel, 'Chatter'));
  chatter();
  const { message } = await game.player('Molina').run(channel, 'roll', { what: 'mind' });
  await edda.settle();
  await gm.run(channel, 'undo');
  chatter();
  await edda.settle();
  edda.passTime(60 * MINUTE);
  for (const mend of mends) mend();
  await muchLater(edda, 10 * MINUTE);
  expect(channel.messages.filter(({ embeds }) => embeds[0]?.author?.name.startsWith('Molina'))).toEqual([message]);
  expect(message.shown).toContain('Undone');
});

test('a server that has removed Edda is not asked again and again', async () => {
  const [gone, other] = [await edda.campaign('lemuria'), await edda.campaign('lemuria')];
  gone.guild.removeBot();
  await edda.discord.botReady();
  expect(await failuresIn(60, () => queue(gone, [gone.channel], 1000))).toBeLessThan(50);
  await queue(other, [other.channel], 1);
  await edda.settle();
  expect(shownIn(other.channel)).toContain('Post 0');
});

test('the outbox pauses well before Discord would ban it', async () => {
  const game = await edda.campaign('lemuria');
  const { rest } = edda.bot.client;
  expect(rest.options.invalidRequestWarningInterval).toBe(MOST_INVALID_REQUESTS);
  rest.emit('invalidRequestWarning', { count: MOST_INVALID_REQUESTS, remainingTime: 5 * MINUTE });
  await queue(game, [game.channel], 1);
  await muchLater(edda, 4 * MINUTE);
  expect(shownIn(game.channel)).not.toContain('Post 0');
  await muchLater(edda, MINUTE);
  expect([shownIn(game.channel).at(-1), edda.errors.splice(0).length]).toEqual(['Post 0', 1]);
});

test('a revoked token is reported, and not tried again', async () => {
  const game = await edda.campaign('lemuria');
  const channels = channelsIn(game, 50);
  const mend = failing({ path: /^\/channels/, status: 401 });
  expect(await failuresIn(20, () => queue(game, channels, 1))).toBeLessThanOrEqual(25);
  expect((await edda.bot.lost).message).toContain('Discord refused DISCORD_TOKEN');
  mend();
  await edda.restart();
  await muchLater(edda, MINUTE);
  expect(channels.map(shownIn)).toEqual(channels.map(() => ['Post 0']));
});
