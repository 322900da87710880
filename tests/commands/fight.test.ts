import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

describe('starting a fight', () => {
  test('opens a public thread, pins the tracker and calls the first block', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const thread = await game.fight('arena jemadar, 2 arena guards');
    expect(thread.isPrivate).toBe(false);
    expect(trackerOf(thread).shown.split('\n')).toEqual([
      'Brawl',
      'Round 1',
      '▶ Jandar Joth 11/11',
      '▶ Krongar 13/13',
      'Arena jemadar unhurt',
      'Arena guard 1 unhurt',
      'Arena guard 2 unhurt',
    ]);
    expect(lastPost(thread).pinged).toEqual([game.player('Jandar').id, game.player('Krongar').id]);
  });

  test('rolls initiative once for each place in demon-god', async () => {
    const game = await edda.campaign('demon-god', 'Krongar', 'Jandar');
    edda.rolls(3, 1, 6);
    const thread = await game.fight('3 pirates');
    expect(lastPost(game.channel).shown).toContain('Pirate ×3 (7)\nKrongar (4)\nJandar Joth (3)');
    expect(lastPost(thread).pinged).toEqual([game.gm.id]);
  });
});

describe('an attack', () => {
  test('is rolled, applied and shown in one reply, and the tracker follows', async () => {
    const game = await edda.campaign('lemuria', 'Jandar');
    const thread = await game.fight('arena jemadar');
    edda.rolls(5, 5, 4);
    const reply = await game.player('Jandar').run(thread, 'attack', { target: 'jem', weapon: 'bow', say: '*Twang*' });
    expect(reply.private).toBe(false);
    expect(reply.text).toContain('Hit: 2 damage to Arena jemadar');
    expect(reply.message.content).toBe('*Twang*');
    expect(await game.pool('Arena jemadar')).toBe(33);
    await edda.settle();
    expect(trackerOf(thread).shown).toContain('▶ Arena jemadar hurt');
    expect(lastPost(thread).pinged).toEqual([game.gm.id]);
  });
});
