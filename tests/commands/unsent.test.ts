import { afterEach, describe, expect, test } from 'vitest';
import { NO_RATE_LIMITS } from '../../src/discord/flood.js';
import { fileOf, spoken, table } from '../story/table.js';
import { seededDice } from '../support/dice.js';
import { filledIn, keptIn, reopen } from '../support/forms.js';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();
const DAY = 86_400_000;
const BAD_TABLE = { name: 'Road', entries: '1-3 Mud\n3-6 Dust' };

async function tableForm() {
  const { gm, channel } = await table(edda);
  const { modal } = await gm.run(channel, 'table', { name: 'Road', action: 'write' });
  return { gm, channel, modal };
}

describe('a form that does not go through', () => {
  test('reopens as it was, filled in, days later and after a restart', async () => {
    const { gm, modal } = await tableForm();
    const refused = await gm.submit(modal, BAD_TABLE);
    edda.passTime(3 * DAY);
    await edda.restart();
    const again = await reopen(gm, refused.message);
    expect([refused.private, again?.title, filledIn(again)]).toEqual([true, 'A new table', BAD_TABLE]);
    const twice = await gm.submit(again, { entries: 'Mud\n[Nowhere]' });
    const saved = await gm.submit(await reopen(gm, twice.message), { 'Entries, one to a line': 'Mud\nDust' });
    expect(saved.text).toContain('Saved, with 2 entries');
  });

  test('is kept even if Edda restarted while it was open', async () => {
    const { gm, modal } = await tableForm();
    await edda.restart();
    const again = await reopen(gm, (await gm.submit(modal, BAD_TABLE)).message);
    expect(filledIn(again)).toEqual(BAD_TABLE);
    expect((await gm.submit(again, { entries: 'Mud\nDust' })).text).toContain('Saved');
  });

  test('keeps the edit of a post', async () => {
    const { say, player, channel } = await table(edda);
    const { modal } = await player.press((await say('Before')).message, 'Edit post');
    const refused = await player.submit(modal, { text: 'After [[d6]]' });
    const again = await reopen(player, refused.message);
    expect(filledIn(again)).toEqual({ text: 'After [[d6]]' });
    await player.submit(again, { text: 'After' });
    await edda.settle();
    expect(spoken(channel).map(({ content }) => content)).toEqual(['After']);
  });

  describe('for the rate limit', () => {
    afterEach(() => {
      edda.rateLimits = NO_RATE_LIMITS;
      return edda.restart();
    });

    test('is kept too', async () => {
      const { player, channel } = await table(edda);
      edda.rateLimits = { user: 1, server: 0 };
      await edda.restart();
      const refused = await player.submit((await player.run(channel, 'say')).modal, { text: 'A long tale' });
      expect(refused.text).toContain('too fast');
      await edda.restart();
      expect(await keptIn(player, refused.message)).toEqual({ as: 'Krongar', text: 'A long tale' });
    });
  });
});

describe('a refused command', () => {
  test('comes back as a form if it held narration', async () => {
    const { game, gm } = await table(edda);
    const thread = await game.fight('arena guard');
    const typed = { target: 'nobody', as: 'Krongar', say: 'He *lunges*.' };
    const again = await reopen(gm, (await gm.run(thread, 'attack', typed)).message);
    expect(filledIn(again)).toEqual(typed);
    edda.dice = seededDice(1);
    await gm.submit(again, { target: 'guard' });
    await edda.settle();
    expect(thread.messages.some((one) => !one.private && one.shown.includes('lunges'))).toBe(true);
  });

  test('keeps the options that a form cannot show, so a secret roll stays secret', async () => {
    const { player, channel } = await table(edda);
    const reason = 'To see whether the guard at the postern notices the key go missing';
    const refused = await player.run(channel, 'roll', { what: 'agilty', reason, secret: true });
    edda.rolls(3, 4);
    const rolled = await player.submit(await reopen(player, refused.message), { what: 'agility' });
    await edda.settle();
    expect([rolled.private, rolled.text]).toEqual([true, expect.stringContaining(reason)]);
    expect(lastPost(channel).shown).toContain('made a secret roll');
  });

  test('is only refused if it was short', async () => {
    const { player, channel } = await table(edda);
    const { message } = await player.run(channel, 'roll', { what: 'agilty' });
    expect([message.controls, fileOf(message)]).toEqual([[], '']);
  });

  test('can go on to a form of its own', async () => {
    const { say, player } = await table(edda);
    const emptied = await player.submit(await reopen(player, (await say('[[]]')).message), { text: '' });
    expect((await reopen(player, emptied.message))?.title).toBe('Post in character');
  });
});
