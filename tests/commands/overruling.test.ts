import { describe, expect, test } from 'vitest';
import { filledIn } from '../support/forms.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { brawl, countIn, fightIn, seenIn, withButton } from './pace/support.js';

const edda = useEdda();

/** Ballik strikes first and fells Molina, whose turn is passed over. Rork, who is slower, is up. */
async function molinaIsFelled({ holding = false } = {}) {
  const game = await edda.campaign('lemuria', 'Molina', 'Rork');
  const { gm } = game;
  await gm.run(game.channel, 'foe create', { name: 'Ballik', from: 'villain', figures: 'Melee 3, Weapons: sword' });
  const thread = await game.fight('ballik');
  await gm.run(thread, 'gm set', { who: 'Ballik', what: 'Initiative', value: '9' });
  await gm.run(thread, 'gm set', { who: 'Molina', what: 'Lifeblood', value: '2' });
  while (!lastPost(thread).shown.includes('Round 2: Ballik')) {
    await gm.run(thread, 'combat next');
    await edda.settle();
  }
  if (holding) await game.player('Molina').run(thread, 'attack', { target: 'Ballik' });
  edda.rolls(5, 5, 6);
  const { message: blow } = await gm.run(thread, 'attack', { target: 'Molina' });
  await edda.settle();
  expect(lastPost(thread).shown).toContain('Round 2: Rork Kozaar to act');
  return { game, gm, thread, blow, molina: game.player('Molina') };
}

describe('a blow that cost someone their turn', () => {
  test('gives it back when it is voided, with the blood lost since', async () => {
    const { game, gm, thread, blow, molina } = await molinaIsFelled();
    await gm.press((await gm.onMessage(blow, 'Correct')).message, 'Void');
    await edda.settle();
    expect(lastPost(thread).shown).toContain('Molina Goth: the missed turn comes back.');
    expect(lastPost(thread).pinged).toContain(molina.id);
    expect(await game.pool('Molina')).toBe(2);
    expect((await molina.run(thread, 'defend', { how: 'dodge' })).private).toBe(false);
  });

  test('gives back the held action too when it is corrected to a miss', async () => {
    const { gm, thread, blow } = await molinaIsFelled({ holding: true });
    edda.rolls(1, 2);
    await gm.choose((await gm.onMessage(blow, 'Correct')).message, 'Change the modifier by', ['-8']);
    await edda.settle();
    expect(countIn(thread, 'Molina Goth (held action, round 2)')).toBe(1);
  });

  test('gives both back after a spend that undoes it', async () => {
    const { gm, thread, blow } = await molinaIsFelled({ holding: true });
    edda.rolls(1, 2, 1, 2);
    await gm.press(blow, 'Luck of the Gods');
    await edda.settle();
    expect(countIn(thread, 'Molina Goth (held action, round 2)')).toBe(1);
  });

  test('gives nothing back when the hero is merely healed, or once the round is over', async () => {
    const healed = await molinaIsFelled({ holding: true });
    await healed.gm.run(healed.thread, 'gm heal', { who: 'Molina', amount: '9' });
    const late = await molinaIsFelled({ holding: true });
    await late.gm.run(late.thread, 'combat next');
    await late.gm.press((await late.gm.onMessage(late.blow, 'Correct')).message, 'Void');
    await edda.settle();
    for (const { thread } of [healed, late]) expect(seenIn(thread).join()).not.toMatch(/comes back|\(held action/);
    expect((await late.game.state()).holds.size).toBe(0);
  });
});

describe('/undo', () => {
  test('passes over a player’s held action and orders, which stand', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    await krongar.run(thread, 'defend', { how: 'dodge' });
    await gm.run(thread, 'gm damage', { who: 'Jandar', amount: '3' });
    await krongar.run(thread, 'attack', { target: 'jem' });
    await krongar.run(thread, 'orders', { what: 'parry' });
    const undone = await gm.run(thread, 'undo');
    expect([undone.private, undone.message.buttons]).toEqual([false, ['Redo']]);
    expect(await game.pool('Jandar')).toBe(11);
    expect((await krongar.run(thread, 'orders')).text).toMatch(/parry, when late[\s\S]*Held for round 2/);
  });

  test('takes back the turn that new orders played, and leaves the orders', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    await krongar.run(thread, 'orders', { what: 'parry', when: 'now' });
    expect((await gm.run(thread, 'undo')).text).toBe('Undone: Standing orders acted.');
    expect((await krongar.run(thread, 'orders')).text).toContain('parry, at once');
  });

  test('of a reveal takes the foe off the tracker', async () => {
    const { thread, gm } = await brawl(edda);
    await gm.run(thread, 'combat add', { foes: 'ballik', hidden: true });
    await gm.run(thread, 'gm reveal');
    await edda.settle();
    expect(trackerOf(thread).shown).toContain('Ballik');
    await gm.run(thread, 'undo');
    await edda.settle();
    expect(trackerOf(thread).shown).not.toContain('Ballik');
  });
});

