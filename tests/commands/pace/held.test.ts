import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../../support/game.js';
import { brawl, countIn, fightIn, seenIn, wait, withButton } from './support.js';

const edda = useEdda();

describe('an action out of turn', () => {
  test('is held in private, and rolled with its narration when its turn comes', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda, 'arena jemadar');
    await krongar.run(thread, 'attack', { target: 'jem' });
    await edda.settle();
    edda.dice = edda.script;
    const held = await krongar.run(thread, 'attack', { target: 'jem', weapon: 'spear', say: 'For Valgard!' });
    expect(held.private).toBe(true);
    expect(held.text).toContain('Held for round 2');
    await jandar.run(thread, 'defend', { how: 'dodge' });
    await edda.settle();
    expect(seenIn(thread).join()).not.toContain('Valgard!');
    expect((await gm.run(thread, 'orders')).text).not.toContain('Held');

    edda.rolls(5, 5, 4);
    await gm.press(lastPost(thread), 'Pass');
    await edda.settle();
    expect(seenIn(thread).at(-2)).toMatch(/For Valgard!\nKrongar \(held action, round 2\)\nHit: 5 damage/);
    expect(await game.pool('Arena jemadar')).toBe(30);
    expect(lastPost(thread).pinged).toEqual([jandar.id]);
  });

  test('is changed by acting again, and withdrawn by its owner alone', async () => {
    const { game, thread, krongar, jandar } = await brawl(edda);
    await krongar.run(thread, 'attack', { target: 'jem' });
    const first = await krongar.run(thread, 'attack', { target: 'jem' });
    const second = await krongar.run(thread, 'defend', { how: 'parry' });
    expect([...(await game.state()).holds.values()].map(({ action }) => action.how)).toEqual(['parry']);
    expect((await krongar.press(first.message, 'Withdraw')).text).toContain('no longer held');
    expect((await jandar.pressId(lastPost(thread), second.message.customIds[0] ?? '')).text).toContain(
      'no longer held',
    );
    expect((await krongar.press(second.message, 'Withdraw')).text).toContain('withdrawn');
    expect((await game.state()).holds.size).toBe(0);
  });

  test('by a foe leaves no trace, and a group’s is rolled as one', async () => {
    const { thread, gm, krongar, jandar } = await brawl(edda, '3 arena guards');
    const asked = edda.discord.requests.length;
    await gm.run(thread, 'attack', { target: 'all', as: 'guards' });
    await edda.settle();
    expect(edda.discord.requests.length - asked).toBe(1);
    await krongar.run(thread, 'defend', { how: 'dodge' });
    await jandar.run(thread, 'defend', { how: 'dodge' });
    await edda.settle();
    expect(seenIn(thread).at(-2)).toContain('Arena guard ×3 (held action, round 1)\nMiss: 0 of 3');
    expect(lastPost(thread).shown).toContain('Round 2: Jandar Joth and Krongar to act');
  });

  test('goes to the next of the group, or else is lost with a ping', async () => {
    const { thread, gm, krongar, jandar } = await brawl(edda, 'pirate, 2 arena guards');
    for (const [player, target] of [
      [krongar, 'guard 1'],
      [jandar, 'pirate'],
    ] as const) {
      await player.run(thread, 'defend', { how: 'dodge' });
      await player.run(thread, 'attack', { target });
    }
    await gm.run(thread, 'gm damage', { who: 'pirate, guard 1', amount: '20' });
    await gm.run(thread, 'combat next');
    await edda.settle();
    expect(countIn(thread, 'against Arena guard 2')).toBe(1);
    const lost = thread.messages.find(({ shown }) => shown.includes('Jandar Joth’s held action is lost'));
    expect(lost?.pinged).toEqual([jandar.id]);
    expect(lastPost(thread).shown).toContain('Round 2: Jandar Joth to act');
  });

  test('is lost when its hero is down as the turn comes', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda, 'arena jemadar');
    await krongar.run(thread, 'defend', { how: 'dodge' });
    await krongar.run(thread, 'attack', { target: 'jem' });
    await jandar.run(thread, 'defend', { how: 'dodge' });
    await gm.run(thread, 'gm damage', { who: 'Krongar', amount: '14' });
    await gm.run(thread, 'combat next');
    await jandar.run(thread, 'defend', { how: 'dodge' });
    await edda.settle();
    expect(countIn(thread, 'Krongar’s held action is lost: they are dying')).toBe(1);
    expect((await krongar.run(thread, 'orders')).text).not.toContain('Held');
    await gm.run(thread, 'combat next');
    expect((await game.state()).holds.size).toBe(0);
  });

  test('comes back when the input that set it off is undone', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda, 'arena jemadar');
    await gm.run(thread, 'attack', { target: 'Krongar', as: 'jem' });
    await krongar.run(thread, 'defend', { how: 'dodge' });
    const { holds } = await game.state();
    await jandar.run(thread, 'defend', { how: 'dodge' });
    await gm.run(thread, 'undo');
    await edda.settle();
    expect((await game.state()).holds).toEqual(holds);
    expect(lastPost(thread).shown).toContain('Round 1: Jandar Joth to act');
  });

  test('whose target the GM undoes is lost, and its player is told', async () => {
    const { game, thread, gm, krongar } = await brawl(edda);
    await krongar.run(thread, 'defend', { how: 'dodge' });
    await gm.run(thread, 'combat add', { foes: 'pirate' });
    await krongar.run(thread, 'attack', { target: 'pirate' });
    await gm.run(thread, 'undo');
    await edda.settle();
    expect(lastPost(thread).shown).toContain('Krongar’s held action is lost: the GM undid what it needed');
    expect([lastPost(thread).pinged, (await game.state()).holds.size]).toEqual([[krongar.id], 0]);
  });
});

