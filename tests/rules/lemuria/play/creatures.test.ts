import { describe, expect, it } from 'vitest';
import { VENOM } from '../../../../src/rules/lemuria/play/conditions.js';
import { conditions, fightOf, hero, labels, life, points, refusal, shown, stateOf } from './table.js';

function facing(foe: string, belongings = {}) {
  const prey = hero('Ann', { agility: -5 }, { adjust: { lifeblood: 40 }, ...belongings });
  return fightOf([prey, hero('Doc', { agility: -6 }, {}, { Physician: 1 })], foe);
}
const strike = (table: ReturnType<typeof facing>, foe: string, faces: number[], weapon?: string) =>
  table.act(foe, 'attack', { target: 'Ann', weapon }, faces);

describe('a creature', () => {
  it('uses its listed bonus, adds no Strength, and can be Mighty', () => {
    const result = strike(facing('yorth'), 'yorth', [6, 6, 2, 3]);
    expect(shown(result)).toMatch(/Mighty: 5 damage to Ann.*\nAttack \+3\n/s);
    expect(labels(result)).toEqual(['Parry']);
  });

  it('divides a routine among targets', () => {
    const table = facing('andrak');
    table.act('andrak', 'attack', { target: 'ann 2, doc 1', weapon: 'all three' }, [4, 4, 1, 4, 4, 2, 4, 4, 3]);
    expect([life(table, 'Ann'), life(table, 'Doc')]).toEqual([47, 7]);
  });

  it('attacks as best it can when nothing is named', () => {
    expect(facing('snow worm').preview('worm', 'attack', { target: 'Ann' })).toMatch(/^Bite/);
    expect(facing('jemadar').preview('jemadar', 'attack', { target: 'Ann' })).toMatch(/^2 attacks, first Claws/);
    expect(refusal(() => facing('zula').preview('zula', 'attack', { target: 'Ann' }))).toMatch(/no attack/);
    expect(refusal(() => facing('yorth').preview('yorth', 'attack', { target: 'Ann', weapon: 'sword' }))).toMatch(
      /bite/,
    );
  });
});

describe('cathgan venom', () => {
  it('gives a hero a Demanding roll against paralysis, then against death, each with its Luck', () => {
    const table = facing('cathgan');
    const result = strike(table, 'cathgan', [4, 4, 1, 2, 2, 3, 3]);
    expect(conditions(table, 'Ann')).toEqual(['Paralysed', 'Deadly venom']);
    expect(table.rules.play.helpless(table, table.get('Ann'))).toBe('paralysed');
    table.press(result, 'Luck of the Gods', [6, 6]);
    expect([conditions(table, 'Ann'), points(table, 'Ann')]).toEqual([[], 4]);
  });

  it('is resisted with a boon die by Poison Immunity', () => {
    const result = strike(facing('cathgan', { traits: ['Poison Immunity'] }), 'cathgan', [4, 4, 1, 6, 1, 6]);
    expect(shown(result)).toContain('Demanding -4, boon die (Poison Immunity) = 8, success');
  });

  it('gives rabble no roll, spares what is larger than a man, and kills when it runs out', () => {
    const table = facing('cathgan, rabble, banth');
    table.act('cathgan', 'attack', { target: 'rabble' }, [4, 4, 1]);
    table.skipTo('Ann');
    table.skipTo('cathgan');
    table.act('cathgan', 'attack', { target: 'banth' }, [4, 4, 1]);
    expect([conditions(table, 'rabble'), conditions(table, 'banth')]).toEqual([['Paralysed', 'Deadly venom'], []]);
    table.rules.play.onExpiry?.(table, table.get('Ann'), VENOM);
    expect(stateOf(table, 'Ann')).toBe('dead');
  });
});