describe('Redo', () => {
  test('brings back the same result, once, and only for a GM', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    edda.dice = { roll: () => 5 };
    const { message: blow } = await krongar.run(thread, 'attack', { target: 'jem' });
    await edda.settle();
    edda.dice = edda.script;
    const [shown, buttons, left] = [blow.shown, blow.buttons, await game.pool('Arena jemadar')];
    const { message } = await gm.run(thread, 'undo');
    const [id] = message.customIds;
    expect((await krongar.press(message, 'Redo')).text).toContain('Only a GM');
    expect((await gm.press(message, 'Redo')).text).toMatch(/^Redone: Krongar/);
    expect((await gm.pressId(message, id)).text).toBe('That has been redone already.');
    await edda.settle();
    expect([blow.shown, blow.buttons, await game.pool('Arena jemadar')]).toEqual([shown, buttons, left]);
    expect(message.buttonRow).toEqual(['(Redo)']);
  });

  test('goes back up through several undos, and is refused once play has gone on', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    for (const amount of ['1', '2']) await gm.run(thread, 'gm damage', { who: 'Jandar', amount });
    const [second, first] = [await gm.run(thread, 'undo'), await gm.run(thread, 'undo')];
    expect((await gm.press(second.message, 'Redo')).text).toContain('redo the latest first');
    for (const { message } of [first, second]) await gm.press(message, 'Redo');
    expect(await game.pool('Jandar')).toBe(8);
    const again = await gm.run(thread, 'undo');
    await krongar.run(thread, 'defend', { how: 'dodge' });
    expect((await gm.press(again.message, 'Redo')).text).toContain('play has gone on');
    expect(await game.pool('Jandar')).toBe(10);
  });

  test('brings back a fight, with its tracker', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    const { message } = await gm.run(game.channel, 'undo');
    await edda.settle();
    await gm.press(message, 'Redo');
    await edda.settle();
    expect(trackerOf(thread).shown).toContain('▶ Krongar');
    expect((await krongar.press(withButton(thread, 'Dodge'), 'Dodge')).text).toContain('Dodge');
    expect((await fightIn(game)).threadId).toBe(thread.id);
  });
});

describe('a tally', () => {
  async function allHaveFailed() {
    const game = await edda.campaign('lemuria', 'Molina');
    const { message: ask } = await game.gm.run(game.channel, 'gm ask', { what: 'mind' });
    edda.rolls(1, 2);
    const { message: roll } = await game.player('Molina').press(ask, 'Roll');
    await edda.settle();
    const report = lastPost(game.channel);
    expect(report.shown).toMatch(/All have rolled[\s\S]*Molina Goth: Failure/);
    const outcomes = () => [ask, report].map(({ shown }) => /Molina Goth: (\w+)/.exec(shown)?.[1]);
    return { game, roll, outcomes };
  }

  test('follows a reroll in every message', async () => {
    const { game, roll, outcomes } = await allHaveFailed();
    edda.rolls(5, 5);
    await game.player('Molina').press(roll, 'Luck of the Gods');
    await edda.settle();
    expect(outcomes()).toEqual(['Success', 'Success']);
  });

  test('follows a correction made after it closed, and the undo of that', async () => {
    const { game, roll, outcomes } = await allHaveFailed();
    edda.rolls(1, 2);
    await game.player('Molina').run(game.channel, 'roll', { what: 'agility' });
    expect((await game.state()).asks.size).toBe(0);
    await game.gm.choose((await game.gm.onMessage(roll, 'Correct')).message, 'Change the modifier by', ['8']);
    await edda.settle();
    expect(outcomes()).toEqual(['Success', 'Success']);
    await game.gm.run(game.channel, 'undo');
    await edda.settle();
    expect(outcomes()).toEqual(['Failure', 'Failure']);
  });
});

