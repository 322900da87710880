import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { costOf, rankCost, stepCost } from '../../../src/rules/lurps/sheet/costs.js';
import { sheetOf } from '../../../src/rules/lurps/sheet/schema.js';
import type { Template } from '../../../src/rules/ruleset/characters.js';
import { buyAdvance } from '../../../src/rules/sheets/advance.js';
import { heroAsJson, heroAsText, readHero } from '../../../src/rules/sheets/transfer.js';
import { orRefusal, Refusal } from '../../../src/text/refusal.js';
import { plain } from '../../../src/text/text.js';
import { seededDice } from '../../support/dice.js';
import { RulesTable } from '../../support/rules-table.js';

const { creation, characters, advancement } = lurps;
const table = new RulesTable(lurps);
const read = (pasted: string) => creation.read(table, pasted);
const linesOf = (hero: Template) => Object.fromEntries(creation.lines(table, hero).filter(([, value]) => value));
const cost = (pasted: string) => costOf(sheetOf(read(`Simple 5\n${pasted}`).hero));

describe('the point buy', () => {
  it('prices each rank as the rulebook’s table does', () => {
    const ranks = Array.from({ length: 19 }, (_, below) => below + 1);
    expect(ranks.map(rankCost)).toEqual([1, 2, 3, 5, 7, 9, 12, 15, 18, 22, 26, 30, 35, 40, 45, 51, 57, 63, 70]);
    expect(ranks.map(stepCost)).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7]);
    expect(read('Search 1, Stealth 20').unplaced).toEqual(['Stealth 20: the highest rank is 19.']);
  });

  it.each([
    ['', 0],
    ['Simple 7', 5],
    ['HTP 15, MAN 12, SPE 11', 8],
    ['Feats: Rage, Iron Stomach', 20],
    ['Feats: Rage\nFlaws: Weak', 10],
    ['Feats: Rage, Feint\nFlaws: Weak, Slow, Pride', 10],
    ['Feats: Rage, Feint, Artistic\nFlaws: Weak, Slow, Pride, Honest, Coward, Cursed', 10],
    ['Flaws: Weak, Slow', 0],
  ])('%j costs %i', (pasted, points) => expect(cost(pasted)).toBe(points));

  it.each([
    ['Stealth 19, Search 13\nRace: Orc', 'cost 5 points too many'],
    ['Stealth 1', 'No race'],
    ['Stealth 1\nRace: Human', 'A Human chooses'],
    ['Stealth 1\nRace: Kobold', 'A Kobold chooses'],
    ['Stealth 1, HTP 9\nRace: Orc', 'HTP starts at 10'],
    ['Stealth 1\nRace: Orc\nFeats: Skill Specialist', 'must name its skill'],
  ])('flags %j', (pasted, breach) => {
    expect(creation.breaches(table, read(pasted).hero)).toEqual([expect.stringContaining(breach)]);
  });

  it('takes the campaign’s starting points', () => {
    const { hero } = read('Stealth 19, Search 13\nRace: Kobold (darkvision)');
    expect(creation.breaches(new RulesTable(lurps, { points: '105' }), hero)).toEqual([]);
  });

  it.each(characters.sampleHeroes)('$name is legal, and has spent all 100', (hero) => {
    expect([creation.breaches(table, hero), costOf(sheetOf(hero))]).toEqual([[], 100]);
  });
});

