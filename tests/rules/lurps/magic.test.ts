import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { duel, shown, Table } from './table.js';

const SHEET = 'Fire 14, Water 14, Air 14, Shadow 14, Abjuration 14, 1 Handed 12';

function cast(what: string, faces: number[], foe = '') {
  const table = duel(SHEET, { foe });
  table.cast(what, faces);
  return table;
}

describe('free-form magic', () => {
  it.each([1, 3, 6, 10, 15].map((cost, below) => [below + 1, cost]))('rank %i costs %i', (rank, cost) => {
    const table = cast(`shadow ${rank}`, [13, ...Array(rank).fill(2)]);
    expect([table.lost(), table.lost('Ann', 'MAN'), table.up()]).toEqual([2 * rank, cost, ['Dummy', 'Post']]);
  });

  it('is paid for on a failure, and halved on a half-success', () => {
    expect(cast('fire rank 2', [15]).lost('Ann', 'MAN')).toBe(3);
    expect(cast('fire 2', [14, 4, 3]).lost()).toBe(4);
  });

  it.each([
    ['fire', 'Give one rank'],
    ['fire 6', 'Give one rank'],
    ['fire 2 rank 3', 'Give one rank'],
    ['earth 1', 'no rank in Earth & Nature'],
    ['adv', 'Name a school'],
    ['flamelance 35 ft', 'reaches 30 feet'],
    ['flamelance rank 3', 'its own rank'],
    ['cauterize', 'willing target'],
  ])('refuses %s', (what, why) => expect(() => cast(what, [])).toThrow(why));

  it('needs the Mana', () => {
    expect(() => duel('Fire 9, MAN 5').cast('fire 3', [])).toThrow('costs 6 MAN, and Ann has 5');
  });

  it('meets the armour of its type', () => {
    expect(cast('fire 1', [13, 5], 'armour: animal hide +3').lost()).toBe(2);
    expect(cast('air 1', [13, 5], 'armour: brigandine +3').lost()).toBe(2);
    expect(cast('shadow 1', [13, 5], 'armour: full plate +3').lost()).toBe(5);
    expect(cast('shadow 1', [13, 5], 'armour: ward +3 (magic)').lost()).toBe(2);
  });

  it('deals the maximum on a natural 1 in the other schools, and nothing more', () => {
    const table = cast('shadow 2', [1]);
    expect([table.lost(), table.conditions()]).toEqual([12, []]);
  });

  it('spares friends unless told, and heals them with Abjuration', () => {
    const table = new Table(SHEET);
    table.cast('fire 1', [13], 'Ann');
    expect(table.lost('Ann')).toBe(0);
    table.cast('fire 2 damage', [13, 6, 6], 'Ann');
    table.cast('abjuration 2', [13, 4, 3], 'Ann');
    expect(table.lost('Ann')).toBe(5);
    expect(cast('shadow 2 harmless', [5]).lost()).toBe(0);
    expect(shown(table.cast('air 1', [5, 4], null))).toContain('4 lightning');
  });

  it('strikes each target with one roll', () => {
    const table = duel(SHEET);
    table.cast('air 2', [5, 4, 3], 'all');
    expect([table.lost(), table.lost('Post')]).toEqual([7, 7]);
  });

  it('needs no roll at rank 1 from a School Specialist', () => {
    const sheet = `${SHEET}\nFeats: School Specialist (fire)`;
    expect(duel(sheet).cast('fire 1', [4]).card.title).toBe('Success: Fire & Light 1, 4 damage to Dummy');
    expect(duel(sheet).cast('gentle glow', [], null).card.title).toMatch(/^Success/);
    expect(duel(sheet).cast('fire 2', [19]).card.title).toMatch(/^Failure/);
    expect(duel(sheet).cast('water 1', [19]).card.title).toMatch(/^Failure/);
    expect(duel(sheet, { settings: { 'petty-rank': '2' } }).cast('fire 2', [4, 4]).card.title).toMatch(/^Success/);
  });
});

describe('the Fire table', () => {
  it.each([
    [[10, 2, 2], 4, []],
    [[9, 2, 2, 3], 4 + 3, [['Burning', 2, 1]]],
    [[4, 2, 2, 3], 4 + 9, [['Burning', 2, 3]]],
    [[1, 2], 12 + 6, [['Burning', 1, 3]]],
  ])('%j deals %i in all', (faces, total, conditions) => {
    const table = cast('fire 2', faces);
    expect(table.conditions()).toEqual(conditions);
    for (let round = 0; round < 5; round++) table.again();
    expect([table.lost(), table.conditions()]).toEqual([total, []]);
  });

  it('turns half on the caster on a 20', () => {
    const table = cast('fire 2', [20, 4, 3]);
    expect([table.lost(), table.lost('Ann')]).toEqual([0, 4]);
  });

  it('never swaps a fierce burn for a mild one', () => {
    const table = cast('fire 1', [4, 1, 6]);
    table.skipTo('Ann');
    table.cast('fire 1', [9, 1, 1]);
    expect(table.conditions()).toEqual([['Burning', 4, 3]]);
  });
});

