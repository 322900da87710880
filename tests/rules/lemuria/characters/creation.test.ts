import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { demonGod, lemuria } from '../../../../src/rules/lemuria/index.js';
import { sheetOf } from '../../../../src/rules/lemuria/sheet/schema.js';
import { heroAsJson, heroAsText, readHero } from '../../../../src/rules/sheets/transfer.js';
import { seededDice } from '../../../support/dice.js';
import { RulesTable } from '../../../support/rules-table.js';
import { drafted, LEGAL_BLOCK, linesOf } from './support.js';

describe('the rules of creation', () => {
  const table = new RulesTable(lemuria);
  const breaches = (from: string, to: string) =>
    lemuria.creation.breaches(table, readHero(table, LEGAL_BLOCK.replace(from, to)).hero);

  test('a legal hero breaks none', () => {
    expect(breaches('', '')).toEqual([]);
  });

  test.each([
    ['Strength 1', 'Strength 2', 'Attributes have 1 point too many.'],
    ['Melee 2', 'Melee 0', 'Combat abilities have 2 points left to spend.'],
    ['Strength 1, Agility 2', 'Strength -1, Agility 4', 'Agility starts at 3 at most.'],
    [
      'Brawl 0, Melee 2, Ranged 1, Defence 1',
      'Brawl -1, Melee 3, Ranged -1, Defence 3',
      'Only one of Brawl and Ranged may be below 0.',
    ],
    [', Beggar 0', '', 'A hero starts with 4 careers, not 3.'],
    ['Beggar', 'Falconer', 'The career Falconer is not in the rulebook.'],
    ['Beggar', 'Sky Pilot', 'Only Satarlans are Sky Pilots.'],
    ['Sneaky', 'Carouser', 'Carouser is not a trait of Malakut.'],
    ['Sneaky', 'Iron Gut (bad food)', 'The trait Iron Gut is not in the rulebook.'],
    ['Thief 2', 'Magician 2', 'Sorcery and alchemy call for 2 flaws, not 1.'],
    ['Flaws: Untrustworthy', 'Hero Points 5', 'Hero Points are 2 too high: extra traits cost 2.'],
    ['Sea Tongue', 'Sorceric', 'Languages and literacy take 1 pick too many.'],
    ['Boots', 'Boots, Greaves', 'Boots and Greaves cannot be worn together.'],
    ['Dagger', 'Moonfang 2d6', 'Moonfang has damage of its own, 2d6-1.'],
    ['Gear', 'Lifeblood 15\nGear', 'Lifeblood is 4 too high.'],
    ['Gear', 'XP 4\nGear', 'No award accounts for 4 advancement points.'],
  ])('%s as %s', (from, to, breach) => {
    expect(breaches(from, to)).toEqual([breach]);
  });

  test('an origin has its say in careers', () => {
    expect(breaches('Malakut', 'Axos Mountains')).toContain('A hero from Axos Mountains begins with Barbarian.');
    expect(breaches('Malakut', 'Satarla')).toContain('Nobody from Satarla has the career Beggar.');
    expect(breaches('Malakut', 'Zalut')).toContain(
      'A hero from Zalut has the career Magician, Priest, Alchemist or Slave.',
    );
  });
});

describe('the price of extra traits', () => {
  const TRAITS = ['Beast Friend', 'Jungle Tracker', 'Keen Eyesight', 'Keen Hearing', 'Keen Scent'];
  test.each([
    [lemuria, 1, [], '5', true],
    [lemuria, 2, [], '3', true],
    [lemuria, 3, ['Landlubber'], '3', true],
    [lemuria, 3, ['Landlubber', 'Illiterate'], '5', true],
    [lemuria, 2, ['Drunkard'], '3', true],
    [lemuria, 4, ['Landlubber', 'Illiterate'], '3', false],
    [demonGod, 3, ['Landlubber', 'Illiterate'], '3', true],
    [demonGod, 4, ['Landlubber'], '1', true],
    [demonGod, 4, [], '1', false],
  ])('case %#', (rules, count, flaws, heroPoints, legal) => {
    const table = new RulesTable(rules);
    const hero = drafted(table, {
      'origin.origin': 'Shamballah',
      'traits.own': TRAITS.slice(0, count),
      'traits.flaws': flaws,
    });
    const step = rules.creation.steps(table, hero).find(({ key }) => key === 'traits');
    expect([linesOf(table, hero)['Hero Points'], step.done]).toEqual([heroPoints, legal]);
  });

  test('a flaw owed for sorcery buys nothing', () => {
    const table = new RulesTable(lemuria);
    const choices = {
      'origin.origin': 'Zalut',
      'careers.careers': 'Magician',
      'ranks.rank0': '1',
      'traits.own': ['Learned', 'Night Sight'],
      'traits.flaws': 'Cravings',
    };
    expect(linesOf(table, drafted(table, choices))['Hero Points']).toBe('3');
  });

  test('a later change of the setting flags nobody', () => {
    const before = new RulesTable(demonGod);
    const choices = { 'origin.origin': 'Shamballah', 'traits.own': TRAITS.slice(0, 4), 'traits.flaws': 'Landlubber' };
    const hero = demonGod.creation.fillAtRandom(before, drafted(before, choices), seededDice(1));
    expect(demonGod.creation.breaches(new RulesTable(demonGod, { 'extra-traits': 'rulebook' }), hero)).toEqual([]);
  });
});

