import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

async function withHeroes(...names: string[]) {
  const samples = ['Molina', 'Pellem', 'Argol'].slice(0, names.length);
  const game = await edda.campaign('lemuria', ...samples);
  for (const [index, value] of names.entries()) {
    await game.gm.run(game.channel, 'gm set', { who: samples[index], what: 'name', value });
  }
  return game;
}

describe('names', () => {
  test.each(['K’ral', 'kral', "K'RAL", ' kr '])("K'ral is found as %s", async (who) => {
    const game = await withHeroes("K'ral");
    await game.gm.run(game.channel, 'gm damage', { who, amount: '2' });
    expect(await game.pool("K'ral")).toBe(9);
  });

  test('an exact name beats a longer one, and an ambiguous start is refused', async () => {
    const game = await withHeroes('Krongar', 'Kron');
    await game.gm.run(game.channel, 'gm damage', { who: 'Kron', amount: '2' });
    expect((await game.gm.run(game.channel, 'gm damage', { who: 'kro', amount: '2' })).text).toContain(
      'Krongar or Kron',
    );
    expect([await game.pool('Krongar'), await game.pool('Kron')]).toEqual([11, 9]);
  });

  test.each([
    '@everyone else',
    '**x',
    '||x||',
    '[a](https://example.com)',
    '# big',
    '<@123456789012345678>',
    '`a',
    'a\\',
  ])('%s is shown as typed, and pings nobody', async (typed) => {
    const game = await withHeroes(typed);
    const thread = await game.fight('arena jemadar');
    edda.rolls(3, 3);
    const reply = await game.player('Molina').run(thread, 'roll', { what: 'mind', reason: typed });
    expect(reply.text.split('\n').slice(0, 2)).toEqual([typed, `Failure: ${typed}`]);
    expect(trackerOf(thread).shown).toContain(`▶ ${typed} 11/11`);
    const pinged = [...game.channel.messages, ...thread.messages].flatMap((message) => message.pinged);
    expect(pinged).toEqual([game.player('Molina').id]);
  });

  test('a suggestion’s label does as well as its value', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const thread = await game.fight('arena jemadar');
    const [first] = await game.player('Molina').suggest(thread, 'attack', { target: 'je' }, 'target');
    expect(first.name).toMatch(/^Arena jemadar ⟨unhurt.*: 28%⟩$/);
    edda.rolls(1, 2);
    expect((await game.player('Molina').run(thread, 'attack', { target: first.name })).text).toContain('Miss');
  });

  test('a mistake is answered privately with the nearest names, and changes nothing', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const thread = await game.fight('arena jemadar');
    const before = await game.state();
    const reply = await game.player('Molina').run(thread, 'attack', { target: 'arena jemdar' });
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Did you mean Arena jemadar')]);
    expect(await game.state()).toEqual(before);
  });

  test('a player in two campaigns on one server plays each channel’s own hero', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const [other, player] = [game.guild.addChannel('other'), game.player('Molina')];
    await game.gm.run(other, 'campaign create', { name: 'Other', ruleset: 'demon-god' });
    await player.run(other, 'character pregen', { name: 'rork' });
    expect((await player.run(game.channel, 'sheet')).text).toMatch(/^Molina Goth/);
    expect((await player.run(other, 'sheet')).text).toMatch(/^Rork Kozaar/);
  });
});

describe('the tracker', () => {
  test('removing the last in the order on their own turn begins the next round', async () => {
    const game = await edda.campaign('lemuria', 'Molina', 'Rork');
    const thread = await game.fight('arena jemadar');
    await game.gm.run(thread, 'combat next');
    await game.gm.run(thread, 'combat next');
    await game.gm.run(thread, 'combat remove', { who: 'rork' });
    await edda.settle();
    expect(lastPost(thread).shown).toContain('Round 2: Molina Goth to act');
  });

  test('when the last foe falls, the fight says so and offers to end', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const thread = await game.fight('rabble');
    edda.rolls(5, 5, 6);
    await game.player('Molina').run(thread, 'attack', { target: 'rabble' });
    await edda.settle();
    expect(lastPost(thread).shown).toContain('The last foe has fallen');
    expect((await game.gm.press(lastPost(thread), 'End fight')).text).toContain('1 of 1 foe fell');
    expect((await game.state()).fights.size).toBe(0);
  });

  test('ties hold through three rounds, a newcomer and a restart, and each acts once a round', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    await game.gm.run(game.channel, 'campaign settings', { setting: 'turns', value: 'strict' });
    const thread = await game.fight('2 jemadars');
    const turns = [];
    for (let turn = 0; turn < 12; turn++) {
      if (turn === 1) await game.gm.run(thread, 'combat add', { foes: 'jemadar' });
      if (turn === 5) await edda.restart();
      await edda.settle();
      turns.push(/▶ (.+?) (unhurt|\d+\/)/.exec(trackerOf(thread).shown)?.[1]);
      await game.gm.run(thread, 'combat next');
    }
    const round = ['Jemadar 1', 'Jemadar 2', 'Jemadar 3', 'Rork Kozaar'];
    expect(turns).toEqual([...round, ...round, ...round]);
  });

  test('fits 60 foes with long names and conditions, with the current turn in view', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    const name = `${'*_'.repeat(25)} the Vast`;
    await game.gm.run(game.channel, 'foe create', { name, from: 'jemadar' });
    const thread = await game.fight(`60 ${name}`);
    for (const mark of ['a', 'b', 'c']) {
      await game.gm.run(thread, 'gm condition', {
        who: name,
        name: `${mark}${'~|'.repeat(29)}`,
        rounds: 9,
        modifier: -1,
      });
    }
    await game.gm.run(thread, 'combat next');
    await edda.settle();
    expect(trackerOf(thread).shown).toContain('▶ Rork Kozaar 14/14');
    const seen = new Set();
    for (let page = await game.gm.run(thread, 'combat show'); ; page = await game.gm.press(page.message, 'Next')) {
      for (const [, number] of page.text.matchAll(/Vast (\d+) \d+\/30/g)) seen.add(number);
      if (!page.message.buttons.includes('Next')) break;
    }
    expect(seen.size).toBe(60);
  });

  test('a fight holds 100 combatants and no more', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    const thread = await game.fight('99 rabble');
    expect(trackerOf(thread).shown).toContain('Rabble 99 of 99 standing');
    expect((await game.gm.run(thread, 'combat add', { foes: 'jit' })).text).toContain('at most 100');
  });
});

describe('at the same instant', () => {
  test('two people damage one foe, and both count', async () => {
    const game = await edda.campaign('lemuria', 'Molina', 'Pellem');
    const thread = await game.fight('arena jemadar');
    edda.rolls(5, 5, 5, 5, 5, 5);
    await Promise.all(
      ['Molina', 'Pellem'].map((hero) =>
        game.player(hero).run(thread, 'attack', { target: 'jemadar', weapon: 'sword' }),
      ),
    );
    expect(await game.pool('Arena jemadar')).toBe(35 - 4 - 4);
  });

  test('one interaction delivered twice counts once', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const deliver = () =>
      game.gm.run(game.channel, 'gm damage', { who: 'molina', amount: '3' }, { id: '1500000000000000001' });
    await Promise.all([deliver(), deliver()]);
    await edda.settle();
    expect(await game.pool('Molina')).toBe(8);
    expect(game.channel.messages.filter(({ shown }) => shown.includes('3 damage'))).toHaveLength(1);
  });
});
