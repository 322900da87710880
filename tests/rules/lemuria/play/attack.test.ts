import { describe, expect, it } from 'vitest';
import { addFoes } from '../../../../src/rules/combat/roster.js';
import { openFights } from '../../../../src/rules/state.js';
import { seededDice } from '../../../support/dice.js';
import {
  conditions,
  DEMON_GOD,
  fightOf,
  hero,
  labels,
  life,
  rabble,
  refusal,
  shown,
  stateOf,
  tableOf,
  villain,
} from './table.js';

const ann = (belongings = {}, scores = {}) =>
  hero('Ann', { strength: 3, agility: 1, ...scores }, belongings, { Thief: 2 });
const duel = (settings = {}, who = ann(), foe = villain('Zor', {}, { adjust: { lifeblood: 30 } })) =>
  fightOf([who], foe, settings);
const swing = (table: ReturnType<typeof duel>, typed: object, faces: number[]) =>
  table.act('Ann', 'attack', { target: 'Zor', ...typed }, faces);
const aim = (typed: object, table = duel()) => table.preview('Ann', 'attack', { target: 'Zor', ...typed });

describe('the attack roll', () => {
  it('shows every die and modifier, and keeps a foe’s Lifeblood in words', () => {
    const table = fightOf(['Krongar'], 'arena jemadar');
    table.skipTo('Krongar');
    expect(shown(table.act('Krongar', 'attack', { target: 'jemadar' }, [4, 2, 5, 5])).split('\n')).toEqual([
      'Krongar',
      'Hit: 6 damage to Arena jemadar',
      'Valgardian sword against Arena jemadar',
      'Dice: 4, 2, 5',
      'Agility 1 + Melee 2, Defence -3, boon die (Valgardian Blade)',
      'Total 9 against 9',
      'Damage: d6 (5), Strength +3 = 8',
      'Protection: 2',
      'Arena jemadar: hurt',
      'Krongar: Hero Points 6/6',
    ]);
  });

  it.each([
    [{ weapon: 'bow', how: 'long range' }, 'Bow (borrowed): Agility 1 + Ranged 0, Long range -2'],
    [{ weapon: 'bow', how: "60'" }, 'Close range (60 ft):'],
    [{ weapon: 'bow', how: '61 ft' }, 'Medium range (61 ft) -1'],
    [{ weapon: 'bow', how: '300ft' }, 'Extreme range (300 ft) -4'],
    [{ how: 'thrown 30ft' }, 'Thrown dagger: Agility 1 + Ranged 0, Long range (30 ft) -2'],
    [{ weapon: 'mace', how: 'thrown' }, 'Mace -1'],
    [{ weapon: 'flail' }, 'Flail -1'],
    [{ how: 'thief' }, 'Agility 1 + Melee 0 + Thief 2'],
    [{ weapon: 'fist', how: 'strength' }, 'Strength 3 + Brawl 0'],
    [{ how: 'axe' }, 'Axe (borrowed): '],
  ])('%j is %s', (typed, expected) => expect(aim(typed)).toContain(expected));

  it.each([
    [{ weapon: 'bow', how: '301 ft' }, /out of range/],
    [{ weapon: 'bow', how: 'thrown' }, /not thrown/],
    [{ weapon: 'sword', how: 'thrown' }, /cannot be thrown/],
    [{ weapon: 'great spear', how: 'thrown' }, /cannot be thrown/],
    [{ weapon: 'sword', how: 'strength' }, /only in a brawl/],
    [{ weapon: 'sword', how: 'charge' }, /Only a spear/],
    [{ weapon: 'whip' }, /rule is off/],
    [{ weapon: 'swrod' }, /Did you mean Sword/],
    [{ how: 'def 2' }, /target’s sheet/],
  ])('refuses %j', (typed, why) => expect(refusal(() => aim(typed))).toMatch(why));

  it('gives the dice of traits unasked', () => {
    expect(aim({ weapon: 'bow' }, duel({}, ann({ flaws: ['All Thumbs'] })))).toContain('flaw die (All Thumbs)');
    expect(aim({ weapon: 'sling' }, duel({}, ann({ traits: ['Sling'] })))).toContain('boon die (Sling)');
    expect(aim({}, duel({}, ann({ traits: ['Valgardian Blade'] })))).not.toContain('boon');
    const pirate = villain('Zor', {}, {}, { Pirate: 0 });
    expect(aim({}, duel({}, ann({ traits: ['Pirate Killer'] }), pirate))).toContain('boon die (Pirate Killer)');
  });

  it('notes a weapon that is not on the sheet, and makes it the default', () => {
    const table = duel();
    expect(shown(swing(table, { weapon: 'great axe' }, [2, 2]))).toContain('Great axe is not on the sheet');
    expect(aim({}, table)).toMatch(/^Great axe/);
  });

  it('bars two-handed weapons behind a shield under flat armour', () => {
    const table = duel({ armour: 'flat' }, ann({ armour: ['Small shield'] }));
    expect(refusal(() => aim({ weapon: 'bow' }, table))).toMatch(/two hands/);
  });

  it('rolls against a typed Defence outside a fight', () => {
    const result = tableOf([ann()]).act('Ann', 'attack', { target: 'a door', how: 'def 2, prot 1' }, [5, 5, 2]);
    expect(result.card.title).toBe('Hit: 4 damage to a door');
  });
});

