import { describe, expect, test } from 'vitest';
import { lemuria } from '../../../../src/rules/lemuria/index.js';
import { figuresOf } from '../../../../src/rules/lemuria/sheet/figures.js';
import { sheetOf } from '../../../../src/rules/lemuria/sheet/schema.js';
import { heroAsText } from '../../../../src/rules/sheets/transfer.js';
import { RulesTable } from '../../../support/rules-table.js';
import { linesOf, set } from './support.js';

const withKrongar = () => {
  const table = new RulesTable(lemuria);
  table.hero('Krongar');
  return table;
};

describe('a GM sets a figure', () => {
  test.each([
    ['str', '4', 'Strength: 3 → 4; Lifeblood: 13 → 14'],
    ['Defense', '−1', 'Defence: 1 → -1'],
    ['lifeblood', '20', 'Lifeblood: 13 → 20'],
    ['max lifeblood', '20', 'Lifeblood: 13 → 20'],
    ['hero points', '4', 'Hero Points: 6 → 4'],
    ['rogue', '3', '→ Barbarian 2, Thief 3, Soldier 1, Gladiator 0'],
    ['thief', 'none', '→ Barbarian 2, Soldier 1, Gladiator 0'],
    ['career', 'Falconer 1', 'Gladiator 0, Falconer 1'],
    ['careers', '+thief 2', 'Thief 2'],
    ['boon', 'sneaky', '→ Marked by the Gods, Valgardian Blade, Sneaky'],
    ['traits', '-marked', 'Hero Points: 6 → 5'],
    ['flaws', 'none', 'Flaws: Distrust of Sorcery → none'],
    ['weapons', 'add Moonfang d6+1 (axe)', '→ Valgardian sword, Spear, Moonfang d6+1 + Strength (axe)'],
    ['weapons', 'remove spear', '→ Valgardian sword'],
    ['armor', 'mail shirt and helm', '→ Mail shirt, Helm'],
    ['armour', '+Bear pelt (helm)', '→ Battle harness, Boots, Bear pelt (helm)'],
    ['gear', '+50 ft of rope', 'Gear: none → 50 ft of rope'],
    ['gear', 'Stowed', 'gear are stowed'],
    ['origin', 'tyrus', 'Origin: Valgard → Tyrus'],
    ['strength', '3', 'Strength: no change'],
  ])('%s = %s', (figure, value, said) => {
    expect(set(withKrongar(), 'Krongar', figure, value)).toContain(said);
  });

  test.each([
    ['strenght', '3', 'Did you mean Strength'],
    ['strength', 'lots', 'whole number'],
    ['strength', '99', 'Strength: the most is 30'],
    ['lifeblood', '0', 'at least 1'],
    ['weapon', 'spork', 'say what it handles as'],
    ['weapons', '-bow', 'There is no item'],
    ['thief', '-1', 'the least is 0'],
  ])('%s = %s is refused', (figure, value, why) => {
    const table = withKrongar();
    const { sheet } = table.get('Krongar');
    expect(() => set(table, 'Krongar', figure, value)).toThrow(why);
    expect(table.get('Krongar').sheet).toBe(sheet);
  });

  test('stowed gear leaves fists and skin, and comes back whole', () => {
    const table = withKrongar();
    const before = sheetOf(table.get('Krongar'));
    set(table, 'Krongar', 'gear', 'stowed');
    expect(figuresOf(table, table.get('Krongar'))).toMatchObject({
      weapons: [{ name: 'Fist' }],
      armour: { protection: { fixed: 0 } },
    });
    set(table, 'Krongar', 'gear', 'restored');
    expect(sheetOf(table.get('Krongar'))).toEqual(before);
  });

  test('what the GM gives a legal hero needs no approval', () => {
    const table = new RulesTable(lemuria);
    const pellem = table.hero('Pellem');
    set(table, 'Pellem', 'mind', '4');
    expect(pellem.approved).toBe(true);
  });
});

describe('a GM’s own foe', () => {
  const table = new RulesTable(lemuria);
  const { foes, foeBlanks, editFoe } = lemuria.characters;
  const edit = (from: string, figures: string) =>
    editFoe(
      table,
      [...foeBlanks, ...foes].find(({ name }) => name === from),
      figures,
    );

  test('a creature takes attacks of its own', () => {
    const beast = edit(
      'Large creature',
      'str 5, def 2, protection 3, LB 24, bite +3 d6+2 venom, 2 claws +1 d6, all three -1',
    );
    expect(linesOf(table, beast)).toMatchObject({
      Strength: '5',
      Defence: '2',
      Lifeblood: '24',
      'Natural protection': '3',
    });
    expect(
      figuresOf(table, beast).routines.map(({ name, strikes }) => [
        name,
        strikes.map(({ bonus, special }) => special ?? bonus),
      ]),
    ).toEqual([
      ['bite', ['venom']],
      ['2 claws', [1, 1]],
      ['all three', ['venom', -1, -1]],
    ]);
  });

  test('a pasted block, with Strength in its damage', () => {
    const villain = edit(
      'Villain',
      '**Kall Koltis**\nStrength 2 Agility 1\nNoble 3, Soldier 1\nVillain Points 3\nWeapons: sword d6+2\nArmour: 3 (mail shirt)',
    );
    expect(villain.name).toBe('Kall Koltis');
    expect(linesOf(table, villain)).toMatchObject({
      Careers: 'Noble 3, Soldier 1',
      Lifeblood: '12',
      'Villain Points': '3',
      Weapons: 'Sword',
      Armour: 'Mail shirt',
    });
  });

  test('what is not mentioned stays', () => {
    expect(linesOf(table, edit('Arena guard', 'melee 1'))).toMatchObject({
      Melee: '1',
      Armour: 'Leather coat, Helm',
      Lifeblood: '3',
    });
  });

  test.each([
    ['Villain', 'strenght 3', '“strenght 3”'],
    ['Villain', 'portrait: a big man', 'address of a picture'],
    ['Villain', 'bite +3 d6', 'only a creature'],
    ['Rabble', 'hero points 2', 'only heroes and villains'],
    ['Large creature', 'bite +3 d6, frenzy +0 (bite, tail)', 'must combine attacks'],
    ['Large creature', 'bite +3 99d6', 'from 1 to 20 dice'],
  ])('%s with “%s” is refused', (from, figures, why) => {
    expect(() => edit(from, figures)).toThrow(why);
  });

  test.each(foes)('$name is read back from its own block', (foe) => {
    const copy = editFoe(table, { name: 'Blank', kind: foe.kind, sheet: {} }, heroAsText(table, foe));
    expect({ ...sheetOf(copy), penaltiesIncluded: false }).toEqual({ ...sheetOf(foe), penaltiesIncluded: false });
  });
});
