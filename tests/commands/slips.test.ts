import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { brawl, countIn, MISSES, seenIn, withButton } from './pace/support.js';

const edda = useEdda();

describe('a used button keeps its place', () => {
  test('so that Mighty Success never slides under a second tap on Luck', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const molina = game.player('Molina');
    edda.rolls(1, 2, 5, 5);
    const { message } = await molina.run(game.channel, 'roll', { what: 'agility' });
    await molina.press(message, 'Luck of the Gods');
    expect(message.buttonRow).toEqual(['(Luck of the Gods)', 'Mighty Success']);
    await molina.press(message, 'Mighty Success');
    await edda.settle();
    expect(message.buttonRow).toEqual(['(Luck of the Gods)', '(Mighty Success)']);
  });

  test('beside End turn, and among the pages of a list', async () => {
    const { thread, gm, krongar } = await brawl(edda, '60 pirates');
    const { message } = await krongar.run(thread, 'roll', { what: 'mind' });
    await krongar.press(message, 'Luck of the Gods');
    expect(message.buttonRow).toEqual(['(Luck of the Gods)', 'End turn']);
    expect((await gm.run(thread, 'combat show')).message.buttonRow).toEqual(['(Previous)', 'Next']);
  });
});

describe('a GM’s tap for a player’s hero asks first', () => {
  test('on a call', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    const call = withButton(thread, 'Dodge');
    await krongar.press(call, 'Dodge');
    const asked = [await gm.press(call, 'Dodge'), await gm.press(call, 'Dodge')];
    expect(asked.map((one) => [one.private, one.message.buttons])).toEqual(
      Array(2).fill([true, ['Jandar Joth: Dodge']]),
    );
    expect(countIn(thread, 'Jandar Joth\nDodge')).toBe(0);
    for (const { message } of asked) await gm.press(message, 'Jandar Joth: Dodge');
    await edda.settle();
    expect(countIn(thread, 'Jandar Joth\nDodge')).toBe(1);
  });

  test('on End turn and Defy Death', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    const { message } = await krongar.run(thread, 'roll', { what: 'mind' });
    const ending = await gm.press(message, 'End turn');
    expect((await gm.press(ending.message, 'Krongar: End turn')).text).toBe('Krongar’s turn ends.');
    await gm.run(thread, 'gm damage', { who: 'Krongar', amount: '15' });
    await edda.settle();
    const defying = await gm.press(withButton(thread, 'Defy Death'), 'Defy Death');
    expect(await game.pool('Krongar')).toBe(-2);
    await gm.press(defying.message, 'Krongar: Defy Death');
    expect(await game.pool('Krongar')).toBe(0);
  });
});

describe('the dead', () => {
  test('have a Defy Death button that asks before the second spend, and is then gone', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    await game.gm.run(game.channel, 'gm damage', { who: 'molina', amount: '20' });
    await edda.settle();
    const fall = lastPost(game.channel);
    const molina = game.player('Molina');
    await molina.press(fall, 'Defy Death');
    await edda.settle();
    const asked = await molina.press(fall, 'Defy Death');
    expect([asked.private, await game.pool('Molina')]).toEqual([true, -5]);
    await molina.press(asked.message, 'Defy Death again');
    await edda.settle();
    expect(await game.pool('Molina')).toBe(0);
    expect(fall.buttonRow).toEqual([]);
    await game.gm.run(game.channel, 'undo');
    await edda.settle();
    expect(fall.buttons).toEqual(['Defy Death']);
  });

  test('do not roll, and are not asked to', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    await game.gm.run(game.channel, 'gm damage', { who: 'molina', amount: '20' });
    expect((await game.player('Molina').run(game.channel, 'roll', { what: 'mind' })).text).toContain('is dead');
    expect((await game.gm.run(game.channel, 'gm ask', { what: '2d6', who: 'Molina' })).text).toContain('is dead');
  });
});

