import { describe, expect, it } from 'vitest';
import { endFight } from '../../../src/rules/combat/fight.js';
import { openFights } from '../../../src/rules/state.js';
import { duel, labels, shown, Table } from './table.js';

const SHEET = 'Gunpowder 12, Bows 12, 1 Handed 12, Water 10';

function roundsToReload(weapon: string, settings = {}) {
  const table = duel(`${SHEET}\nWeapons: ${weapon}`, { settings });
  table.attack('', weapon === 'nock gun' ? [19, 1] : [19]);
  for (let rounds = 0; ; rounds++) {
    table.skipTo('Ann');
    try {
      table.spend('reload');
    } catch {
      return rounds;
    }
  }
}

describe('range', () => {
  it.each([
    ['pistol', 100, 9, 0, 35, 3],
    ['organ pistol', 20, 5, 2, 20, 8],
    ['musket', 200, 20, 1, 200, 10],
    ['nock gun', 30, 5, 1, 30, 6],
    ['rifle', 300, 29, 0, 90, 3],
    ['longbow', null, 19, 0, 60, 3],
    ['javelin', null, 20, 1, 45, 2],
  ])('%s', (weapon, most, near, nearPenalty, far, farPenalty) => {
    const preview = (feet: number) =>
      duel(SHEET).preview('Ann', 'attack', { target: 'Dummy', weapon, how: `${feet}ft` });
    const penalty = (feet: number) => Number(/Range -(\d+)/.exec(preview(feet))?.[1] ?? 0);
    expect([penalty(near), penalty(far)]).toEqual([nearPenalty, farPenalty]);
    if (most) expect(() => preview(most + 1)).toThrow(`${most} feet at most`);
  });

  it('takes squares, the campaign’s increment, and draws a weapon that reaches', () => {
    const table = duel(`${SHEET}\nWeapons: rapier, longbow`, { settings: { 'bow-increment': '30' } });
    expect(table.preview('Ann', 'attack', { target: 'Dummy', how: '12 squares' })).toMatch(/Longbow.*Range -2/);
  });
});

describe('reloading', () => {
  it('takes the weapon’s own time, or as the settings say', () => {
    const weapons = ['pistol', 'organ pistol', 'musket', 'nock gun', 'rifle', 'crossbow', 'longbow'];
    expect(weapons.map((weapon) => roundsToReload(weapon))).toEqual([1, 3, 1, 5, 3, 2, 0]);
    const settings = { 'gun-reload': 'two', 'crossbow-reload': '1' };
    expect(weapons.map((weapon) => roundsToReload(weapon, settings))).toEqual([1, 2, 2, 2, 2, 1, 0]);
  });

  it('is asked of a player, while a second gun is still loaded', () => {
    const table = duel(`${SHEET}\nWeapons: 2 pistols`);
    table.attack('', [19]);
    table.skipTo('Ann');
    expect(() => table.attack('', [])).toThrow('Pistol is empty, with 1 round of reloading to go');
    expect(shown(table.attack('', [19], 'pistol 2'))).toContain('Pistol 2: empty');
  });

  it('is done unasked by foes and by standing orders', () => {
    const table = duel(`${SHEET}\nWeapons: pistol`, { foes: 'musketeer' });
    table.attack('', [19], 'pistol', 'Musketeer');
    table.act('Musketeer', 'attack', { target: 'Ann' }, [19]);
    expect(table.preview('Ann', 'attack', { target: 'Musketeer', unasked: true })).toContain('Pistol: reloaded');
    table.next();
    expect(table.act('Musketeer', 'attack', { target: 'Ann' }).card.title).toBe('Musket: reloaded');
  });

  it('follows the shot of standing orders and of a group, who have no button for it', () => {
    const table = duel(`${SHEET}\nWeapons: rifle`, { foes: '2 musketeers' });
    const shot = table.act('Ann', 'attack', { target: 'Musketeer 1', unasked: true }, [19]);
    expect(shown(shot)).toContain('Rifle: empty, 2 rounds to reload');
    expect(shown(table.act('Musketeer', 'attack', { target: 'Ann' }, [19, 19]))).toContain('Musket: reloaded');
    table.next();
    expect(table.act('Musketeer', 'attack', { target: 'Ann' }, [19, 19]).card.title).toBe('Miss: 0 of 2 attacks land');
  });

  it('can use the action that a swift shot leaves', () => {
    const table = duel(`${SHEET}\nWeapons: pistol`);
    const shot = table.attack('', [19]);
    expect([labels(shot), table.up()]).toEqual([['Reload'], ['Dummy', 'Post']]);
    table.press(shot, 'Reload');
    table.skipTo('Ann');
    expect(shown(table.attack('then reload', [19]))).toContain('Pistol: reloaded');
  });

  it('one swift shot a round leaves the turn open', () => {
    const table = duel(`${SHEET}\nWeapons: 2 pistols`);
    expect([labels(table.attack('swift', [19])), table.up()]).toEqual([[], ['Ann']]);
    expect([labels(table.attack('swift', [19], 'pistol 2')), table.up()]).toEqual([[], ['Dummy', 'Post']]);
  });

  it('is over when the fight is', () => {
    const table = duel(`${SHEET}\nWeapons: rifle`);
    table.attack('', [19]);
    table.input(() => endFight(table, openFights(table.state)[0]));
    expect(() => table.spend('reload')).toThrow('nothing that needs reloading');
  });
});

