import { describe, expect, test } from 'vitest';
import type { Channel } from '../../src/practice/stand-in/stand-in.js';
import { type Game, useEdda } from '../support/game.js';

const edda = useEdda();

/** Sharangara is the magician, Molina the priest, and Argol the alchemist. */
async function coven(ruleset: string) {
  const game = await edda.campaign(ruleset, 'Sharangara', 'Molina', 'Argol');
  await game.gm.run(game.channel, 'gm set', { who: 'Molina', what: 'Priest', value: '2' });
  await game.gm.run(game.channel, 'gm set', { who: 'Argol', what: 'Alchemist', value: '2' });
  return game;
}

function typist(game: Game, channel: Channel = game.channel) {
  return (who: string, command: string, values: Record<string, string | number> = {}, ...faces: number[]) => {
    edda.rolls(...faces);
    return (who === 'GM' ? game.gm : game.player(who)).run(channel, command, values);
  };
}

describe.each(['lemuria', 'demon-god'])('in %s', (ruleset) => {
  const isDemonGod = ruleset === 'demon-god';

  test('a magician, a priest and an alchemist go through an adventure and its downtime', async () => {
    const game = await coven(ruleset);
    const camp = typist(game);
    const power = () => game.pool('Sharangara', 'Arcane Power');
    const divine = () => game.pool('Molina', isDemonGod ? 'Fate Points' : 'Channelled Spells');

    await camp('Sharangara', 'spell save', { name: 'Fire bolt', what: 'first magnitude, line of sight, damage' });
    await camp('Sharangara', 'spell source', { what: 'noon' });
    await camp('Molina', 'spell source', { what: 'Dyr' });
    await camp('Argol', 'craft', { what: 'uncommon healing potion', name: 'Red salve' }, 5, 5);
    await camp('Argol', 'item give', { what: 'red', target: 'Molina' });
    await camp('Sharangara', 'cast', { what: 'cantrip' });

    await game.gm.run(game.channel, 'foe create', {
      name: 'Zor',
      from: 'villain',
      figures: 'Agility -1, Mind 2, Magician 2',
    });
    if (isDemonGod) edda.rolls(6, 6, 6, 1);
    const fight = typist(game, await game.fight('Zor'));
    if (isDemonGod) {
      await fight('Molina', 'spend', { what: 'bless', target: 'Sharangara' });
      await fight('Molina', 'defend', { how: 'dodge' });
    } else {
      await fight('Molina', 'cast', { what: 'first magnitude', target: 'Zor', how: 'domain, harmless' }, 1, 4, 4);
    }
    const miss = isDemonGod ? [1, 2, 2] : [1, 2];
    const bolt = await fight(
      'Sharangara',
      'cast',
      { what: 'fire bolt', target: 'Zor', how: 'obvious technique' },
      ...miss,
    );
    expect(bolt.text).toContain(isDemonGod ? 'Fate boon die from Molina Goth' : 'Failure: the spell fails');
    edda.rolls(...miss.map(() => 4), 5);
    await game.player('Sharangara').press(bolt.message, 'Luck of the Gods');
    expect([await game.pool('Zor'), await power(), await divine()]).toEqual(isDemonGod ? [5, 6, 1] : [5, 7, 2]);

    await fight('Argol', 'defend', { how: 'dodge' });
    const blast = await fight('GM', 'cast', { what: 'second magnitude', target: 'Molina', how: 'lunar' }, 4, 4, 5, 5);
    expect(blast.text).toContain('10 damage to Molina Goth');
    expect(blast.text).not.toMatch(/Arcane Power \d/);
    await fight('Molina', 'item use', { what: 'red salve' }, 2);
    await fight('GM', 'combat end');
    expect(await game.pool('Molina')).toBe(3);

    await camp('Molina', 'rest', { kind: 'short' });
    await camp('Molina', 'rest', { kind: 'devotions' });
    expect([await game.pool('Molina'), await divine()]).toEqual([7, isDemonGod ? 2 : 3]);
    expect((await camp('Argol', 'craft', { what: 'rare sword' })).text).toContain('once the GM ends the adventure');
    expect((await camp('GM', 'gm time')).text).toMatch(/Day 1, 08:00.*Next back: [45] on day 1, 12:00\.$/s);

    await camp('GM', 'gm award');
    await camp('Argol', 'craft', { what: 'rare sword', name: 'Nightfang' }, 5, 5);
    const days = await camp('GM', 'gm time', { pass: '2 days' }, ...(isDemonGod ? [] : [5, 5, 5, 5]));
    expect(days.text).toMatch(/2 days pass.*day 3, 08:00.*Arcane Power 11\/11/s);
    expect(await game.pool('Molina')).toBe(isDemonGod ? 9 : 11);

    await camp('GM', 'gm award');
    expect((await camp('Argol', 'craft', { what: 'continue' }, 5, 5)).text).toContain('Nightfang is made');
    await camp('Argol', 'item give', { what: 'nightfang', target: 'Molina' });
    const swing = await camp(
      'Molina',
      'attack',
      { target: 'a statue', weapon: 'Nightfang', how: 'def 0 prot 3' },
      1,
      4,
      4,
      3,
    );
    expect(swing.text).toMatch(/4 damage.*boon die \(Rare work\)/s);
    expect((await camp('Molina', 'sheet')).text).toContain('Serves Dyr');
  });
});

