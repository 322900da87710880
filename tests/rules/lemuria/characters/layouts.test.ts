import { describe, expect, test } from 'vitest';
import { lemuria } from '../../../../src/rules/lemuria/index.js';
import { readHero } from '../../../../src/rules/sheets/transfer.js';
import { RulesTable } from '../../../support/rules-table.js';
import { drafted, LEGAL_BLOCK, linesOf } from './support.js';

const table = new RulesTable(lemuria);
const SCORES = ['Strength', 'Agility', 'Mind', 'Appeal', 'Brawl', 'Melee', 'Ranged', 'Defence'];

function read(pasted: string) {
  const { hero, ...remarks } = readHero(table, pasted);
  const lines = linesOf(table, hero);
  return { hero, lines, scores: SCORES.map((name) => lines[name]).join(' '), ...remarks };
}

describe('a pasted hero', () => {
  test('laid out as in the rulebook, with names over figures', () => {
    const { hero, lines, scores, unplaced } = read(`BRAN OF OOMIS
      Bran left the salt marshes at twelve, and has sold his sword to every caravan master since then. Attributes Strength Agility
      1 2 (1)
      Mind Appeal
      1 0
      Combat Brawl Melee Ranged Defence
      1 2 0 1
      Careers Soldier Serving Wench Thief Hunter
      2 1 1 0
      Lifeblood: Hero Points:
      13 5
      Armour Weapons
      3 (Leather coat and boots) Sword d6+1 Knife d3+1
      Languages Spoken Written
      Lemurian, Cerulean Lemurian
      Traits Hard-to-Kill: Bran is built like an ox, and shrugs off what
      would fell another, as all his kin do. Swamp Tracker: He knows every reed.
      Flaws Poor Hearing: A bell once fell on him, and he has not been the same.`);
    expect([hero.name, scores, unplaced]).toEqual(['Bran of Oomis', '1 2 1 0 1 2 0 1', []]);
    expect(lines).toMatchObject({
      Origin: 'Oomis',
      Race: '',
      Careers: 'Soldier 2, Serving Wench 1, Thief 1, Hunter 0',
      Lifeblood: '13',
      Armour: 'Leather coat, Boots',
      Weapons: 'Sword, Knife',
      Languages: 'Lemurian, Cerulean, literate',
      Traits: expect.stringMatching(/^Hard-to-Kill \(Bran .* kin do\.\), Swamp Tracker \(He knows every reed\.\)$/),
      Flaws: expect.stringMatching(/^Poor Hearing \([^()]*\)$/),
    });
    expect(lemuria.creation.description(hero)).toMatch(/^Bran left .* since then\.$/);
  });

  test.each([
    'Str/Agi/Mind/App: 3/1/0/0\nBrawl/Melee/Ranged/Def: 1/2/0/1',
    'Attributes: 3 1 0 0\nCombat: 1, 2, 0, 1',
    '+3 Strength\n+1 Agility\n0 Mind\n0 Appeal\n1 Brawl, 2 Melee, 0 Ranged, 1 Defence',
    '💪 STR: 3 | 🏃 AGI: 1 | Mind 0 | Appeal 0\n⚔️ Brawl 1 | Melee 2 | Ranged 0 | Defence 1',
    '| Attribute | Value |\n|---|---|\n| Strength | 3 |\n| Agility | 1 |\n| Brawl | 1 |\n| Melee | 2 |\n| Defence | 1 |',
  ])('with its figures as %j', (figures) => {
    const { hero, scores, unplaced } = read(`🗡️ Mel (Axos Mountains)\n${figures}`);
    expect([hero.name, scores, unplaced]).toEqual(['Mel', '3 1 0 0 1 2 0 1', []]);
  });

  test.each([
    ['Careers: Priest of Dyr 2, Thief 1', { Careers: 'Priest 2, Thief 1', God: 'Dyr' }],
    ["| Career | Rank |\n| Priest (Sa'tel) | 1 |\n| Thief | 2 |", { Careers: 'Priest 1, Thief 2', God: 'Sa’Tel' }],
    ['Magician 0\nArcane Power: 10 (noon)', { 'Power returns': 'noon' }],
    ['From: Valgard', { Origin: 'Valgard' }],
    ["Weapons: Two daggers - d3, 3 knives (d3, range 10')", { Weapons: 'Two daggers (dagger), 3 knives (dagger)' }],
    ['Weapons: Axe (two-handed), Giant club', { Weapons: 'Axe (great axe), Giant club (great club, giant)' }],
    ['Gear: Great axe (d6+2), sling, furs', { Weapons: 'Great axe, Sling', Gear: 'furs' }],
    ['Languages: Lemurian (read/write), Ygddari (spoken only)', { Languages: 'Lemurian, Ygddari, literate' }],
  ])('with %j', (pasted, expected) => {
    const { lines, unplaced } = read(`Mel\nStrength 0\n${pasted}`);
    expect([lines, unplaced]).toMatchObject([expected, []]);
  });

  test('with a long background keeps its start, and says where it stopped', () => {
    const { hero, unplaced } = read(`${LEGAL_BLOCK}Background: ${'She ran far. '.repeat(100)}`);
    expect(lemuria.creation.description(hero)).toHaveLength(1000);
    expect(unplaced).toEqual([expect.stringContaining('it holds 1000 characters')]);
  });

  test('gains no Hero Points when a flaw pays for a trait that never cost any', () => {
    const { hero } = read(LEGAL_BLOCK.replace('Flaws: Untrustworthy', 'Hero Points 5'));
    const mended = drafted(table, { 'traits.flaws': 'Untrustworthy' }, hero);
    expect([linesOf(table, mended)['Hero Points'], lemuria.creation.breaches(table, mended)]).toEqual(['5', []]);
  });
});

