import { expect, it } from 'vitest';
import { DEMON_GOD, fightOf, hero, labels, life, points, rabble, shown, stateOf, tableOf, villain } from './table.js';

it('1: Strength 3 on a Hard task', () => {
  const result = tableOf(['Krongar']).act('Krongar', 'roll', { what: 'strength hard' }, [4, 6]);
  expect(shown(result)).toBe(
    'Krongar\nSuccess\nDice: 4, 6\nStrength 3, Hard -2\nTotal 11 against 9\nKrongar: Hero Points 6/6',
  );
});

it('2: Agility 1 and Barbarian 2', () => {
  const result = tableOf(['Krongar']).act('Krongar', 'roll', { what: 'agility barbarian' }, [3, 3]);
  expect(shown(result)).toContain('Success\nDice: 3, 3\nAgility 1 + Barbarian 2\nTotal 9');
});

it('3 and 4: a guard shoots at Defence 1, which dodges', () => {
  const target = hero('Ann', { strength: 3, defence: 1 }, { armour: ['Battle harness', 'Boots', 'Helm'] });
  const table = fightOf([target], rabble('Guard', { agility: 0 }, { weapons: ['Crossbow'] }));
  const shot = { target: 'Ann', how: 'close' };
  expect(table.preview('Guard', 'attack', shot)).toMatch(/Defence -1: 17%$/);
  table.act('Ann', 'defend', { how: 'dodge' });
  expect(table.preview('Guard', 'attack', shot)).toMatch(/Defence -1, Dodge -2: 3%$/);
  expect(table.act('Guard', 'attack', shot, [6, 6, 3]).card.title).toBe('Hit: 1 damage to Ann');
  expect(life(table, 'Ann')).toBe(12);
});

it('5: a thrown spear', () => {
  const thrower = hero('Ann', { strength: 3, agility: 1, ranged: 2 }, { weapons: ['Spear'] });
  const table = fightOf([thrower], rabble('Guard', {}, { armour: ['Helm', 'Boots'] }));
  const result = table.act('Ann', 'attack', { target: 'Guard', how: 'thrown' }, [3, 4, 5]);
  expect(result.card.title).toBe('Hit: 6 damage to Guard');
  expect([life(table, 'Guard'), stateOf(table, 'Guard')]).toEqual([-3, 'out']);
});

it('6 and 7: a natural 12 is Mighty only if it would have been enough', () => {
  const table = tableOf([hero('Ann')]);
  expect(table.act('Ann', 'roll', { what: 'mind demanding' }, [6, 6]).card.title).toBe('Success');
  expect(table.act('Ann', 'roll', { what: 'mind demanding +1' }, [6, 6]).card.title).toBe('Mighty');
});

it('8: a bought Mighty Success against four rabble', () => {
  const table = fightOf([hero('Ann', { agility: 1 })], '4 rabble');
  const result = table.act('Ann', 'attack', { target: 'rabble', weapon: 'dagger' }, [4, 4, 3]);
  table.press(result, 'Mighty Success');
  expect(result.card.title).toBe('Mighty: 3 out of the fight');
  expect([1, 2, 3, 4].map((number) => stateOf(table, `Rabble ${number}`))).toEqual(['out', 'out', 'out', null]);
  expect([points(table, 'Ann'), labels(result)]).toEqual([4, []]);
});

it('9: Luck of the Gods, then Legendary', () => {
  const table = fightOf([hero('Ann', { agility: 1 })], villain('Zor', { defence: 2 }));
  const result = table.act('Ann', 'attack', { target: 'Zor', weapon: 'dagger' }, [1, 1]);
  expect(result.card.title).toMatch(/^Calamitous/);
  table.press(result, 'Luck of the Gods', [6, 6, 1, 6]);
  table.press(result, 'Legendary Success', [2]);
  expect(result.card.title).toBe('Legendary: 9 damage to Zor');
  expect(result.card.lines).toContainEqual(['Dice: ', { struck: '1, 1' }]);
  expect([life(table, 'Zor'), points(table, 'Ann')]).toEqual([1, 3]);
});

it('10: a short rest, treatment and a day', () => {
  const table = tableOf(['Krongar', 'Sharangara']);
  table.adjust('Krongar', -6);
  table.act('Krongar', 'rest', { what: 'short' });
  expect(life(table, 'Krongar')).toBe(10);
  table.act('Sharangara', 'heal', { target: 'Krongar' });
  expect(life(table, 'Krongar')).toBe(11);
  table.act('Krongar', 'rest', { what: '1 day' }, [4, 4]);
  expect(life(table, 'Krongar')).toBe(13);
});

it('11: bleeding and stabilising', () => {
  const table = fightOf(['Sharangara', 'Argol'], 'kroark');
  table.skipTo('Kroark');
  table.adjust('Sharangara', -12);
  expect(life(table, 'Sharangara')).toBe(-2);
  table.skipTo('Argol');
  expect(life(table, 'Sharangara')).toBe(-3);
  expect(table.preview('Argol', 'heal', { target: 'Sharangara' })).toBe('Mind 1 + Alchemist 1, Wounds -3: 17%');
  table.act('Argol', 'heal', { target: 'Sharangara' }, [5, 5]);
  table.next();
  table.next();
  expect([life(table, 'Sharangara'), stateOf(table, 'Sharangara')]).toEqual([-3, 'stable']);
});

it('20: Legendary against rabble rolls the weapon twice', () => {
  const table = fightOf([hero('Ann', { strength: 2 })], '12 rabble', DEMON_GOD);
  const result = table.act('Ann', 'attack', { target: 'rabble' }, [6, 6, 3]);
  table.press(result, 'Legendary Success', [4]);
  expect(shown(result)).toContain('Legendary: 9 out of the fight');
  expect(shown(result)).toContain('2d6 (3, 4), Strength +2 = 9');
});
