import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/practice/stand-in/stand-in.js';
import { filledIn, keptIn, reopen } from '../support/forms.js';
import { lastPost, useEdda } from '../support/game.js';
import { spoken, table } from './table.js';

const edda = useEdda();

describe('a post in character', () => {
  test('goes under the hero’s name and portrait, keeps its emphasis and pings nobody', async () => {
    const { game, say, channel, gm } = await table(edda);
    const portrait = 'https://cdn.discordapp.com/attachments/1/2/k.png';
    const where = { campaignId: (await game.state()).campaign.id, name: 'Krongar' };
    await edda.database.prisma.character.updateMany({ where, data: { portrait: `${portrait}?ex=1&hm=2` } });
    const reply = await say(`*Grins.* @everyone <@${gm.id}> [a [b] c](https://example.com)`);
    expect([reply.private, reply.text]).toEqual([true, 'Posted as Krongar.']);
    expect(lastPost(channel)).toMatchObject({ authorName: 'Krongar', avatarUrl: portrait, pinged: [] });
    expect(lastPost(channel).content).toBe(`*Grins.* @everyone \\<@${gm.id}> \\[a \\[b] c](https://example.com)`);
  });

  test('reaches threads and forum posts through one webhook each, whose token is never stored', async () => {
    const { game, say, channel, gm } = await table(edda);
    const forum = game.guild.addForum('scenes');
    const [thread, post] = [channel.addThread('Tavern'), forum.addPost('The docks')];
    await gm.run(post, 'campaign channel', { campaign: 'The Arena' });
    for (const where of [channel, thread, post]) await say(`In ${where.name}`, { where });
    expect([channel, thread, post].map((one) => spoken(one).map(({ content }) => content))).toEqual([
      ['In table'],
      ['In Tavern'],
      ['In The docks'],
    ]);
    expect([channel.webhooks.length, forum.webhooks.length]).toEqual([1, 1]);
    const rows = await edda.database.prisma.$queryRaw`SELECT m::text FROM "Message" m`;
    expect(JSON.stringify(rows)).not.toContain(channel.webhooks[0]?.token);
  });

  test.each([3500, 4000])('of %i characters in italics comes whole from the form', async (length) => {
    const { player, channel } = await table(edda);
    const text = `*${'The wind howls.\n'.repeat(250).slice(0, length - 3)}!*`;
    await player.submit((await player.run(channel, 'say')).modal, { text });
    await edda.settle();
    expect(spoken(channel).map((one) => [one.authorName, one.text])).toEqual([['Krongar', text]]);
  });

  test.each(['Clyde the Bold', 'Discordia', 'X', 'everyone'])('can be by %s', async (as) => {
    const { say, channel, gm } = await table(edda);
    await say('Hail.', { as, who: gm });
    expect(spoken(channel).map(({ authorName }) => authorName.replaceAll('\u200a', ''))).toEqual([as]);
  });

  test('is by anyone for a GM, and for a player only by their own hero', async () => {
    const { game, say, gm } = await table(edda);
    const where = await game.fight('arena jemadar, 2 arena guards');
    await gm.run(where, 'combat add', { foes: 'pirate', hidden: true });
    for (const as of ['Jandar', 'jemadar', 'pirate', 'Innkeeper', '"Innkeeper"'])
      expect((await say('Mine!', { as, where })).text).toContain('only as a hero of your own');
    expect((await say('Boo.', { as: 'pir', who: gm, where })).text).toContain('Pirate (hidden) is not on show');
    for (const as of ['', 'jem', 'guards', '“Jem”', 'Innkeeper']) await say('Halt!', { as, who: gm, where });
    expect(spoken(where).map(({ authorName }) => authorName)).toEqual([
      'Narrator',
      'Arena jemadar',
      'Arena guard',
      'Jem',
      'Innkeeper',
    ]);
    expect(await game.player('Krongar').suggest(where, 'say', { as: '' }, 'as')).toEqual([
      { name: 'Krongar', value: 'Krongar' },
    ]);
  });
});

