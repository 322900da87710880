import { describe, expect, test } from 'vitest';
import { lemuria } from '../../../src/rules/lemuria/index.js';
import { lurps } from '../../../src/rules/lurps/index.js';
import { splitItems } from '../../../src/rules/sheets/entries.js';
import { RulesTable } from '../../support/rules-table.js';
import { set } from '../lemuria/characters/support.js';

const GEAR = ['50 ft. of twine', '1,000 gold pieces'];

test.each([
  [GEAR.join(', '), GEAR],
  ['+20 arrows, +lantern', ['20 arrows', 'lantern']],
  ['+1 sword, rope', ['+1 sword', 'rope']],
  ['50 ft. Rope; a bone of St. Orm, 1,250,000 ants', ['50 ft. Rope', 'a bone of St. Orm', '1,250,000 ants']],
  ['Sword. Bow 100 ft. Dagger.', ['Sword', 'Bow 100 ft', 'Dagger']],
  ['2 gems. Rope. 10 lbs. Flour', ['2 gems', 'Rope', '10 lbs. Flour']],
  ['Thief 1,2 daggers,1.5 loaves', ['Thief 1', '2 daggers', '1.5 loaves']],
  ['Sword d6,100 coins', ['Sword d6', '100 coins']],
])('the items of “%s”', (list, items) => {
  expect(splitItems(list)).toEqual(items);
});

describe.each([lemuria, lurps])('gear in $id', (rules) => {
  function withGear(gear: string) {
    const table = new RulesTable(rules);
    const { name } = rules.characters.sampleHeroes[0];
    const hero = table.hero(name);
    const give = (value: string) => {
      set(table, name, 'gear', value);
      return hero.sheet.gear;
    };
    give(gear);
    return { table, hero, give };
  }

  test('keeps its commas and full stops when it is set, added to, typed or pasted', () => {
    const { table, hero, give } = withGear(GEAR.join(', '));
    expect(give('+20 arrows, +lantern')).toEqual([...GEAR, '20 arrows', 'lantern']);
    expect(rules.creation.answer(table, hero, 'arms', { gear: GEAR.join(', ') }).sheet.gear).toEqual(GEAR);
    expect(rules.creation.read(table, `Oda\nStrength 1\nStealth 5\nGear: ${GEAR.join(', ')}`).hero.sheet.gear).toEqual(
      GEAR,
    );
  });

  test.each([
    ['+lantern, -rope', ['map', 'lantern']],
    ['-rope, map, +1,000 coins, oil', ['1,000 coins', 'oil']],
    ['add lantern, remove map', ['rope', 'lantern']],
  ])('“%s” changes rope and map', (value, gear) => {
    expect(withGear('rope, map').give(value)).toEqual(gear);
  });

  test.each([
    ['oil, +lantern', 'Put + or - before “oil”'],
    ['+5', 'names no item'],
    ['+oil, -harp', 'no item on that list called “harp”'],
  ])('“%s” is refused', (value, why) => {
    expect(() => withGear('rope, map').give(value)).toThrow(why);
  });
});

test('of two torches, -torch takes one', () => {
  const table = new RulesTable(lemuria);
  table.hero('Krongar');
  set(table, 'Krongar', 'gear', 'torch, torch');
  expect(set(table, 'Krongar', 'gear', '-torch')).toBe('Gear: torch, torch → torch');
});
