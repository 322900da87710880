import { describe, expect, test } from 'vitest';
import { isObjection } from '../../../src/service/core/suggest.js';
import { LEGAL_BLOCK } from '../../rules/lemuria/characters/support.js';
import { type Game, lastPost, useEdda } from '../../support/game.js';
import { heroesIn, importAndSave } from './support.js';

const edda = useEdda();

const offered = async (game: Game, person, command: string, option: string, others = {}) =>
  (await person.suggest(game.channel, command, { [option]: '', ...others }, option))
    .filter(({ name }) => !isObjection({ label: name }))
    .map(({ value }) => value);

describe('a dead hero', () => {
  async function afterADeath() {
    const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
    await game.gm.run(game.channel, 'gm award');
    await game.gm.run(game.channel, 'gm damage', { who: 'Krongar', amount: '30' });
    return { game, player: game.player('Krongar') };
  }

  test('earns nothing, and cannot advance', async () => {
    const { game, player } = await afterADeath();
    expect((await game.gm.run(game.channel, 'gm award', { except: 'Krongar 3' })).private).toBe(true);
    expect((await game.gm.run(game.channel, 'gm award')).text).toContain(
      'Krongar is dead, and earns nothing.\nMolina Goth earns 2',
    );
    expect((await player.run(game.channel, 'advance', { what: 'mind' })).text).toBe(
      'Krongar is dead, and cannot advance.',
    );
    expect(await offered(game, player, 'advance', 'what')).toEqual([]);
    expect((await heroesIn(game))[0].sheet).toMatchObject({ advancementPoints: 2, scores: { mind: 0 } });
  });

  test('makes way for one that their player takes, or is handed', async () => {
    const { game, player } = await afterADeath();
    const given = await game.gm.run(game.channel, 'character give', { name: 'Molina', to: player });
    expect(given.text).toContain('now plays Molina Goth');
    await player.run(game.channel, 'character retire', { name: 'Molina' });
    await player.run(game.channel, 'character pregen', { name: 'Rork' });
    expect((await player.run(game.channel, 'sheet')).text).toMatch(/^Rork/);
    expect(await offered(game, player, 'character use', 'name')).toEqual(['Rork Kozaar']);
  });
});

test('a hero handed to someone who has one is in reserve, until they switch', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
  const player = game.player('Molina');
  const { message } = await game.gm.run(game.channel, 'character give', { name: 'Krongar', to: player });
  expect(message.shown).toContain('is handed Krongar, and still plays Molina Goth. /character use switches');
  expect((await game.player('Krongar').press(message, 'Play Krongar')).text).toMatch(/^Only /);
  await player.press(message, 'Play Krongar');
  expect((await player.run(game.channel, 'sheet')).text).toMatch(/^Krongar/);
});

test('a hero with 999 points is named, and the others earn theirs', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
  await game.gm.run(game.channel, 'gm set', { who: 'Krongar', what: 'Advancement Points', value: '999' });
  expect((await game.gm.run(game.channel, 'gm award')).text).toMatch(
    /Krongar earns 0 advancement points, and has 999. Their sheet can hold no more.[\s\S]*Molina Goth earns 2/,
  );
});

test('Learned asks for its field, which can be typed', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  await game.gm.run(game.channel, 'gm award', { points: '3' });
  const { message } = await player.run(game.channel, 'advance', { what: 'Learned' });
  await player.submit((await player.press(message, 'Type your own')).modal, { 'Field of study': 'old maps' });
  expect((await player.run(game.channel, 'sheet')).text).toContain('Learned (old maps)');
});