test('a refused spell spends nothing, and /undo takes a spell back', async () => {
  const game = await coven('demon-god');
  const camp = typist(game);
  const refused = await camp('Sharangara', 'cast', { what: 'first magnitude' });
  expect([refused.private, await game.pool('Sharangara', 'Arcane Power')]).toEqual([true, 11]);
  await camp(
    'Sharangara',
    'cast',
    { what: 'third', how: 'wounds, stars, sacrifice, ordeal, place of power' },
    5,
    6,
    1,
    1,
  );
  await camp('GM', 'undo');
  expect((await camp('Sharangara', 'sheet')).text).toMatch(/Lifeblood 10\/10.*Arcane Power 11\/11/s);
});

test('autocomplete shows the cost and the odds', async () => {
  const game = await coven('lemuria');
  const suggest = async (who: string, command: string, values: Record<string, string>, box: string) => {
    return (await game.player(who).suggest(game.channel, command, values, box)).map(({ name }) => name);
  };
  expect(await suggest('Sharangara', 'cast', { what: 'first', how: 'line' }, 'how')).toContain(
    'line of sight ⟨Costs 4; Mind 1 + Magician 1, Moderate: 58%⟩',
  );
  expect(await suggest('Argol', 'craft', { what: '' }, 'what')).toContain(
    'rare healing potion ⟨Stage 1 of 2; Mind 1 + Alchemist 2, Tough -3: 28%⟩',
  );
  expect(await suggest('Molina', 'spell source', { what: 'dy' }, 'what')).toContain('Dyr ⟨Chosen once⟩');
});

describe('time', () => {
  test('is passed only by a GM, and /undo takes it back', async () => {
    const game = await coven('demon-god');
    const camp = typist(game);
    const hour = async () => (await game.state()).campaign.hour;
    await camp('GM', 'gm damage', { who: 'all', amount: '8' });
    await camp('GM', 'gm condition', { who: 'Argol', name: 'Drunk', hours: 6 });
    expect((await camp('Argol', 'rest', { kind: '3 days' })).text).toContain('Only a GM');
    expect((await camp('Argol', 'gm time', { pass: '3 days' })).text).toContain('Only a GM');
    expect((await camp('Argol', 'gm time')).text).toContain('Drunk runs out in 6 hours');
    expect((await camp('GM', 'rest', { kind: '3 days' })).text).toContain('Argol Arran: Drunk ends.');
    expect([await hour(), await game.pool('Argol'), await game.pool('Molina')]).toEqual([80, 10, 10]);
    await camp('GM', 'undo');
    await camp('GM', 'gm time', { pass: '1 day', resting: 'Molina' });
    expect([await hour(), await game.pool('Argol'), await game.pool('Molina')]).toEqual([32, 3, 8]);
  });

  test('stands still for the party’s short rest', async () => {
    const game = await coven('lemuria');
    const camp = typist(game);
    await camp('GM', 'gm damage', { who: 'all', amount: '4' });
    expect((await camp('GM', 'rest', { kind: 'short' })).text.match(/regains 2/g)).toHaveLength(3);
    expect((await game.state()).campaign.hour).toBe(8);
  });
});

test('nobody uses another player’s hero or belongings', async () => {
  const game = await coven('lemuria');
  const camp = typist(game);
  const attempts = [
    await camp('Argol', 'cast', { what: 'cantrip', as: 'Sharangara' }),
    await camp('Argol', 'item give', { what: 'sword', target: 'Argol', as: 'Molina' }),
    await camp('Argol', 'rest', { kind: 'short', as: 'Molina' }),
    await camp('Molina', 'craft', { what: 'common poison', as: 'Argol' }),
  ];
  for (const reply of attempts) expect(reply.text).toContain('player or a GM');
});