describe('the draft', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { maxLength: 30 });

  it('fits Discord’s limits whatever is chosen, and a random fill adds no breach', () => {
    const property = fc.property(moves, fc.nat(), (choices, seed) => {
      let hero = creation.blank(table);
      for (const [a, b, c] of choices) {
        const steps = creation.steps(table, hero);
        const { key, menus, fields } = steps[a % steps.length];
        expect(menus.length <= 4 && fields.length <= 5 && menus.every((one) => one.choices.length <= 25)).toBe(true);
        const menu = menus[b % menus.length];
        hero = creation.choose(table, hero, key, menu.key, [menu.choices[c % menu.choices.length].value]);
      }
      const overspent = creation.breaches(table, hero).filter((breach) => breach.includes('too many'));
      const filled = creation.fillAtRandom(table, hero, seededDice(seed));
      expect(creation.breaches(table, filled)).toEqual(overspent);
      expect(costOf(sheetOf(filled))).toBeGreaterThanOrEqual(100);
      const again = read(heroAsText(table, filled));
      expect([linesOf(again.hero), again.unplaced]).toEqual([linesOf(filled), []]);
    });
    fc.assert(property, { numRuns: 150 });
  });

  it('offers 34 skills, 10 schools and 8 races', () => {
    const sizes = (step: string) =>
      creation
        .steps(table, creation.blank(table))
        .find(({ key }) => key === step)
        ?.menus.map(({ choices }) => choices.length);
    expect(['skills', 'race', 'feats', 'flaws'].map(sizes)).toEqual([[21, 13, 10], [8], [20, 23, 14], [20, 19]]);
  });

  it('takes typed lists, and refuses what it cannot place', () => {
    const type = (hero: Template, step: string, answers: Record<string, string>) =>
      creation.answer(table, hero, step, answers);
    const first = type(creation.blank(table), 'skills', { skills: '1h 12\nlisten / spot 4', schools: 'healing 3' });
    expect(linesOf(type(first, 'skills', { skills: 'stealth: 2' }))).toMatchObject({
      Skills: 'Simple/Thrown/Unarmed 5, Stealth 2',
      Schools: 'Abjuration & Healing 3',
    });
    expect(linesOf(first).Skills).toBe('1 Handed Weapons 12, Simple/Thrown/Unarmed 5, Listen / Spot 4');
    expect(() => type(first, 'skills', { skills: 'stelth 4' })).toThrow('Did you mean Stealth?');
    expect(() => type(first, 'pools', { htp: 'lots' })).toThrow('whole number');
    expect(() => type(first, 'arms', { weapons: 'spoon' })).toThrow('Give its dice');
  });
});

describe('a pasted sheet', () => {
  const CLEAN = `Name: Wat Tyler
Race: Human (Stealth)
HTP 14, MAN 10, SPE 12
Skills: 1 Handed Weapons 12, Combat Strategy 3, Listen / Spot 5, Stealth 9, Religion & Nobility 2
Schools: Fire & Light 4
Feats: Weapon Specialist (Dagger), Armour Training
Flaws: Social Circle, Code of Honour
Weapons: Dagger, Pistol, Pistol 2
Armour: Chainmail +2`;

  it.each([
    `CHARACTER SHEET\r\n\r\n# WAT TYLER\r\n**Race:** human\r\nChosen skill: stealth\r\nHit Points: 9/14 | Mana: 10 | Speed: 12\r\n\r\n## Combat\r\n• 1 handed weapons: 12\r\n• combat strategy: 3\r\n## Physical\r\n• listen/spot – 5\r\n## Subterfuge\r\n• stealth (9)\r\n## Knowledge\r\n• religion 2\r\n## Spell Schools\r\n• fire 4\r\nFeats\r\n- weapon specialist: dagger\r\n- armour training\r\nFlaws: social circle; code of honour\r\nEquipment: dagger, 2 pistols, +2 chainmail`,
    '[b]Wat Tyler[/b]\nHuman (advantage on Stealth)\nHTP MAN SPE\n14 10 12\n1h 12 strategy 3 spot 5 stealth 9 nobility 2 fire and light 4\nFeats: Weapon Specialist (knife), Armour Training\nFlaws: Social Circle, Code Of Honour\nWeapons: dagger, pistol x2\nArmor: chain mail 2',
    'Name: Wat Tyler\nRace: Human (Stealth)\nHTP 14 / MAN 10 / SPE 12\nSkills\n| 1 Handed Weapons | 12 |\n| Combat Strategy | 3 |\n| Listen / Spot | 5 |\nStealth 9 (18 points)\nReligion & Nobility 2\nFire & Light 4\nFeats: Weapon Specialist (Dagger), Armour Training\nFlaws: Social Circle, Code of Honour\nWeapons: Dagger, Pistol, Pistol\nArmour: Chainmail +2',
  ])('reads as the clean one does: %#', (pasted) => {
    const { hero, unplaced } = read(pasted);
    expect([hero.name, linesOf(hero)]).toEqual(['Wat Tyler', linesOf(read(CLEAN).hero)]);
    expect(unplaced.filter((line) => !line.includes('CHARACTER SHEET'))).toEqual([]);
  });

  it.each(characters.sampleHeroes)('$name survives both exports', (hero) => {
    for (const exported of [heroAsText(table, hero), heroAsJson(table, hero)]) {
      const again = readHero(table, exported);
      expect([heroAsText(table, again.hero), again.unplaced]).toEqual([heroAsText(table, hero), []]);
    }
  });

  it('keeps an item whose name starts like a heading', () => {
    expect(linesOf(read('Stealth 1\nWeapons: magic dagger, combat knife').hero).Weapons).toBe(
      'Magic dagger, Combat knife',
    );
  });

  it('names what it cannot place, and refuses what is no sheet', () => {
    expect(read('Stealth 4, Juggling 3\nRace: Elf\nArmour: barrel').unplaced).toEqual([
      expect.stringContaining('“Juggling” is no skill'),
      '“Elf” is not one of the eight races.',
      expect.stringContaining('“barrel” is no armour'),
    ]);
    expect(() => read('Once upon a time')).toThrow('no skill in that');
    expect(() => creation.checkSheet({ scores: {} })).toThrow(Refusal);
  });

  it('never fails in any other way', () => {
    const pieces = [...CLEAN.split(/(?<=[ \n])/), '(', ')', '-3', '9999', 'd0', '99d999', '\n', 'none', '+'];
    const pasted = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((some) => some.join(''));
    fc.assert(
      fc.property(pasted, (words) => orRefusal(() => read(words)) !== undefined),
      { numRuns: 500 },
    );
  });
});

