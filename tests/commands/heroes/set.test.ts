import { expect, test } from 'vitest';
import { lastPost, useEdda } from '../../support/game.js';

const edda = useEdda();

test('a signed number asks whether to add or to set, and two taps add once', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const ask = async () =>
    (await game.gm.run(game.channel, 'gm set', { who: 'Krongar', what: 'Strength', value: '+1' })).message;
  const question = await ask();
  expect([question.private, await game.pool('Krongar')]).toEqual([true, 13]);
  expect(question.shown).toContain('Strength 3 at present');
  const [add] = question.customIds;
  expect((await game.player('Krongar').pressId(lastPost(game.channel), add)).text).toContain('Only a GM');
  const taps = await Promise.all([game.gm.press(question, 'Add 1'), game.gm.press(question, 'Add 1')]);
  expect(taps.filter(({ text }) => text.includes('done already'))).toHaveLength(1);
  await edda.settle();
  expect(lastPost(game.channel).shown).toBe('Krongar: Strength: 3 → 4; Lifeblood: 13 → 14');
  await game.gm.press(await ask(), 'Set to 1');
  expect(await game.pool('Krongar')).toBe(11);
});

test.each([
  ['lemuria', 'Lifeblood', 'Lifeblood'],
  ['lemuria', 'Hero Points', 'Hero Points'],
  ['lemuria', 'Maximum Lifeblood', 'Lifeblood'],
  ['lurps', 'HTP', 'HTP'],
  ['lurps', 'Maximum MAN', 'MAN'],
])('in %s, -2 takes 2 off the %s of each hero', async (ruleset, what, pool) => {
  const game = await edda.campaign(ruleset);
  const samples = await game.gm.suggest(game.channel, 'character pregen', { name: '' }, 'name');
  const names = samples.slice(0, 2).map(({ value }) => value);
  for (const name of names) await game.addPlayer(name);
  const pools = () => Promise.all(names.map((name) => game.pool(name, pool)));
  const before = await pools();
  const { message } = await game.gm.run(game.channel, 'gm set', { who: 'all', what, value: '-2' });
  await game.gm.press(message, 'Take off 2');
  expect(await pools()).toEqual(before.map((value) => value - 2));
});

test('a group’s shared initiative is added to once', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const thread = await game.fight('3 arena guards');
  const set = (value: string) => game.gm.run(thread, 'gm set', { who: 'arena guards', what: 'Initiative', value });
  await set('4');
  await game.gm.press((await set('+2')).message, 'Add 2');
  const guards = [...(await game.state()).combatants.values()].filter(({ side }) => side === 'foes');
  expect(guards.map(({ initiative }) => initiative)).toEqual([6, 6, 6]);
});

test.each([
  ['Thief', 'add 2', 'Thief 3'],
  ['Defence', '=-1', 'Defence: 1 → -1'],
  ['Mind', '+1', 'Mind: 0 → 1'],
  ['Weapons', '+Flame whip d6+2', 'Flame whip d6+2'],
])('%s “%s” can mean only one thing, and is not asked about', async (what, value, said) => {
  const game = await edda.campaign('lemuria', 'Krongar');
  expect((await game.gm.run(game.channel, 'gm set', { who: 'Krongar', what, value })).text).toContain(said);
});

test('only a figure that all the subjects have is suggested', async () => {
  const game = await edda.campaign('lemuria', 'Sharangara', 'Krongar');
  const suggested = async (who: string, what: string) =>
    (await game.gm.suggest(game.channel, 'gm set', { who, what }, 'what')).map(({ value }) => value);
  expect(await suggested('Sharangara', 'arcane')).toEqual(['Arcane Power', 'Maximum Arcane Power']);
  expect([await suggested('all', 'arcane'), await suggested('all', 'name')]).toEqual([[], []]);
});

test('a signed item is refused where it would replace a foe’s whole list', async () => {
  const { gm, channel } = await edda.campaign('lemuria');
  await gm.run(channel, 'foe create', { name: 'Ogre', figures: 'weapons: club' });
  const { text } = await gm.run(channel, 'foe edit', { name: 'Ogre', figures: 'weapons: +spear' });
  expect(text).toContain('give all of it, without the sign of “+spear”');
});
