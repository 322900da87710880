import { describe, expect, it } from 'vitest';
import { fightOf, refusal, shown, tableOf } from './lemuria/play/table.js';
import { duel } from './lurps/table.js';

describe('in Lemuria', () => {
  const armed = (weapons: string) => {
    const table = tableOf([]);
    table.hero(table.rules.creation.read(table, `Name: Oda\nStrength 2\nWeapons: ${weapons}`).hero);
    return table;
  };
  const named = (weapons: string, weapon: string) => armed(weapons).preview('Oda', 'attack', { weapon }).split(':')[0];

  it('Rork’s “sword” is his great sword', () => {
    const table = fightOf(['Rork'], 'kalathorn');
    table.skipTo('Rork');
    const card = shown(table.act('Rork', 'attack', { target: 'kalathorn', weapon: 'sword' }, [5, 5, 4]));
    expect(card).toContain('Damage: d6+2 (4)');
    expect(card).not.toContain('not on the sheet');
  });

  it.each([
    ['Great axe', 'axe', 'Great axe'],
    ['Tyr longbow', 'bow', 'Tyr longbow'],
    ['Staff-sling', 'sling', 'Staff-sling'],
    ['Old blade (great sword)', 'blade', 'Old blade'],
    ['Great sword, Sword', 'sword', 'Sword'],
    ['Great sword', 'borrowed sword', 'Sword (borrowed)'],
    ['Sword', 'great sword', 'Great sword (borrowed)'],
    ['Crossbow', 'bow', 'Bow (borrowed)'],
  ])('with %s, “%s” is %s', (weapons, typed, meant) => expect(named(weapons, typed)).toBe(meant));

  it('two of the kind are asked about', () => {
    expect(refusal(() => named('Fang (great sword), Tooth (great sword)', 'sword'))).toContain('Fang or Tooth');
  });

  it('each suggestion is the weapon that it names', () => {
    const table = armed('Great sword');
    const action = { verb: 'attack', weapon: 'swo', targets: [] } as const;
    expect(table.rules.play.complete(table, table.get('Oda'), action, 'weapon')).toEqual([
      'Great sword',
      'Borrowed sword',
    ]);
  });

  it('a whip with damage of its own wounds, and entangles only when asked', () => {
    const table = armed('Flame whip d6+2');
    expect(shown(table.act('Oda', 'attack', { target: 'the gaoler' }, [5, 4, 3]))).toContain('Damage: d6+2 (3) = 5');
    table.state.campaign.settings = { improvised: 'on' };
    expect(table.preview('Oda', 'attack', { how: 'entangle' })).toContain('Flame whip -1');
  });
});

describe('in L.U.R.P.S.', () => {
  it.each([
    ['Organ pistol', 'pistol', 'Organ Pistol: '],
    ['Repeating crossbow', 'crossbow', 'Repeating Crossbow: '],
    ['Organ pistol', 'borrowed pistol', 'Pistol (borrowed): '],
    ['Greataxe', 'axe', 'Greataxe: '],
  ])('with %s, “%s” is %s', (weapons, weapon, meant) => {
    const table = duel(`Skills: Gunpowder 10, Bows 10, 2 Handed 10\nWeapons: ${weapons}`);
    expect(table.preview('Ann', 'attack', { target: 'Dummy', weapon })).toContain(meant);
  });
});
