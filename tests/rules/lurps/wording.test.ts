import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { duel, shown, Table } from './table.js';

const SHEET = '1 Handed 12, 2 Handed 12, Gunpowder 12, Bows 12, Stealth 9, Spot 8, Fire 14, Shadow 9, Abjuration 10';

describe('the words of an attack', () => {
  const preview = (weapon: string, how: string) =>
    duel(SHEET).preview('Ann', 'attack', { target: 'Dummy', weapon, how });

  it.each(['range 30', 'at range 30 ft', 'distance: 30 feet', '30 ft away', 'range 6 squares', '30 ft range'])(
    '“%s” is 30 feet',
    (how) => expect(preview('pistol', how)).toContain('Range -3'),
  );

  it('still ignores a range, and asks for a figure in place of a band', () => {
    expect(preview('pistol', 'ignore range 30 ft')).toContain('6 SPE');
    expect(() => preview('pistol', 'long range')).toThrow('in feet or squares');
  });

  it.each(['+1d6', '+ d6', '2d6+1', '2d8'])('refuses “%s”, which would not do what it says', (how) => {
    expect(() => preview('longsword', how)).toThrow('whole damage in d6s');
  });

  it('takes the GM’s dice, and says when they replace the weapon’s', () => {
    expect(shown(duel(SHEET).attack('d6', [5, 3], 'grenade'))).toMatch(/→ 3 fire(?!.*as typed)/s);
    expect(shown(duel(SHEET).attack('4d6 +1', [12, 1, 2, 3, 4], 'longsword'))).toMatch(/→ 10 slashing.*as typed/s);
  });

  it('takes the one grip that a weapon has', () => {
    expect(preview('longsword', 'two handed')).toContain('2 Handed Weapons 12');
    expect(() => preview('longsword', '1h')).toThrow('cannot be used one-handed');
  });

  it('suggests feet for a bare number, and then only what the weapon can do', () => {
    const table = duel(`${SHEET}\nWeapons: pistol`);
    const { action } = table.action('Ann', 'attack', { target: 'Dummy', how: '30' });
    const suggested = lurps.play.complete(table, table.get('Ann'), action, 'how');
    expect(suggested[0]).toBe('30 ft');
    expect(suggested).toContain('30 ft ignore range');
    expect(suggested).not.toContain('30 ft braced');
  });
});

describe('other words', () => {
  it.each([
    ['roll', 'sneak', 'Stealth 9'],
    ['roll', 'perception', 'Listen / Spot 8'],
    ['spend', 'move an extra 2 spaces', '3 SPE'],
    ['spend', '15 feet', '6 SPE'],
    ['spend', 'shield bash medium enemy', '6 SPE'],
    ['spend', 'jump over a large enemy', '10 SPE'],
    ['spend', 'catch large', '15 SPE'],
    ['rest', 'interrupted long rest', '50%'],
    ['cast', 'fire level 3', '6 MAN'],
  ] as const)('/%s %s', (verb, what, preview) => {
    expect(new Table(SHEET).preview('Ann', verb, { what })).toContain(preview);
  });

  it('a spell’s preview says what it will do to its target', () => {
    const preview = (what: string, target: string) => duel(SHEET).preview('Ann', 'cast', { what, target });
    expect(preview('illusion 2', 'Dummy')).toMatch(/ · 2d6 shadow damage$/);
    expect(preview('heal 2', 'Ann')).toMatch(/^3 MAN, Abjuration.* · heals 2d6$/);
  });

  it('Abjuration harms only when told to', () => {
    const [spared, harmed] = [duel(SHEET), duel(SHEET)];
    spared.cast('healing 2', [5]);
    harmed.cast('abjuration 2 damage', [5, 3, 4]);
    expect([spared.lost(), harmed.lost()]).toEqual([0, 7]);
  });
});

describe('a result', () => {
  it('gives each of several attacks its outcome, target, roll and damage', () => {
    const result = duel(SHEET).attack('2 extra attacks 20 ft', [3, 4, 15, 11, 5], 'repeating crossbow');
    expect(shown(result)).toContain(
      [
        'Hit on Dummy: rolled 3 + 1 penalty = 4',
        'Damage: d6 (4) → 4 piercing',
        'Miss against Dummy: rolled 15 + 1 penalty = 16',
        'Half-success on Dummy: rolled 11 + 1 penalty = 12',
        'Damage: d6 (5), halved → 3 piercing',
      ].join('\n'),
    );
  });

  it('shows no damage for a searing that only wakes its patient', () => {
    const table = new Table(SHEET);
    table.add('Bo', 'Stealth 5');
    table.adjust('Bo', -10);
    expect(shown(table.cast('cauterize', [5, 6], 'Bo'))).not.toContain('Damage');
  });

  it.each([
    [4, [['Burning', 2, 1]]],
    [1, []],
  ])('corrected to a milder burn keeps only what is left of %i rounds', (rounds, left) => {
    const table = duel(SHEET);
    const result = table.cast('fire 1', [2, 3, rounds]);
    table.again();
    table.again();
    table.correct(result, -3);
    expect(table.conditions()).toEqual(left);
  });
});