describe('inline rolls', () => {
  test('are real, follow their post in order, and all keep their offers', async () => {
    const { game, say, channel, player } = await table(edda);
    edda.rolls(3, 4, 1, 2, 2, 2);
    await say('I count [[2d6]], climb [[agility hard]] and [[ mind ]].');
    const [post, dice, climb, think] = channel.messages.filter((one) => !one.private).slice(-4);
    expect(post?.content).toBe('I count `🎲 2d6`, climb `🎲 agility hard` and `🎲 mind`.');
    expect(dice?.shown).toMatch(/^Krongar\n7/);
    expect([climb?.buttons, think?.buttons]).toEqual([['Luck of the Gods'], ['Luck of the Gods']]);
    const points = await game.pool('Krongar', 'Hero Points');
    edda.rolls(6, 5);
    expect((await player.press(climb as Message, 'Luck of the Gods')).text).toContain('Success');
    expect(await game.pool('Krongar', 'Hero Points')).toBe((points ?? 0) - 1);
  });

  test.each([
    ['attack jemadar with bow', 'Hit: 2 damage to Arena jemadar'],
    ['Attack arena jemadar bow +1', 'Hit: 2 damage to Arena jemadar'],
    ['attack guard 2 with bow, medium range', 'Arena guard 2'],
    ['attack guard +1 bow', '+1'],
  ])('[[%s]] attacks', async (roll, expected) => {
    const { game, say } = await table(edda);
    const where = await game.fight('arena jemadar, 2 arena guards');
    edda.rolls(5, 5, 4);
    await say(`Twang! [[${roll}]]`, { where, who: game.player('Jandar') });
    const seen = where.messages.filter((one) => !one.private);
    expect(seen[seen.indexOf(spoken(where)[0] as Message) + 1]?.shown).toContain(expected);
  });

  test.each([
    ['[[2d6]] then [[agilty]]', '[[agilty]]: '],
    ['[[2d6]] then [[attack nobody]]', 'nobody'],
    ['[[attack jemadar]] [[dodge]]', 'one action at most'],
    ['[[2d6] oops', 'has no ]]'],
    ['[[]]', 'is empty'],
    ['[[d6]]'.repeat(6), 'at most 5 rolls'],
    ['<'.repeat(3000), 'too long for Discord'],
  ])('are refused as a whole, and the text handed back (%#)', async (text, why) => {
    const { game, say } = await table(edda);
    const where = await game.fight('arena jemadar');
    const before = await game.state();
    const reply = await say(text, { where });
    expect([
      reply.private,
      reply.message.content.replaceAll('\\', ''),
      (await keptIn(game.player('Krongar'), reply.message)).text,
    ]).toEqual([true, expect.stringContaining(why), text]);
    expect([spoken(where), await game.state()]).toEqual([[], before]);
  });

  test.each([true, false])('an attack out of turn is held, and the writer told (webhook: %s)', async (byWebhook) => {
    const { game, say, gm, channel } = await table(edda);
    const where = await game.fight('arena jemadar');
    if (!byWebhook) channel.denyBot('ManageWebhooks');
    const reply = await say('Die! [[attack krongar]]', { where, who: gm, as: 'jemadar' });
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Held')]);
    expect(lastPost(where).text).toContain('Die! `🎲 attack krongar`');
  });

  test('a macro is rolled by its name', async () => {
    const { say, player, channel } = await table(edda);
    await player.run(channel, 'macro save', { name: 'gamble', what: '2d6+10' });
    edda.rolls(1, 2);
    await say('[[gamble]]');
    expect(lastPost(channel).shown).toMatch(/^Krongar\n13\ngamble/);
  });

  test('a refused post reopens in the form', async () => {
    const { say, gm, channel } = await table(edda);
    const refused = await say('*He* rolls [[agility]]', { as: 'Old Tom', who: gm });
    expect(refused.text).toContain('Old Tom has no sheet');
    const modal = await reopen(gm, refused.message);
    expect(filledIn(modal)).toEqual({ as: 'Old Tom', text: '*He* rolls [[agility]]' });
    await gm.submit(modal, { text: 'He nods.' });
    await edda.settle();
    expect(lastPost(channel)).toMatchObject({ authorName: 'Old Tom', content: 'He nods.' });
  });

  test('/undo passes over words, and takes back rolls but not the post', async () => {
    const { say, gm, channel } = await table(edda);
    edda.rolls(3, 4);
    await say('Lucky? [[2d6]]');
    await say('Only words.');
    expect((await gm.run(channel, 'undo')).text).toBe('Undone: The rolls in Krongar’s post.');
    await edda.settle();
    expect(spoken(channel).map(({ content }) => content)).toEqual([
      'Lucky? `🎲 2d6`\n-# The GM took back the rolls in this post.',
      'Only words.',
    ]);
  });
});