describe('zathog poison', () => {
  it('does d2 at once and each round, with -1 a point, until a physician draws it', () => {
    const table = facing('zathog');
    strike(table, 'zathog', [4, 4, 1, 1, 2, 2, 2, 1]);
    expect(life(table, 'Ann')).toBe(46);
    expect(table.preview('Ann', 'roll', { what: 'mind' })).toContain('Poisoned -3');
    expect(table.preview('Doc', 'heal', { target: 'Ann' })).toBe('Mind 0 + Physician 1, Tricky -1: 28%');
    table.act('Doc', 'heal', { target: 'Ann' }, [5, 4]);
    expect(conditions(table, 'Ann')).toEqual([]);
  });

  it('is shrugged off on a Tricky Strength roll', () => {
    const table = facing('zathog');
    strike(table, 'zathog', [4, 4, 1, 1, 5, 5]);
    expect([life(table, 'Ann'), conditions(table, 'Ann')]).toEqual([49, []]);
  });
});

describe('snow worm mist', () => {
  function misted(faces: number[]) {
    const table = facing('snow worm');
    expect(labels(table.act('worm', 'attack', { target: 'all', weapon: 'mist' }, [4, 4, 1, 2]))).toEqual([]);
    expect(table.preview('Ann', 'attack', { target: 'worm' })).toContain('Mist -2');
    table.next();
    strike(table, 'worm', [4, 4], 'mist');
    table.next();
    table.next(faces);
    return table;
  }

  it('calls for a Hard Strength roll after two rounds, which Luck can save', () => {
    const table = misted([5, 5]);
    expect(conditions(table, 'Ann')).toEqual(['Asleep']);
    table.press([...table.state.results.values()].at(-1) as never, 'Luck of the Gods', [6, 6]);
    expect(conditions(table, 'Ann')).toEqual([]);
  });

  it('wears off two rounds after a success', () => {
    const table = misted([6, 5]);
    const hampered = [1, 2, 3].map(() => {
      const preview = table.preview('Ann', 'attack', { target: 'worm' });
      table.next();
      table.next();
      return preview.includes('Mist');
    });
    expect(hampered).toEqual([true, true, false]);
  });
});

it('a xolth envelops for d6 a round, until it falls', () => {
  const table = facing('xolth');
  strike(table, 'xolth', [5, 5, 4]);
  expect([life(table, 'Ann'), conditions(table, 'Ann')]).toEqual([46, ['Enveloped']]);
  table.adjust('xolth', -99);
  expect(conditions(table, 'Ann')).toEqual([]);
});

it('a behemathon swallows only when both tentacles hit', () => {
  const [one, both] = [facing('behemathon'), facing('behemathon')];
  strike(one, 'behemathon', [5, 5, 1, 1, 1, 1, 2, 2]);
  const result = strike(both, 'behemathon', [5, 5, 1, 1, 1, 1, 5, 5, 1, 1, 1, 1]);
  expect([conditions(one, 'Ann'), conditions(both, 'Ann')]).toEqual([[], ['Swallowed']]);
  both.press(result, 'Parry', [6, 6]);
  expect(conditions(both, 'Ann')).toEqual([]);
});

it('a drakk carries off its prey, who can break free', () => {
  const table = facing('drakk');
  strike(table, 'drakk', [5, 5, 1, 1, 5, 5, 1, 1], 'claws');
  expect(conditions(table, 'Ann')).toEqual(['Carried off']);
  table.act('Ann', 'defend', { how: 'break free' }, [5, 5]);
  expect(conditions(table, 'Ann')).toEqual([]);
});

it('a jit lays eggs, a blowpipe dart is toxic, and a Slorth’s bite brings sleep', () => {
  const [jit, cannibal] = [facing('jit'), facing('cannibal')];
  strike(jit, 'jit', [4, 4]);
  strike(cannibal, 'cannibal', [5, 5], 'blowpipe');
  expect([conditions(jit, 'Ann'), conditions(cannibal, 'Ann')]).toEqual([['Jit eggs'], ['Mild toxin']]);
  const slorth = fightOf([hero('Ssa', {}, { race: 'Slorth' })], 'rabble');
  slorth.act('Ssa', 'attack', { target: 'rabble', weapon: 'bite' }, [5, 5, 1, 4, 4]);
  expect(conditions(slorth, 'rabble')).toEqual(['Asleep']);
});
