import { describe, expect, it } from 'vitest';
import { leaveFight } from '../../../../src/rules/combat/roster.js';
import { DEMON_GOD, fightOf, hero, life, refusal, shown, stateOf, tableOf, villain } from './table.js';

const doc = hero('Doc', { mind: 1 }, {}, { Physician: 2, Alchemist: 1 });

function hurt(damage: number, settings = {}, belongings = {}) {
  const table = tableOf([hero('Ann', {}, belongings), doc], settings);
  table.adjust('Ann', -damage);
  return table;
}
type Table = ReturnType<typeof hurt>;

function rested(table: Table, what = 'short', faces: number[] = []) {
  table.act('Ann', 'rest', { what }, faces);
  return life(table, 'Ann');
}
const tend = (table: Table, faces: number[] = [], how = '') => table.act('Doc', 'heal', { target: 'Ann', how }, faces);

describe('a short rest', () => {
  it('gives back half of what was lost since the last, once', () => {
    const table = hurt(7);
    expect([rested(table), rested(table)]).toEqual([6, 6]);
    table.adjust('Ann', -4);
    expect(rested(table)).toBe(4);
  });

  it('counts a new wound in full after the old ones have healed', () => {
    const table = hurt(8);
    rested(table);
    table.adjust('Ann', 9);
    table.adjust('Ann', -4);
    expect(rested(table)).toBe(8);
  });

  it('heals the same before or after treatment', () => {
    const table = hurt(8);
    tend(table);
    expect(rested(table)).toBe(8);
  });

  it('gives 1 more for Quick Recovery, and nothing for Poor Recovery', () => {
    const quick = hurt(6, {}, { traits: ['Quick Recovery'] });
    expect([rested(quick), rested(quick)]).toEqual([8, 8]);
    const poor = hurt(6, {}, { flaws: ['Poor Recovery'] });
    tend(poor);
    expect([rested(poor), rested(poor, '9 days')]).toEqual([6, 6]);
    tend(poor);
    expect(life(poor, 'Ann')).toBe(8);
  });

  it('wakes the unconscious, but does nothing below 0 or in a fight', () => {
    expect([rested(hurt(10)), rested(hurt(12))]).toEqual([5, -2]);
    expect(refusal(() => rested(fightOf([hero('Ann')], 'rabble')))).toMatch(/in a fight/);
  });

  it.each([
    [{}, 6],
    [DEMON_GOD, 8],
  ])('heals all Brawl damage only with that setting', (settings, expected) => {
    const table = fightOf([hero('Ann')], villain('Zor', { agility: 1, strength: 2 }), settings);
    table.act('Zor', 'attack', { target: 'Ann', weapon: 'fist' }, [5, 5, 2]);
    table.adjust('Ann', -4);
    table.input(() => leaveFight(table, table.get('Ann')));
    expect(rested(table)).toBe(expected);
  });
});

describe('days of rest', () => {
  it('begin with a short rest, and give 1 a day, or 2 when the physician makes the roll', () => {
    expect(rested(hurt(8, DEMON_GOD), '2 days')).toBe(8);
    expect(rested(hurt(8), '2 days untended')).toBe(8);
    expect(rested(hurt(8), '2 days', [3, 3, 2, 3])).toBe(9);
  });

  it('give the stable 1 a day, and the dying nothing', () => {
    const table = hurt(12, DEMON_GOD);
    expect(rested(table, 'day')).toBe(-2);
    tend(table, [4, 4]);
    expect([rested(table, 'day'), rested(table, 'day'), rested(table, 'day')]).toEqual([-1, 0, 1]);
  });

  it('are limited', () => expect(refusal(() => rested(hurt(1), '0 days'))).toMatch(/1 to 365/));
});

describe('treatment', () => {
  it('restores the rank, once for a set of wounds', () => {
    const table = hurt(6);
    expect(tend(table).card.title).toBe('Success: Ann regains 2');
    expect(refusal(() => tend(table))).toMatch(/had their treatment/);
    table.adjust('Ann', -1);
    tend(table, [], 'alchemist');
    expect(life(table, 'Ann')).toBe(6);
  });

  it('needs a roll by someone else in the campaign, and a failure uses the chance', () => {
    const table = hurt(6, DEMON_GOD);
    const result = tend(table, [2, 3]);
    expect(refusal(() => tend(table))).toMatch(/had their treatment/);
    table.press(result, 'Luck of the Gods', [3, 3]);
    expect(life(table, 'Ann')).toBe(6);
    table.adjust('Doc', -1);
    expect(refusal(() => table.preview('Doc', 'heal', { target: 'Doc' }))).toMatch(/someone else/);
  });

  it('is refused when it can do nothing', () => {
    expect(refusal(() => tend(hurt(0)))).toMatch(/no wounds/);
    expect(refusal(() => tend(hurt(20)))).toMatch(/past/);
    expect(refusal(() => tend(hurt(12), [], 'treat'))).toMatch(/stabilised first/);
    const table = hurt(0);
    table.adjust('Doc', -1);
    expect(refusal(() => table.preview('Ann', 'heal', { target: 'Doc' }))).toMatch(/rank in Physician/);
  });
});

describe('stabilising', () => {
  it('is -1 a point under harsh difficulty too, and a new wound undoes it', () => {
    const table = hurt(12, { difficulty: 'harsh' });
    expect(shown(tend(table, [4, 4]))).toContain('Mind 1 + Physician 2, Wounds -2');
    expect(stateOf(table, 'Ann')).toBe('stable');
    table.adjust('Ann', -1);
    expect(stateOf(table, 'Ann')).toBe('dying');
  });

  it('stands when the blow before it is made worse', () => {
    const table = fightOf([doc, hero('Ann', { agility: -1 })], villain('Zor', { agility: 1, strength: 6 }), {
      turns: 'strict',
    });
    const blow = table.act('Zor', 'attack', { target: 'Ann' }, [5, 5, 5]);
    tend(table, [5, 5]);
    table.press(blow, 'Mighty Success', [2]);
    expect([life(table, 'Ann'), stateOf(table, 'Ann')]).toEqual([-3, 'stable']);
  });

  it('does not give away a foe’s Lifeblood', () => {
    const table = fightOf([doc], villain('Zor'));
    table.adjust('Zor', -14);
    expect(table.preview('Doc', 'heal', { target: 'Zor' })).toBe('Mind 1 + Physician 2, Wounds');
    expect(shown(table.act('Doc', 'heal', { target: 'Zor' }, [6, 5]))).not.toMatch(/-4|Total/);
  });
});
