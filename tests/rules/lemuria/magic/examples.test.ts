import { expect, it } from 'vitest';
import { DEMON_GOD, shown, tableOf } from '../play/table.js';
import { alchemist, cast, craft, mage, power, priest } from './casters.js';

function costOf(what: string, settings = {}, faces = [4, 4]) {
  const table = tableOf([mage({ adjust: { power: 7 } })], settings);
  cast(table, what, faces);
  return 20 - power(table);
}

it('12: the First Magnitude with two requirements', () => {
  const what = 'first magnitude, line of sight, obvious technique';
  expect([costOf(what), costOf(what, DEMON_GOD)]).toEqual([3, 4]);
});

it('13: the Second Magnitude with four requirements', () => {
  expect(costOf('second magnitude, special item, personal ordeal, lunar, ritual sacrifice', {}, [4, 4, 3, 4])).toBe(6);
});

it('14: the Third Magnitude with two requirements', () => {
  const what = 'third magnitude, the stars are right, ritual sacrifice';
  expect([costOf(what), costOf(what, { 'first-requirement': 'mandatory' })]).toEqual([13, 14]);
});

it('15: a Tough spell in the god’s domain', () => {
  const table = tableOf([priest({ god: 'Zaggath' })]);
  expect(shown(cast(table, 'second magnitude tough domain', [3, 4, 5], undefined, 'Priest'))).toContain(
    'Success: the spell works\nSecond Magnitude, for 1 channelled spell\nDice: 3, 4, 5\n' +
      'Mind 1 + Priest 2, Tough -3, boon die (Zaggath’s domain)\nTotal 9 against 9',
  );
  const inTemple = cast(table, 'second magnitude tough domain own temple', [3, 4, 5], undefined, 'Priest');
  expect(shown(inTemple)).toContain('Total 10 against 9');
});

it('16: a Common preparation with no laboratory needs 9', () => {
  const title = (faces: number[]) =>
    craft(tableOf([alchemist(1)]), 'common potion no laboratory', faces, 'insect repellent').card.title;
  expect([title([4, 4]), title([4, 5])]).toEqual([
    'Failure: Insect repellent is ruined',
    'Success: Insect repellent is made',
  ]);
});

it('17: the first of a Unique sword’s two stages', () => {
  const result = craft(tableOf([alchemist(3, 3)]), 'unique sword', [3, 4]);
  expect(result.card.title).toBe('Success: Unique sword is a stage nearer');
  expect(shown(result)).toContain('Mind 3 + Alchemist 3, Demanding -4\nTotal 9 against 9\nStage 1 of 2');
});

it('18: Unique work takes an Alchemist of rank 2 four stages', () => {
  expect(tableOf([alchemist(2)]).preview('Al', 'craft', { what: 'unique device' })).toMatch(/^Stage 1 of 4;/);
});
