import { expect, test } from 'vitest';
import { lemuria } from '../../../../src/rules/lemuria/index.js';
import { lurps } from '../../../../src/rules/lurps/index.js';
import { flagsOf } from '../../../../src/rules/sheets/flags.js';
import { readHero } from '../../../../src/rules/sheets/transfer.js';
import { cardText, RulesTable } from '../../../support/rules-table.js';
import { drafted, LEGAL_BLOCK, linesOf, set } from './support.js';

const MISTYPED = `${LEGAL_BLOCK.replace('Agility 2', 'Agility 1').replace('Sword,', 'sword d6+2,')}Lifeblood 12`;

function pasted(block = MISTYPED) {
  const table = new RulesTable(lemuria);
  return { table, draft: readHero(table, block).hero };
}

const bonusesOf = (table: RulesTable, hero) =>
  table.rules.creation.steps(table, hero).find(({ key }) => key === 'bonus')?.lines;

test.each([
  ['a menu', ({ table, draft }) => table.hero(drafted(table, { 'attributes.strength': '2' }, draft))],
  ['a form', ({ table, draft }) => table.hero(lemuria.creation.answer(table, draft, 'attributes', { strength: '2' }))],
  ['a GM', ({ table, draft }) => set(table, table.hero(draft).name, 'strength', '2')],
])('pasted Lifeblood 12 and d6+2 stay so when %s puts Strength 1 right to 2', (_, correct) => {
  const { table, draft } = pasted();
  correct({ table, draft });
  const hero = table.get('Tamsin');
  expect(cardText(lemuria.characters.sheet(table, hero))).toContain('Sword d6+2,');
  expect([table.pool('Tamsin').max, flagsOf(table, hero), bonusesOf(table, hero)]).toEqual([12, [], undefined]);
});

test('a pasted total that is too low, or that a trait explains, stays too', () => {
  const { table, draft } = pasted(`${LEGAL_BLOCK}Lifeblood 10\nHero Points 6`);
  const hero = drafted(table, { 'attributes.strength': '0' }, draft);
  const marked = lemuria.creation.answer(table, hero, 'traits', { traits: 'Sneaky, Marked by the Gods' });
  expect(linesOf(table, marked)).toMatchObject({ Lifeblood: '10', 'Hero Points': '6' });
  expect(bonusesOf(table, marked)).toBeUndefined();
});

test('a bonus that a GM gave, or that was written “+ Strength”, stays on top', () => {
  const { table, draft } = pasted(MISTYPED.replace('d6+2', 'd6+1 + Strength'));
  const hero = table.hero(draft);
  set(table, 'Tamsin', 'maximum lifeblood', '14');
  expect(linesOf(table, drafted(table, { 'attributes.strength': '2' }, hero))).toMatchObject({
    Lifeblood: '15',
    Weapons: 'Sword d6+1 + Strength, Dagger',
  });
});

test('a page lists every bonus, and clears each', () => {
  const { table, draft } = pasted(`${MISTYPED}\nHero Points 7\nXP 4\nNatural protection 1`);
  expect(bonusesOf(table, draft)).toEqual([
    'Lifeblood +1',
    'Hero Points +2',
    'Sword: d6+1 before Strength',
    'Protection +1 from no armour',
    '4 advancement points',
  ]);
  const cleared = ['lifeblood', 'points', 'weapon Sword', 'protection', 'advancementPoints'].reduce(
    (hero, key) => drafted(table, { 'bonus.clear': key }, hero),
    draft,
  );
  expect(lemuria.creation.breaches(table, cleared)).toEqual(['Attributes have 1 point left to spend.']);
  expect(bonusesOf(table, cleared)).toBeUndefined();
});

test('so does one in L.U.R.P.S., of the points that came with a sheet', () => {
  const table = new RulesTable(lurps);
  const { hero } = readHero(table, 'Wat\nStealth 5\nXP 40');
  expect(bonusesOf(table, hero)).toEqual(['40 points to spend']);
  expect(linesOf(table, drafted(table, { 'bonus.clear': 'points' }, hero))['Unspent points']).toBe('');
});
