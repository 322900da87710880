import { expect, test } from 'vitest';
import { seededDice } from '../support/dice.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

test('a player makes a hero, fights with sword, pistol and fire, rests and advances', async () => {
  const game = await edda.campaign('lurps');
  const player = game.guild.addPerson('Ana');
  const { message } = await player.run(game.channel, 'character create');
  const page = async (choices: Record<string, string[]>, typed?: Record<string, string>, then = 'Next') => {
    for (const [menu, picks] of Object.entries(choices)) await player.choose(message, menu, picks);
    if (typed) await player.submit((await player.press(message, 'Type')).modal, typed);
    const { shown } = message;
    await player.press(message, then);
    return shown;
  };
  await page({ Race: ['Human'], 'Subterfuge and Knowledge skills': ['Stealth'] });
  expect(await page({ 'Flaws, F to W': ['Honest', 'Pride'] })).toContain('1 free feat');
  expect(await page({ 'Hit Points': ['HTP 20'], Speed: ['SPE 14'] })).toContain('14 spent, 86 left');
  const skills = await page(
    { 'Spell schools': ['Fire & Light'], 'Rank in Fire & Light': ['Fire & Light 11'] },
    { Skills: '1 handed 12, gunpowder 11, stealth 3' },
  );
  expect(skills).toContain('99 spent, 1 left');
  await page({
    'Melee weapons': ['Shortsword'],
    'Ranged weapons': ['Pistol'],
    Armour: ['Chainmail'],
    'How good the armour is': ['+2'],
  });
  await page({
    'Martial and magic feats': ['School Specialist'],
    'School Specialist: which school?': ['Fire & Light'],
  });
  await page({ 'Job, list 2': ['Soldier'], Faith: ['Fellsworn'], 'Source of magic': ['Pact'] });
  await page({ 'Pets and familiars': ['Imp'] }, undefined, 'Review');
  expect(message.shown).toContain('This hero is within the rules.');
  await player.submit((await player.press(message, 'Save')).modal, { Name: 'Ysolde' });
  await edda.settle();
  expect(lastPost(game.channel).shown).toMatch(/HTP 20\/20.*MAN 10\/10.*SPE 14\/14/s);

  edda.rolls(3, 15);
  const thread = await game.fight('ogre');
  const turn = async (line: string, faces: number[], ogre: number[]) => {
    edda.rolls(...faces);
    const reply = await player.type(thread, line);
    edda.rolls(...ogre);
    if (ogre.length > 0) await game.gm.run(thread, 'attack', { target: 'Ysolde' });
    await edda.settle();
    return reply;
  };

  const cut = await turn('/attack target:ogre weapon:sword', [7, 4, 3], [4, 5, 5, 4]);
  expect(cut.text).toContain('Hit: 7 damage to Ogre');
  edda.rolls(2);
  await player.press(cut.message, 'Extra attack (6 SPE)');
  expect(cut.message.shown).toContain('Critical hit: 2 of 2 attacks land, 19 damage');
  expect([await game.pool('Ysolde', 'HTP'), await game.pool('Ogre', 'HTP')]).toEqual([8, 21]);

  const shot = await turn('/attack target:ogre weapon:pistol how:20 ft', [9, 5, 4], [18]);
  expect(shot.text).toContain('Half-success: 5 damage to Ogre');
  expect((await player.run(thread, 'attack', { target: 'ogre' })).text).toContain('Pistol is empty');
  await player.press(shot.message, 'Ignore range (3 SPE)');
  expect(await game.pool('Ogre', 'HTP')).toBe(12);

  const flame = await turn('/cast what:fire 2 target:ogre say:A sheet of flame', [5, 6, 6, 4], [17]);
  expect(flame.text).toContain('12 fire - 2 (Animal Hide) = 10, Burning (1 a round, 4 rounds)');
  expect(trackerOf(thread).shown).toContain('Burning');
  await player.run(thread, 'spend', { what: 'reload' });
  await edda.settle();
  expect(lastPost(thread).text).toContain('The last foe has fallen.');
  await game.gm.press(lastPost(thread), 'End fight');

  const rest = await player.run(game.channel, 'rest', { kind: 'long' });
  expect(rest.text).toContain('HTP 17/20 (+9) · MAN 10/10 (+3) · SPE 14/14 (+9)');
  await game.gm.run(game.channel, 'gm award');
  await player.run(game.channel, 'advance', { what: 'gunpowder' });
  expect((await player.run(game.channel, 'sheet')).text).toMatch(
    /Gunpowder Weapons 12.*19 shots on the flint.*2 points/s,
  );
});

