import { describe, expect, test } from 'vitest';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();

describe('an attack on a fallen foe', () => {
  async function overCorpse(...heroes: string[]) {
    const game = await edda.campaign('lemuria', ...heroes);
    const thread = await game.fight('arena jemadar, 2 pirates', { surprise: 'heroes' });
    await game.gm.run(thread, 'gm damage', { who: 'jemadar', amount: '99' });
    return { game, thread, player: game.player('Krongar') };
  }

  test('is asked about, keeps its words, and is made once', async () => {
    const { game, thread, player } = await overCorpse('Krongar');
    const question = await player.run(thread, 'attack', { target: 'jemadar', how: '+1', say: 'For the north!' });
    expect(question.message.private).toBe(true);
    expect(question.text).toMatch(/For the north!.*Arena jemadar is dead/s);

    edda.rolls(1, 2, 1);
    const made = await player.press(question.message, 'Pirate 1');
    expect(made.text).toMatch(/For the north!.*Pirate 1 is untouched.*Modifier \+1/s);
    await edda.settle();
    expect((await player.press(question.message, 'Pirate 1')).text).toContain('has acted since');
    expect((await game.state()).holds.size).toBe(0);
  });

  test('is asked about before it is held, and can be meant', async () => {
    const { game, thread, player } = await overCorpse('Krongar', 'Molina');
    await player.type(thread, '/defend how:dodge');
    const question = await player.run(thread, 'attack', { target: 'jemadar', say: 'To be sure.' });
    expect((await game.state()).holds.size).toBe(0);
    expect((await player.press(question.message, 'Arena jemadar all the same')).text).toMatch(/To be sure.*Held for/s);
    const held = [...(await game.state()).holds.values()];
    expect((await player.press(question.message, 'Pirate 1')).text).toContain('has acted since');
    expect([...(await game.state()).holds.values()]).toEqual(held);
  });
});

describe('with an empty crossbow, the call’s Attack button', () => {
  test('offers another weapon or more loading in Lemuria', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    const thread = await game.fight('kalathorn, pirate', { surprise: 'heroes' });
    edda.rolls(1, 2);
    await player.run(thread, 'attack', { target: 'kalathorn', weapon: 'crossbow' });
    await edda.settle();
    const targets = await player.press(lastPost(thread), 'Attack');
    const question = await player.press(targets.message, 'Kalathorn');
    expect(question.text).toMatch(/still loading the crossbow.*Dodge, and go on loading/s);
    edda.rolls(1, 2, 1);
    expect((await player.press(question.message, 'Valgardian sword')).text).toContain('Valgardian sword against');
  });

  test('offers to reload in L.U.R.P.S.', async () => {
    const game = await edda.campaign('lurps', 'Pim');
    const player = game.player('Pim');
    edda.rolls(1, 20);
    const thread = await game.fight('ogre', { surprise: 'heroes' });
    edda.rolls(19);
    await player.run(thread, 'attack', { target: 'ogre', weapon: 'borrowed crossbow' });
    await edda.settle();
    const question = await player.press(lastPost(thread), 'Attack');
    expect((await player.press(question.message, 'Reload')).text).toContain('Crossbow: reloading, 1 more round');
  });
});

test('a held action’s odds leave out a condition that will have ended, and only attacks are shared out', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
  const [krongar, molina] = [game.player('Krongar'), game.player('Molina')];
  const thread = await game.fight('kalathorn', { surprise: 'heroes' });
  await game.gm.type(thread, '/gm condition who:Krongar name:Dazed modifier:-2 rounds:1');
  await game.gm.type(thread, '/gm condition who:kalathorn name:Asleep');
  for (const player of [krongar, molina, krongar]) await player.type(thread, '/defend how:dodge');
  expect((await krongar.run(thread, 'sheet')).text).toContain('Dazed (-2, until next turn)');
  const { text } = await krongar.run(thread, 'attack', { target: 'kalathorn' });
  expect([text.includes('Held for'), text.includes('Dazed')]).toEqual([true, false]);
  expect((await molina.run(thread, 'heal', { target: 'Krongar x3' })).text).toContain('Only attacks are shared out');
});
