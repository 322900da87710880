import { expect, test } from 'vitest';
import { seededDice } from '../../support/dice.js';
import { lastPost, useEdda } from '../../support/game.js';
import { heroesIn } from './support.js';

const edda = useEdda();

async function begin(ruleset = 'lemuria') {
  const game = await edda.campaign(ruleset);
  const player = game.guild.addPerson('Ana');
  const { message } = await player.run(game.channel, 'character create');
  return { game, player, message };
}

test('a player builds a legal hero by menus and forms, over days and a restart', async () => {
  const { game, player, message: first } = await begin();
  let message = first;
  const page = async (choices: Record<string, string[]>, then = 'Next') => {
    for (const [menu, picks] of Object.entries(choices)) await player.choose(message, menu, picks);
    const { shown } = message;
    await player.press(message, then);
    return shown;
  };
  expect(message.private).toBe(true);
  expect(await page({ Origin: ['Tyrus'] })).toContain('Traits: Detect Magic, Jungle Tracker');
  expect((await player.choose(message, 'Agility', ['Agility 3'])).text).toContain('Points left: 1 of 4');

  edda.passTime(3 * 24 * 3_600_000);
  await edda.restart();
  message = (await player.run(game.channel, 'character create')).message;
  expect(message.shown).toContain('Agility 3');

  await page({ Mind: ['Mind 1'] });
  await page({ Ranged: ['Ranged 3'], Defence: ['Defence 2'], Brawl: ['Brawl -1'] });
  await page({ Careers: ['Hunter', 'Soldier', 'Thief', 'Farmer'] });
  await page({ Hunter: ['Hunter 3'], Soldier: ['Soldier 1'] });
  expect(await page({ 'Traits of your origin': ['Tyr Longbow', 'Jungle Tracker'] })).toContain('Hero Points: 3');
  await player.press(message, 'Back');
  expect(await page({ Flaws: ['Distrust of Sorcery'] })).toContain('Hero Points: 5');
  await page({ Languages: ['Literacy'] });
  await player.submit((await player.press(message, 'Type')).modal, { Gear: 'rope, a spare bowstring' });
  await page({ 'Hand weapons': ['Dagger'], Armour: ['Leather coat'] }, 'Review');
  expect(message.shown).toContain('This hero is within the rules.');

  const naming = await player.press(message, 'Save');
  const saved = await player.submit(naming.modal, {
    Name: 'Ysa **Longshot',
    Description: '@everyone fears her',
    Portrait: 'https://example.com/ysa.png',
  });
  expect(saved.text).toContain('Ysa **Longshot is saved');
  await edda.settle();
  const joined = lastPost(game.channel);
  for (const part of [
    'Lifeblood 10/10 · Hero Points 5/5',
    'Agility 3 (2 in armour)',
    'Tyr longbow d6+2, +5 to hit, boon die',
    'a spare bowstring',
  ]) {
    expect(joined.shown).toContain(part);
  }
  expect([joined.pinged, joined.embeds[0].thumbnail?.url]).toEqual([[], 'https://example.com/ysa.png']);
  expect(await heroesIn(game)).toMatchObject([{ ownerId: player.id, active: true }]);
  expect((await player.run(game.channel, 'character create')).text).toContain('No origin is chosen');
});

test.each(['lemuria', 'demon-god'])(
  'one button fills a legal hero in %s, and every page can be opened',
  async (ruleset) => {
    const { game, player, message } = await begin(ruleset);
    edda.dice = seededDice(5);
    expect((await player.press(message, 'Fill the rest')).text).toContain('This hero is within the rules.');
    await player.choose(message, 'Change a page', ['Origin']);
    for (let page = 1; page <= 8; page++) {
      expect(message.shown).toContain(`Page ${page} of 8`);
      await player.submit((await player.press(message, 'Type')).modal);
      await player.press(message, page < 8 ? 'Next' : 'Review');
    }
    await player.press(message, 'Save');
    expect((await player.run(game.channel, 'sheet')).text).toMatch(/^(?![\s\S]*Flagged)[\s\S]*Hero Points/);
  },
);

test('a hero who breaks a rule is shown which, and plays flagged until approved', async () => {
  const { game, player, message } = await begin();
  edda.dice = seededDice(2);
  await player.press(message, 'Fill the rest');
  await player.choose(message, 'Change a page', ['Traits and flaws']);
  await player.submit((await player.press(message, 'Type')).modal, { Traits: 'Iron Gut (against bad food)' });
  expect((await player.press(message, 'Review')).text).toContain('The trait Iron Gut is not in the rulebook.');
  await player.press(message, 'Save');
  const [{ name }] = await heroesIn(game);
  expect((await player.run(game.channel, 'roll', { what: 'strength iron gut' })).private).toBe(false);
  expect((await player.run(game.channel, 'sheet')).text).toContain('Flagged until /gm approve');
  expect((await game.gm.run(game.channel, 'gm party')).text).toContain('Iron Gut is not in the rulebook');
  expect((await game.gm.run(game.channel, 'gm approve', { who: name })).private).toBe(false);
  expect((await player.run(game.channel, 'sheet')).text).not.toContain('Flagged');
});

test('two taps at once both count', async () => {
  const { game, player, message } = await begin();
  await player.press(message, 'Next');
  await Promise.all([player.choose(message, 'Strength', ['Strength 2']), player.choose(message, 'Mind', ['Mind 2'])]);
  expect((await player.run(game.channel, 'character create')).text).toContain('Points left: 0 of 4');
});

test('a forged or stale control, or a bad box, changes nothing', async () => {
  const { game, player, message } = await begin();
  const [originMenu] = message.customIds;
  const other = game.guild.addPerson('Bo');
  const theirs = (await other.run(game.channel, 'character create')).message;
  expect((await other.pressId(theirs, originMenu, ['Tyrus'])).text).toContain('saved, discarded or replaced');
  expect((await player.pressId(message, originMenu, ['Atlantis'])).text).toContain('out of date');
  await player.press(message, 'Review');
  const { modal } = await player.press(message, 'Name and look');
  expect((await player.submit(modal, { Name: 'Ana', Portrait: 'javascript:alert(1)' })).text).toContain(
    'address of a picture',
  );
  await player.press((await player.press(message, 'Discard')).message, 'Keep it');
  expect(message.shown).toMatch(/No origin is chosen[\s\S]*no name yet/);
  await player.press((await player.press(message, 'Discard')).message, 'Discard it');
  expect((await player.pressId(message, originMenu, ['Tyrus'])).text).toContain('saved, discarded or replaced');
});

test('a second tap on Save makes no second hero, and an undone save gives the draft back', async () => {
  const { game, player, message } = await begin();
  edda.dice = seededDice(9);
  await player.press(message, 'Fill the rest');
  await Promise.all([player.press(message, 'Save'), player.press(message, 'Save')]);
  const heroes = await heroesIn(game);
  expect(heroes).toHaveLength(1);
  await game.gm.run(game.channel, 'undo');
  expect(await heroesIn(game)).toEqual([]);
  expect((await player.run(game.channel, 'character create')).text).toContain(heroes[0].name);
});