test('a player has at most five heroes, two of them samples, and a GM can hand them more', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Argol');
  const player = game.player('Krongar');
  const bring = (name: string) => importAndSave(game, player, LEGAL_BLOCK.replace('Tamsin Vey', name));
  await player.run(game.channel, 'character pregen', { name: 'Rork' });
  expect((await player.run(game.channel, 'character pregen', { name: 'Molina' })).text).toContain('at most 2 sample');
  expect(await offered(game, player, 'character pregen', 'name')).toEqual([]);
  for (const name of ['Ada', 'Bel', 'Cai']) await bring(name);
  expect((await bring('Dov')).text).toContain('at most 5 heroes');
  await player.run(game.channel, 'character retire', { name: 'Ada' });
  const draft = await player.run(game.channel, 'character create');
  expect((await player.press(draft.message, 'Save')).text).toContain('Dov is saved');
  await game.gm.run(game.channel, 'character give', { name: 'Argol', to: player });
  const edit = await player.run(game.channel, 'character edit', { name: 'Argol' });
  expect((await player.press(edit.message, 'Save')).text).toContain('is saved');
  expect((await heroesIn(game)).filter(({ ownerId }) => ownerId === player.id)).toHaveLength(6);
});

describe('where newcomers need approval', () => {
  async function guarded() {
    const game = await edda.campaign('lemuria', 'Krongar');
    await game.gm.run(game.channel, 'campaign settings', { setting: 'Newcomers', value: 'Need approval' });
    const requests = async () => {
      await edda.settle();
      return game.channel.threads[0].messages.filter(({ shown }) => shown.includes('asks to join'));
    };
    const names = async () => (await heroesIn(game)).map(({ name }) => name);
    return { game, newcomer: game.guild.addPerson('Ana'), requests, names };
  }

  test('a hero waits until a GM admits them, once', async () => {
    const { game, newcomer, requests, names } = await guarded();
    expect((await importAndSave(game, newcomer, LEGAL_BLOCK)).text).toContain('A GM admits newcomers here');
    const [request] = await requests();
    const [admit] = request.customIds;
    expect([request.pinged, await names()]).toEqual([[game.gm.id], ['Krongar']]);
    expect((await newcomer.pressId(lastPost(game.channel), admit)).text).toContain('Only a GM');
    await game.gm.press(request, 'Admit');
    expect((await game.gm.pressId(request, admit)).text).toContain('joined already');
    await edda.settle();
    expect([lastPost(game.channel).pinged, await names()]).toEqual([[newcomer.id], ['Krongar', 'Tamsin Vey']]);
    expect((await newcomer.run(game.channel, 'character create')).text).not.toContain('Tamsin');
    expect((await newcomer.run(game.channel, 'character pregen', { name: 'Rork' })).private).toBe(false);
  });

  test('asking again floods nobody, and the GM admits only a hero that they have seen', async () => {
    const { game, newcomer, requests, names } = await guarded();
    await importAndSave(game, newcomer, LEGAL_BLOCK);
    for (const name of ['Molina', 'Rork']) await newcomer.run(game.channel, 'character pregen', { name });
    const [request, ...others] = await requests();
    const again = await game.gm.press(request, 'Admit');
    expect([others, await names()]).toEqual([[], ['Krongar']]);
    expect(again.text).toMatch(/has changed since.*Rork Kozaar/);
    await game.gm.press(again.message, 'Admit');
    expect(await names()).toEqual(['Krongar', 'Rork Kozaar']);
    expect((await newcomer.run(game.channel, 'character create')).text).toContain('Tamsin Vey');
  });

  test('/gm approve finds a request whose message is lost', async () => {
    const { game, newcomer, names } = await guarded();
    await newcomer.run(game.channel, 'character pregen', { name: 'Rork' });
    expect(await offered(game, game.gm, 'gm approve', 'who')).toEqual(['Rork Kozaar']);
    await game.gm.press((await game.gm.run(game.channel, 'gm approve', { who: 'rork' })).message, 'Admit');
    expect([await names(), await offered(game, game.gm, 'gm approve', 'who')]).toEqual([
      ['Krongar', 'Rork Kozaar'],
      [],
    ]);
  });

  test('someone who is declined keeps their draft, and can ask again a day later', async () => {
    const { game, newcomer, requests } = await guarded();
    await importAndSave(game, newcomer, LEGAL_BLOCK);
    await game.gm.press((await requests())[0], 'Decline');
    const save = async () => newcomer.press((await newcomer.run(game.channel, 'character create')).message, 'Save');
    expect((await save()).text).toContain('A GM has declined');
    await edda.settle();
    expect(lastPost(game.channel).pinged).toEqual([newcomer.id]);
    edda.passTime(25 * 3_600_000);
    await save();
    expect(await requests()).toHaveLength(2);
  });
});

