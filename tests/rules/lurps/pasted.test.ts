import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { weaponText } from '../../../src/rules/lurps/sheet/card.js';
import { weaponsOf } from '../../../src/rules/lurps/sheet/kit.js';
import { sheetOf } from '../../../src/rules/lurps/sheet/schema.js';
import { RulesTable } from '../../support/rules-table.js';

const table = new RulesTable(lurps);

function read(pasted: string) {
  const { hero, unplaced } = lurps.creation.read(table, pasted);
  expect(unplaced).toEqual([]);
  return { name: hero.name, ...sheetOf(hero) };
}

describe('a weapon written with figures', () => {
  it.each([
    ['Shortsword 1d6+1d6 P/S', 'skill 12, 2d6 piercing or slashing'],
    ['Rapier (1d6 + 1d6)', 'skill 12, 2d6 piercing'],
    ['Morningstar 2d6 piercing', 'two-handed skill 11, 3d6 crushing; one-handed skill 12, 2d6 piercing'],
    ['Spear 1d6', 'skill 12, d6 piercing; thrown skill 12, 3d6 piercing'],
    ['Unarmed 1d6/2', 'skill 5, d6/2 crushing'],
    ['Nock gun 5d6', 'skill 9, d6 × 5 piercing'],
    ['Organ pistol 1d6 x 3', 'skill 9, d6 × 3 piercing'],
    ['Longsword 4d6', 'skill 11, 4d6 slashing'],
    ['Bite 2d6 P', 'skill 12, 2d6 piercing'],
    ['Peck d6/2 piercing', 'skill 12, d6/2 piercing'],
    ['Claws 2d6', 'skill 12, 2d6 slashing'],
  ])('%s', (item, figures) => {
    const sheet = read(`Skills: 1 Handed 12, 2 Handed 11, Gunpowder 9\nWeapons: ${item}`);
    const [first] = weaponsOf(sheet).map((carried) => weaponText(table, sheet, carried));
    expect(first.split(': ')[1]).toBe(figures);
  });
});

describe('a pasted sheet', () => {
  it('keeps ammunition, sheaths and boots among the gear', () => {
    const gear = ['pistol shot x20', 'crossbow bolts (20)', 'dagger sheath', 'chain (10 ft)', 'leather boots'];
    const sheet = read(`Stealth 9\nEquipment: 2 daggers, +2 leather tunic, ${gear.join(', ')}`);
    expect(sheet).toMatchObject({ weapons: ['Dagger'], armour: ['Leather Tunic +2'], gear });
  });

  it('may put numbers first, and cut a skill’s name short', () => {
    expect(read('Stats: 14 HTP, 20 MAN, 11 SPE\nSkills: 12 Stealth, 8 1 Handed\nGather Info 3')).toMatchObject({
      htp: 14,
      man: 20,
      spe: 11,
      skills: [
        { name: 'Stealth', rank: 12 },
        { name: '1 Handed Weapons', rank: 8 },
        { name: 'Gather Information & Sense Motive', rank: 3 },
      ],
    });
  });

  it.each([
    ['Grik the Bold - Goblin Tinker', { name: 'Grik the Bold', race: 'Goblin', job: 'Tinker' }],
    ['Goblin Slayer', { name: 'Goblin Slayer', race: '' }],
    ['Race: Kobold, darkvision', { race: 'Kobold', gift: 'Darkvision' }],
    ['Race: Human - Stealth', { race: 'Human', gift: 'Stealth' }],
    ['Feats: Weapon Specialisation (mace), Weapon Master', { feats: ['Weapon Specialist (Mace)', 'Weapon Master'] }],
  ])('reads “%s”', (line, figures) => {
    expect(read(`${line}\nSkills: Stealth 9`)).toMatchObject(figures);
  });

  it('takes a foe’s attack with no label', () => {
    const foe = lurps.characters.editFoe(table, { name: 'Rat', kind: 'minion', sheet: {} }, 'HP 3, bite d6 piercing');
    expect(sheetOf(foe)).toMatchObject({ htp: 3, weapons: ['Bite d6 piercing'] });
  });
});
