import { describe, expect, it } from 'vitest';
import { duel, labels, shown, Table } from './table.js';

const ALL = '1 Handed 12, 2 Handed 11, Bows 12, Gunpowder 12';

function damage(weapon: string, how: string, faces: number[], foe = '', sheet = ALL, settings = {}) {
  const table = duel(sheet, { foe, settings });
  table.attack(how, faces, weapon);
  return table.lost();
}

describe('each weapon’s dice and type', () => {
  it.each([
    ['dagger', '', [4], '4 piercing'],
    ['dagger', 'thrown 30ft', [4], '4 piercing'],
    ['shortsword', '', [4, 3], '7 piercing'],
    ['rapier', '', [4, 3], '7 piercing'],
    ['scimitar', '', [4, 3], '7 slashing'],
    ['bastard sword', '', [4, 3], '7 slashing'],
    ['bastard sword', 'two handed', [4, 3, 2], '9 slashing'],
    ['hand axe', '', [4], '4 slashing'],
    ['cudgel', '', [4], '4 crushing'],
    ['morningstar', '1h', [4, 3], '7 piercing'],
    ['morningstar', '2h', [4, 3, 2], '9 crushing'],
    ['spear', '', [4], '4 piercing'],
    ['spear', 'thrown', [4, 3, 2], '9 piercing'],
    ['lance', '', [4], '4 piercing'],
    ['longsword', '', [4, 3, 2], '9 slashing'],
    ['tuck', '', [4, 3, 2], '9 piercing'],
    ['greataxe', '', [4, 3, 2], '9 slashing'],
    ['warhammer', '', [4, 3, 2], '9 crushing'],
    ['staff', '', [4, 3], '7 crushing'],
    ['pike', '', [4, 3], '7 piercing'],
    ['halberd', '', [4, 3], '7 slashing'],
    ['unarmed', '', [5], '3 crushing'],
    ['bayonet', '', [4], '4 piercing'],
    ['sling', '', [4], '4 crushing'],
    ['wrist crossbow', '', [4], '4 piercing'],
    ['repeating crossbow', '', [4], '4 piercing'],
    ['crossbow', '', [4, 3], '7 piercing'],
    ['longbow', '', [4, 3], '7 piercing'],
    ['javelin', '', [4, 3, 2], '9 piercing'],
    ['grenade', '2d6', [4, 3], '7 fire'],
    ['pistol', '', [4, 3], '7 piercing'],
    ['organ pistol', '', [4], '12 piercing'],
    ['organ pistol', '2 shots', [4], '8 piercing'],
    ['musket', '', [4, 3], '7 piercing'],
    ['nock gun', '', [4, 1], '20 piercing'],
    ['rifle', '', [4, 3], '7 piercing'],
  ])('%s %s', (weapon, how, dice, dealt) => {
    const table = duel(ALL);
    expect(shown(table.attack(how, [4, ...dice], weapon))).toContain(`→ ${dealt}`);
    expect(table.lost()).toBe(Number.parseInt(dealt, 10));
  });

  it('follows the settings', () => {
    expect(damage('longbow', '', [4, 6, 6, 6], '', ALL, { 'longbow-damage': '3d6' })).toBe(18);
    expect(damage('unarmed', '', [4, 5], '', ALL, { halves: 'down' })).toBe(2);
    expect(damage('rapier', '', [12, 4, 4], '', ALL, { 'half-success': '25' })).toBe(2);
    expect(damage('dagger', '', [1], '', ALL, { 'critical-bonus': 'damage' })).toBe(8);
    expect(damage('dagger', '', [2, 1], '', ALL, { 'critical-bonus': 'damage' })).toBe(1);
  });
});

