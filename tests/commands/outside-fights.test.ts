import { describe, expect, test } from 'vitest';
import { isObjection } from '../../src/service/core/suggest.js';
import { type Game, useEdda } from '../support/game.js';
import { hiddenPlace } from './secret-places.js';

const edda = useEdda();

const typing =
  (game: Game, who?: string) =>
  async (line: string, ...faces: number[]) => {
    edda.rolls(...faces);
    return (await (who ? game.player(who) : game.gm).type(game.channel, line)).text;
  };

describe('a target', () => {
  test('who is a hero has their own figures, and takes the wound', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
    const krongar = typing(game, 'Krongar');
    expect(await krongar('/attack target:Molina Goth', 5, 6, 1, 2)).toMatch(
      /1 damage.*Defence -1.*Protection: 4.*goes on Molina Goth’s sheet/s,
    );
    expect(await game.pool('Molina')).toBe(10);
    for (const part of ['mol', 'goth'])
      expect(await krongar(`/attack target:${part}`)).toContain('Did you mean Molina');
  });

  test('that is a stock foe has its own figures, and a mere name says what was assumed', async () => {
    const krongar = typing(await edda.campaign('lemuria', 'Krongar'), 'Krongar');
    expect(await krongar('/attack target:the deodarg', 5, 6, 1, 2)).toMatch(
      /no damage to Deodarg.*Defence -4.*Protection: 5.*no sheet changes/s,
    );
    expect(await krongar('/attack target:the gaoler', 5, 6, 1, 2)).toMatch(
      /5 damage to the gaoler.*No sheet changes. Assumed: Defence 0, protection 0/s,
    );
  });

  test('that is the GM’s own foe has its figures for the GM alone', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    await typing(game)('/foe create name:Zatara from:villain figures:Defence 3');
    expect(await typing(game)('/attack target:zatara as:Krongar', 1, 2, 1)).toContain('Defence -3');
    expect(await typing(game, 'Krongar')('/attack target:zatara', 1, 2, 1)).toContain('Assumed: Defence 0');
  });

  test('in a private fight is only busy, and time passing there is not told outside', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const aside = await hiddenPlace(game, 'private thread', game.player('Molina'));
    await game.gm.run(aside, 'combat start', { name: 'Ambush', foes: 'deodarg' });
    expect((await game.gm.type(aside, '/gm condition who:deodarg name:Dazed hours:1')).text).toContain('Deodarg');
    await game.addPlayer('Krongar');
    expect(await typing(game, 'Krongar')('/attack target:Molina')).toBe('Molina Goth is busy elsewhere.');
    expect(await typing(game)('/gm time pass:1 hour')).toBe('1 hour passes\nIt is now day 1, 09:00.');
  });

  test('wears its armour in L.U.R.P.S.', async () => {
    const game = await edda.campaign('lurps', 'Pim');
    await typing(game)('/foe create name:Warden from:foe figures:armour: leather tunic +2');
    expect(await typing(game)('/attack target:warden as:Pim weapon:dagger', 5, 6)).toContain('- 2 (Leather Tunic) = 4');
  });

  test('who is only a name can be cursed or poisoned', async () => {
    const game = await edda.campaign('demon-god', 'Molina');
    const [gm, molina] = [typing(game), typing(game, 'Molina')];
    await gm('/gm set who:Molina what:Priest value:1');
    await gm('/gm set who:Molina what:gear value:+Nightshade (common, harms)');
    expect(await molina('/spend what:curse target:the gaoler')).toMatch(/The gaoler is cursed.*No sheet changes/s);
    expect(await game.pool('Molina', 'Fate Points')).toBe(0);
    expect(await molina('/item use what:nightshade target:the gaoler', 3)).toContain('3 damage to the gaoler');
  });
});

describe('passing time', () => {
  test('rests a L.U.R.P.S. hero, and only those who are named', async () => {
    const game = await edda.campaign('lurps', 'Brokk', 'Pim');
    const gm = typing(game);
    const [brokk = 0, pim = 0] = [await game.pool('Brokk', 'HTP'), await game.pool('Pim', 'HTP')];
    await gm('/gm damage who:Brokk, Pim amount:9');
    expect(await gm('/gm time pass:7 days resting:Brokk')).toMatch(/7 long rests:\nBrokk.*\(\+9\)/);
    expect([await game.pool('Brokk', 'HTP'), await game.pool('Pim', 'HTP')]).toEqual([brokk, pim - 9]);
    await gm('/gm time pass:8 hours');
    expect(await game.pool('Pim', 'HTP')).toBe(pim - 2);
  });

  test('says what a part of an hour came to', async () => {
    const gm = typing(await edda.campaign('lemuria', 'Krongar'));
    expect(await gm('/gm time pass:30 minutes')).toMatch(/30 minutes pass.*counts as 1 hour. It is now day 1, 09:00/s);
    expect(await gm('/gm time pass:ten minutes')).toMatch(/10 minutes pass.*it is still day 1, 09:00/s);
    expect(await gm('/gm time pass:until dawn')).toContain('day 2, 06:00');
  });
});

test('a condition shows when it ends, and “remove” takes no figures', async () => {
  const gm = typing(await edda.campaign('lemuria', 'Krongar'));
  expect(await gm('/gm condition who:Krongar name:Dazed hours:3 modifier:-1')).toContain('(-1, until day 1, 11:00)');
  expect(await gm('/gm condition who:Krongar name:Dazed remove:true rounds:2')).toContain('leave out “rounds”');
  expect(await gm('/gm condition who:Krongar name:Itching damage:0')).toContain('1 or more');
});

test('only what would be accepted is suggested for rests, time and conditions', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const [gm, player] = [game.gm, game.player('Krongar')];
  const offered = async (who: typeof gm, command: string, box: string, values: Record<string, string | boolean>) =>
    (await who.suggest(game.channel, command, values, box))
      .filter(({ name }) => !isObjection({ label: name }))
      .map(({ value }) => value);
  await typing(game)('/gm condition who:Krongar name:Dazed');
  expect(await offered(player, 'rest', 'kind', { kind: '' })).toEqual(['short']);
  expect(await offered(gm, 'rest', 'kind', { kind: '' })).toEqual(['short', 'day']);
  expect(await offered(gm, 'gm time', 'pass', { pass: '30' })).toEqual([
    '30 hours',
    '30 days',
    '30 weeks',
    '30 minutes',
  ]);
  expect(await offered(player, 'gm time', 'pass', { pass: '3' })).toEqual([]);
  expect(await offered(gm, 'gm condition', 'name', { who: 'Krongar', name: '', remove: true })).toEqual(['Dazed']);
});