test('autocomplete shows the odds, and offers only what can be done', async () => {
  const game = await edda.campaign('lurps', 'Pim', 'Tamsin');
  const names = async (hero: string, command: string, box: string, typed: string) =>
    (await game.player(hero).suggest(game.channel, command, { [box]: typed }, box)).map(({ name }) => name);
  expect((await names('Pim', 'roll', 'what', 'ste'))[0]).toContain('Stealth 10, advantage (Skill Specialist): 70%');
  expect(await names('Tamsin', 'cast', 'what', 'fire')).toContainEqual(
    expect.stringContaining('6 MAN, Fire & Light 13: 60%'),
  );
  expect((await names('Pim', 'cast', 'what', '')).join()).not.toMatch(/fire|flame/i);
  expect((await names('Pim', 'spend', 'what', '')).join()).not.toMatch(/reroll|reload/i);
  expect((await game.player('Pim').run(game.channel, 'help')).text).not.toMatch(/\/defend|\/craft/);
  expect((await game.player('Pim').run(game.channel, 'defend', { how: 'dodge' })).text).toContain('no dodge or parry');
});

test('a call for a roll leaves out the untrained', async () => {
  const game = await edda.campaign('lurps', 'Pim', 'Tamsin');
  const { text } = await game.gm.run(game.channel, 'gm ask', { what: 'stealth' });
  expect([text.includes('Pim'), text.includes('Tamsin')]).toEqual([true, false]);
  await edda.settle();
  expect(lastPost(game.channel).text).toBe('Tamsin Vetch cannot make that roll.');
  expect((await game.gm.run(game.channel, 'gm ask', { what: 'forgery' })).text).toContain('no rank in Forgery');
});

test('orders cannot defy death, which the game does not have', async () => {
  const game = await edda.campaign('lurps', 'Pim');
  expect((await game.player('Pim').run(game.channel, 'orders', { defy: true })).text).toContain('leave out “defy”');
});

test('standing orders fire and reload, and a foe’s pools stay secret', async () => {
  const game = await edda.campaign('lurps', 'Maud');
  edda.rolls(20, 1, 2);
  const thread = await game.fight('hedge wizard, musketeer');
  edda.dice = { roll: (sides) => (sides === 20 ? 19 : 1) };
  await game.gm.run(thread, 'orders', { as: 'musketeer', what: 'attack the same foe', when: 'now' });
  await game.gm.run(thread, 'cast', { as: 'hedge wizard', what: 'water 2', target: 'maud' });
  await game.player('Maud').run(thread, 'attack', { target: 'hedge wizard' });
  await edda.settle();
  const seen = thread.visibleTo(game.player('Maud')).map(({ text }) => text);
  expect(seen.join('\n')).toMatch(/Musket against Maud.*Musket: reloaded.*Musket against Maud/s);
  expect(seen.join('\n')).not.toMatch(/\/24|\/14/);
});

test('one button fills a legal hero, and /lookup knows the game', async () => {
  const game = await edda.campaign('lurps', 'Maud');
  const player = game.player('Maud');
  edda.dice = seededDice(7);
  const { message } = await player.run(game.channel, 'character create');
  await player.press(message, 'Fill the rest');
  expect(message.shown).toContain('This hero is within the rules.');
  const lookup = async (name: string) => (await player.run(game.channel, 'lookup', { name })).text;
  expect(await lookup('nock gun')).toMatch(/d6 × 5 piercing.*Reload: 5 rounds.*skill 11/s);
  expect(await lookup('flamelance')).toContain('3 MAN');
  expect(await lookup('satyr')).toContain('No range penalties');
  expect(await lookup('skill costs')).toContain('19: 70');
});
