import { describe, expect, test } from 'vitest';
import { addCharacter } from '../../../../src/rules/characters.js';
import { CAREERS } from '../../../../src/rules/lemuria/data/careers.js';
import { ORIGINS, RACES } from '../../../../src/rules/lemuria/data/origins.js';
import { findFlaw, findTrait } from '../../../../src/rules/lemuria/data/traits.js';
import { demonGod, lemuria } from '../../../../src/rules/lemuria/index.js';
import { houseRules } from '../../../../src/rules/lemuria/settings.js';
import { figuresOf } from '../../../../src/rules/lemuria/sheet/figures.js';
import { poolsOf } from '../../../../src/rules/pools.js';
import { cardText, RulesTable } from '../../../support/rules-table.js';
import { set } from './support.js';

const sizes = (table: RulesTable, name: string) =>
  Object.fromEntries(poolsOf(table, table.get(name)).map((pool) => [pool.name, pool.max]));

describe('the sample heroes', () => {
  test.each([
    ['Krongar', [3, 1, 0, 0, 1, 2, 0, 1], 13, 6, 2],
    ['Argol Arran', [1, 1, 1, 1, 1, 1, 1, 1], 11, 5, 2],
    ['Molina Goth', [1, 1, 0, 1, 1, 2, 0, 1], 11, 5, 4],
    ['Pellem Pharn', [1, 1, 0, 1, 1, 2, 1, 0], 11, 5, 4],
    ['Sharangara', [0, 1, 1, 2, -1, 0, 2, 3], 10, 5, 2],
    ['Jandar Joth', [1, 2, 2, -1, 0, 0, 2, 2], 11, 5, 0],
    ['Rork Kozaar', [4, -1, 1, 1, 2, 2, 0, 0], 14, 5, 2],
  ])('%s has the printed figures', (name, scores, lifeblood, points, protection) => {
    const table = new RulesTable(lemuria);
    const figures = figuresOf(table, table.hero(name));
    expect(Object.values(figures.scores)).toEqual(scores);
    expect(figures.armour.protection).toEqual({ fixed: protection, rolled: null });
    expect(sizes(table, name)).toEqual({
      Lifeblood: lifeblood,
      'Hero Points': points,
      ...(name === 'Sharangara' && { 'Arcane Power': 11 }),
    });
  });

  test('the sheet shows everything, with effective figures beside the base ones', () => {
    const table = new RulesTable(lemuria);
    const shown = cardText(lemuria.characters.sheet(table, table.hero('Pellem')));
    const parts = [
      'Hero of Urceb',
      'Agility 2 (1 in armour)',
      'Gladiator 2',
      'Mace d6+1, +3 to hit, boon die',
      'Protection 4',
      'Mail shirt, Helm',
      'Mace Fighter: Boon die',
      'Hunted by the Witch Queen',
      'Reads and writes',
      'Advancement Points\n0',
    ];
    for (const part of parts) expect(shown).toContain(part);
  });
});

describe('armour', () => {
  test.each([
    [{}, 'mail shirt, full helm', 'Defence 2, protection 5', 0, 0],
    [{}, 'plate, full helm, bracers', 'Defence 1, protection 7', -1, 0],
    [{}, 'plate, full helm, bracers, large shield', 'Defence 0, protection 9', -1, 0],
    [{}, 'heavy armour', 'Defence 2, protection 5', 0, 0],
    [{ armour: 'legendary' }, 'boots', 'Defence 3, protection d3-1', 1, 0],
    [{ armour: 'legendary' }, 'bikini, shield', 'Defence 3, protection d6-2, +1', 1, 0],
    [{ armour: 'legendary' }, 'plate', 'Defence 3, protection d6', -1, 0],
    [{ armour: 'legendary', 'armour-ladder': '1, 2, d4/-2, d8, d10' }, 'mail', 'Defence 3, protection d4', -1, 0],
    [{ armour: 'rolled' }, 'very heavy', 'Defence 1, protection d6', -1, 0],
    [{ armour: 'rolled' }, 'leather coat', 'Defence 3, protection d6-2', 0, 0],
    [{ armour: 'flat' }, 'boots', 'Defence 3, protection 1', 1, 0],
    [{ armour: 'flat' }, 'plate, large shield', 'Defence 3, protection 4', 1, -3],
    [{ 'armour-penalties': 'one-more' }, 'mail shirt', 'Defence 3, protection 3', -1, 0],
    [{ 'armour-penalties': 'Helm -3' }, 'helm', 'Defence 3, protection 1', -2, 0],
  ])('under %j, %s gives %s', (settings, worn, shown, agility, tasks) => {
    const table = new RulesTable(lemuria, settings);
    const hero = table.hero('Sharangara');
    set(table, hero.name, 'armour', worn);
    const { scores, armour } = figuresOf(table, hero);
    expect([lemuria.characters.publicFigures(table, hero), scores.agility, armour.tasks]).toEqual([
      shown,
      agility,
      tasks,
    ]);
  });

  test('a fighting career carries protection up to its rank with no penalty', () => {
    const table = new RulesTable(lemuria, { 'armour-training': 'on' });
    const pellem = table.hero('Pellem');
    expect(figuresOf(table, pellem).scores.agility).toBe(1);
    set(table, 'Pellem', 'armour', 'leather coat');
    expect(figuresOf(table, pellem).scores.agility).toBe(2);
  });

  test('overheating costs 1 Agility until the armour comes off', () => {
    const table = new RulesTable(lemuria, { 'armour-heat': 'on' });
    const pellem = table.hero('Pellem');
    set(table, 'Pellem', 'overheated', 'yes');
    expect(figuresOf(table, pellem).scores.agility).toBe(0);
    set(table, 'Pellem', 'gear', 'stowed');
    set(table, 'Pellem', 'gear', 'restored');
    expect(figuresOf(table, pellem).scores.agility).toBe(1);
  });

  test('Thick Skin does not count toward the cap, and a creature keeps its hide', () => {
    const table = new RulesTable(demonGod, { armour: 'pieces' });
    set(table, table.hero('Rork').name, 'armour', 'bracers, boots');
    expect(figuresOf(table, table.get('Rork')).armour).toMatchObject({ protection: { fixed: 3 }, defenceCap: null });
    const byClass = new RulesTable(demonGod);
    const foe = (name: string) => demonGod.characters.foes.find((one) => one.name === name);
    expect(demonGod.characters.publicFigures(byClass, addCharacter(byClass, foe('Banth'), null))).toBe(
      'Defence 0, protection 4',
    );
    expect(figuresOf(byClass, foe('Arena guard'))).toMatchObject({
      scores: { agility: 0 },
      armour: { armourClass: 'medium' },
    });
  });
});