test('only heroes whom the command would take are suggested', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
  const { gm } = game;
  const player = game.player('Krongar');
  await importAndSave(game, player, LEGAL_BLOCK.replace('Strength 1', 'Strength 2'));
  await gm.run(game.channel, 'gm award', { except: 'Molina 0' });
  expect(await offered(game, gm, 'character pregen', 'name')).not.toContain('Krongar');
  expect(await offered(game, gm, 'gm approve', 'who')).toEqual(['Tamsin Vey']);
  expect(await offered(game, gm, 'character give', 'name', { to: player })).toEqual(['Molina Goth']);
  expect(await offered(game, gm, 'advance', 'as', { what: 'Appeal' })).toEqual(['Tamsin Vey']);
  expect(await offered(game, player, 'character give', 'name')).toEqual([]);
  expect(await offered(game, player, 'gm award', 'points')).toEqual([]);
  await game.fight('rabble');
  expect(await offered(game, player, 'character retire', 'name')).toEqual(['Krongar']);
  expect(await offered(game, player, 'advance', 'what')).toEqual([]);
});

test.each(['Conan, King', 'Ash → Ember', 'Ul ⟨the Grey⟩', 'Salt and Iron', '3 Fingers', 'Kor what:Mind'])(
  'a hero called %s can be picked from suggestions',
  async (value) => {
    const { gm, channel } = await edda.campaign('lemuria', 'Krongar', 'Molina');
    await gm.run(channel, 'gm set', { who: 'Krongar', what: 'Name', value });
    const [{ name: label, value: name }] = await gm.suggest(channel, 'character edit', { name: '' }, 'name');
    expect((await gm.run(channel, 'character export', { name: label })).text).toContain(`${name}: the JSON`);
    expect((await gm.run(channel, 'gm damage', { who: `${label}, Molina`, amount: '1' })).private).toBe(false);
    expect((await gm.run(channel, 'gm award', { except: `${name} 5, Molina 1` })).text).toContain(`${name} earns 5`);
  },
);

test('no hero can be called what means everyone', async () => {
  const { gm, channel } = await edda.campaign('lemuria', 'Krongar');
  expect((await gm.run(channel, 'gm set', { who: 'Krongar', what: 'Name', value: 'Party' })).text).toContain(
    'means everyone',
  );
});

test('a fight that a player cannot read shows in nobody’s sheet, and in no refusal', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
  const { gm, channel } = game;
  const cellar = channel.addThread('cellar', { isPrivate: true, owner: gm });
  for (const member of [{ id: edda.discord.applicationId }, game.player('Krongar')]) cellar.addMember(member);
  await gm.run(cellar, 'combat start', { name: 'Ambush', foes: 'jit', heroes: 'Krongar' });
  await gm.run(cellar, 'gm condition', { who: 'Krongar', name: 'Jit eggs' });
  const onlooker = game.player('Molina');
  const seen = [
    await onlooker.run(channel, 'sheet', { character: 'Krongar' }),
    await game.player('Krongar').run(channel, 'sheet', { share: true }),
    await onlooker.run(channel, 'sheet', { character: 'ji' }),
    await onlooker.run(channel, 'character retire', { name: 'Krongar' }),
  ];
  expect(seen.map(({ text }) => text).join()).not.toMatch(/jit|ambush/i);
  expect((await gm.run(channel, 'sheet', { character: 'jit', share: true })).private).toBe(true);
  expect((await game.player('Krongar').run(cellar, 'sheet')).text).toContain('Jit eggs');
  expect((await importAndSave(game, onlooker, LEGAL_BLOCK.replace('Tamsin Vey', 'Jit'))).text).toContain(
    'Jit is saved',
  );
});
