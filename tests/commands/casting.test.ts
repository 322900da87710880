import { expect, test } from 'vitest';
import { useEdda } from '../support/game.js';

const edda = useEdda();

test('outside a fight, a spell can be cast on anyone whom the story names', async () => {
  const game = await edda.campaign('lemuria', 'Sharangara');
  const cast = (what: string, how: string) =>
    game.player('Sharangara').run(game.channel, 'cast', { what, how, target: 'the gaoler' });
  edda.rolls(5, 5, 4, 4);
  expect((await cast('first magnitude', 'mind 2')).text).toMatch(
    /the spell works on the gaoler[\s\S]*Mind -2\nTotal 10/,
  );
  expect((await cast('cantrip', 'easy')).text).toContain('Cantrip, for 2 Arcane Power');
  const slip = await game.player('Sharangara').run(game.channel, 'cast', { what: 'cantrip', target: 'Sharangra' });
  expect(slip.text).toContain('Did you mean Sharangara?');
  expect(await game.pool('Sharangara', 'Arcane Power')).toBe(4);
});

async function holdingASpell() {
  const game = await edda.campaign('lemuria', 'Sharangara');
  const thread = await game.fight('Ballik');
  const spell = { what: 'first magnitude', target: 'Ballik', how: 'line of sight, obvious technique' };
  expect((await game.player('Sharangara').run(thread, 'cast', spell)).text).toContain('Held');
  expect(await game.pool('Sharangara', 'Arcane Power')).toBe(11);
  const next = async () => {
    await game.gm.run(thread, 'combat next');
    await edda.settle();
    return thread.messages.map(({ shown }) => shown).join('\n');
  };
  return { game, thread, next };
}

test('a held spell is paid for on its turn, under the conditions and settings of that moment', async () => {
  const { game, thread, next } = await holdingASpell();
  await game.gm.run(thread, 'gm condition', { who: 'Sharangara', name: 'Entangled' });
  await game.gm.type(thread, '/campaign settings setting:First casting requirement value:mandatory');
  edda.rolls(5, 5, 4);
  expect(await next()).toMatch(/4 damage to Ballik Joram[\s\S]*Entangled -3/);
  expect([await game.pool('Sharangara', 'Arcane Power'), await game.pool('Ballik')]).toEqual([7, 7]);
});

test('a held spell that can no longer be paid for is lost, and costs nothing', async () => {
  const { game, thread, next } = await holdingASpell();
  await game.gm.run(thread, 'gm set', { who: 'Sharangara', what: 'Arcane Power', value: '2' });
  expect(await next()).toContain('held action is lost');
  expect(await game.pool('Sharangara', 'Arcane Power')).toBe(2);
});