describe('a pasted foe', () => {
  const foe = (figures: string, from = 'Rabble') => {
    const start = lemuria.characters.foes.find(({ name }) => name === from);
    if (!start) throw new Error(`No ${from}`);
    return linesOf(table, lemuria.characters.editFoe(table, start, figures));
  };

  test('with attacks of its own is a creature, of the size that its Lifeblood suggests', () => {
    const pasted = `Attributes Strength Agility Mind
      5 1 -2
      Combat Abilities Attack with 1 bite +4; d6 damage Attack with 2 claws +2 per attack; damage d6-1 (Attack with all 3 attacks +1) Defence: 2 Protection: 3 (horny hide & spines)
      Lifeblood: 22`;
    expect(foe(pasted)).toMatchObject({
      Size: 'Large',
      Mind: '-2',
      Defence: '2',
      Lifeblood: '22',
      'Natural protection': '3',
      Attacks: 'bite +4 d6, 2 claws +2 d6-1, all three +1 (bite, 2 claws)',
    });
  });

  test.each([
    ['Attack with 1 sting: +2; damage 2d6-1 + poison', 'sting +2 2d6-1 (poison)'],
    ['Attack with ‘mist’ +3; damage (special) Constrict +1; damage d3', 'mist +3, constrict +1 d3'],
    ['Enveloping attack –1; damage (special)', 'envelop -1 d6'],
    ['Attack with 2 talons +1; damage d6 (If both talons hit, it will carry you off)', '2 talons +1 d6 (carry-off)'],
    ['Attack: none', ''],
  ])('reads “%s”', (attack, read) => {
    expect(foe(`${attack} Lifeblood: 10`)).toMatchObject({ Attacks: read, Size: 'Medium' });
  });

  test('keeps its other careers when one rank is changed', () => {
    expect(foe('Pirate 4', 'Ballik Joram').Careers).toBe('Pirate 4, Thief 1');
    expect(foe('Careers: Pirate 4', 'Ballik Joram').Careers).toBe('Pirate 4');
  });
});

test('a draft asks for a god, an hour and a field of study, only of those who have one', () => {
  const calling = (hero: ReturnType<typeof drafted>) =>
    lemuria.creation.steps(table, hero).find(({ key }) => key === 'calling');
  expect(calling(drafted(table, { 'origin.origin': 'Zalut', 'careers.careers': ['Priest'] }))).toBeUndefined();
  const asked = drafted(table, {
    'origin.origin': 'Zalut',
    'careers.careers': ['Priest', 'Magician'],
    'ranks.rank0': '1',
    'traits.own': 'Learned',
  });
  expect(calling(asked)?.done).toBe(false);
  const chosen = drafted(table, { 'calling.god': 'Hadron', 'calling.hour': 'noon', 'calling.field': 'Law' }, asked);
  expect(linesOf(table, chosen)).toMatchObject({ God: 'Hadron', 'Power returns': 'noon', Traits: 'Learned (Law)' });
  expect(calling(chosen)?.done).toBe(true);
  expect(linesOf(table, drafted(table, { 'careers.careers': ['Thief'] }, chosen))).toMatchObject({
    God: '',
    'Power returns': '',
  });
});
