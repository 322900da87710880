import { describe, expect, test } from 'vitest';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();
const DAY = 24 * 60 * 60 * 1000;

async function molinaAttacks(...faces: number[]) {
  const game = await edda.campaign('lemuria', 'Molina', 'Pellem');
  const thread = await game.fight('arena jemadar');
  edda.rolls(...faces);
  const { message } = await game.player('Molina').run(thread, 'attack', { target: 'jemadar' });
  return { game, thread, message, molina: game.player('Molina') };
}

describe('a spend on a result', () => {
  test('Luck rerolls it, keeps the earlier dice in view, and works three days and a restart later', async () => {
    const { game, thread, message, molina } = await molinaAttacks(1, 2);
    expect(message.buttons).toEqual(['Luck of the Gods']);
    edda.passTime(3 * DAY);
    await game.gm.run(thread, 'combat pause');
    await edda.restart();
    edda.rolls(6, 6, 4, 3);
    await molina.press(message, 'Luck of the Gods');
    expect(message.shown).toMatch(/^Mighty/m);
    expect(message.shown).toContain('1, 2');
    expect(await game.pool('Arena jemadar')).toBe(35 - (4 + 1 + 3 - 2));
    edda.rolls(5);
    await molina.press(message, 'Legendary Success');
    expect(message.shown).toContain('Hero Points 3/5');
    expect(await game.pool('Arena jemadar')).toBe(35 - (4 + 1 + 3 + 5 - 2));
    expect(message.buttons).toEqual([]);
  });

  test('is for the owner or a GM', async () => {
    const { game, message } = await molinaAttacks(5, 5, 4);
    const refused = await game.player('Pellem').press(message, 'Mighty Success');
    expect([refused.private, refused.text]).toEqual([true, 'Only a GM, or whoever plays Molina Goth, can press that.']);
    edda.rolls(2);
    const asked = await game.gm.press(message, 'Mighty Success');
    expect([asked.private, await game.pool('Molina', 'Hero Points')]).toEqual([true, 5]);
    await game.gm.press(asked.message, 'Molina Goth: Mighty Success');
    expect(await game.pool('Molina', 'Hero Points')).toBe(4);
  });

  test('counts once when it is tapped twice', async () => {
    const { game, message, molina } = await molinaAttacks(1, 2);
    const [id = ''] = message.customIds;
    edda.rolls(1, 3);
    const replies = await Promise.all([molina.pressId(message, id), molina.pressId(message, id)]);
    expect(replies.filter(({ text }) => text === 'That has been used already.')).toHaveLength(1);
    expect(await game.pool('Molina', 'Hero Points')).toBe(4);
  });

  test('closes when the character rolls again, and its button goes', async () => {
    const { thread, message, molina } = await molinaAttacks(1, 2);
    const [id = ''] = message.customIds;
    edda.rolls(3, 3);
    await molina.run(thread, 'roll', { what: 'mind' });
    await edda.settle();
    expect(message.buttons).toEqual([]);
    expect((await molina.pressId(message, id)).text).toContain('That moment has passed');
  });

  test('closes with the fight', async () => {
    const { game, thread, message, molina } = await molinaAttacks(1, 2);
    const [id = ''] = message.customIds;
    await game.gm.run(thread, 'combat end');
    expect((await molina.pressId(message, id)).text).toContain('That fight is over');
  });

  test('closes after 24 hours outside a fight', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    edda.rolls(1, 2);
    const { message } = await game.player('Molina').run(game.channel, 'roll', { what: 'agility' });
    await edda.settle();
    edda.passTime(DAY);
    expect((await game.player('Molina').press(message, 'Luck of the Gods')).text).toContain('24 hours');
  });
});

describe('a fall', () => {
  test('pings the owner in a new message, and Defy Death counts once however often it is tapped', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const molina = game.player('Molina');
    await game.gm.run(game.channel, 'gm damage', { who: 'molina', amount: '20' });
    await edda.settle();
    const fall = lastPost(game.channel);
    expect(fall.shown).toContain('Molina Goth is down: Lifeblood -9/11, dead');
    expect(fall.pinged).toEqual([molina.id]);
    const [id] = fall.customIds;
    await molina.pressId(fall, id);
    expect((await molina.pressId(fall, id)).private).toBe(true);
    expect([await game.pool('Molina'), await game.pool('Molina', 'Hero Points')]).toEqual([-5, 4]);
  });

  test('leaves Defy Death on the sheet', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    await game.gm.run(game.channel, 'gm damage', { who: 'molina', amount: '13' });
    await edda.settle();
    edda.passTime(5 * DAY);
    const { message } = await game.player('Molina').run(game.channel, 'sheet');
    await game.player('Molina').press(message, 'Defy Death');
    expect(await game.pool('Molina')).toBe(0);
  });
});

describe('a blow on a hero', () => {
  test('can be parried by its target, who gives up their turn', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    const thread = await game.fight('ballik');
    edda.rolls(5, 5, 6);
    const { message } = await game.gm.run(thread, 'attack', { target: 'rork' });
    expect(await game.pool('Rork')).toBe(9);
    edda.rolls(5, 5);
    await game.player('Rork').press(message, 'Parry');
    await edda.settle();
    expect(await game.pool('Rork')).toBe(14);
    expect(lastPost(thread).shown).toContain('Round 2: Ballik Joram to act');
  });

  test('asks which, when one button stands for several', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    const thread = await game.fight('2 pirates');
    edda.rolls(5, 5, 6, 5, 5, 4);
    const { message } = await game.gm.run(thread, 'attack', { target: 'all' });
    const asked = await game.player('Rork').press(message, 'Parry');
    expect(asked.private).toBe(true);
    edda.rolls(5, 5);
    const [worst] = asked.message.components[0].components[0].options;
    await game.player('Rork').choose(asked.message, 'Parry', [worst.value]);
    expect(await game.pool('Rork')).toBe(12);
  });
});