describe('Redo', () => {
  test.each(['withdrawn', 'changed'])('does not play a held action that has been %s since', async (how) => {
    const { thread, gm, krongar } = await brawl(edda);
    await gm.run(thread, 'combat next');
    const held = await krongar.run(thread, 'attack', { target: 'jem' });
    while (countIn(thread, '(held action') === 0) {
      await gm.run(thread, 'combat next');
      await edda.settle();
    }
    const { message } = await gm.run(thread, 'undo');
    await (how === 'withdrawn'
      ? krongar.press(held.message, 'Withdraw')
      : krongar.run(thread, 'attack', { target: 'guard 1' }));
    expect((await gm.press(message, 'Redo')).text).toContain('cannot be redone');
  });

  test('follows two undos of a fall and its Defy Death, which is announced once', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const { gm, channel } = game;
    await gm.run(channel, 'gm damage', { who: 'Molina', amount: '15' });
    await edda.settle();
    await game.player('Molina').press(withButton(channel, 'Defy Death'), 'Defy Death');
    const undos = [await gm.run(channel, 'undo'), await gm.run(channel, 'undo')];
    for (const { message } of undos.reverse()) expect((await gm.press(message, 'Redo')).text).toContain('Redone');
    await edda.settle();
    expect([await game.pool('Molina'), countIn(channel, 'is down')]).toEqual([0, 1]);
  });

  test('is offered for a fight that began in a thread', async () => {
    const { gm, channel } = await edda.campaign('lemuria', 'Molina');
    const thread = channel.addThread('scene', { owner: gm });
    await gm.run(thread, 'combat start', { name: 'Ambush', foes: 'pirate' });
    await edda.settle();
    const { message } = await gm.run(thread, 'undo');
    expect((await gm.press(message, 'Redo')).text).toContain('Redone');
  });
});

describe('a held action that is not rolled', () => {
  const say = 'I leap from the rail.';

  /** The foes are up, and Krongar holds a blow at the jemadar. */
  async function holding() {
    const fight = await brawl(edda, 'arena jemadar, pirate');
    await fight.krongar.run(fight.thread, 'attack', { target: 'pirate' });
    await fight.gm.run(fight.thread, 'combat next');
    const { message } = await fight.krongar.run(fight.thread, 'attack', { target: 'jem', say });
    return { ...fight, receipt: message };
  }

  const textIn = ({ modal }) => Object.values(filledIn(modal));

  test('is rolled after all when the blow that took its target is voided', async () => {
    const { thread, gm } = await holding();
    const { message } = await gm.run(thread, 'gm damage', { who: 'jem', amount: '99' });
    await gm.run(thread, 'combat next');
    await edda.settle();
    expect(countIn(thread, 'held action is lost')).toBe(1);
    await gm.press((await gm.onMessage(message, 'Correct')).message, 'Void');
    await edda.settle();
    expect(countIn(thread, `${say}\nKrongar (held action`)).toBe(1);
  });

  test.each([
    ['its target falls', ['/gm damage who:jem amount:99', '/combat next']],
    ['the fight ends', ['/combat end']],
  ])('gives its narration back to its writer alone when %s', async (_, lines) => {
    const { thread, gm, krongar, jandar } = await holding();
    for (const line of lines) await gm.type(thread, line);
    await edda.settle();
    const notice = withButton(thread, 'Edit the narration');
    expect(seenIn(thread).join()).not.toContain(say);
    expect((await jandar.press(notice, 'Edit the narration')).text).toContain('Only whoever wrote');
    expect(textIn(await krongar.press(notice, 'Edit the narration'))).toContain(say);
  });

  test('gives it back when it is replaced or withdrawn', async () => {
    const { thread, krongar } = await holding();
    const { message } = await krongar.run(thread, 'attack', { target: 'pirate', say: 'I turn.' });
    expect(textIn(await krongar.press(message, 'Earlier narration'))).toContain(say);
    const withdrawn = await krongar.press(message, 'Withdraw');
    expect(textIn(await krongar.press(withdrawn.message, 'Edit the narration'))).toContain('I turn.');
  });
});
