import { describe, expect, it } from 'vitest';
import { duel, shown } from './table.js';

const SKILLS = 'Skills: 1 Handed 12, 2 Handed 12, Bows 12, Gunpowder 12';
const armed = (weapons: string, foe = '') => duel(`${SKILLS}\nWeapons: ${weapons}`, { foe });
const preview = (table: ReturnType<typeof duel>, how: string) =>
  table.preview('Ann', 'attack', { target: 'Dummy', how });

describe('a shield', () => {
  const SHIELDED = 'armour: coat of plates +2, shield +1';

  it('adds its plus to the best other armour', () => {
    const table = armed('Longsword', SHIELDED);
    expect(shown(table.attack('', [8, 3, 3, 3]))).toContain('9 slashing - 3 (Coat of Plates and Shield) = 6');
  });

  it('is ignored by a hand axe', () => {
    const table = armed('Hand axe', SHIELDED);
    expect(shown(table.attack('', [8, 5]))).toMatch(/5 slashing - 2 \(Coat of Plates\) = 3.*hooks the shield/s);
  });

  it.each([
    ['Dagger', 4],
    ['Longsword', 4],
    ['Longbow', 4],
    ['Rapier', 2],
    ['Bastard sword', 2],
  ])('after a blow with a %s, lets %i of 4 through', (weapon, lost) => {
    const table = duel(`${SKILLS}\nWeapons: ${weapon}\nArmour: Shield +2`, {
      foes: 'Dummy',
      foe: '1 Handed 12, weapons: lance',
    });
    table.attack('', [19]);
    table.act('Dummy', 'attack', { target: 'Ann' }, [8, 4]);
    expect(table.lost('Ann')).toBe(lost);
  });

  it('counts again once a weapon allows it', () => {
    const table = duel(`${SKILLS}\nWeapons: Dagger, Rapier\nArmour: Shield +2`);
    expect(shown(table.attack('', [19]))).toContain('shield does not count');
    table.skipTo('Ann');
    expect(shown(table.attack('', [19], 'rapier'))).toContain('shield counts again');
  });
});

describe('materials', () => {
  it.each(['Jenuflecton longbow', 'Longbow (Jenuflecton)'])('a %s takes no range penalty', (bow) => {
    expect(preview(armed('Longbow'), '100 ft')).toContain('Range');
    expect(preview(armed(bow), '100 ft')).not.toContain('Range');
  });

  it('Mythrul makes a weapon one weight lighter', () => {
    expect(preview(armed('Longsword'), 'extra attack')).toContain('10 SPE');
    expect(preview(armed('Mythrul longsword'), 'extra attack')).toContain('6 SPE');
  });

  it.each([
    ['Silver dagger', 'evil', 5],
    ['Cold iron dagger', 'fey', 5],
    ['Silver dagger', 'fey', 2],
    ['Silver dagger', '', 2],
  ])('a %s, with “%s”, deals %i of 5 through leather +3', (weapon, how, lost) => {
    const table = armed(weapon, 'armour: leather +3');
    table.attack(how, [8, 5]);
    expect(table.lost()).toBe(lost);
  });

  it('Orkillalchium makes a critical a plain hit', () => {
    const table = armed('Longsword', 'armour: Orkillalchium chainmail +1');
    table.attack('', [1, 1, 2, 3]);
    expect(table.lost()).toBe(6);
  });

  it('Red Forged Lead never misfires', () => {
    expect(armed('Pistol').attack('', [20]).card.title).toMatch(/^Misfire/);
    expect(armed('Pistol\nGear: Red forged lead bullets').attack('', [20]).card.title).toMatch(/^Fumble/);
  });
});