describe('an attack', () => {
  it('uses the highest skill that fits, and needs one', () => {
    const preview = (sheet: string, weapon: string) =>
      duel(sheet).preview('Ann', 'attack', { target: 'Dummy', weapon });
    expect(preview('1 Handed 4', 'dagger')).toContain('Simple/Thrown/Unarmed 5');
    expect(preview('1 Handed 9', 'mace')).toContain('1 Handed Weapons 9');
    expect(preview('Stealth 1', 'crossbow')).toContain('Simple/Thrown/Unarmed 5');
    expect(preview('1 Handed 9, 2 Handed 9', 'morningstar')).toContain('two-handed');
    expect(() => preview('Stealth 1', 'rapier')).toThrow('no rank in 1 Handed Weapons');
    expect(duel(ALL).preview('Ann', 'attack', { target: 'Dummy', how: 'hand axe thrown' })).toContain('Unarmed 5');
  });

  it('deals half, rounded up, on a half-success, before armour', () => {
    expect(damage('rapier', '', [12, 4, 3])).toBe(4);
    expect(damage('rapier', '', [12, 4, 3], 'armour: leather tunic +1')).toBe(3);
    expect(damage('rapier', '', [13])).toBe(0);
  });

  it.each([
    ['rapier', '', [1], 12],
    ['rapier', '-15', [1], 12],
    ['rapier', '', [2, 1, 1], 2],
    ['dagger', '', [3], 6],
    ['dagger', '', [4, 1], 1],
    ['dagger', '-10', [3], 0],
    ['dagger', '-9', [3, 2], 1],
    ['shortsword', '', [2], 12],
    ['hand axe', '', [2], 6],
    ['greataxe', '', [2], 18],
    ['staff', '', [1, 1, 1], 2],
    ['spear', '', [1, 1], 1],
    ['spear', 'thrown', [1], 18],
    ['unarmed', '', [1, 1], 1],
    ['knuckle dusters', '', [1], 3],
  ])('criticals: %s %s %j deals %i', (weapon, how, faces, dealt) => expect(damage(weapon, how, faces)).toBe(dealt));

  it('fumbles on a 20, but never with a shortsword', () => {
    expect(shown(duel(ALL).attack('+9', [20], 'rapier'))).toMatch(/Fumble: Dummy is untouched.*The GM says/s);
    expect(duel(ALL).attack('+9', [20], 'shortsword').card.title).toMatch(/^Miss/);
  });

  it.each([
    ['Cloth +3', []],
    ['Leather Tunic +3', ['piercing']],
    ['Animal Hide +3', ['fire']],
    ['Coat of Plates +3', ['slashing']],
    ['Chainmail +3', ['crushing']],
    ['Brigandine +3', ['lightning']],
    ['Half-Plate +3', ['slashing', 'crushing']],
    ['Full Plate +3', ['piercing', 'slashing']],
  ])('%s stops %j', (armour, stopped) => {
    const types = ['piercing', 'slashing', 'crushing', 'fire', 'lightning'];
    const dealt = types.map((type) => damage('lance', type, [5, 5], `armour: ${armour}`));
    expect(dealt).toEqual(types.map((type) => (stopped.includes(type as never) ? 2 : 5)));
  });

  it('meets only the best piece, and never heals', () => {
    expect(damage('lance', '', [5, 5], 'armour: leather +1, full plate +2')).toBe(3);
    expect(damage('lance', '', [5, 1], 'armour: full plate +4')).toBe(0);
  });

  it('outside a fight, rolls against the armour given', () => {
    const table = new Table(ALL);
    expect(table.attack('armour 2', [5, 4, 3], 'pistol', 'the door').card.title).toBe('Hit: 5 damage to the door');
    expect(table.attack('', [13], 'pistol', 'the door').card.title).toBe('Miss: the door is untouched');
  });

  it('is one input for a group of minions', () => {
    const table = duel(ALL, { foes: '3 bandits' });
    table.next();
    const result = table.act('Bandit', 'attack', { target: 'Ann' }, [5, 4, 8, 5, 15]);
    expect([result.card.title, table.lost('Ann'), labels(result)]).toEqual([
      'Hit: 2 of 3 attacks land, 7 damage',
      7,
      [],
    ]);
  });
});