describe('a fight’s end', () => {
  test('tells the GM of a foe who is still hidden, and asks before the button ends it', async () => {
    const { game, thread, gm } = await brawl(edda, 'pirate');
    await gm.run(thread, 'combat add', { foes: 'ballik', hidden: true });
    await gm.run(thread, 'gm damage', { who: 'pirate', amount: '20' });
    await edda.settle();
    const gmThread = game.channel.threads.find(({ isPrivate }) => isPrivate);
    expect(lastPost(gmThread).shown).toContain('Still in hiding in Brawl: Ballik Joram');
    const asked = await gm.press(withButton(thread, 'End fight'), 'End fight');
    expect([asked.private, asked.text]).toEqual([true, expect.stringContaining('Ballik Joram')]);
    expect((await gm.press(asked.message, 'End it all the same')).text).toContain('1 of 1 foe fell');
    expect(seenIn(thread).join()).not.toContain('Ballik');
  });

  test('counts a villain who escaped', async () => {
    const { game, thread, gm } = await brawl(edda, 'pirate');
    await gm.run(game.channel, 'foe create', { name: 'Zorn', from: 'villain' });
    await gm.run(thread, 'combat add', { foes: 'Zorn' });
    await gm.run(thread, 'gm damage', { who: 'pirate', amount: '20' });
    await gm.run(thread, 'spend', { what: 'timely escape', as: 'Zorn' });
    await edda.settle();
    expect(lastPost(thread).shown).toContain('No foe is left standing.');
    const { text } = await gm.press(lastPost(thread), 'End fight');
    expect(text).toContain('1 of 2 foes fell.\nFallen: Pirate.\nGot away: Zorn.');
  });

  test('does not say that a hero who was removed has fallen', async () => {
    const { thread, gm } = await brawl(edda);
    await gm.run(thread, 'combat remove', { who: 'all' });
    await edda.settle();
    expect(lastPost(thread).shown).toContain('No hero is left standing.');
  });
});

test('a foe with a hero’s name is told from the hero', async () => {
  edda.dice = MISSES;
  const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
  const { gm } = game;
  await gm.run(game.channel, 'foe create', { name: 'Krongar', from: 'Ballik' });
  await gm.run(game.channel, 'foe create', { name: 'Jandar Joth', from: 'Ballik' });
  const thread = await game.fight('Krongar, Jandar Joth', { heroes: 'Krongar' });
  const lifeblood = async () => [...(await game.state()).pools.values()].filter(({ name }) => name === 'Lifeblood');
  const suggested = (await gm.suggest(thread, 'gm damage', { who: '' }, 'who')).map(({ value }) => value);
  expect(suggested).toEqual(['Krongar (group)', 'Krongar', 'Jandar Joth', 'Krongar 1', 'Jandar Joth (foe)']);
  for (const [at, who] of suggested.slice(1).entries()) await gm.run(thread, 'gm damage', { who, amount: `${at + 1}` });
  const byId = (await lifeblood()).sort((a, b) => a.characterId - b.characterId);
  expect(byId.map(({ max, current }) => max - current)).toEqual([1, 2, 3, 4]);
});

test('eight cannibals with one condition take one line, on the tracker and as it ends', async () => {
  const { thread, gm } = await brawl(edda, '8 cannibals');
  await gm.run(thread, 'gm condition', { who: 'cannibals', name: 'Frightened', rounds: 1 });
  await edda.settle();
  expect(trackerOf(thread).shown.match(/.*Frightened.*/g)).toEqual([expect.stringContaining('Cannibal 1–8 unhurt')]);
  for (let turns = 0; turns < 4; turns++) await gm.run(thread, 'combat next');
  await edda.settle();
  expect(
    seenIn(thread)
      .join('\n')
      .match(/.*Frightened ends.*/g),
  ).toEqual(['Cannibal ×8: Frightened ends.']);
});