describe('damage', () => {
  const damage = (typed: object, faces: number[], table = duel()) => {
    swing(table, typed, faces);
    return 40 - life(table, 'Zor');
  };

  it('adds all of Strength by hand or thrown, and half when shot', () => {
    expect(damage({ weapon: 'fist' }, [5, 5, 2])).toBe(5);
    expect(damage({ weapon: 'spear', how: 'thrown' }, [5, 5, 2], duel(DEMON_GOD))).toBe(5);
    expect(damage({ weapon: 'bow' }, [5, 5, 2])).toBe(3);
  });

  it('is at least 1 before protection and 0 after it, and rolled protection is never below 0', () => {
    const clad = villain('Zor', {}, { adjust: { lifeblood: 30 }, armour: ['Battle harness', 'Boots'] });
    const weak = ann({}, { strength: -1 });
    expect(damage({ weapon: 'club' }, [5, 5, 1], duel({}, weak))).toBe(1);
    expect(damage({ weapon: 'club' }, [5, 5, 1], duel({}, weak, clad))).toBe(0);
    expect(damage({}, [5, 5, 4, 1], duel(DEMON_GOD, ann(), clad))).toBe(7);
    expect(damage({}, [5, 5, 4, 6], duel(DEMON_GOD, ann(), clad))).toBe(3);
  });

  it('adds d3 for a charge and for a giant weapon', () => {
    expect(damage({ weapon: 'spear', how: 'charge' }, [5, 5, 2, 3])).toBe(8);
    const giant = ann({ traits: ['Giant Weapons'], weapons: [{ name: 'Huge axe', base: 'Great axe', giant: true }] });
    expect(damage({}, [5, 5, 2, 3], duel({}, giant))).toBe(10);
  });

  it.each([
    ['rolled', {}, [3], 9, 12],
    ['the weapon’s most', DEMON_GOD, [], 13, 19],
  ])('is %s on a Mighty Success', (_, settings, faces, mighty, legendary) => {
    const table = duel(settings);
    const result = swing(table, {}, [6, 6, 2, 4]);
    expect(40 - life(table, 'Zor')).toBe(mighty);
    table.press(result, 'Legendary Success', faces);
    expect(40 - life(table, 'Zor')).toBe(legendary);
  });

  it('keeps the weapon and armour dice through a reroll', () => {
    const table = duel(DEMON_GOD, ann(), villain('Zor', {}, { armour: ['Battle harness'] }));
    const result = swing(table, {}, [5, 5, 4, 5]);
    table.press(result, 'Luck of the Gods', [6, 5]);
    expect(life(table, 'Zor')).toBe(6);
  });
});

