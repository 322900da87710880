import { describe, expect, test } from 'vitest';
import { lastPost, useEdda } from '../../support/game.js';
import { edit, heroesIn } from './support.js';

const edda = useEdda();

async function afterARoll() {
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  edda.rolls(3, 3);
  await player.run(game.channel, 'roll', { what: 'strength' });
  return { game, player };
}

describe('editing', () => {
  test('is private until the hero has rolled', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const before = lastPost(game.channel);
    await edit(game, game.player('Krongar'), 'Attributes', { Strength: '2', Agility: '2' });
    expect([lastPost(game.channel), await game.pool('Krongar')]).toEqual([before, 12]);
  });

  test('is then announced, and only a GM reverts it, once, keeping what came after', async () => {
    const { game, player } = await afterARoll();
    await edit(game, player, 'Attributes', { Strength: '5' });
    const news = lastPost(game.channel);
    expect(news.shown).toMatch(/Strength: 3 → 5\nLifeblood: 13 → 15\nFlagged/);
    await game.gm.run(game.channel, 'gm award');
    await player.run(game.channel, 'advance', { what: 'mind' });
    expect((await player.press(news, 'Revert')).text).toContain('Only a GM');
    expect((await game.gm.press(news, 'Revert')).text).toContain('Strength: 5 → 3');
    expect((await game.gm.press(news, 'Revert')).text).toContain('already been taken back');
    const sheet = (await player.run(game.channel, 'sheet')).text;
    expect(sheet).toMatch(/Lifeblood 13\/13[\s\S]*Strength 3[\s\S]*Mind 1/);
    expect(sheet).not.toContain('Flagged');
  });

  test('an approval covers nothing that is broken later', async () => {
    const { game, player } = await afterARoll();
    await edit(game, player, 'Attributes', { Mind: '1' });
    await game.gm.run(game.channel, 'gm approve', { who: 'Krongar' });
    await edit(game, player, 'Weapons, armour and gear', { Gear: 'rope' });
    expect(lastPost(game.channel).shown).not.toContain('Flagged');
    await edit(game, player, 'Attributes', { Mind: '2' });
    expect(lastPost(game.channel).shown).toContain('Flagged until /gm approve: breaks 1 rule.');
  });

  test('never overwrites what the GM set meanwhile', async () => {
    const { game, player } = await afterARoll();
    const { message } = await player.run(game.channel, 'character edit');
    await player.choose(message, 'Change a page', ['Attributes']);
    await player.choose(message, 'Strength', ['Strength 2']);
    await player.press(message, 'Review');
    await game.gm.run(game.channel, 'gm set', { who: 'Krongar', what: 'strength', value: '1' });
    expect((await player.press(message, 'Save')).text).toContain('Which stands?');
    expect(await game.pool('Krongar')).toBe(11);
  });
});

describe('several heroes', () => {
  test('a player picks one, and a GM hands one over', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const [first, second] = [game.player('Krongar'), game.guild.addPerson('Bo')];
    await first.run(game.channel, 'character pregen', { name: 'Rork' });
    await first.run(game.channel, 'character use', { name: 'kron' });
    expect((await game.gm.run(game.channel, 'gm party')).text).toMatch(
      /Krongar[\s\S]*Defence 1, protection 2[\s\S]*Rork Kozaar.*in reserve/,
    );
    const given = await game.gm.run(game.channel, 'character give', { name: 'Krongar', to: second });
    expect(given.message.pinged).toEqual([second.id]);
    expect(await heroesIn(game)).toMatchObject([
      { ownerId: second.id, active: true },
      { ownerId: first.id, active: true },
    ]);
  });

  test('nobody retires or advances in a fight, and no adventure ends in one', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    await game.gm.run(game.channel, 'gm award');
    await game.fight('rabble');
    expect((await game.player('Krongar').run(game.channel, 'character retire', { name: 'Krongar' })).text).toContain(
      'is in Brawl',
    );
    expect((await game.player('Krongar').run(game.channel, 'advance', { what: 'mind' })).text).toContain(
      'once the fight is over',
    );
    expect((await game.gm.run(game.channel, 'gm award')).text).toContain('still going');
  });

  test('no player uses a GM’s command, or another’s hero', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Rork');
    const player = game.player('Rork');
    await game.gm.run(game.channel, 'gm award');
    const before = await heroesIn(game);
    const tries = {
      'gm award': {},
      'gm approve': { who: 'Rork' },
      'gm party': {},
      'foe create': { name: 'X', paste: true },
      'character give': { name: 'Rork', to: game.gm },
      'character edit': { name: 'Krongar' },
      'character use': { name: 'Krongar' },
      'character export': { name: 'Krongar' },
      'character retire': { name: 'Krongar' },
      advance: { what: 'mind', as: 'Krongar' },
    };
    for (const [command, values] of Object.entries(tries))
      expect((await player.run(game.channel, command, values)).text).toMatch(/^Only /);
    const shop = (await game.player('Krongar').run(game.channel, 'advance')).message;
    await game.player('Krongar').choose(shop, shop.customIds[0], ['Mind 0 → 1, for 1']);
    expect((await player.pressId(lastPost(game.channel), shop.customIds[0])).text).toMatch(/^Only /);
    expect(await heroesIn(game)).toEqual(before);
  });
});

