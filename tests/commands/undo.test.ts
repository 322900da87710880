import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

async function afterAHit() {
  const game = await edda.campaign('lemuria', 'Molina');
  const thread = await game.fight('arena jemadar');
  edda.rolls(4, 5, 6);
  const { message } = await game.player('Molina').run(thread, 'attack', { target: 'jemadar' });
  await edda.settle();
  return { game, thread, message };
}

describe('/undo', () => {
  test('takes back one input and all it set off, marks its messages, and calls the turn again', async () => {
    const { game, thread, message } = await afterAHit();
    const call = lastPost(thread);
    expect((await game.gm.run(thread, 'undo')).text).toBe('Undone: Molina Goth: Hit: 5 damage to Arena jemadar.');
    await edda.settle();
    expect(await game.pool('Arena jemadar')).toBe(35);
    expect([message.shown, call.shown]).toEqual([expect.stringContaining('Undone'), expect.stringContaining('Undone')]);
    expect([...message.buttons, ...call.buttons]).toEqual([]);
    expect(trackerOf(thread).shown).toContain('▶ Molina Goth');
    expect(lastPost(thread).pinged).toEqual([game.player('Molina').id]);
    expect((await game.gm.run(thread, 'undo')).text).toContain('Nothing has been done');
  });

  test('gives back a spend, and its button works again', async () => {
    const { game, thread, message } = await afterAHit();
    edda.rolls(3);
    await game.player('Molina').press(message, 'Mighty Success');
    await game.gm.run(thread, 'undo');
    await edda.settle();
    expect([await game.pool('Arena jemadar'), await game.pool('Molina', 'Hero Points')]).toEqual([30, 5]);
    edda.rolls(1);
    await game.player('Molina').press(message, 'Mighty Success');
    expect(await game.pool('Arena jemadar')).toBe(29);
  });

  test('brings back a fight that was ended, with its pinned tracker and its offers', async () => {
    const { game, thread, message } = await afterAHit();
    await game.gm.run(thread, 'combat end');
    await edda.settle();
    await game.gm.run(thread, 'undo');
    await edda.settle();
    expect(trackerOf(thread).shown).toContain('▶ Arena jemadar hurt');
    expect(message.buttons).toContain('Mighty Success');
  });

  test('calls off a fight that was started by mistake', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const thread = await game.fight('3 pirates');
    await game.gm.run(game.channel, 'undo');
    await edda.settle();
    const { fights, characters } = await game.state();
    expect([fights.size, characters.size, thread.pins.length]).toEqual([0, 1, 0]);
  });

  test('is refused when a later entry elsewhere touched the same state', async () => {
    const { game, thread } = await afterAHit();
    await game.gm.run(game.channel, 'gm damage', { who: 'jemadar', amount: '1' });
    expect((await game.gm.run(thread, 'undo')).text).toContain(`in <#${game.channel.id}> has touched the same things`);
    await game.gm.run(game.channel, 'undo');
    await game.gm.run(thread, 'undo');
    expect(await game.pool('Arena jemadar')).toBe(35);
  });
});

describe('Correct', () => {
  test('changes an older result’s modifier, keeping its dice and what happened since', async () => {
    const { game, thread, message } = await afterAHit();
    await game.gm.run(thread, 'gm damage', { who: 'jemadar', amount: '10' });
    const menu = await game.gm.onMessage(message, 'Correct');
    await game.gm.choose(menu.message, 'Change the modifier by', ['-1']);
    await edda.settle();
    expect(message.shown).toMatch(/Miss[\s\S]*4, 5/);
    expect(await game.pool('Arena jemadar')).toBe(25);
  });

  test('voids a result and what was spent on it, even after the fight', async () => {
    const { game, thread, message } = await afterAHit();
    edda.rolls(3);
    await game.player('Molina').press(message, 'Mighty Success');
    await game.gm.run(thread, 'combat end');
    await game.gm.press((await game.gm.onMessage(message, 'Correct')).message, 'Void');
    await edda.settle();
    expect(message.shown).toContain('Voided');
    expect(await game.pool('Molina', 'Hero Points')).toBe(5);
    expect((await game.gm.onMessage(message, 'Correct')).text).toContain('already been voided');
  });

  test('is only for results', async () => {
    const { game, thread } = await afterAHit();
    expect((await game.gm.onMessage(trackerOf(thread), 'Correct')).text).toContain(
      'not one of this campaign’s results',
    );
  });
});