describe('traits and flaws', () => {
  test.each([
    ['trait', 'Hard-to-Kill', { Lifeblood: 12 }],
    ['flaw', 'Delicate', { Lifeblood: 8 }],
    ['trait', 'Marked by the Gods', { 'Hero Points': 6 }],
    ['trait', 'Power of the Void', { 'Arcane Power': 13 }],
    ['trait', 'Cerulean Strength', { Lifeblood: 11 }],
    ['career', 'Priest 2', { 'Channelled Spells': 3 }],
  ])('the %s %s changes a pool', (figure, value, pools) => {
    const table = new RulesTable(lemuria);
    set(table, table.hero('Sharangara').name, figure, value);
    expect(sizes(table, 'Sharangara')).toMatchObject(pools);
  });

  test('weapon dice come unasked, and a boon needs the genuine weapon', () => {
    const table = new RulesTable(lemuria);
    const krongar = table.hero('Krongar');
    set(table, 'Krongar', 'weapons', '+sword, sling, bow');
    set(table, 'Krongar', 'trait', 'Sling');
    set(table, 'Krongar', 'flaw', 'All Thumbs');
    expect(
      figuresOf(table, krongar).weapons.map(({ name, boon, flaw, strengthBonus }) => [
        name,
        boon ?? flaw,
        strengthBonus,
      ]),
    ).toEqual([
      ['Valgardian sword', 'Valgardian Blade', 3],
      ['Spear', null, 3],
      ['Sword', null, 3],
      ['Sling', 'Sling', 1],
      ['Bow', 'All Thumbs', 1],
      ['Fist', null, 3],
    ]);
  });

  test('every origin and race lists only what exists', () => {
    for (const { traits, flaws } of [...ORIGINS, ...RACES]) {
      expect(traits.map((name) => findTrait(name)?.name)).toEqual(traits);
      expect(flaws.map((name) => findFlaw(name)?.name)).toEqual(flaws);
    }
    expect([ORIGINS.length, RACES.length, CAREERS.length]).toEqual([18, 6, 25]);
  });
});

describe('settings', () => {
  test('each preset has its standards', () => {
    expect(houseRules(new RulesTable(lemuria))).toMatchObject({
      armour: 'pieces',
      shakeOffWounds: false,
      physicianDoubles: true,
      priests: 'channel',
    });
    expect(houseRules(new RulesTable(demonGod))).toMatchObject({
      armour: 'legendary',
      shakeOffWounds: true,
      physicianDoubles: false,
      priests: 'fate',
    });
  });

  test('typed armour settings are tidied, or refused with an example', () => {
    const parse = (key: string, typed: string) => lemuria.settings.find((setting) => setting.key === key).parse(typed);
    expect(parse('armour-ladder', '1D3−1; d6-2, d6 / 1, d6+1/-2, 2d6/-3')).toBe('d3-1, d6-2, d6/-1, d6+1/-2, 2d6/-3');
    expect(parse('armour-penalties', 'MAIL SHIRT: -2, heavy 3')).toBe('Mail shirt -2, Heavy armour -3');
    expect(() => parse('armour-ladder', 'd6')).toThrow('five classes');
    expect(() => parse('armour-penalties', 'lots')).toThrow('mail shirt -2');
  });

  test.each([lemuria, demonGod])('no change of setting in $id breaks a sheet or flags a hero', (rules) => {
    const { sampleHeroes, foes, foeBlanks } = rules.characters;
    const home = new RulesTable(rules);
    const judged = (table: RulesTable) => sampleHeroes.map((hero) => rules.creation.breaches(table, hero).length > 0);
    for (const { key, choices } of rules.settings) {
      for (const { value } of choices) {
        const table = new RulesTable(rules, { [key]: value });
        for (const template of [...sampleHeroes, ...foes, ...foeBlanks]) {
          expect(cardText(rules.characters.sheet(table, addCharacter(table, template, null)))).not.toMatch(
            /undefined|NaN|null/,
          );
        }
        expect(judged(table)).toEqual(judged(home));
      }
    }
  });
});
