import { describe, expect, test } from 'vitest';
import { LEGAL_BLOCK } from '../../rules/lemuria/characters/support.js';
import { seededDice } from '../../support/dice.js';
import { filledIn, keptIn, reopen } from '../../support/forms.js';
import { lastPost, useEdda } from '../../support/game.js';
import { fileOf, heroesIn } from './support.js';

const edda = useEdda();

async function begin(ruleset = 'lemuria', ...heroes: string[]) {
  const game = await edda.campaign(ruleset, ...heroes);
  const player = game.guild.addPerson('Ana');
  const { message } = await player.run(game.channel, 'character create');
  const open = async (page: string) => {
    if (!message.shown.includes('press Save')) await player.press(message, 'Review');
    await player.choose(message, 'Change a page', [page]);
  };
  return { game, player, message, open };
}

describe('a refused form reopens filled in', () => {
  test.each([
    ['a taken name', { Name: 'krongar' }, 'already has a hero called Krongar'],
    ['a bad portrait', { Name: 'Ysa', Portrait: 'my face' }, 'address of a picture'],
  ])('after %s, and then saves', async (_, wrong, why) => {
    const { game, player, message } = await begin('lemuria', 'Krongar');
    await player.press(message, 'Review');
    const refused = await player.submit((await player.press(message, 'Save')).modal, {
      ...wrong,
      Description: 'Tall.',
    });
    expect(refused.text).toContain(why);
    const form = await reopen(player, refused.message);
    expect(filledIn(form)).toMatchObject({ name: wrong.Name, description: 'Tall.' });
    expect((await player.submit(form, { Name: 'Ysa', Portrait: '' })).text).toContain('Ysa is saved');
    expect((await heroesIn(game))[1]).toMatchObject({ name: 'Ysa', sheet: { description: 'Tall.' } });
  });

  test.each(['lemuria', 'lurps'])('after one unknown weapon, in %s', async (ruleset) => {
    const { player, message, open } = await begin(ruleset);
    await open('Weapons, armour and gear');
    const refused = await player.submit((await player.press(message, 'Type')).modal, {
      Weapons: 'dagger, spork',
      Gear: 'rope',
    });
    expect(refused.text).toContain('“spork”');
    expect(await keptIn(player, refused.message)).toEqual({ weapons: 'dagger, spork', gear: 'rope' });
  });

  test('after a pasted sheet or foe that cannot be read', async () => {
    const { gm, channel } = await edda.campaign('lemuria');
    const sheet = await gm.submit((await gm.run(channel, 'character import')).modal, { 'The sheet': 'Oda\nA tale' });
    expect(await keptIn(gm, sheet.message)).toEqual({ sheet: 'Oda\nA tale' });
    const { modal } = await gm.run(channel, 'foe create', { name: 'Ogre', paste: true });
    const foe = await gm.submit(modal, { 'Stat block': 'Strength 4\nStrenght 9' });
    expect(await keptIn(gm, foe.message)).toEqual({ name: 'Ogre', figures: 'Strength 4\nStrenght 9' });
  });
});

describe('a page', () => {
  test('keeps traits and flaws when the origin changes, and says what else changed', async () => {
    const { player, message, open } = await begin();
    await player.choose(message, 'Origin', ['Tyrus']);
    await open('Traits and flaws');
    await player.choose(message, 'Traits of your origin', ['Tyr Longbow']);
    await player.choose(message, 'Flaws', ['Distrust of Sorcery']);
    await open('Origin');
    const { text } = await player.choose(message, 'Origin', ['Valgard']);
    expect(text).toContain('That took away Lemurian.\nThat added Valgardish.');
    expect(text).toContain('Kept, though from elsewhere: Tyr Longbow.');
    expect((await player.press(message, 'Review')).text).toMatch(/Traits\nTyr Longbow[\s\S]*Flaws\nDistrust/);
  });

  test('says that a god goes with the priest’s rank', async () => {
    const { game, player } = await begin();
    const block = `${LEGAL_BLOCK.replace('Dancer', 'Priest')}God: Hurm`;
    const { message } = await player.run(game.channel, 'character import', { file: fileOf(block) });
    await player.choose(message, 'Change a page', ['Career ranks']);
    expect((await player.choose(message, 'Priest', ['Priest 0'])).text).toContain('That took away the god Hurm.');
  });

  test('says when too many are ticked', async () => {
    const { player, message, open } = await begin();
    await open('Careers');
    const { text } = await player.pressId(message, message.customIds[0], [
      'Hunter',
      'Soldier',
      'Thief',
      'Farmer',
      'Noble',
    ]);
    expect(text).toBe('Careers: you ticked 5, and the most is 4. Untick 1, and choose again.');
  });

  test.each([
    ['lemuria', 'Attributes', 'Points left: 4 of 4'],
    ['lurps', 'Skills and schools', 'Points: 0 spent'],
  ])('in %s has its title and points left right above its menus', async (ruleset, title, points) => {
    const { message, open } = await begin(ruleset);
    await open(title);
    const last = message.embeds.at(-1);
    expect([last.title, last.description]).toEqual([title, expect.stringContaining(points)]);
    expect(last.description.length).toBeLessThan(4 * 35);
  });
});