describe('a Mighty Success against rabble', () => {
  it('takes the group, then other rabble, ignoring protection, and never the hidden or the named', () => {
    const table = fightOf([ann({}, { agility: 3 })], 'rabble, 2 arena guards, ballik');
    const [fight] = openFights(table.state);
    table.input(() => addFoes(table, fight as never, [{ template: rabble('Lurker'), count: 1 }], 'foes', true));
    const result = table.act('Ann', 'attack', { target: 'arena guard 2' }, [6, 6, 6]);
    expect(shown(result)).toContain('Mighty: 3 out of the fight');
    expect(shown(result)).toContain('Out: Arena guard 2, Arena guard 1 and Rabble');
    expect(result.secret).toBe(false);
  });

  it('takes small creatures too', () => {
    const table = fightOf([ann({}, { agility: 4 })], '6 phong');
    expect(table.act('Ann', 'attack', { target: 'phong' }, [6, 6, 1]).card.title).toBe('Mighty: 4 out of the fight');
  });

  it('stands them up again when Luck turns it into a miss', () => {
    const table = fightOf([ann()], '8 rabble');
    const result = table.act('Ann', 'attack', { target: 'rabble' }, [6, 6, 1]);
    table.press(result, 'Luck of the Gods', [1, 2]);
    expect(table.all('rabble').map(({ name }) => life(table, name))).toEqual(Array(8).fill(3));
  });
});

describe('crossbows', () => {
  it('take two rounds to load, and a round spent fighting is not one of them', () => {
    const table = duel();
    const nextRound = () => {
      table.skipTo('Zor');
      table.skipTo('Ann');
    };
    swing(table, { weapon: 'crossbow' }, [2, 2]);
    nextRound();
    expect(refusal(() => aim({}, table))).toMatch(/still loading/);
    expect(aim({ how: 'loaded' }, table)).toMatch(/^Crossbow/);
    swing(table, { weapon: 'sword' }, [2, 2]);
    nextRound();
    nextRound();
    expect(refusal(() => aim({ weapon: 'crossbow' }, table))).toMatch(/still loading/);
    table.skipTo('Zor');
    expect(aim({ weapon: 'crossbow' }, table)).toMatch(/^Crossbow/);
  });

  it('are put aside by a foe while they load', () => {
    const table = fightOf([hero('Ann', { agility: -1 })], 'arena guard');
    table.act('guard', 'attack', { target: 'Ann', how: 'medium' }, [2, 2]);
    expect(conditions(table, 'guard')).toEqual(['Loading']);
    expect(table.preview('guard', 'attack', { target: 'Ann' })).toMatch(/^Spear/);
  });
});

describe('two weapons', () => {
  it('are only a style in the rulebook', () => {
    expect(shown(swing(duel(), { how: 'two weapons' }, [2, 2]))).toContain('only a style');
  });

  it('are two attacks at -2 in the campaign', () => {
    const table = duel(DEMON_GOD);
    const result = swing(table, { how: 'two weapons' }, [5, 5, 6, 5, 4]);
    expect(result.card.title).toBe('Hit: 1 of 2 attacks land, 9 damage');
    expect(shown(result)).toContain('Dagger: Agility 1 + Melee 0, Two weapons -2');
    expect(labels(result).filter((label) => label === 'Luck of the Gods')).toHaveLength(2);
    expect(refusal(() => aim({ how: 'two weapons great axe' }, table))).toMatch(/one-handed/);
    expect(refusal(() => aim({ how: 'and parry' }, table))).toMatch(/not among/);
  });

  it('are an attack and a parry under the rulebook’s option', () => {
    const table = duel({ 'two-weapons': 'mixed' });
    swing(table, { how: 'and parry' }, [2, 2]);
    const result = table.act('Zor', 'attack', { target: 'Ann' }, [5, 5, 3, 5, 5]);
    expect(shown(result)).toContain('Agility 1 + Melee 0, Two weapons -2 = 9, success');
  });
});

