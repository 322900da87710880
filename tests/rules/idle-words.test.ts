import { describe, expect, it } from 'vitest';
import { addCondition, describeCondition, plainCondition } from '../../src/rules/combat/conditions.js';
import { splitList } from '../../src/rules/combat/targets.js';
import { DEMON_GOD, fightOf, hero, refusal, shown, tableOf, villain } from './lemuria/play/table.js';
import { duel } from './lurps/table.js';

describe('in Lemuria, no word is passed over', () => {
  const oda = () => tableOf([hero('Oda', {}, { flaws: ['Drunkard', 'Fear of Fire'] })]);

  it.each([
    [{ what: 'drunkard', note: 'at the feast' }, [3], 'at the feast'],
    [{ what: 'fear of fire', note: 'the burning hall' }, [3, 3], 'the burning hall'],
    [{ what: 'agility fine work' }, [3, 3], 'Nothing hinders fine work'],
  ])('a roll of %j shows it', (typed, faces, said) => {
    expect(shown(oda().act('Oda', 'roll', typed, faces))).toContain(said);
  });

  it.each([
    ['attack', { how: 'loaded' }, 'needs no loading'],
    ['attack', { how: 'prot -2' }, '0 or more'],
    ['rest', { what: 'short untended' }, 'days of rest'],
  ] as const)('%s with %j is refused', (verb, typed, why) => {
    expect(refusal(() => oda().preview('Oda', verb, typed))).toContain(why);
  });

  it('the dead may only defy death, with their note and no target', () => {
    const table = tableOf([hero('Oda'), hero('Bo')]);
    table.adjust('Oda', -30);
    expect(refusal(() => table.preview('Oda', 'spend', { what: 'twist' }))).toContain('Oda is dead');
    expect(refusal(() => table.preview('Oda', 'spend', { what: 'defy death', target: 'Bo' }))).toContain('Leave out');
    expect(shown(table.act('Oda', 'spend', { what: 'defy death', note: 'The amulet!' }))).toContain('The amulet!');
  });
});

describe('in L.U.R.P.S., no word is passed over', () => {
  const ann = () => duel('Skills: 1 Handed 12, Stealth 9, Gunpowder 9\nSchools: Fire 12\nWeapons: Rapier, Pistol');
  const target = 'Dummy';

  it.each([
    ['attack', { target, how: 'mounted' }, 'only to a sabre'],
    ['attack', { target, how: 'rider' }, 'only to a braced pike'],
    ['attack', { target, how: 'evil' }, 'only to a silver weapon'],
    ['attack', { target, weapon: 'dagger', how: '20 ft' }, 'No range penalty at 20 feet'],
    ['attack', { target, weapon: 'dagger', how: 'ignore armour' }, 'cost nothing'],
    ['spend', { target, what: 'charge', note: 'Down the stair' }, 'Down the stair'],
    ['roll', { what: 'stealth movement' }, 'only to an Erlkin'],
  ] as const)('%s with %j shows it', (verb, typed, said) => {
    expect(shown(ann().act('Ann', verb, typed, [19]))).toContain(said);
  });

  it.each([
    ['attack', { target, how: 'reload adv' }, 'takes no other words'],
    ['spend', { target, what: 'mount' }, 'has no target'],
    ['spend', { target, what: 'reroll' }, 'has no target'],
    ['cast', { target, what: 'sun sphere' }, 'cast on oneself'],
    ['cast', { target, what: 'fire 1 harmless slashing' }, 'does no damage'],
  ] as const)('%s with %j is refused', (verb, typed, why) => {
    expect(refusal(() => ann().preview('Ann', verb, typed))).toContain(why);
  });
});

it('a condition in its last round says that it lasts until the next turn, and does', () => {
  const table = fightOf([hero('Oda', { agility: 1 })], 'cathgan');
  table.skipTo('cathgan');
  addCondition(table.get('Oda'), plainCondition('Dazed', { rounds: 1, modifier: -2 }));
  table.skipTo('Oda');
  expect(table.get('Oda').conditions.map(describeCondition)).toEqual(['Dazed (-2, until next turn)']);
  expect(table.preview('Oda', 'roll', { what: 'mind' })).toContain('Dazed -2');
  table.next();
  table.skipTo('Oda');
  expect(table.preview('Oda', 'roll', { what: 'mind' })).not.toContain('Dazed');
});

it('a hidden priest cannot curse, since the tracker would show it', () => {
  const table = fightOf([hero('Oda')], villain('Zatara', {}, {}, { Priest: 2 }), DEMON_GOD);
  const { actors, action } = table.action('Zatara', 'spend', { what: 'curse', target: 'Oda' });
  Object.assign(table.state.combatants.get(table.get('Zatara').id) ?? {}, { hidden: true });
  expect(refusal(() => table.rules.play.plan(table, actors, action))).toContain('/gm reveal');
});

it('a foe’s curse does not name them on the roll that takes it', () => {
  const table = fightOf([hero('Oda')], villain('Zatara', {}, {}, { Priest: 2 }), DEMON_GOD);
  table.act('Zatara', 'spend', { what: 'curse', target: 'Oda' });
  expect(shown(table.act('Oda', 'roll', { what: 'mind' }, [1, 2, 3]))).toContain('Mind 0, Fate flaw die\n');
});

it('a list keeps whole a name that holds a comma', () => {
  expect(splitList('conan, king, Rork', () => false, ['Conan, King', 'Rork'])).toEqual(['conan, king', 'Rork']);
});

describe('a Lemuria card', () => {
  const armoured = () =>
    tableOf([hero('Oda', { strength: -1 }), hero('Bo', {}, { armour: ['Light armour'] })], DEMON_GOD);
  const strike = (how: string, faces: number[]) => {
    const table = armoured();
    const action = {
      verb: 'attack',
      weapon: 'dagger',
      how,
      targets: [{ id: table.get('Bo').id, count: null }],
    } as const;
    return shown(table.take([table.get('Oda')], action, faces));
  };

  it('shows a floor as a floor', () => {
    expect(strike('', [6, 5, 1, 1])).toContain(
      'd3 (1), Strength -1 = 0, raised to 1\nProtection: d6-2 (1) stops nothing',
    );
    expect(strike('two weapons sword', [6, 5, 3, 1, 1, 2])).toContain('Strength -1, no protection (rolled 1) = 2');
  });

  it('has nobody regain 0', () => {
    const table = armoured();
    expect(table.adjust('Oda', 3).card.title).toBe('Oda has no wounds to heal');
    table.adjust('Oda', -1);
    expect(shown(table.act('Oda', 'rest', { what: 'short' }))).toContain('Oda is no better');
  });
});
