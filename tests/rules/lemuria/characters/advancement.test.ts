import { describe, expect, test } from 'vitest';
import { demonGod, lemuria } from '../../../../src/rules/lemuria/index.js';
import { lurps } from '../../../../src/rules/lurps/index.js';
import { buyAdvance, endAdventure } from '../../../../src/rules/sheets/advance.js';
import { flagsOf } from '../../../../src/rules/sheets/flags.js';
import { heroAsJson, readHero } from '../../../../src/rules/sheets/transfer.js';
import { RulesTable } from '../../../support/rules-table.js';
import { linesOf, set } from './support.js';

function after(points: number, name: string, rules = lemuria) {
  const table = new RulesTable(rules);
  const hero = table.hero(name);
  endAdventure(table, [[hero, points]]);
  return { table, hero, buy: (what: string) => buyAdvance(table, hero, what) };
}

describe('prices', () => {
  test.each([
    ['Strength', 2, 4],
    ['Mind', 1, 3],
    ['Melee', 3, 4],
    ['Ranged', 1, 2],
    ['Rogue', 3, 3],
    ['Hunter', 1, 1],
    ['Carouser', 2, 2],
    ['Sneaky', 3, 3],
  ])('%s costs Molina %i, or %i in demon-god', (what, ...costs) => {
    const paid = [lemuria, demonGod].map((rules) => {
      const { table, hero, buy } = after(10, 'Molina', rules);
      buy(what);
      return 10 - rules.advancement.unspent(table, hero);
    });
    expect(paid).toEqual(costs);
  });

  test('worked example 19: Strength 1 to 2 costs 2, or 4 in demon-god, and Lifeblood follows', () => {
    for (const [rules, cost] of [
      [lemuria, 2],
      [demonGod, 4],
    ] as const) {
      expect(() => after(cost - 1, 'Argol', rules).buy('strength')).toThrow(`costs ${cost}`);
      const { table, hero, buy } = after(cost, 'Argol', rules);
      buy('strength');
      expect([linesOf(table, hero).Strength, rules.advancement.unspent(table, hero)]).toEqual(['2', 0]);
      expect(table.pool('Argol')).toMatchObject({ current: 12, max: 12 });
    }
  });

  test('a step from -1 costs 1, and removing a flaw 2 or 5', () => {
    const cost = (rules: typeof lemuria, label: string) => {
      const { table, hero } = after(0, 'Jandar', rules);
      return rules.advancement.purchases(table, hero).find((one) => one.label === label).cost;
    };
    expect([
      cost(lemuria, 'Appeal -1 → 0'),
      cost(lemuria, 'Remove Illiterate'),
      cost(demonGod, 'Remove Illiterate'),
    ]).toEqual([1, 2, 5]);
  });
});

test('5 is the most, or 6 with Cerulean Strength', () => {
  const { table, hero, buy } = after(99, 'Rork');
  buy('strength');
  buy('strength');
  expect(linesOf(table, hero).Strength).toBe('6');
  expect(() => buy('strength')).toThrow('as high as it goes');
  set(table, 'Rork', 'merchant', '5');
  expect(() => buy('merchant')).toThrow('as high as it goes');
});

test('a Magician rank brings a flaw', () => {
  const { table, hero, buy } = after(2, 'Sharangara');
  expect(() => buy('magician')).toThrow('Magician with');
  buy('Sorcerer with delicate');
  expect(linesOf(table, hero)).toMatchObject({ Flaws: 'Delicate', Lifeblood: '8', 'Arcane Power': '12' });
});

test('an award refills Hero Points, and the history is kept through an export and flags nobody', () => {
  const { table, hero, buy } = after(3, 'Pellem');
  table.pool('Pellem', 'Hero Points').current = 1;
  buy('hunter');
  endAdventure(table, [[hero, 9]]);
  for (const what of ['hunter', 'sneaky', 'agility']) buy(what);
  expect(table.pool('Pellem', 'Hero Points').current).toBe(5);
  expect(lemuria.advancement.history(hero)).toEqual([
    'Adventure 1: earned 3 points',
    'Hunter 0: spent 1',
    'Adventure 2: earned 9 points',
    'Hunter +1: spent 1',
    'Sneaky: spent 3',
    'Agility +1: spent 3',
  ]);
  const back = readHero(table, heroAsJson(table, hero)).hero;
  expect([back.sheet, lemuria.creation.breaches(table, back)]).toEqual([hero.sheet, []]);
});

describe('what is bought works as at creation', () => {
  test.each([
    ['Fighting Spear', 'spear', 'Valgardian sword, Malakut fighting spear'],
    ['Fighting Knife', 'kir', 'Valgardian sword, Spear, Halakhi kir'],
    ['Signature Weapon with spear', 'spear', 'Valgardian sword, Spear (genuine)'],
  ])('%s gives Krongar a boon die with his %s', (what, weapon, weapons) => {
    const { table, hero, buy } = after(3, 'Krongar');
    buy(what);
    expect(linesOf(table, hero).Weapons).toBe(weapons);
    // Without the boon's die, one of the three would be left unrolled.
    table.act('Krongar', 'attack', { weapon, target: 'a post' }, [1, 1, 2]);
    expect(table.script.left).toEqual([]);
  });

  test('a weapon with a name of its own keeps it', () => {
    const { table, hero, buy } = after(3, 'Krongar');
    set(table, 'Krongar', 'weapons', 'Moonfang (spear)');
    buy('Fighting Spear');
    expect(linesOf(table, hero).Weapons).toBe('Moonfang (spear, genuine)');
  });

  test.each([
    ['Learned', 'field of study', 'Learned with law', { Traits: expect.stringContaining('Learned (Law)') }],
    ['Learned', 'field of study', 'Learned (old maps)', { Traits: expect.stringContaining('Learned (old maps)') }],
    ['Special Item', 'special item', 'Special Item with a lyre', { Traits: expect.stringContaining('Item (a lyre)') }],
    ['Magician', 'recovery time', 'Magician with noon', { 'Power returns': 'noon' }],
  ])('%s asks for its %s: “%s”', (what, asked, answered, lines) => {
    const { table, hero, buy } = after(3, 'Krongar');
    expect(() => buy(what)).toThrow(asked);
    buy(answered);
    expect(linesOf(table, hero)).toMatchObject(lines);
  });

  test('a priest’s first rank asks for a god, and the letters that it teaches flag nobody', () => {
    const { table, hero, buy } = after(2, 'Krongar');
    buy('Priest');
    expect(() => buy('Priest')).toThrow('comes with a god');
    buy('Priest with hurm');
    expect([linesOf(table, hero).God, flagsOf(table, hero)]).toEqual(['Hurm', []]);
  });
});

test.each([
  [lemuria, 'Advancement Points', 999],
  [lurps, 'Unspent points', 9999],
])('in $id a full sheet takes what it can hold, and holds up nobody', (rules, figure, most) => {
  const table = new RulesTable(rules);
  const [full, other] = rules.characters.sampleHeroes.slice(0, 2).map((sample) => table.hero(sample));
  set(table, full.name, figure, String(most - 1));
  expect(
    endAdventure(table, [
      [full, 3],
      [other, 3],
    ]),
  ).toEqual([
    { hero: full, earned: 1, short: 'full' },
    { hero: other, earned: 3 },
  ]);
});