describe('the draft', () => {
  const table = new RulesTable(lemuria);
  const { creation } = lemuria;

  test('an origin brings its language and first career, and a weapon boon its weapon', () => {
    expect(linesOf(table, drafted(table, { 'origin.origin': 'Klaar Plains' }))).toMatchObject({
      Languages: 'Cerulean',
      Careers: 'Barbarian 0',
    });
    const archer = drafted(table, { 'origin.origin': 'Tyrus', 'traits.own': 'Tyr Longbow' });
    expect(linesOf(table, archer).Weapons).toBe('Tyr longbow');
    expect(linesOf(table, drafted(table, { 'origin.origin': 'Valgard' }, archer))).toMatchObject({
      Weapons: 'Tyr longbow',
      Traits: 'Tyr Longbow',
      Languages: 'Valgardish',
    });
    expect(linesOf(table, drafted(table, { 'traits.own': [] }, archer)).Weapons).toBe('');
  });

  test('what is typed survives a later choice from a menu', () => {
    const typed = creation.answer(table, creation.blank(table), 'arms', {
      weapons: 'Moonfang (axe)\nbow',
      gear: 'rope',
    });
    expect(linesOf(table, drafted(table, { 'arms.hand': ['Axe', 'Dagger'] }, typed)).Weapons).toBe(
      'Moonfang (axe), Bow, Dagger',
    );
  });

  test('filling the rest keeps what was chosen', () => {
    const start = drafted(table, {
      'attributes.mind': '3',
      'careers.careers': ['Sky Pilot', 'Magician'],
      'ranks.rank1': '3',
    });
    const hero = creation.fillAtRandom(table, start, seededDice(7));
    expect(linesOf(table, hero)).toMatchObject({
      Origin: 'Satarla',
      Mind: '3',
      Careers: expect.stringContaining('Magician 3'),
    });
    expect(creation.breaches(table, hero)).toEqual([]);
  });

  test('after any choices, every step fits Discord, and the hero survives its text export', () => {
    const taps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 4 })), {
      minLength: 5,
      maxLength: 25,
    });
    fc.assert(
      fc.property(fc.constantFrom(lemuria, demonGod), taps, (rules, picks) => {
        const here = new RulesTable(rules);
        let hero = drafted(here, { 'origin.origin': 'Urceb' }, { ...creation.blank(here), name: 'Ana' });
        for (const [stepAt, menuAt, indexes] of picks) {
          const steps = creation.steps(here, hero).filter(({ menus }) => menus.length > 0);
          const { key, menus, fields } = steps[stepAt % steps.length];
          const { key: menu, choices, between: [, most] = [1, 1] } = menus[menuAt % menus.length];
          expect(menus.length <= 4 && fields.length <= 5 && choices.length <= 25 && most <= choices.length).toBe(true);
          expect(choices.filter(({ chosen }) => chosen).length).toBeLessThanOrEqual(most);
          hero = creation.choose(here, hero, key, menu, [
            ...new Set(indexes.slice(0, most).map((index) => choices[index % choices.length].value)),
          ]);
        }
        const back = readHero(here, heroAsText(here, hero));
        expect([linesOf(here, back.hero), back.unplaced]).toEqual([linesOf(here, hero), []]);
      }),
      { numRuns: 60 },
    );
  });
});

test('random heroes are legal, and survive export and import in both forms', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(lemuria, demonGod),
      fc.integer(),
      fc.option(fc.constantFrom('Grooth', 'Haklaton', 'Morgaluth', 'Slorth')),
      (rules, seed, race) => {
        const table = new RulesTable(rules);
        const hero = rules.creation.fillAtRandom(
          table,
          drafted(table, race ? { 'origin.race': race } : {}),
          seededDice(seed),
        );
        expect(rules.creation.breaches(table, hero)).toEqual([]);
        expect(readHero(table, heroAsJson(table, hero)).hero).toEqual(hero);
        const { hero: back, unplaced } = readHero(table, heroAsText(table, hero));
        expect([back.name, sheetOf(back), unplaced]).toEqual([hero.name, sheetOf(hero), []]);
      },
    ),
    { numRuns: 300 },
  );
});