describe('the end of an adventure', () => {
  test('gives points, refills Hero Points and calls the players', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
    await game.gm.run(game.channel, 'gm set', { who: 'Krongar', what: 'Hero Points', value: '1' });
    expect((await game.gm.run(game.channel, 'gm award', { except: 'molina' })).text).toContain(
      'needs a hero and then their whole award',
    );
    const { message } = await game.gm.run(game.channel, 'gm award', { except: 'molina: 3' });
    expect(message.shown).toMatch(/Adventure 1 is over\nKrongar earns 2.*\n.*Hero Points 6\/6\nMolina Goth earns 3/);
    expect(message.pinged).toEqual([game.player('Krongar').id, game.player('Molina').id]);
    const shop = await game.player('Krongar').press(message, 'Advance');
    expect(shop.private).toBe(true);
    expect(shop.text).toContain('Agility 1 → 2 (2), Mind 0 → 1 (1)');
    expect(shop.text).not.toContain('Strength 3');
  });

  test.each([
    ['lemuria', 'cost 2 advancement points, leaving 2'],
    ['demon-god', 'cost 4 advancement points, leaving 0'],
  ])('Strength 1 to 2 in %s', async (ruleset, said) => {
    const game = await edda.campaign(ruleset, 'Argol');
    const player = game.player('Argol');
    await game.gm.run(game.channel, 'gm award', { points: '4' });
    const [suggested] = await player.suggest(game.channel, 'advance', { what: 'str' }, 'what');
    expect((await player.run(game.channel, 'advance', { what: suggested.name })).text).toContain(said);
    expect(await game.pool('Argol')).toBe(12);
    expect((await player.run(game.channel, 'advance')).text).toMatch(/Adventure 1: earned 4 points\nStrength \+1/);
  });

  test('a menu asks before it buys, a second tap buys nothing, and a Magician rank asks for its flaw', async () => {
    const game = await edda.campaign('lemuria', 'Sharangara');
    const player = game.player('Sharangara');
    await game.gm.run(game.channel, 'gm award', { points: '20' });
    const { message } = await player.run(game.channel, 'advance');
    await player.choose(message, message.customIds[0], ['Mind 1 → 2, for 2']);
    const [buy] = message.customIds;
    expect((await player.press(message, 'Buy')).text).toContain('18 advancement points');
    expect((await player.pressId(message, buy)).text).toContain('already bought');
    const asked = await player.run(game.channel, 'advance', { what: 'magician' });
    await player.choose(asked.message, 'Buy it with this flaw', ['Cravings']);
    await edda.settle();
    expect(lastPost(game.channel).shown).toContain('Magician 1 → 2, with Cravings');
    expect(await game.pool('Sharangara', 'Arcane Power')).toBe(12);
  });
});

test('editing a hero does not bring up again what a GM has given them', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  await game.gm.run(game.channel, 'gm set', { who: 'Molina', what: 'Priest', value: '2' });
  expect((await game.player('Molina').run(game.channel, 'character edit')).text).not.toContain('Rules broken');
});
