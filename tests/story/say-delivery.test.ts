import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/practice/stand-in/stand-in.js';
import { keptIn } from '../support/forms.js';
import { lastPost, useEdda } from '../support/game.js';
import { fileOf, spoken, table } from './table.js';

const edda = useEdda();

const WEBHOOK = /^\/webhooks\/\d+\/[0-9a-f-]{36}$/;

describe('editing', () => {
  test('changes the words and never the rolls, for the writer alone', async () => {
    const { game, say, channel, player, gm } = await table(edda);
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
    const { say, channel, player } = await table(edda);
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
    const { say, channel, player } = await table(edda);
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
    const { say, channel, gm } = await table(edda);
    const where = channel.addThread('Tavern');
    channel.denyBot('ManageWebhooks', 'SendMessagesInThreads');
    await say('*Ale!*', { where });
    expect(lastPost(where).text).toBe('Krongar\n*Ale!*');
    expect((await say('[[2d6]]', { where })).text).toContain('without Send Messages in Threads');
    expect((await gm.run(where, 'campaign check')).text).toMatch(/Send Messages in Threads.*Manage Webhooks/s);
  });

  test('with no room for a webhook it is an embed', async () => {
    const { say, channel } = await table(edda);
    edda.discord.failNext({ method: 'POST', path: /\/webhooks$/, status: 400, code: 30007 });
    await say('Ale!');
    expect(lastPost(channel).text).toBe('Krongar\nAle!');
  });

  test.each([true, false])('a failed call is made good once, before the rolls (it arrived: %s)', async (arrived) => {
    const { say, channel } = await table(edda);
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
    const { game, say, channel, player } = await table(edda);
    edda.discord.failNext({ method: 'POST', path: WEBHOOK, status: 400, code: 200000, delayMs: 100 });
    await say('Rude words');
    const back = channel.visibleTo(player).at(-1);
    expect([back?.private, back?.shown, (await keptIn(player, back as Message)).text]).toEqual([
      true,
      expect.stringContaining('AutoMod'),
      'Rude words',
    ]);
    expect(lastPost(channel).shown).not.toContain('Rude');
    const recap = await player.run(channel, 'recap');
    const { message } = await player.press(recap.message, 'Get my post back');
    expect(await keptIn(player, message)).toEqual({ as: 'Krongar', text: 'Rude words' });
    expect((await game.player('Jandar').run(channel, 'recap')).text).not.toContain('Rude');
  });

  test('a post kept out of a fight’s thread goes back to its writer, and out when the fight resumes', async () => {
    const { game, player, gm } = await table(edda);
    const thread = await game.fight('arena jemadar');
    edda.discord.failNext({ method: 'POST', path: WEBHOOK, delayMs: 200 });
    await player.run(thread, 'say', { text: 'Let me in!' });
    thread.lock();
    await edda.settle();
    const back = thread.visibleTo(player).at(-1);
    expect(back?.shown).toMatch(/the thread is locked.*when the fight resumes/s);
    expect(fileOf(back)).toBe('Let me in!');
    thread.update({ locked: false });
    await gm.run(thread, 'combat resume');
    await edda.settle();
    expect(spoken(thread).map(({ content }) => content)).toEqual(['Let me in!']);
  });

  test('a fault in Edda is logged, and costs the writer nothing', async () => {
    const { say, channel, player } = await table(edda);
    edda.dice = {
      roll: () => {
        throw new Error('The die is cocked');
      },
    };
    const { message } = await say('Now! [[d6]]');
    expect([await keptIn(player, message), spoken(channel)]).toEqual([{ text: 'Now! [[d6]]' }, []]);
    expect(edda.errors.splice(0).join()).toContain('The die is cocked');
  });

  test('one interaction delivered twice posts once', async () => {
    const { player, channel } = await table(edda);
    const { interactionId } = await player.run(channel, 'say', { text: 'Once.' });
    void player.run(channel, 'say', { text: 'Once.' }, { id: interactionId }).catch(() => {});
    await player.run(channel, 'say', { text: 'Done.' });
    await edda.settle();
    expect(spoken(channel).map(({ content }) => content)).toEqual(['Once.', 'Done.']);
  });
});
