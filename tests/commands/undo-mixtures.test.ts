import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { brawl, countIn, fightIn, seenIn, wait, withButton } from './pace/support.js';

const edda = useEdda();

describe('an undo sets nothing off', () => {
  test('orders that it restores to someone who is up wait for them, through others’ inputs, until the deadline', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    await krongar.run(game.channel, 'orders', { what: 'parry', when: 'now' });
    await gm.run(game.channel, 'orders', { when: 'late', as: 'Krongar' });
    for (const _ of ['Jandar', 'the foes']) await gm.run(thread, 'combat next');
    expect((await gm.run(game.channel, 'undo')).text).toBe('Undone: Krongar’s orders changed.');
    await jandar.run(thread, 'defend', { how: 'dodge' });
    await wait(edda, 20);
    expect(countIn(thread, 'Krongar (standing orders, round 2)')).toBe(0);
    await wait(edda, 4);
    expect(countIn(thread, 'Krongar (standing orders, round 2)\nParry')).toBe(1);
  });

  test('nor does a redo, so a later undo can be redone with its own dice', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    for (const _ of ['the heroes', 'the foes']) await gm.run(thread, 'combat next');
    await krongar.run(thread, 'orders', { what: 'attack the weakest foe', when: 'now' });
    const [later, earlier] = [await gm.run(thread, 'undo'), await gm.run(thread, 'undo')];
    edda.dice = edda.script;
    expect((await gm.press(earlier.message, 'Redo')).text).toMatch(/^Redone/);
    expect((await gm.press(later.message, 'Redo')).text).toBe('Redone: Standing orders acted.');
  });

  test('a redo that finds nothing left to change can be undone again', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    await gm.run(thread, 'combat next');
    await krongar.run(thread, 'away');
    await krongar.run(thread, 'say', { text: 'Back already.' });
    const undone = await gm.run(thread, 'undo');
    await gm.press(undone.message, 'Redo');
    expect((await gm.run(thread, 'undo')).text).toBe('Undone: A player went away.');
  });

  test('a withdrawn action that it restores is not rolled', async () => {
    const { game, thread, gm } = await brawl(edda);
    await gm.run(thread, 'attack', { target: 'Krongar', as: 'jem' });
    await gm.press((await gm.run(game.channel, 'orders')).message, 'Withdraw');
    await gm.run(thread, 'combat next');
    await gm.run(game.channel, 'undo');
    await edda.settle();
    expect([countIn(thread, '(held action'), (await game.state()).holds.size]).toEqual([0, 1]);
  });

  test('it is refused when it would fell the only one who is up', async () => {
    const { game, thread, gm, jandar } = await brawl(edda);
    await gm.run(thread, 'gm damage', { who: 'krongar', amount: '13' });
    await gm.run(game.channel, 'gm heal', { who: 'krongar', amount: '5' });
    await jandar.run(thread, 'defend', { how: 'dodge' });
    expect((await gm.run(game.channel, 'undo')).text).toContain('Brawl has gone on since');
    expect(await game.pool('Krongar')).toBe(5);
  });

  test('it does not make a fight that people are playing look idle', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    for (const _ of [1, 2]) await gm.run(thread, 'combat next');
    await krongar.run(game.channel, 'roll', { what: 'd6' });
    for (const _ of [1, 2, 3, 4, 5]) await gm.run(thread, 'combat next');
    await gm.run(game.channel, 'undo');
    expect(await fightIn(game)).toMatchObject({ round: 4, heardRound: 4 });
  });
});

describe('/undo passes over', () => {
  test('a chooser, and inputs that change nothing', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    const call = lastPost(thread);
    await jandar.run(thread, 'orders', { what: 'parry' });
    await gm.press(withButton(game.channel, 'Foes fight on'), 'Foes fight on');
    const ask = await gm.run(thread, 'gm ask', { what: 'mind' });
    await gm.run(thread, 'gm damage', { who: 'krongar', amount: '2' });

    expect((await krongar.press(call, 'Attack')).text).toContain('attack whom?');
    expect((await gm.press(call, 'Pass')).text).toContain('who?');
    expect((await gm.press(ask.message, 'Roll')).text).toContain('for whom?');
    expect((await gm.press(withButton(game.channel, 'Foes fight on'), 'Foes fight on')).text).toContain('already');
    expect((await gm.type(thread, '/campaign settings setting:turns value:blocks')).text).toContain('(unchanged)');
    await jandar.run(thread, 'orders', { what: 'parry' });
    await gm.run(thread, 'gm set', { who: 'jandar', what: 'Lifeblood', value: 'full' });
    expect((await gm.run(thread, 'undo')).text).toBe('Undone: 2 damage to Krongar.');
  });

  test('no turns that a mere post set off, by waking the fight', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    await gm.press(withButton(game.channel, 'Foes fight on'), 'Foes fight on');
    for (const player of [krongar, jandar]) await player.run(thread, 'away');
    const { round } = await fightIn(game);
    await krongar.run(thread, 'say', { text: 'I am back.' });
    await edda.settle();
    expect((await gm.run(thread, 'undo')).text).toBe('Undone: Brawl went on.');
    await edda.settle();
    expect(await fightIn(game)).toMatchObject({ paused: 'idle', round });
    expect(seenIn(thread)).toContain('I am back.');
  });
});

describe('/undo is refused', () => {
  test('from before turns that were played as a fight moved', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    await gm.run(thread, 'combat pause');
    await krongar.run(game.channel, 'away');
    await gm.run(game.channel.addThread('Elsewhere'), 'combat resume', { fight: 'brawl' });
    expect((await gm.run(thread, 'undo')).text).toContain('as a fight moved');
    expect((await fightIn(game)).paused).toBeNull();
  });

  test('when another fight has taken the thread of the one that it would bring back', async () => {
    const { game, thread, gm } = await brawl(edda);
    await game.addPlayer('Molina');
    await gm.run(game.channel, 'combat end', { fight: 'brawl' });
    await gm.run(thread, 'combat start', { name: 'Next', foes: 'pirate', heroes: 'molina' });
    expect((await gm.run(game.channel, 'undo')).text).toContain('another fight now runs');
  });
});

test('an input that changes no result edits none, which would hint at a held action', async () => {
  const { thread, krongar } = await brawl(edda);
  await krongar.run(thread, 'attack', { target: 'jem' });
  await edda.settle();
  const earlier = edda.discord.requests.length;
  await krongar.run(thread, 'attack', { target: 'guard' });
  await edda.settle();
  expect(edda.discord.requests.slice(earlier).filter(({ method }) => method === 'PATCH')).toEqual([]);
});

test('an undone message keeps its names and times, and has nothing to press', async () => {
  const { game, thread, gm, krongar } = await brawl(edda);
  const { message } = await krongar.run(thread, 'away', { until: '3 days' });
  await gm.run(thread, 'undo');
  await edda.settle();
  expect(message.content).toMatch(new RegExp(`^Undone: @${krongar.name} ~~is away until~~ <t:\\d+:f>~~\\. Standing`));
  expect([message.buttons, (await game.state()).absences.size]).toEqual([[], 0]);
  expect(trackerOf(thread).shown).toContain('▶ Krongar 13/13\n');
});