describe('an import over an open draft', () => {
  async function asked() {
    const { game, player, message } = await begin();
    edda.dice = seededDice(3);
    await player.press(message, 'Fill the rest');
    const question = (await player.run(game.channel, 'character import', { file: fileOf(LEGAL_BLOCK) })).message;
    expect(question.shown).toMatch(/unsaved draft of .+ Replace it with Tamsin Vey\?/);
    return { game, player, question };
  }

  test('replaces it only when told to', async () => {
    const { game, player, question } = await asked();
    expect((await player.run(game.channel, 'character create')).text).not.toContain('Tamsin');
    await player.press(question, 'Replace it');
    expect((await player.run(game.channel, 'character create')).text).toContain('Tamsin Vey');
  });

  test('waits while the draft is saved', async () => {
    const { game, player, question } = await asked();
    await player.press((await player.press(question, 'Open my draft')).message, 'Save');
    await player.press(question, 'Replace it');
    await player.press(question, 'Save');
    expect(await heroesIn(game)).toMatchObject([{ active: false }, { name: 'Tamsin Vey' }]);
  });
});

describe('an edit left open while the GM changed the hero', () => {
  async function editing(page: string, answers: Record<string, string>, what: string, value: string) {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    const { message } = await player.run(game.channel, 'character edit');
    await player.choose(message, 'Change a page', [page]);
    await player.submit((await player.press(message, 'Type')).modal, answers);
    await player.press(message, 'Review');
    await game.gm.run(game.channel, 'gm set', { who: 'Krongar', what, value });
    await player.press(message, 'Save');
    return { game, player, message, sheet: async () => (await heroesIn(game))[0].sheet };
  }

  test('keeps what both added to a list', async () => {
    const { sheet } = await editing('Weapons, armour and gear', { Gear: 'rope' }, 'gear', '+a map');
    expect((await sheet()).gear).toEqual(['a map', 'rope']);
  });

  test.each([
    ['Keep mine', 2],
    ['Keep theirs', 1],
  ])('asks about a figure that both changed: %s', async (button, strength) => {
    const { player, message, sheet } = await editing('Attributes', { Strength: '2', Mind: '1' }, 'strength', '1');
    expect(message.shown).toContain('Theirs → yours\nStrength: 1 → 2');
    expect((await player.press(message, button)).text).toContain('Krongar is saved');
    expect((await sheet()).scores).toMatchObject({ strength, mind: 1 });
  });
});

test('the table gets one line about a veteran’s broken rules, and the player and the GM get them all', async () => {
  const game = await edda.campaign('lemuria');
  const player = game.guild.addPerson('Ana');
  const veteran = LEGAL_BLOCK.replace('Strength 1', 'Strength 5').replace('Melee 2', 'Melee 5');
  const review = await player.run(game.channel, 'character import', { file: fileOf(veteran) });
  const saved = await player.press(review.message, 'Save');
  await edda.settle();
  const told = [
    saved.text,
    lastPost(game.channel.threads[0]).shown,
    (await player.run(game.channel, 'sheet')).text,
    (await game.gm.run(game.channel, 'gm party')).text,
  ];
  for (const text of told) expect(text).toContain('Melee starts at 3 at most.');
  const joined = game.channel.messages.find(({ shown }) => shown.includes('plays Tamsin')).shown;
  expect(joined).toContain('Flagged until /gm approve: breaks 4 rules.');
  expect(joined).not.toContain('starts at');
  expect((await game.gm.run(game.channel, 'gm approve', { who: 'Tamsin' })).text).toBe(
    'The GM approves Tamsin Vey as they are.',
  );
});