describe('a call’s buttons', () => {
  test('attack in two taps, and refuse a repeated or stale one without holding it', async () => {
    const { game, thread, krongar, jandar } = await brawl(edda);
    const call = lastPost(thread);
    expect(call.buttons).toEqual(['Attack', 'Dodge', 'Parry', 'Pass']);
    const { message: targets } = await krongar.press(call, 'Attack');
    expect(targets.buttons).toEqual(['Arena jemadar', 'Arena guard 1']);
    const attack = await krongar.press(targets, 'Arena guard 1');
    expect([attack.private, attack.text.includes('against Arena guard 1')]).toEqual([false, true]);
    expect((await krongar.press(targets, 'Arena guard 1')).text).toContain('taken already');
    expect((await krongar.press(call, 'Dodge')).text).toContain('taken already');
    expect((await jandar.press(call, 'Parry')).private).toBe(false);
    expect((await jandar.press(call, 'Parry')).text).toContain('That turn is over');
    expect((await game.state()).holds.size).toBe(0);
  });

  test('ask a GM with several foes up which one, and are no use to a player', async () => {
    const { thread, gm, krongar } = await brawl(edda);
    await gm.run(thread, 'combat next');
    await edda.settle();
    const call = lastPost(thread);
    expect((await krongar.press(call, 'Pass')).text).toContain('not for your hero');
    const { message: who } = await gm.press(call, 'Pass');
    expect(who.buttons).toEqual(['Arena jemadar', 'Arena guard ×2']);
    expect((await krongar.pressId(call, who.customIds[0] ?? '')).text).toContain('not in play for you');
    expect((await gm.press(who, 'Arena jemadar')).text).toBe('Arena jemadar passes.');
    const { message: targets } = await gm.press(call, 'Attack');
    expect((await gm.press(targets, 'All, spread evenly')).text).toContain('0 of 2 attacks');
  });
});

describe('a roll on one’s turn', () => {
  test('carries End turn, which only its owner can press, and once', async () => {
    const { thread, krongar, jandar } = await brawl(edda);
    const { message } = await krongar.run(thread, 'roll', { what: 'agility' });
    expect((await jandar.press(message, 'End turn')).text).toContain('Only Krongar’s player');
    await krongar.press(message, 'End turn');
    expect((await krongar.press(message, 'End turn')).text).toContain('taken already');
    await edda.settle();
    expect(trackerOf(thread).shown).not.toContain('▶ Krongar');
    expect(withButton(thread, 'Luck of the Gods')).toBe(message);
    expect((await krongar.run(thread, 'roll', { what: 'mind' })).message.buttons).not.toContain('End turn');
  });

  test('counts as the action at the deadline, and marks nobody away', async () => {
    const { game, thread, krongar, jandar } = await brawl(edda);
    await krongar.run(thread, 'roll', { what: '2d6' });
    await jandar.press(withButton(thread, 'Pass'), 'Pass');
    await wait(edda, 20, 4);
    expect(lastPost(thread).shown).toContain('Krongar: the roll counts as the turn.');
    expect([(await game.state()).absences.size, (await fightIn(game)).block]).toEqual([0, 2]);
  });
});
