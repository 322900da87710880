import { describe, expect, test } from 'vitest';
import { brawl, countIn, MISSES, seenIn, wait, withButton } from '../commands/pace/support.js';
import { keptIn } from '../support/forms.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { fileOf, table } from './table.js';

const edda = useEdda();

describe('an action in a post', () => {
  test.each([
    ['[[defend parry]]', 'Parry'],
    ['[[ Defend: DODGE ]]', 'Dodge'],
    ['[[/defend dodge]]', 'Dodge'],
    ['[[parry]]', 'Parry'],
  ])('%s is a defence, which ends the turn', async (typed, title) => {
    const { thread, krongar } = await brawl(edda);
    await krongar.run(thread, 'say', { text: `Back! ${typed}` });
    await edda.settle();
    expect(lastPost(thread).shown).toContain(`Krongar\n${title}`);
    expect(trackerOf(thread).shown).not.toContain('▶ Krongar');
  });

  test.each(['[[heal krongar]]', '[[heal Kron stabilise]]', '[[heal krongar; stabilise]]'])(
    '%s treats the dying',
    async (text) => {
      const { thread, gm, jandar } = await brawl(edda);
      await gm.run(thread, 'gm damage', { who: 'krongar', amount: '14' });
      edda.dice = { roll: () => 5 };
      await jandar.run(thread, 'say', { text });
      await edda.settle();
      expect(seenIn(thread).at(-2)).toMatch(/^Jandar Joth\nSuccess/);
      expect(trackerOf(thread).shown).toContain('Krongar -1/13, stable');
    },
  );

  test('[[cast]] takes a target after “at”, and its requirements after a semicolon', async () => {
    edda.dice = MISSES;
    const game = await edda.campaign('lemuria', 'Sharangara');
    const thread = await game.fight('arena guard');
    const before = await game.pool('Sharangara', 'Arcane Power');
    edda.dice = { roll: (sides) => Math.min(sides, 5) };
    const text = 'Burn! [[cast first magnitude at guard; line of sight, obvious technique]]';
    await game.player('Sharangara').run(thread, 'say', { text });
    await edda.settle();
    expect(withButton(thread, 'Luck of the Gods').shown).toMatch(/Success.*Arena guard.*obvious technique/is);
    expect(await game.pool('Sharangara', 'Arcane Power')).toBe(before - 3);
  });

  test.each([
    ['[[heal]]', 'Name whom to heal'],
    ['[[heal nobody]]', 'nobody'],
    ['[[defend sideways]]', 'sideways'],
    ['[[cast first magnitude at jem]]', 'Krongar'],
    ['[[dodge]] [[defend parry]]', 'one action at most'],
  ])('%s is refused, and the text comes back', async (text, why) => {
    const { thread, krongar } = await brawl(edda);
    const { message } = await krongar.run(thread, 'say', { text });
    expect([message.shown, (await keptIn(krongar, message)).text]).toEqual([expect.stringContaining(why), text]);
  });
});

test('a roll in a post on one’s turn carries End turn, and counts as the action at the deadline', async () => {
  const { game, thread, krongar, jandar } = await brawl(edda);
  await krongar.run(thread, 'say', { text: 'I climb. [[2d6]] [[agility]]' });
  await edda.settle();
  expect(thread.messages.filter(({ buttons }) => buttons.includes('End turn'))).toEqual([lastPost(thread)]);
  await wait(edda, 20, 4);
  expect(countIn(thread, 'Krongar: the roll counts as the turn')).toBe(1);
  expect([...(await game.state()).absences.values()].map(({ userId }) => userId)).toEqual([jandar.id]);
});

test('a recap and a transcript show an ask’s tally as it stands, and not its reminder', async () => {
  const { player, channel, gm, game } = await table(edda);
  const { message } = await gm.run(channel, 'gm ask', { what: 'mind' });
  edda.rolls(6, 5);
  await game.player('Jandar').press(message, 'Roll');
  await wait(edda, 20);
  const recap = (await player.run(channel, 'recap')).message.shown;
  const transcript = fileOf((await player.run(channel, 'transcript')).message);
  expect(recap).toMatch(/Roll mind\..* · Krongar: waiting · Jandar Joth: Success/);
  expect(transcript).toMatch(/Jandar Joth\*\*: Success\s+> 1 of 2 rolled/);
  expect(recap + transcript).not.toContain('Reminder');
});

test('a post that attacks someone who has fallen goes out, and its writer is asked first', async () => {
  const { game, gm, player, say } = await table(edda);
  const thread = await game.fight('2 arena guards');
  await gm.run(thread, 'gm damage', { who: 'guard 1', amount: '20' });
  const asked = await say('And stay down! [[attack guard 1]]', { where: thread });
  expect([asked.private, asked.text]).toEqual([true, expect.stringContaining('Arena guard 1')]);
  expect(asked.message.controls.length).toBeGreaterThan(0);
  expect(thread.visibleTo(player).some(({ content }) => content.startsWith('And stay down!'))).toBe(true);
});
