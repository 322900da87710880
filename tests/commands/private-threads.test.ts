import { describe, expect, test } from 'vitest';
import type { Channel } from '../../src/practice/stand-in/stand-in.js';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();

async function aside() {
  edda.dice = { roll: () => 2 };
  const game = await edda.campaign('lemuria', 'Krongar');
  const thread = game.channel.addThread('Aside', { isPrivate: true, owner: game.gm });
  const check = async () => (await game.gm.run(thread, 'campaign check')).text;
  return { game, gm: game.gm, thread, check };
}

const audienceOf = async ({ id }: Channel) =>
  (await edda.database.prisma.entry.findFirstOrThrow({ where: { channelId: id } })).audienceId;

describe('a private thread that Edda has not joined', () => {
  test('belongs to its channel’s campaign, and what is done there stays private', async () => {
    const { gm, thread } = await aside();
    expect((await gm.run(thread, 'gm damage', { who: 'Krongar', amount: '1' })).text).toContain('1 damage');
    expect(await audienceOf(thread)).toBe(thread.id);
  });

  test('is told how to let Edda in, until someone does, and again if Edda is removed', async () => {
    const { gm, thread, check } = await aside();
    expect(await check()).toMatch(/^The Arena.*mention it in a message here/s);
    expect(await check()).not.toContain('every permission');
    gm.say(thread, `<@${edda.discord.applicationId}>`);
    expect(await check()).toContain('every permission');
    thread.removeMember(edda.discord.world.bot);
    expect(await check()).toContain('mention it');
  });

  test('refuses a fight, which needs more than replies', async () => {
    const { gm, thread } = await aside();
    expect((await gm.run(thread, 'combat start', { name: 'Duel', foes: 'arena guard' })).text).toContain('mention it');
  });

  test('needs no mention if Edda may manage threads', async () => {
    const { game, check } = await aside();
    game.channel.allowBot('ManageThreads');
    expect(await check()).toContain('every permission');
  });
});

describe('a ping in a private thread', () => {
  async function joined() {
    const table = await aside();
    table.thread.addMember(edda.discord.world.bot);
    return { ...table, krongar: table.game.player('Krongar'), jandar: await table.game.addPlayer('Jandar') };
  }

  test('reaches its members, and lets nobody else in, even in a reminder', async () => {
    const { gm, thread, krongar, jandar } = await joined();
    thread.addMember(jandar);
    await gm.run(thread, 'gm ask', { what: 'mind' });
    await edda.settle();
    edda.passTime(21 * 3_600_000);
    await edda.settle();
    const posts = thread.messages.filter(({ content }) => content.includes(`@${krongar.name}`));
    expect(posts.map(({ pinged }) => pinged)).toEqual([[jandar.id], [jandar.id]]);
    expect(thread.admits(krongar)).toBe(false);
  });

  test('is copied by direct message only to those who can read it there', async () => {
    const { game, gm, thread, krongar, jandar } = await joined();
    const molina = await game.addPlayer('Molina');
    for (const person of [krongar, jandar, molina]) await person.run(game.channel, 'orders', { dm: true });
    for (const person of [jandar, molina]) thread.addMember(person);
    game.channel.deny(molina, 'ViewChannel');
    await gm.run(thread, 'gm ask', { what: 'mind' });
    await edda.settle();
    expect([krongar, jandar, molina].map(({ dms }) => dms.messages.length)).toEqual([0, 1, 0]);
  });

  test('never lets a player into the GM’s thread', async () => {
    const { game, gm, thread, krongar } = await joined();
    await krongar.run(game.channel, 'roll', { what: 'mind', secret: true });
    await edda.settle();
    const [secrets] = game.channel.threads.filter((one) => one !== thread);
    await gm.run(secrets, 'gm award', { points: '2' });
    await edda.settle();
    expect([secrets.admits(krongar), lastPost(game.channel).pinged.includes(krongar.id)]).toEqual([false, true]);
  });

  test('calls in those whose turn it is in a fight there', async () => {
    const { gm, thread, krongar } = await joined();
    await gm.run(thread, 'combat start', { name: 'Duel', foes: 'arena guard' });
    await edda.settle();
    expect(thread.admits(krongar)).toBe(true);
  });

  test('lets nobody into a fight whose hero is not in it, and sends them no copy', async () => {
    const { game, gm, thread, jandar } = await joined();
    await jandar.run(game.channel, 'orders', { dm: true });
    await gm.run(thread, 'combat start', { name: 'Duel', foes: 'arena guard', heroes: 'Krongar' });
    await gm.run(thread, 'gm ask', { what: 'mind', who: 'Jandar' });
    await edda.settle();
    edda.passTime(21 * 3_600_000);
    await edda.settle();
    expect([thread.admits(jandar), jandar.dms.messages.length]).toEqual([false, 0]);
  });
});

test('a button in a thread that was archived before Edda started finds its campaign', async () => {
  const { game, gm } = await aside();
  const thread = game.channel.addThread('Old scene');
  await gm.run(thread, 'gm ask', { what: 'mind' });
  const ask = lastPost(thread);
  await edda.settle();
  thread.archive();
  await edda.restart();
  expect((await game.player('Krongar').press(ask, 'Roll')).text).toContain('Failure');
  const entries = await edda.database.prisma.entry.findMany({ where: { channelId: thread.id } });
  expect(entries.map(({ audienceId }) => audienceId)).toEqual([game.channel.id, game.channel.id]);
});
