import { expect, test, vi } from 'vitest';
import { useEdda } from '../support/game.js';

const edda = useEdda();

test.each(['kalathorn', 'kalathorn, 98 rabble'])(
  '/attack among %s takes at most 12 statements and one call to Discord',
  async (foes) => {
    const game = await edda.campaign('lemuria', 'Molina');
    const thread = await game.fight(foes);
    const { rest } = edda.bot.client;
    const send = rest.request.bind(rest);
    const calls: { route: string; statements: number }[] = [];
    const start = edda.database.statements();
    const spy = vi.spyOn(rest, 'request').mockImplementation((request) => {
      calls.push({ route: request.fullRoute, statements: edda.database.statements() - start });
      return send(request);
    });
    edda.rolls(5, 5, 6);
    const reply = await game.player('Molina').run(thread, 'attack', { target: 'kalathorn' });
    spy.mockRestore();
    expect([reply.text, reply.deferred]).toEqual([expect.stringContaining('Hit'), false]);
    expect(calls[0].route).toMatch(/callback$/);
    expect(calls[0].statements).toBeLessThanOrEqual(12);
  },
);

test('of many rolls on one turn, only the last stays loaded and can end it', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const thread = await game.fight('kalathorn');
  const rolls = [];
  for (const what of ['mind', '2d6', 'agility', 'mind']) {
    edda.rolls(1, 2);
    rolls.push((await game.player('Molina').run(thread, 'roll', { what })).message);
  }
  await edda.settle();
  expect((await game.state()).results.size).toBe(1);
  expect(rolls.map(({ buttons }) => buttons.includes('End turn'))).toEqual([false, false, false, true]);
});