describe('changing a character', () => {
  it('advancement costs what creation does, and flaws pay for no later feat', () => {
    const game = new RulesTable(lurps);
    const hero = game.hero(read('Name: Ann\nRace: Orc\nStealth 19, Search 11, HTP 12\nFlaws: Weak, Slow').hero);
    expect(advancement.unspent(game, hero)).toBe(2);
    advancement.award(game, hero, 20);
    const left = ['search', 'fire', 'HTP +5', 'Skill Specialist with Search'].map((what) => {
      buyAdvance(game, hero, what);
      return advancement.unspent(game, hero);
    });
    expect([left, game.pool('Ann').max, creation.breaches(game, hero)]).toEqual([[18, 17, 12, 2], 17, []]);
    expect(() => buyAdvance(game, hero, 'stealth')).toThrow('no rank 20');
    expect(() => buyAdvance(game, hero, 'rage')).toThrow('costs 10 points');
    expect(advancement.history(hero).at(-1)).toBe('Skill Specialist (Search): spent 10');
    expect(advancement.unspent(game, game.hero({ ...read(heroAsText(game, hero)).hero, name: 'Copy' }))).toBe(2);
  });

  it.each([
    ['stealth', '4', 'Stealth: none → 4'],
    ['maximum htp', '25', 'HTP: 18 → 25'],
    ['weapons', '+silver dagger', 'Weapons: Shortsword, Pistol → Shortsword, Pistol, Silver dagger'],
    ['weapons', '-pistol', 'Weapons: Shortsword, Pistol → Shortsword'],
    ['armour', '+3 full plate', 'Armour: Coat of Plates +2 → Full Plate +3'],
    ['gear', 'stow', 'Weapons, armour and gear: to hand → stowed'],
  ])('the GM sets %s to %s', (figure, value, said) => {
    const game = new RulesTable(lurps);
    expect(plain(characters.setFigure(game, game.hero('Maud'), figure, value))).toBe(said);
  });

  it('a GM’s foe takes figures on one line, its own attacks included', () => {
    const edit = (figures: string) => characters.editFoe(table, characters.foeBlanks[0], figures);
    const foe = edit(
      'HTP 30, Simple 11, fire 9, weapons: bite 2d6+1 piercing, armour: scales +2 (slashing, fire), kind: minion',
    );
    expect([foe.kind, linesOf(foe)]).toMatchObject([
      'minion',
      { HTP: '30', Schools: 'Fire & Light 9', Weapons: 'Bite 2d6+1 piercing', Armour: 'Scales +2 (slashing, fire)' },
    ]);
    expect(() => edit('very scary')).toThrow('could not be placed');
    for (const stock of characters.foes) expect(creation.checkSheet(stock.sheet)).toMatchObject(stock.sheet);
  });
});
