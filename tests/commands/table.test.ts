import { describe, expect, test } from 'vitest';
import { TABLE_LIMITS } from '../../src/rules/tables/table.js';
import { keptIn } from '../support/forms.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

async function table() {
  const game = await edda.campaign('lemuria', 'Krongar');
  const { gm, channel } = game;
  const write = async (name: string, entries: string, rename = name) =>
    gm.submit((await gm.run(channel, 'table', { name, action: 'write' })).modal, { name: rename, entries });
  const roll = async (name: string, ...faces: number[]) => {
    edda.rolls(...faces);
    return (await gm.run(channel, 'table', { name })).text;
  };
  return { game, gm, channel, player: game.player('Krongar'), write, roll };
}

test('anyone rolls the stock tables, in public', async () => {
  const { player, channel } = await table();
  for (const [name, faces, shown] of [
    ['jobs', [3, 5], 'Highwayman\nJobs (d66: 35)'],
    ['job', [6, 6], 'Witch-Hunter'],
    ['drinks', [5, 3], 'Port\nDrinks (d6: 5, d6: 3)'],
    ['drinks', [3, 6, 6, 2], 'Mulled pear cider'],
    ['tavern', [1, 11, 5, 20], 'The Stag and Pheasant'],
    ['tavern names', [3, 3, 15], 'The Three Hounds'],
    ['tavern names', [4, 18], 'Pigspoons'],
  ] as const) {
    edda.rolls(...faces);
    const reply = await player.run(channel, 'table', { name });
    expect([reply.private, reply.text]).toEqual([false, expect.stringContaining(shown)]);
  }
  expect((await player.run(channel, 'table', { name: 'jobs', action: 'show' })).text).toContain('66 Witch-Hunter');
});

describe('a GM’s table', () => {
  test('rolls its ranges, dice and references, and its text stays text', async () => {
    const { write, roll } = await table();
    await write('Loot', '3x [2d6*10] coins\n@everyone **x');
    expect((await write('Road', 'Road (2d6)\n2-7 Nothing\n8+ [d4] thieves with [loot]')).text).toContain('8–12');
    expect(await roll('road', 6, 2, 3, 3, 1, 4)).toBe(
      '3 thieves with 50 coins\nRoad (2d6: 8, d4: 3, d4: 3, 2d6*10: 50)',
    );
    expect(await roll('loot', 4)).toContain('@everyone **x');
  });

  test('is unknown to players until it is shared, and its entries stay the GM’s', async () => {
    const { gm, player, channel, write } = await table();
    const saved = await write('Traitors', 'The cook\nThe king');
    const offered = async () =>
      (await player.suggest(channel, 'table', { name: '' }, 'name')).map(({ value }) => value);
    expect(await offered()).toEqual(['Jobs', 'Drinks', 'Tavern names']);
    expect((await player.run(channel, 'table', { name: 'traitor' })).text).not.toContain('Traitors');
    await gm.press(saved.message, 'Let players roll it');
    expect(await offered()).toContain('Traitors');
    edda.rolls(2);
    expect((await player.run(channel, 'table', { name: 'traitor' })).text).toContain('The king');
    expect((await player.run(channel, 'table', { name: 'traitor', action: 'show' })).text).toContain('Only a GM');
  });

  test('cannot be changed by a player, or reached from another campaign', async () => {
    const { gm, player, channel, write, roll } = await table();
    const { message: saved } = await write('Traitors', 'The cook\nThe king');
    const { message } = await player.run(channel, 'table', { name: 'jobs', action: 'show' });
    const form = await gm.press(saved, 'Edit');
    const tries = [
      await player.run(channel, 'table', { name: 'Traitors', action: 'write' }),
      await player.run(channel, 'table', { name: 'Traitors', action: 'delete' }),
      await player.submit(form.modal, { entries: 'Nobody' }, { forged: true }),
    ];
    for (const id of saved.customIds) tries.push(await player.pressId(message, id));
    for (const { text } of tries) expect(text).toContain('Only a GM');
    expect(await roll('traitors', 1)).toContain('The cook');
    expect(await (await table()).roll('traitors')).toContain('There is no table');
  });

  test('is changed, renamed and deleted, unless another needs it, and /undo brings it back', async () => {
    const { gm, channel, write, roll } = await table();
    await write('Loot', 'Gold\nGems');
    await write('Road', 'A chest of [loot]\nMud');
    expect((await write('Loot', 'Gold', 'Booty')).text).toContain('Loot is used by Road');
    expect((await gm.run(channel, 'table', { name: 'loot', action: 'delete' })).text).toContain('Loot is used by Road');
    await write('Road', 'Mud\nDust', 'Track');
    await gm.run(channel, 'table', { name: 'loot', action: 'delete' });
    expect((await gm.run(channel, 'undo')).private).toBe(true);
    expect(await roll('loot', 2)).toContain('Gems');
    expect(await roll('track', 2)).toContain('Dust');
  });

  test.each([
    ['Road', '1-3 Mud\n3-6 Dust', 'Line 2 (“3-6 Dust”) shares 3 with line 1'],
    ['Road', 'Mud\n[Drnks]', 'No table is called “Drnks” (the nearest is Drinks)'],
    ['Road', 'More [road]\nMuch more [road]', 'could never end'],
    ['Jobs', 'Cook', 'already a table called Jobs'],
    ['2d6', 'Cook', 'cannot be dice'],
  ])('called %s with %j is refused, and the text is handed back', async (name, entries, why) => {
    const { gm, write, roll } = await table();
    const { text, message } = await write('Road', entries, name);
    expect(text).toContain(why);
    expect(await keptIn(gm, message)).toEqual({ name, entries });
    expect(await roll('road')).toContain('There is no table');
  });

  test('that runs on and on is cut short, in a message that fits', async () => {
    const { write, roll } = await table();
    await write('Echo', `${'*'.repeat(TABLE_LIMITS.entry - 20)} [echo] [echo]\nEnd`);
    edda.dice = { roll: () => 1 };
    expect(await roll('echo')).toMatch(/… …[\s\S]*more tables than one roll follows/);
  });
});
