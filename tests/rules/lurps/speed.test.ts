import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { duel, labels } from './table.js';

const SHEET = '1 Handed 12, 2 Handed 12, Bows 12';

function cost(weapon: string, how: string, faces: number[], options = {}) {
  const table = duel(SHEET, options);
  table.attack(how, faces, weapon);
  return table.lost('Ann', 'SPE');
}

describe('extra attacks', () => {
  it.each([
    ['lance', 'extra attack', 2, 3],
    ['rapier', 'extra attack', 2, 6],
    ['longsword', 'extra attack', 2, 10],
    ['lance', '2 extra attacks', 3, 10],
    ['rapier', 'two extra attacks', 3, 15],
  ])('%s, %s', (weapon, how, attacks, price) => expect(cost(weapon, how, Array(attacks).fill(19))).toBe(price));

  it('go by the campaign’s weights', () => {
    expect(cost('rapier', 'extra', [19, 19], { settings: { 'light-weapon': '12' } })).toBe(3);
    expect(cost('longsword', 'extra', [19, 19], { settings: { 'medium-weapon': '18' } })).toBe(6);
  });

  it('are refused when heavy, unloaded or unaffordable', () => {
    expect(() => cost('longsword', '2 extra', [])).toThrow('allows one extra attack');
    expect(() => cost('crossbow', 'extra', [])).toThrow('reloaded between shots');
    expect(() => duel(`${SHEET}, SPE 5`).attack('extra', [], 'rapier')).toThrow('costs 6 SPE, and Ann has 5');
  });

  it('are offered after the turn has passed, the second for the difference', () => {
    const table = duel(SHEET);
    const result = table.attack('', [19], 'lance');
    table.press(result, 'Extra attack (3 SPE)', [5, 4]);
    table.press(result, 'Extra attack (7 SPE)', [5, 2]);
    expect([table.lost(), table.lost('Ann', 'SPE'), labels(result)]).toEqual([6, 10, []]);
    expect(table.told()).toEqual(['Ann: Extra attack (7 SPE). Hit: 2 of 3 attacks land, 6 damage.']);
  });

  it('stay on offer through a pause', () => {
    const table = duel(SHEET);
    const result = table.attack('', [19], 'lance');
    table.input(() => Object.assign(table.state.fights.get(result.fightId), { paused: 'gm' }));
    expect(labels(result)).toEqual(['Extra attack (3 SPE)']);
  });

  it('go to anyone through /spend', () => {
    const table = duel(SHEET);
    table.attack('', [19], 'lance');
    table.spend('extra attack', [5, 4], 'Post');
    expect([table.lost('Post'), table.lost('Ann', 'SPE')]).toEqual([4, 3]);
  });

  it('need a feat when the weapon is used through Simple', () => {
    expect(labels(duel('Simple 9').attack('', [19], 'dagger'))).toEqual([]);
    expect(() => duel('Simple 9').attack('charge', [], 'staff')).toThrow('without a feat');
    const specialist = duel('Simple 9\nFeats: Weapon Specialist (dagger)');
    expect(labels(specialist.attack('', [19], 'dagger'))).toEqual(['Extra attack (3 SPE)']);
  });
});

describe('other moves that take effect', () => {
  it('a charge costs 10, must still hit, and deals full damage', () => {
    const table = duel(`${SHEET}\nWeapons: longsword`);
    table.spend('charge', [11], 'Dummy');
    table.skipTo('Ann');
    table.attack('charge', [13]);
    expect([table.lost(), table.lost('Ann', 'SPE')]).toEqual([18, 20]);
    expect([cost('sabre', 'charge', [5])]).toEqual([0]);
    expect(() => cost('longbow', 'charge', [])).toThrow('needs a melee weapon');
  });

  it.each([
    ['40 ft', {}, 3],
    ['60 ft', {}, 6],
    ['80 ft', {}, 6],
    ['100 ft', {}, 10],
    ['60 ft', { 'light-range': '3' }, 3],
    ['100 ft', { 'medium-range': '6' }, 6],
  ])('ignoring the range at %s under %j costs %i', (how, settings, price) => {
    const table = duel(SHEET, { settings });
    table.press(table.attack(how, [11], 'longbow'), `Ignore range (${price} SPE)`, [2, 2]);
    expect([table.lost(), table.lost('Ann', 'SPE')]).toEqual([4, price]);
  });

  it('a light weapon ignores armour for 3', () => {
    const foe = 'armour: full plate +3';
    const table = duel(SHEET, { foe });
    table.press(table.attack('', [5, 4], 'lance'), 'Ignore armour (3 SPE)');
    expect([table.lost(), table.lost('Ann', 'SPE')]).toEqual([4, 3]);
    expect(labels(duel(SHEET, { foe }).attack('', [5, 4, 4], 'rapier'))).toEqual(['Extra attack (6 SPE)']);
    expect(() => cost('rapier', 'ignore armour', [])).toThrow('Only a light weapon');
  });

  it('ignoring is paid for only when it makes a difference', () => {
    expect([cost('lance', 'ignore armour', [5, 4]), cost('longbow', '40ft ignore range', [3, 1, 1])]).toEqual([0, 0]);
  });
});

describe('moves that are announced', () => {
  it.each([
    [1, ['move 5 feet', 'catch small', 'lethal throw', 'hide object', 'deploy trap', 'apply poison']],
    [3, ['move 2 spaces', 'dodge trap', 'reduce damage', 'move through light', 'shield bash small']],
    [6, ['move 15ft', 'catch medium', 'jump over medium', 'shield bash medium']],
    [10, ['move 20 feet', 'move through large', 'shield bash large']],
    [15, ['move 25 feet', 'catch large', 'snatch arrow', 'climb wall']],
    [4, ['4 spe']],
  ])('cost %i: %j', (price, moves) => {
    for (const what of moves) {
      const table = duel(SHEET);
      table.spend(what);
      expect([what, table.lost('Ann', 'SPE'), table.up()]).toEqual([what, price, ['Ann']]);
    }
  });

  it('cannot be made while held in place', () => {
    const table = duel(SHEET);
    table.get('Ann').conditions = lurps.play.conditions.filter(({ name }) => name === 'Held in place');
    expect(() => table.spend('move 5 feet')).toThrow('held in place');
    expect(() => table.attack('charge', [], 'lance')).toThrow('held in place');
  });
});
