import { describe, expect, test } from 'vitest';
import type { Channel } from '../../src/practice/stand-in/stand-in.js';
import { INVITED, lastPost, trackerOf, useEdda } from '../support/game.js';
import { brawl, fightIn, MISSES, seenIn, wait } from './pace/support.js';

const edda = useEdda();

const gmThreadIn = (channel: Channel) => channel.threads.findLast(({ isPrivate }) => isPrivate);

describe('a campaign’s home channel', () => {
  test.each(['up', 'down'])('deleted while Edda is %s hands over to another, where the GM is told', async (how) => {
    const { game, gm } = await brawl(edda);
    const other = game.guild.addChannel('tavern');
    await gm.run(other, 'campaign channel');
    await gm.run(other, 'roll', { what: 'd6', secret: true });
    await edda.settle();
    if (how === 'down') await edda.bot.stop();
    game.channel.delete();
    if (how === 'down') await edda.start().then(() => wait(edda, 20));
    await edda.discord.until(() => gmThreadIn(other)?.messages.length, 'the notice');
    await edda.settle();
    expect(lastPost(gmThreadIn(other)).shown).toMatch(/Brawl is paused.*was deleted/);
    expect((await gm.run(other, 'campaign check')).text).toContain(`Played in <#${other.id}>\n`);
    // Who could read the deleted channel can no longer be told.
    await gm.press((await gm.run(other, 'combat resume')).message, 'Move it here');
    await edda.settle();
    expect(trackerOf(other.threads.at(-1)).shown).toContain('▶ Krongar');
  });

  test('that was its only one is replaced by the next that is added', async () => {
    const { game, gm } = await brawl(edda);
    const campaign = { where: { id: (await game.state()).campaign.id }, include: { channels: true } };
    game.channel.delete();
    const found = () => edda.database.prisma.campaign.findUniqueOrThrow(campaign);
    await expect.poll(async () => (await found()).channels, { timeout: 10_000 }).toEqual([]);
    const other = game.guild.addChannel('tavern');
    await gm.run(other, 'campaign channel');
    expect((await found()).homeChannelId).toBe(other.id);
    expect((await gm.run(other, 'recap')).text).toContain('paused');
  });

  test('that is a forum post gets a GM’s thread once the campaign has a text channel', async () => {
    edda.dice = MISSES;
    const guild = edda.discord.addGuild('Server', { botPermissions: INVITED });
    const [gm, post] = [guild.addPerson('GM', ['ManageChannels']), guild.addForum('scenes').addPost('The docks')];
    await gm.run(post, 'campaign create', { name: 'Docks', ruleset: 'lemuria' });
    const channel = guild.addChannel('table');
    await gm.run(channel, 'campaign channel');
    await gm.run(post, 'roll', { what: 'd6 for the guards', secret: true });
    await edda.settle();
    expect(lastPost(gmThreadIn(channel)).shown).toContain('for the guards');

    await gm.run(post, 'character pregen', { name: 'Krongar' });
    await gm.run(post, 'combat start', { name: 'Brawl', foes: 'pirate' });
    expect((await gm.run(post, 'campaign channel', { remove: true })).text).toContain('Brawl is being fought here');
  });
});

describe('the GM’s thread', () => {
  async function withSecrets() {
    edda.dice = MISSES;
    const game = await edda.campaign('lemuria', 'Krongar');
    await game.gm.run(game.channel, 'roll', { what: 'd6', secret: true });
    await edda.settle();
    return { game, gm: game.gm, krongar: game.player('Krongar'), secrets: gmThreadIn(game.channel) };
  }

  test('never pings a player, which would let them in', async () => {
    const { game, gm, krongar, secrets } = await withSecrets();
    await gm.run(secrets, 'gm damage', { who: 'krongar', amount: '15' });
    await edda.settle();
    expect(secrets.admits(krongar)).toBe(false);
    expect([lastPost(game.channel).pinged, lastPost(game.channel).buttons]).toEqual([[krongar.id], ['Defy Death']]);
  });

  test('is no channel of the campaign’s once it has been replaced', async () => {
    const { game, gm, krongar } = await withSecrets();
    for (const remove of [false, true]) await gm.run(game.channel, 'campaign gm', { user: krongar, remove });
    expect((await gm.run(game.channel, 'campaign channel', { remove: true })).text).toContain('only channel');
  });
});

test('a deleted campaign leaves no tracker pinned, and its buttons say why they do nothing', async () => {
  const { thread, gm, krongar } = await brawl(edda);
  const call = lastPost(thread);
  thread.archive();
  await gm.press((await gm.run(thread.parent, 'campaign delete')).message, 'Delete for good');
  await edda.settle();
  expect(thread.pins).toEqual([]);
  expect((await krongar.press(call, 'Pass')).text).toContain('No campaign is played in this channel');
});

test('a roll that was asked for in a fight can be made after the fight has moved', async () => {
  const { game, thread, gm, krongar } = await brawl(edda);
  await gm.run(thread, 'gm ask', { what: 'mind' });
  const other = game.channel.addThread('Elsewhere');
  await gm.run(other, 'combat resume', { fight: 'brawl' });
  await wait(edda, 20);
  expect((await fightIn(game)).threadId).toBe(other.id);
  expect((await krongar.run(other, 'recap')).text).toContain(`mind in <#${other.id}>`);
  const reminder = other.messages[seenIn(other).findIndex((one) => one.includes('Reminder: roll'))];
  expect((await krongar.press(reminder, 'Roll')).text).toContain('Failure');
});