describe('a weapon’s own rule', () => {
  it('shortsword: whichever type gets through better', () => {
    const dealt = ['leather +3', 'coat of plates +3', 'full plate +3'].map((armour) =>
      damage('shortsword', '', [5, 4, 3], `armour: ${armour}`),
    );
    expect(dealt).toEqual([7, 7, 4]);
  });

  it('sabre: full damage mounted or charging, and otherwise no SPE moves', () => {
    expect([damage('sabre', 'mounted', [5]), damage('sabre', 'charging', [5])]).toEqual([12, 12]);
    expect(labels(duel(ALL).attack('', [5, 1, 1], 'sabre'))).toEqual([]);
    expect(() => damage('sabre', 'extra attack', [])).toThrow('only when mounted or charging');
    const table = duel(ALL);
    table.spend('mount');
    expect(labels(table.attack('', [5], 'sabre'))).toEqual(['Extra attack (6 SPE)']);
  });

  it('mace: trades skill for damage', () => {
    expect([damage('mace', 'trade 4', [7, 2]), damage('mace', 'trade 4', [9])]).toEqual([6, 0]);
    expect(() => damage('mace', 'trade 12', [])).toThrow('0 to 11');
    expect(() => damage('mace', 'trade 1', [], '', 'Stealth 1')).toThrow('no SPE or special moves');
    expect(() => damage('lance', 'trade 1', [])).toThrow('Only a mace');
  });

  it('estoc: ignores armour from the flank', () => {
    const dealt = ['flank', ''].map((how) => damage('estoc', how, [5, 2, 2, 2], 'armour: full plate +3'));
    expect(dealt).toEqual([6, 3]);
    expect(damage('longsword', 'flank', [5, 2, 2, 2], 'armour: full plate +3')).toBe(3);
  });

  it('pike: triple damage when braced against a rider', () => {
    expect(damage('pike', 'braced rider', [5, 4, 3])).toBe(21);
    expect(() => damage('pike', 'braced', [])).toThrow('only against a rider');
    const table = duel(ALL);
    table.act('Dummy', 'spend', { what: 'mount' });
    expect(shown(table.attack('braced', [5, 1, 1], 'halberd'))).toMatch(/6 damage.*one square further/s);
  });

  it('rapier: one attack of opportunity between turns, at a disadvantage', () => {
    const table = duel(ALL);
    table.next();
    expect(table.attack('opportunity', [3, 15], 'rapier').card.title).toMatch(/^Miss/);
    expect(() => table.attack('opportunity', [], 'rapier')).toThrow('has had an attack of opportunity');
    table.skipTo('Ann');
    table.attack('opportunity', [3, 4, 1, 1], 'rapier');
    expect(table.up()).toEqual(['Ann']);
    expect(() => damage('lance', 'opportunity', [])).toThrow('needs a rapier');
    expect(damage('lance', 'opportunity', [3, 4, 2], '', `${ALL}\nFeats: Attack of Opportunity`)).toBe(2);
  });

  it.each([
    ['bastard sword', 'Dummy, Post', 'one target a turn'],
    ['estoc', 'Dummy, Post', 'one target a turn'],
    ['greataxe', 'Dummy', 'a new target for each blow'],
  ])('%s cannot strike %s twice', (weapon, target, why) => {
    expect(() => duel(ALL).attack('extra attack', [], weapon, target)).toThrow(why);
  });

  it('greataxe: its extra attack is offered against someone new', () => {
    expect(
      duel(ALL)
        .attack('', [15], 'greataxe')
        .offers.map(({ detail }) => detail),
    ).toEqual(['Post']);
  });

  it('bayonet: comes with a musket, and takes no speciality', () => {
    const table = duel(`${ALL}\nRace: Human (2 Handed)\nWeapons: musket`);
    expect(shown(table.attack('', [1, 2], 'bayonet'))).not.toMatch(/not on the sheet|advantage|Critical/);
  });

  it('is refused beyond its reach, or with no figures', () => {
    expect(() => damage('dagger', '35 ft', [])).toThrow('30 feet at most');
    expect(() => damage('lance', 'thrown', [])).toThrow('cannot be thrown');
    expect(() => damage('lance', '20 ft', [])).toThrow('does not reach');
    expect(() => damage('grenade', '', [])).toThrow('no damage in the rulebook');
  });
});

describe('races in a fight', () => {
  it('a Rooskald’s claws deal d6 slashing, and score criticals', () => {
    expect(shown(duel('Stealth 1\nRace: Rooskald').attack('', [4, 5]))).toContain('5 slashing');
    expect(damage('fists', '', [1], '', 'Stealth 1\nRace: Rooskald')).toBe(6);
  });

  it('a Satyr has no range penalty', () => {
    expect(damage('pistol', '100 ft', [11, 1, 1], '', `${ALL}\nRace: Satyr`)).toBe(2);
  });

  it('an Orc ignores armour from the flank or by surprise, and then acts twice', () => {
    const [sheet, foe] = [`${ALL}\nRace: Orc`, 'armour: leather +3'];
    expect(['', 'flanking'].map((how) => damage('lance', how, [5, 4], foe, sheet))).toEqual([1, 4]);
    const table = duel(sheet, { foe, surprise: 'heroes' });
    table.attack('', [5, 4], 'lance');
    table.attack('', [5, 4], 'lance');
    expect(table.lost()).toBe(8);
    table.attack('', [5, 4], 'lance');
    expect([table.lost(), table.up()]).toEqual([9, ['Dummy', 'Post']]);
  });
});
