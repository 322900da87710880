import { describe, expect, test } from 'vitest';
import { divideAttacks } from '../../../src/rules/combat/divide.js';
import { readFoeList } from '../../../src/rules/combat/foe-list.js';
import { lemuria } from '../../../src/rules/lemuria/index.js';
import { RulesTable } from '../../support/rules-table.js';

const read = (typed: string) =>
  readFoeList(typed, lemuria.characters.foes).map(({ count, template }) => `${count} ${template.name}`);

describe('a list of foes', () => {
  test.each([
    'jemadar, 4 arena guards',
    'JEMADAR;4x Arena Guard',
    'a jemadar and four guards',
    'jemadar, arena guard x4,',
    'jemadar\n arena guard ×4',
    '1 jemadar + 2 guards, guards (2)',
  ])('%j', (typed) => expect(read(typed)).toEqual(['1 Jemadar', '4 Arena guard']));

  test.each([
    ['jemdar', 'Did you mean Jemadar'],
    ['snow', 'could be Snow ape or Snow worm'],
    ['0 pirates', 'at least one'],
    [' , ', 'Name at least one foe'],
  ])('%j is refused', (typed, why) => expect(() => read(typed)).toThrow(why));

  test('knows irregular plurals', () => {
    const bestiary = ['Wolf', 'Highwayman'].map((name) => ({ name, kind: 'foe', sheet: {} }));
    expect(readFoeList('3 wolves, 2 highwaymen', bestiary).map(({ count }) => count)).toEqual([3, 2]);
  });
});

describe('targets', () => {
  const table = new RulesTable(lemuria);
  table.hero('Krongar');
  table.hero('Molina');
  table.fight('21 arena guards');
  const targets = (as: string, target: string) =>
    table
      .action(as, 'attack', { target })
      .action.targets.map(({ id, count }) => [table.state.characters.get(id)?.name, count]);

  test.each(['krongar 4, molina 2', 'krongar x4 and molina ×2', '4 on krongar; 2 molina', 'Krongar: 4,Molina Goth 2'])(
    '%s',
    (typed) => {
      expect(targets('guards', typed)).toEqual([
        ['Krongar', 4],
        ['Molina Goth', 2],
      ]);
    },
  );

  test('a number after a group’s name picks that member, and the group alone its first', () => {
    expect(targets('krongar', 'guard 2')).toEqual([['Arena guard 2', null]]);
    expect(targets('krongar', 'guards')).toEqual([['Arena guard 1', null]]);
    expect(() => targets('krongar', 'guard 30')).toThrow('There is no one in this fight called “guard 30”');
  });

  test('attacks are shared evenly after the counted ones', () => {
    expect(
      divideAttacks(6, [
        { id: 1, count: 1 },
        { id: 2, count: null },
        { id: 3, count: null },
      ]),
    ).toEqual([1, 2, 2, 2, 3, 3]);
    expect(() => divideAttacks(2, [{ id: 1, count: 3 }])).toThrow('only 2');
  });
});