describe('the Water table', () => {
  it('slows for a round, or holds for d6/2', () => {
    const slowed = cast('water 1', [9, 2]);
    expect(slowed.conditions()).toEqual([['Half speed', 0, undefined]]);
    slowed.again();
    slowed.next();
    expect(slowed.conditions()).toEqual([]);
    expect(cast('water 1', [4, 2, 5]).conditions()).toEqual([['Held in place', 2, undefined]]);
  });

  it('ignores armour against piercing or magic on a 1, and rolls its damage', () => {
    expect(cast('water 1 piercing', [13, 4], 'armour: full plate +3').lost()).toBe(1);
    expect(cast('water 1 piercing', [1, 4, 1], 'armour: full plate +3').lost()).toBe(4);
    expect(cast('water 1', [1, 4, 1], 'armour: ward +3 (magic)').lost()).toBe(4);
    expect(cast('water 1 crushing', [1, 4, 1], 'armour: chainmail +3').lost()).toBe(1);
  });

  it('drenches the caster on a 20, until a rest', () => {
    const table = new Table(SHEET);
    table.cast('water 1', [20], null);
    expect(table.conditions('Ann')).toEqual([['Drenched', null, undefined]]);
    table.act('Ann', 'rest', { what: 'short' });
    expect(table.conditions('Ann')).toEqual([]);
  });
});

describe('the named spells', () => {
  it.each([
    ['Flamelance', 3, false],
    ['Drakefire Belch', 3, false],
    ['Salamander Skin', 5, false],
    ['Perculiar Pyrotechnics', 2, false],
    ['Sun Sphere', 3, false],
    ['Critical Cauterizing', 2, true],
    ['Inferno Iron', 5, false],
    ['Gentle Glow', 1, false],
    ['Brilliant Branding', 1, false],
    ['Repulsion of Shadow', 8, true],
  ])('%s costs %i, and is swift: %s', (name, cost, isSwift) => {
    const table = duel(SHEET);
    table.cast(name, [19], null);
    expect([table.lost('Ann', 'MAN'), table.up().includes('Ann')]).toEqual([cost, isSwift]);
  });

  it('Flamelance and Drakefire Belch deal d6, or d6/2 to the partly caught', () => {
    expect(['flamelance', 'belch', 'belch partly'].map((what) => cast(what, [13, 5]).lost())).toEqual([5, 5, 3]);
  });

  it('Salamander Skin blocks fire up to rank 3, for the party', () => {
    const table = duel(SHEET, { foe: 'MAN 30, Fire 14' });
    table.cast('salamander skin', [5], null);
    expect([table.conditions('Ann'), table.conditions()]).toEqual([[['Salamander Skin', 10, undefined]], []]);
    table.act('Dummy', 'cast', { what: 'fire 3', target: 'Ann' }, [2, 1, 1, 1]);
    expect(table.lost('Ann')).toBe(0);
    table.act('Post', 'cast', { what: 'fire 4', target: 'Ann' }, [13, 1, 1, 1, 1]);
    expect(table.lost('Ann')).toBe(4);
  });

  it('Inferno Iron adds d6 fire to a weapon, which meets armour by itself', () => {
    const table = duel(SHEET, { foe: 'armour: animal hide +2' });
    table.cast('inferno iron', [5], null);
    table.skipTo('Ann');
    table.attack('', [5, 4, 5], 'lance');
    expect(table.lost()).toBe(7);
  });

  it('Critical Cauterizing sears for d6/2, stops bleeding, and gets the downed up', () => {
    const table = new Table(SHEET);
    table.add('Bea', 'Stealth 1\nArmour: animal hide +5').conditions = lurps.play.conditions.filter(({ name }) =>
      /Bleeding|Poisoned/.test(name),
    );
    table.cast('cauterize', [1, 5], 'Bea');
    expect([table.lost('Bea'), table.conditions('Bea')]).toEqual([3, []]);
    table.adjust('Bea', -50);
    table.cast('cauterize', [5, 6], 'Bea');
    table.cast('cauterize', [5, 6], 'Bea');
    expect(table.pool('Bea').current).toBe(1);
  });

  it('a spell on someone in the story touches no sheet', () => {
    const table = new Table(SHEET);
    table.act('Ann', 'cast', { what: 'cauterize', targetName: 'the carter' }, [5, 6]);
    expect([table.lost('Ann'), table.lost('Ann', 'MAN')]).toEqual([0, 2]);
  });

  it('Sun Sphere lasts five rounds past concentration, and Gentle Glow an hour', () => {
    const table = duel(SHEET);
    table.cast('sun sphere', [5], null);
    table.spend('stop concentrating');
    expect(table.conditions('Ann')).toEqual([['Sun Sphere, fading', 5, undefined]]);
    const idle = new Table(SHEET);
    idle.cast('gentle glow', [5], null);
    expect(idle.get('Ann').conditions).toMatchObject([{ name: 'Gentle Glow', untilHour: 1 }]);
  });
});
