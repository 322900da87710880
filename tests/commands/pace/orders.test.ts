import { describe, expect, test } from 'vitest';
import { lastPost, useEdda } from '../../support/game.js';
import { brawl, countIn, fightIn, seenIn, wait, withButton } from './support.js';

const edda = useEdda();

describe('/orders', () => {
  test('attack the weakest foe while the player is away', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    await gm.run(thread, 'gm damage', { who: 'guard 2', amount: '1' });
    const set = await krongar.run(thread, 'orders', { what: 'Attack Weakest' });
    expect([set.private, set.text.includes('attack the weakest foe, when late or away')]).toEqual([true, true]);
    await krongar.run(thread, 'away');
    await edda.settle();
    expect(lastPost(thread).shown).toMatch(/Krongar \(standing orders, round 1\).*against Arena guard 2/s);
  });

  test('attack the same foe as before', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    await krongar.run(thread, 'attack', { target: 'guard 2' });
    await krongar.run(thread, 'orders', { what: 'attack', when: 'now' });
    await gm.run(thread, 'combat next');
    await gm.run(thread, 'combat next');
    await edda.settle();
    expect(countIn(thread, 'against Arena guard 2')).toBe(2);
  });

  test('Defy Death unasked, once for a wound', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    await krongar.run(thread, 'orders', { defy: true });
    await gm.run(thread, 'gm damage', { who: 'Krongar', amount: '15' });
    expect([await game.pool('Krongar'), await game.pool('Krongar', 'Hero Points')]).toEqual([0, 5]);
    await gm.run(thread, 'undo');
    expect([await game.pool('Krongar'), await game.pool('Krongar', 'Hero Points')]).toEqual([13, 6]);
  });

  test('are a GM’s to set for anyone, and a player’s for their own hero', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    for (const as of ['Jandar', 'guards']) {
      expect((await krongar.run(thread, 'orders', { as, what: 'pass' })).text).toMatch(/^Only/);
      expect((await krongar.run(thread, 'orders', { as })).text).toMatch(/^Only/);
      expect((await krongar.run(thread, 'away', { as })).text).toMatch(/^Only/);
    }
    expect((await krongar.run(thread, 'orders', { what: 'dance' })).text).toContain('no order called “dance”');
    expect((await gm.run(thread, 'orders', { as: 'guards', what: 'parry' })).text).toContain(
      'Arena guard ×2: parry, at once',
    );
    await gm.run(thread, 'orders', { as: 'Jandar', what: 'pass' });
    await gm.run(thread, 'away', { as: 'Jandar', until: '3 days' });
    await edda.settle();
    expect(lastPost(thread).shown).toBe('Jandar Joth: pass, by standing orders.');
    expect([...(await game.state()).absences.values()].map(({ userId }) => userId)).toEqual([game.player('Jandar').id]);
  });
});

describe('/away', () => {
  test('with a date outlasts an input, and ends by itself', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    await gm.run(thread, 'campaign settings', { setting: 'deadline', value: 'off' });
    await krongar.run(thread, 'away', { until: '2 days' });
    await krongar.run(game.channel, 'roll', { what: '2d6' });
    const nextRound = async () => {
      await gm.run(thread, 'combat next');
      await gm.run(thread, 'combat next');
      await edda.settle();
      return lastPost(thread).pinged;
    };
    expect(await nextRound()).not.toContain(krongar.id);
    await wait(edda, 49);
    expect(await nextRound()).toContain(krongar.id);
  });

  test('with no date lasts through /orders, until the next input or the button', async () => {
    const { game, krongar, jandar } = await brawl(edda);
    const away = async () => (await game.state()).absences.size;
    await krongar.run(game.channel, 'away');
    await krongar.run(game.channel, 'orders', { what: 'parry' });
    expect(await away()).toBe(1);
    await krongar.run(game.channel, 'roll', { what: '2d6' });
    expect(await away()).toBe(0);
    const { message } = await krongar.run(game.channel, 'away', { until: 'next week' });
    expect((await jandar.press(message, 'I’m back')).text).toContain('Only a GM');
    expect((await krongar.press(message, 'I’m back')).text).toContain('is back');
    expect((await krongar.run(game.channel, 'away', { until: 'back' })).text).toBe('You are not away.');
  });
});

test('undoing the input that brought a player back costs them no turn', async () => {
  const { game, thread, gm, krongar } = await brawl(edda);
  await krongar.run(thread, 'away');
  await krongar.run(game.channel, 'roll', { what: 'd6' });
  await gm.run(thread, 'combat next');
  await gm.run(thread, 'combat next');
  expect((await gm.run(game.channel, 'undo')).text).toContain('Undone');
  await edda.settle();
  expect(lastPost(thread).pinged).toContain(krongar.id);
});

describe('Foes fight on', () => {
  test('plays every foe at once, newcomers too, until the GM takes them back', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    const opening = withButton(game.channel, 'Foes fight on');
    expect((await krongar.press(opening, 'Foes fight on')).text).toContain('Only a GM');
    await gm.press(opening, 'Foes fight on');
    await gm.run(thread, 'combat add', { foes: 'pirate' });
    const heroesPass = async () => {
      await edda.settle();
      for (const player of [krongar, jandar]) await player.press(withButton(thread, 'Pass'), 'Pass');
      await edda.settle();
    };
    await heroesPass();
    expect(countIn(thread, '(standing orders, round 1)')).toBe(3);
    expect(lastPost(thread).shown).toContain('Round 2');
    await gm.press(withButton(thread, 'Foes wait for me'), 'Foes wait for me');
    await heroesPass();
    expect(lastPost(thread).pinged).toEqual([gm.id]);
  });

  test('against heroes who are all away pauses after a whole round, and any input lifts that', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    await gm.press(withButton(game.channel, 'Foes fight on'), 'Foes fight on');
    for (const player of [krongar, jandar]) await player.run(thread, 'away');
    await wait(edda, 100);
    expect(seenIn(thread).at(-1)).toContain('paused itself');
    expect(await fightIn(game)).toMatchObject({ paused: 'idle', round: 3, dueAt: null });
    await krongar.run(thread, 'roll', { what: 'd6' });
    await edda.settle();
    expect(await fightIn(game)).toMatchObject({ paused: null, round: 3 });
    expect(lastPost(thread).pinged).toEqual([krongar.id]);
  });
});