describe('improvised weapons and entangling', () => {
  it('follow the setting', () => {
    const brawler = ann({}, { brawl: 2 });
    expect(shown(swing(duel(DEMON_GOD, brawler), { how: 'improvised' }, [5, 5, 2]))).toMatch(
      /Brawl 2, Improvised weapon -1.*d2\+1 \(2\)/s,
    );
    expect(aim({ how: 'improvised melee' }, duel(DEMON_GOD, brawler))).toContain('Melee 0');
    expect(shown(swing(duel({}, brawler), { how: 'improvised' }, [5, 5, 4]))).toMatch(/Brawl 2\n.*d6-1 \(4\)/s);
  });

  const entangled = () => {
    const table = duel(DEMON_GOD, ann(), villain('Zor', { defence: 2 }, {}, { Gladiator: 1 }));
    swing(table, { weapon: 'whip' }, [6, 5]);
    return table;
  };

  it('sets Defence to -1, hampers the target, and caps the holder’s damage die', () => {
    const table = entangled();
    expect([life(table, 'Zor'), conditions(table, 'Zor')]).toEqual([10, ['Entangled']]);
    expect(table.preview('Zor', 'attack', { target: 'Ann' })).toContain('Entangled -3');
    expect(table.preview('Zor', 'roll', { what: 'mind' })).not.toContain('Entangled');
    expect(refusal(() => aim({ weapon: 'whip' }, table))).toMatch(/holding someone/);
    table.skipTo('Ann');
    expect(shown(swing(table, {}, [3, 4, 3]))).toMatch(/Entangled target \+1.*Damage: d3/s);
    table.act('Ann', 'defend', { how: 'let go' });
    expect(conditions(table, 'Zor')).toEqual([]);
  });

  it('is broken by an action, which a Mighty Success keeps', () => {
    const table = entangled();
    expect(table.preview('Zor', 'defend', { how: 'break free' })).toBe('Agility 0 + Gladiator 1: 42%');
    const result = table.act('Zor', 'defend', { how: 'break free strength' }, [6, 6]);
    expect(result.card.title).toMatch(/^Mighty: free, and the whip is broken/);
    expect([table.up(), conditions(table, 'Zor')]).toEqual([['Zor'], []]);
    table.press(result, 'Luck of the Gods', [2, 2]);
    expect([table.up(), conditions(table, 'Zor')]).toEqual([['Ann'], ['Entangled']]);
  });
});

describe('a group', () => {
  it('is summed up by target, and those left over keep their turn', () => {
    const table = fightOf([hero('Ann', { agility: -1 }), hero('Bo', { agility: -1 })], '4 rabble');
    const result = table.act('rabble', 'attack', { target: 'ann 2, bo 1' }, [5, 5, 4, 1, 2, 6, 6, 2]);
    expect(shown(result).split('\n').slice(1, 8)).toEqual([
      'Hit: 2 of 3 attacks land, 4 damage',
      'Ann: 1 of 2 hit, 3 damage',
      'Club: Agility 0 + Melee 0',
      'Hit 5+5: d6-1 (4) = 3',
      'Miss 1+2',
      'Lifeblood 7/10',
      'Bo: 1 of 1 hit, 1 damage',
    ]);
    expect(table.up()).toEqual(['Rabble 4']);
  });

  it.each([
    [1, 99],
    [10, 90],
    [50, 50],
  ])('fits one card with %i heroes and %i rabble', (heroes, foes) => {
    const party = Array.from({ length: heroes }, (_, n) =>
      hero(`${'Long name '.repeat(5)}${n}`, { agility: -1 }, { armour: ['Helm'] }),
    );
    const table = fightOf(party, `${foes} rabble`, DEMON_GOD);
    table.dice = seededDice(heroes);
    const result = table.act('rabble', 'attack', { target: 'all', how: '+9' });
    expect(shown(result).length).toBeLessThan(3500);
    expect(result.card.title).toContain(`of ${foes} attacks land`);
  });

  it('is out at 0, and does not bleed', () => {
    const table = fightOf([ann()], '2 rabble');
    table.adjust('Rabble 1', -4);
    table.next();
    table.next();
    expect([life(table, 'Rabble 1'), stateOf(table, 'Rabble 1')]).toEqual([-1, 'out']);
  });
});