describe('gunpowder', () => {
  it('misfires on a 20, keeps its charge, and takes an action to clear', () => {
    const table = duel(`${SHEET}\nWeapons: nock gun`);
    const result = table.attack('', [20]);
    expect([result.card.title, labels(result)]).toEqual(['Misfire: Dummy is untouched', ['Clear misfire']]);
    table.skipTo('Ann');
    expect(() => table.attack('', [])).toThrow('has misfired');
    table.spend('reload');
    table.skipTo('Ann');
    table.attack('', [5, 2, 5]);
    expect([table.lost(), table.lost('Ann')]).toEqual([10, 3]);
  });

  it('never misfires with the feat', () => {
    expect(shown(duel(`${SHEET}\nFeats: No Misfires`).attack('', [20], 'pistol'))).toMatch(/Fumble.*Pistol: empty/s);
  });

  it('wears out a flint in 20 shots, misfires included', () => {
    const table = new Table(`${SHEET}\nWeapons: pistol`);
    for (let shot = 1; shot < 20; shot++) table.attack('', [shot === 1 ? 20 : 19]);
    expect(shown(table.attack('', [19]))).toContain('The flint is blunt');
    expect(() => table.attack('', [])).toThrow('blunt flint');
    expect(table.spend('new flint').card.title).toBe('Pistol: a new flint');
    expect(table.attack('', [19]).card.title).toMatch(/^Miss/);
  });

  it('fouls a rifle in five shots, without refined powder', () => {
    const fire = (table: Table) => Array.from({ length: 6 }, () => table.attack('', [19], 'rifle'));
    const table = new Table(SHEET);
    expect(() => fire(table)).toThrow('is fouled');
    table.act('Ann', 'rest', { what: 'breather' });
    expect(table.attack('', [19]).card.title).toMatch(/^Miss/);
    expect(fire(new Table(`${SHEET}\nGear: refined powder`))).toHaveLength(6);
  });

  it('shares an organ pistol’s barrels among its cone', () => {
    const table = duel(SHEET);
    table.attack('', [5, 4], 'organ pistol', 'Dummy, Post');
    expect([table.lost(), table.lost('Post')]).toEqual([8, 4]);
  });

  it('is ruined by a drenching', () => {
    const table = duel(`${SHEET}\nWeapons: pistol`);
    table.cast('water 1', [20]);
    table.skipTo('Ann');
    expect(() => table.attack('', [])).toThrow('is empty');
  });
});
