import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

async function brawl() {
  const game = await edda.campaign('lemuria', 'Molina');
  const thread = await game.fight('arena jemadar');
  const gmThread = () => game.channel.threads.find(({ isPrivate }) => isPrivate);
  const hurt = async (where = thread) => {
    await game.gm.run(where, 'gm damage', { who: 'molina', amount: '1' });
    await edda.settle();
  };
  return { game, thread, gmThread, hurt };
}

describe('a fight survives', () => {
  test('a deleted tracker, which is posted and pinned again', async () => {
    const { thread, hurt } = await brawl();
    trackerOf(thread).delete();
    await hurt();
    expect(trackerOf(thread).shown).toContain('Molina Goth 10/11');
  });

  test('an archived thread, which is reopened', async () => {
    const { game, thread } = await brawl();
    edda.rolls(1, 2);
    const { message } = await game.player('Molina').run(thread, 'attack', { target: 'jemadar' });
    await edda.settle();
    thread.archive();
    edda.rolls(5, 5, 6);
    await game.player('Molina').press(message, 'Luck of the Gods');
    await edda.settle();
    expect(thread.archived).toBe(false);
    expect(message.shown).toContain('Hit');
    expect(trackerOf(thread).shown).toContain('Arena jemadar hurt');
  });

  test('a locked thread: the GM is told, and it moves with what went unsaid', async () => {
    const { game, thread, gmThread, hurt } = await brawl();
    thread.lock();
    await hurt(game.channel);
    expect(lastPost(gmThread()).shown).toMatch(/Brawl is paused.*the thread is locked/);
    expect(lastPost(gmThread()).pinged).toEqual([game.gm.id]);
    await game.gm.run(game.channel, 'combat resume');
    await edda.settle();
    const moved = game.channel.threads.at(-1);
    expect(moved.messages.map(({ shown }) => shown).join('\n')).toContain('1 damage to Molina Goth');
    expect(trackerOf(moved).shown).toContain('▶ Molina Goth 10/11');
    expect(lastPost(moved).pinged).toEqual([game.player('Molina').id]);
  });

  test('a deleted thread: the GM is told, and it moves to a thread of their choice', async () => {
    const { game, thread, gmThread } = await brawl();
    thread.delete();
    await edda.discord.until(gmThread, 'the GM’s thread');
    await edda.settle();
    expect(lastPost(gmThread()).shown).toContain('the thread was deleted');
    const other = game.channel.addThread('Elsewhere');
    await game.gm.run(other, 'combat resume');
    edda.rolls(1, 2);
    expect((await game.player('Molina').run(other, 'attack', { target: 'jem' })).text).toContain('Miss');
    await edda.settle();
    expect(trackerOf(other).shown).toContain('▶ Arena jemadar');
  });

  test('a permission taken away and given back', async () => {
    const { game, thread, gmThread } = await brawl();
    game.channel.denyBot('SendMessagesInThreads', 'CreatePrivateThreads');
    await game.gm.run(thread, 'combat next');
    await edda.settle();
    expect(gmThread()).toBeUndefined();
    expect(lastPost(game.channel).shown).toContain('Brawl is paused');
    expect((await game.gm.run(thread, 'campaign check')).text).toContain('Edda lacks Send Messages in Threads');
    expect((await game.gm.run(thread, 'combat resume')).text).toContain('without Send Messages in Threads');
    game.channel.allowBot('SendMessagesInThreads');
    await game.gm.run(thread, 'combat resume');
    await edda.settle();
    expect(lastPost(thread).shown).toContain('Arena jemadar to act');
  });

  test('having no right to pin', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    game.channel.denyBot('PinMessages');
    const thread = await game.fight('arena jemadar');
    expect(lastPost(thread).shown).toContain('Molina Goth to act');
    expect(lastPost(game.channel.threads.at(-1)).shown).toContain('Pin Messages');
  });
});

describe('where a fight runs', () => {
  test('it is refused, with nothing changed, when Edda may not open a thread', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    game.channel.denyBot('CreatePublicThreads');
    const reply = await game.gm.run(game.channel, 'combat start', { name: 'Brawl', foes: 'jemadar' });
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Create Public Threads')]);
    expect((await game.state()).fights.size).toBe(0);
  });

  test('in a forum post', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const post = game.guild.addForum('scenes').addPost('The docks');
    await game.gm.run(post, 'campaign channel');
    await game.gm.run(post, 'combat start', { name: 'Docks', foes: '2 pirates' });
    await edda.settle();
    expect(trackerOf(post).shown).toContain('Pirate 2');
    expect((await game.gm.run(post, 'combat start', { name: 'Again', foes: 'rabble' })).text).toContain(
      'already holds Docks',
    );
  });

  test('a split party fights twice at once, and a command typed elsewhere gets a link', async () => {
    const game = await edda.campaign('lemuria', 'Molina', 'Pellem');
    const east = await game.fight('jemadar', { name: 'East', heroes: 'molina' });
    const west = await game.fight('jemadar', { name: 'West' });
    expect(trackerOf(west).shown).not.toContain('Molina');
    for (const place of [west, game.channel]) {
      const reply = await game.player('Molina').run(place, 'attack', { target: 'jemadar' });
      expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(`<#${east.id}>`)]);
    }
    expect((await game.player('Molina').run(west, 'combat join')).text).toContain('is in East');
    await game.gm.run(west, 'gm damage', { who: 'jemadar', amount: '20' });
    await edda.settle();
    expect(trackerOf(east).shown).toContain('Jemadar unhurt');
    expect(trackerOf(west).shown).toContain('Jemadar badly hurt');
  });
});

describe('the outbox', () => {
  test('posts a result whose direct reply was lost, and only then the call that it caused', async () => {
    const { game, thread } = await brawl();
    edda.discord.failNext({ path: /callback/, status: 400, code: 10062 });
    edda.rolls(1, 2);
    await game
      .player('Molina')
      .run(thread, 'attack', { target: 'jemadar' })
      .catch(() => {});
    edda.passTime(10_000);
    await edda.settle();
    const [result, call] = thread.messages.slice(-2);
    expect(result.shown).toContain('Miss');
    expect(call.shown).toContain('Arena jemadar to act');
  });

  test('does not repeat a reply that arrived although its answer was lost', async () => {
    const { game, thread } = await brawl();
    edda.discord.failNext({ path: /callback/, status: 502, afterApplying: true });
    edda.rolls(1, 2);
    await game.player('Molina').run(thread, 'attack', { target: 'jemadar' });
    await edda.settle();
    edda.passTime(10_000);
    await edda.settle();
    expect(thread.messages.filter(({ shown }) => shown.includes('Miss'))).toHaveLength(1);
    expect(lastPost(thread).shown).toContain('Arena jemadar to act');
  });
});
