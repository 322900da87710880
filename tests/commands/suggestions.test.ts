import { expect, test } from 'vitest';
import type { Choice } from '../../src/practice/stand-in/model/reply.js';
import { seededDice } from '../support/dice.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

const labels = (lines: Choice[]) => lines.map(({ name }) => name);
const values = (lines: Choice[]) => lines.map(({ value }) => value);

test('spells are offered only to a magician, and only a magician is offered to cast them', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Sharangara');
  const spells = (hero: string) => game.player(hero).suggest(game.channel, 'cast', {}, 'what');
  expect(labels(await spells('Krongar'))).toEqual(['⟨⚠ Krongar is no Magician.⟩']);
  expect(values(await spells('Sharangara'))).toContain('first magnitude');
  expect(values(await game.gm.suggest(game.channel, 'cast', {}, 'as'))).toEqual(['Sharangara']);
});

test('a skill that cannot be rolled untrained is not offered', async () => {
  const game = await edda.campaign('lurps', 'Brokk');
  const offered = await game.player('Brokk').suggest(game.channel, 'roll', { what: 'st' }, 'what');
  expect(values(offered)).toEqual(['feat of strength', 'combat strategy']);
});

test('“all” is offered to several attackers only, and a word only where it can apply', async () => {
  const game = await edda.campaign('lemuria', 'Krongar', 'Molina');
  const thread = await game.fight('3 arena guards, arena jemadar');
  const targets = async (as: string) => values(await game.gm.suggest(thread, 'attack', { as }, 'target'));
  expect([(await targets('arena guards')).includes('all'), (await targets('arena guard 1')).includes('all')]).toEqual([
    true,
    false,
  ]);
  const how = async (weapon: string) =>
    values(await game.player('Krongar').suggest(thread, 'attack', { target: 'jemadar', weapon }, 'how'));
  expect([(await how('spear')).includes('thrown'), (await how('fist')).includes('thrown')]).toEqual([true, false]);
});

test('a line says which other box it needs', async () => {
  const game = await edda.campaign('lurps', 'Brokk');
  edda.dice = seededDice(1);
  const thread = await game.fight('bandit');
  const offered = await game.player('Brokk').suggest(thread, 'spend', { what: 'charge' }, 'what');
  expect(offered[0].name).toBe('charge ⟨then fill in “target”⟩');
});

test('a line that only explains is marked, and choosing it changes nothing that was typed', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  const [line, ...others] = await player.suggest(game.channel, 'roll', { what: 'agilty' }, 'what');
  expect([line, others]).toEqual([
    { name: expect.stringMatching(/^agilty ⟨⚠ “agilty” is not understood/), value: 'agilty' },
    [],
  ]);
  await game.fight('arena guard');
  const [away] = await player.suggest(game.channel, 'attack', {}, 'target');
  expect(away.name).toBe('⟨⚠ Krongar’s fight is in another channel. Use the command there.⟩');
  expect((await player.run(game.channel, 'attack', { target: away.value })).text).toBe('Fill in the “target” option.');
});

test('outside a fight, an attack is offered those whose figures Edda has', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const offered = await game.player('Krongar').suggest(game.channel, 'attack', { target: 'deod' }, 'target');
  expect(values(offered)).toEqual(['Deodarg', 'deod']);
});
