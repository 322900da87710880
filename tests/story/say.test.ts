import { describe, expect, test } from 'vitest';
import type { Channel, Message } from '../../src/practice/stand-in/stand-in.js';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();

const WEBHOOK = /^\/webhooks\/\d+\/[0-9a-f-]{36}$/;
const spoken = (channel: Channel) =>
  channel.messages.filter(({ webhookId }) => webhookId && webhookId !== edda.discord.applicationId);
const fileOf = (message: Message | undefined) => Buffer.from(message?.files[0]?.bytes ?? []).toString();

async function table() {
  const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
  const player = game.player('Krongar');
  const say = async (text: string, { as = '', who = player, where = game.channel } = {}) => {
    const reply = await who.run(where, 'say', { text, ...(as && { as }) });
    await edda.settle();
    return reply;
  };
  return { game, player, say, channel: game.channel, gm: game.gm };
}

describe('a post in character', () => {
  test('goes under the hero’s name and portrait, keeps its emphasis and pings nobody', async () => {
    const { game, say, channel, gm } = await table();
    const portrait = 'https://cdn.discordapp.com/attachments/1/2/k.png';
    const where = { campaignId: (await game.state()).campaign.id, name: 'Krongar' };
    await edda.database.prisma.character.updateMany({ where, data: { portrait: `${portrait}?ex=1&hm=2` } });
    const reply = await say(`*Grins.* @everyone <@${gm.id}> [a [b] c](https://example.com)`);
    expect([reply.private, reply.text]).toEqual([true, 'Posted as Krongar.']);
    expect(lastPost(channel)).toMatchObject({ authorName: 'Krongar', avatarUrl: portrait, pinged: [] });
    expect(lastPost(channel).content).toBe(`*Grins.* @everyone \\<@${gm.id}> \\[a \\[b] c](https://example.com)`);
  });

  test('reaches threads and forum posts through one webhook each, whose token is never stored', async () => {
    const { game, say, channel, gm } = await table();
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
    const { player, channel } = await table();
    const text = `*${'The wind howls.\n'.repeat(250).slice(0, length - 3)}!*`;
    await player.submit((await player.run(channel, 'say')).modal, { text });
    await edda.settle();
    expect(spoken(channel).map((one) => [one.authorName, one.text])).toEqual([['Krongar', text]]);
  });

  test.each(['Clyde the Bold', 'Discordia', 'X', 'everyone'])('can be by %s', async (as) => {
    const { say, channel, gm } = await table();
    await say('Hail.', { as, who: gm });
    expect(spoken(channel).map(({ authorName }) => authorName.replaceAll('\u200a', ''))).toEqual([as]);
  });

  test('is by anyone for a GM, and for a player only by their own hero', async () => {
    const { game, say, gm } = await table();
    const where = await game.fight('arena jemadar, 2 arena guards');
    await gm.run(where, 'combat add', { foes: 'pirate', hidden: true });
    for (const as of ['Jandar', 'jemadar', 'pirate', 'Innkeeper', '"Innkeeper"'])
      expect((await say('Mine!', { as, where })).text).toContain('only as a hero of your own');
    expect((await say('Boo.', { as: 'pir', who: gm, where })).text).toContain('Pirate is hidden');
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
    const { game, say, channel, player } = await table();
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
    const { game, say } = await table();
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
    const { game, say } = await table();
    const where = await game.fight('arena jemadar');
    const before = await game.state();
    const reply = await say(text, { where });
    expect([reply.private, reply.message.content.replaceAll('\\', ''), fileOf(reply.message)]).toEqual([
      true,
      expect.stringContaining(why),
      text,
    ]);
    expect([spoken(where), await game.state()]).toEqual([[], before]);
  });

  test.each([true, false])('an attack out of turn is held, and the writer told (webhook: %s)', async (byWebhook) => {
    const { game, say, gm, channel } = await table();
    const where = await game.fight('arena jemadar');
    if (!byWebhook) channel.denyBot('ManageWebhooks');
    const reply = await say('Die! [[attack krongar]]', { where, who: gm, as: 'jemadar' });
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Held')]);
    expect(lastPost(where).text).toContain('Die! `🎲 attack krongar`');
  });

  test('a macro is rolled by its name', async () => {
    const { say, player, channel } = await table();
    await player.run(channel, 'macro save', { name: 'gamble', what: '2d6+10' });
    edda.rolls(1, 2);
    await say('[[gamble]]');
    expect(lastPost(channel).shown).toMatch(/^Krongar\n13\ngamble/);
  });

  test('a refused post reopens in the form', async () => {
    const { say, gm, channel } = await table();
    const refused = await say('*He* rolls [[agility]]', { as: 'Old Tom', who: gm });
    expect(refused.text).toContain('Old Tom has no sheet');
    const { modal } = await gm.press(refused.message, 'Edit and post again');
    expect(fileOf((await gm.submit(modal)).message)).toBe('*He* rolls [[agility]]');
    await gm.submit(modal, { text: 'He nods.' });
    await edda.settle();
    expect(lastPost(channel)).toMatchObject({ authorName: 'Old Tom', content: 'He nods.' });
  });

  test('/undo passes over words, and takes back rolls but not the post', async () => {
    const { say, gm, channel } = await table();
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

describe('editing', () => {
  test('changes the words and never the rolls, for the writer alone', async () => {
    const { game, say, channel, player, gm } = await table();
    const where = channel.addThread('Tavern');
    edda.rolls(3, 4);
    const receipt = await say('I sneek [[2d6]]', { where });
    const post = spoken(where)[0] as Message;
    const { modal } = await player.press(receipt.message, 'Edit post');
    for (const text of ['I sneak [[3d6]]', 'I sneak', 'I sneak [[2d6]] [[2d6]]'])
      expect((await player.submit(modal, { text })).text).toContain('never the rolls');
    for (const other of [gm, game.player('Jandar')]) {
      expect((await other.onMessage(post, 'Edit post')).text).toContain('only a post that you wrote');
      expect((await other.submit(modal, { text: 'Oops [[2d6]]' }, { forged: true })).text).toContain('only a post');
    }
    await edda.restart();
    await player.submit((await player.onMessage(post, 'Edit post')).modal, { text: 'I sneak [[2d6]]' });
    where.archive();
    await edda.settle();
    expect(post.content).toBe('I sneak `🎲 2d6`');
  });

  test.each([true, false])('rewrites, then removes, a post (by webhook: %s)', async (byWebhook) => {
    const { say, channel, player } = await table();
    if (!byWebhook) channel.denyBot('ManageWebhooks');
    await say('Short.');
    const post = lastPost(channel);
    for (const text of ['Long. '.repeat(500).trim(), 'Brief.', '']) {
      await player.submit((await player.onMessage(post, 'Edit post')).modal, { text });
      await edda.settle();
      if (text) expect(post.text).toBe(byWebhook ? text : `Krongar\n${text}`);
    }
    expect(post.deleted).toBe(true);
  });

  test('says so when the webhook has gone, and the next post makes another', async () => {
    const { say, channel, player } = await table();
    await say('One.');
    for (const webhook of [...channel.webhooks]) channel.deleteWebhook(webhook);
    await say('Two.');
    await player.submit((await player.onMessage(spoken(channel)[0] as Message, 'Edit post')).modal, { text: 'Uno.' });
    await edda.settle();
    expect(spoken(channel).map(({ content }) => content)).toEqual(['One.', 'Two.']);
    expect(channel.visibleTo(player).at(-1)?.shown).toContain('could not be changed');
  });
});

describe('when Discord is difficult', () => {
  test('with no permissions it is an embed, and the check names what is missing', async () => {
    const { say, channel, gm } = await table();
    const where = channel.addThread('Tavern');
    channel.denyBot('ManageWebhooks', 'SendMessagesInThreads');
    await say('*Ale!*', { where });
    expect(lastPost(where).text).toBe('Krongar\n*Ale!*');
    expect((await say('[[2d6]]', { where })).text).toContain('without Send Messages in Threads');
    expect((await gm.run(where, 'campaign check')).text).toMatch(/Send Messages in Threads.*Manage Webhooks/s);
  });

  test('with no room for a webhook it is an embed', async () => {
    const { say, channel } = await table();
    edda.discord.failNext({ method: 'POST', path: /\/webhooks$/, status: 400, code: 30007 });
    await say('Ale!');
    expect(lastPost(channel).text).toBe('Krongar\nAle!');
  });

  test.each([true, false])('a failed call is made good once, before the rolls (it arrived: %s)', async (arrived) => {
    const { say, channel } = await table();
    await say('Again [d6]');
    edda.discord.failNext({ method: 'POST', path: WEBHOOK, status: 500, afterApplying: arrived });
    edda.rolls(4);
    await say('Again [[d6]]');
    edda.passTime(5000);
    await edda.settle();
    expect(spoken(channel).map(({ content }) => content)).toEqual(['Again [d6]', 'Again `🎲 d6`']);
    expect(lastPost(channel).shown).toMatch(/^Krongar\n4/);
  });

  test('a post that AutoMod stops goes back to its writer, and to no other player', async () => {
    const { game, say, channel, player } = await table();
    edda.discord.failNext({ method: 'POST', path: WEBHOOK, status: 400, code: 200000, delayMs: 100 });
    await say('Rude words');
    const back = channel.visibleTo(player).at(-1);
    expect([back?.private, back?.shown, fileOf(back)]).toEqual([
      true,
      expect.stringContaining('AutoMod'),
      'Rude words',
    ]);
    expect(lastPost(channel).shown).not.toContain('Rude');
    const recap = await player.run(channel, 'recap');
    expect(fileOf((await player.press(recap.message, 'Get my post back')).message)).toBe('Rude words');
    expect((await game.player('Jandar').run(channel, 'recap')).text).not.toContain('Rude');
  });

  test('a post kept out of a fight’s thread goes back to its writer, and out when the fight resumes', async () => {
    const { game, player, gm } = await table();
    const thread = await game.fight('arena jemadar');
    edda.discord.failNext({ method: 'POST', path: WEBHOOK, delayMs: 200 });
    await player.run(thread, 'say', { text: 'Let me in!' });
    thread.lock();
    await edda.settle();
    expect(thread.visibleTo(player).at(-1)?.shown).toMatch(/the thread is locked.*when the fight resumes.*Let me in!/s);
    thread.update({ locked: false });
    await gm.run(thread, 'combat resume');
    await edda.settle();
    expect(spoken(thread).map(({ content }) => content)).toEqual(['Let me in!']);
  });

  test('a fault in Edda is logged, and costs the writer nothing', async () => {
    const { say, channel } = await table();
    edda.dice = {
      roll: () => {
        throw new Error('The die is cocked');
      },
    };
    expect([fileOf((await say('Now! [[d6]]')).message), spoken(channel)]).toEqual(['Now! [[d6]]', []]);
    expect(edda.errors.splice(0).join()).toContain('The die is cocked');
  });

  test('one interaction delivered twice posts once', async () => {
    const { player, channel } = await table();
    const { interactionId } = await player.run(channel, 'say', { text: 'Once.' });
    void player.run(channel, 'say', { text: 'Once.' }, { id: interactionId }).catch(() => {});
    await player.run(channel, 'say', { text: 'Done.' });
    await edda.settle();
    expect(spoken(channel).map(({ content }) => content)).toEqual(['Once.', 'Done.']);
  });
});
