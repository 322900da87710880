import { describe, expect, it } from 'vitest';
import { orderOf } from '../../../../src/rules/combat/order.js';
import { takeLastingOffer, voidResult } from '../../../../src/rules/results.js';
import { openFights } from '../../../../src/rules/state.js';
import {
  conditions,
  DEMON_GOD,
  fightOf,
  hero,
  labels,
  life,
  points,
  refusal,
  shown,
  stateOf,
  tableOf,
  villain,
} from './table.js';

/** Zor goes first. Bo keeps the fight going when Ann falls. */
const ambush = (settings = {}, strength = 0) =>
  fightOf(
    [hero('Ann', { melee: 2 }), hero('Bo', { agility: -1 })],
    villain('Zor', { agility: 1, melee: 1, strength }),
    settings,
  );
type Table = ReturnType<typeof ambush>;
const blow = (table: Table, faces: number[], typed = {}) =>
  table.act('Zor', 'attack', { target: 'Ann', ...typed }, faces);
const lasting = (table: Table, name = 'Ann') => table.rules.play.lastingOffers(table, table.get(name));
const defy = (table: Table) => table.input(() => takeLastingOffer(table, table.get('Ann'), lasting(table)[0] as never));
const ann = (table: Table) => [life(table, 'Ann'), points(table, 'Ann')];

describe('a dodge', () => {
  it('can be taken up at once, costs that action, and lasts until the next turn', () => {
    const table = ambush();
    table.act('Ann', 'defend', { how: 'dodge' });
    expect(shown(blow(table, [4, 4]))).toContain('Dodge -2');
    expect(table.up()).toEqual(['Bo']);
    table.next();
    expect(conditions(table, 'Ann')).toEqual(['Dodging']);
    table.next();
    expect(conditions(table, 'Ann')).toEqual([]);
  });

  it('takes no other words, and needs a fight', () => {
    expect(refusal(() => ambush().preview('Ann', 'defend', { how: 'dodge +1' }))).toMatch(/no roll/);
    expect(refusal(() => tableOf([hero('Ann')]).preview('Ann', 'defend', { how: 'dodge' }))).toMatch(/not in a fight/);
  });
});

describe('a parry', () => {
  it('answers a hit, less the attacker’s Melee, and gives up the action', () => {
    const table = ambush();
    const result = blow(table, [4, 4, 5]);
    table.press(result, 'Parry', [4, 4]);
    expect(shown(result)).toContain('Miss: Ann parries');
    expect(shown(result)).toContain('Agility 0 + Melee 2, Attacker’s Melee -1 = 9, success');
    expect([life(table, 'Ann'), table.up()]).toEqual([10, ['Bo']]);
    expect(labels(result)).not.toContain('Mighty Success');
  });

  it('has its own Luck, and does not refund a Mighty that it stops', () => {
    const table = ambush();
    const result = blow(table, [4, 4, 2]);
    table.press(result, 'Mighty Success', [3]);
    table.press(result, 'Parry', [2, 2]);
    expect(ann(table)).toEqual([5, 5]);
    table.press(result, 'Luck of the Gods', [6, 6], 'Ann');
    expect([...ann(table), points(table, 'Zor')]).toEqual([10, 4, 4]);
  });

  it('is refunded, with its Luck, when the blow turns out to miss', () => {
    const table = ambush();
    const result = blow(table, [4, 4, 2]);
    table.press(result, 'Parry', [2, 2]);
    table.press(result, 'Luck of the Gods', [2, 3], 'Ann');
    table.press(result, 'Luck of the Gods', [1, 2], 'Zor');
    expect([...ann(table), table.up()]).toEqual([10, 5, ['Ann', 'Bo']]);
  });

  it('is not offered against a missile, after acting, or to rabble', () => {
    expect(labels(blow(ambush(), [5, 5, 2], { weapon: 'bow' }))).not.toContain('Parry');
    const acted = ambush();
    acted.act('Ann', 'defend', { how: 'dodge' });
    expect(labels(blow(acted, [6, 5, 2]))).not.toContain('Parry');
    const brawl = fightOf([hero('Ann')], '2 rabble');
    expect(labels(brawl.act('Ann', 'attack', { target: 'rabble' }, [5, 5, 1]))).not.toContain('Parry');
  });

  it('declared beforehand, meets only the first blow that hits', () => {
    const table = fightOf([hero('Ann', { melee: 2 })], 'jemadar');
    table.act('Ann', 'defend', { how: 'parry' });
    const result = table.act(
      'jemadar',
      'attack',
      { target: 'Ann', weapon: '4 claws' },
      [1, 2, 5, 5, 6, 4, 4, 5, 5, 1, 1, 2],
    );
    expect(result.card.title).toBe('Hit: 1 of 4 attacks land, 2 damage');
    expect(conditions(table, 'Ann')).toEqual([]);
  });

  it('declared beforehand, is ready again when its blow turns out to miss', () => {
    const table = ambush();
    table.act('Ann', 'defend', { how: 'parry' });
    const result = blow(table, [4, 4, 2, 6, 6]);
    table.input(() => voidResult(table, result));
    expect(conditions(table, 'Ann')).toEqual(['Parrying']);
  });

  it('is two at -2 with two weapons in the campaign, and counts a creature’s bonus as Melee', () => {
    const table = fightOf([hero('Ann', { melee: 2 })], 'jemadar', DEMON_GOD);
    table.act('Ann', 'defend', { how: 'parry two weapons' });
    const result = table.act('jemadar', 'attack', { target: 'Ann', weapon: '2 claws' }, [5, 5, 1, 6, 5, 5, 5, 1, 5, 5]);
    expect(shown(result)).toContain('Two weapons -2, Attacker’s Melee -2 = 9, success');
    expect(life(table, 'Ann')).toBe(8);
    expect(refusal(() => ambush().preview('Ann', 'defend', { how: 'parry two weapons' }))).toMatch(/not among/);
  });
});

describe('falling', () => {
  it.each([
    [9, null],
    [10, 'unconscious'],
    [11, 'dying'],
    [15, 'dying'],
    [16, 'dead'],
  ])('after %i damage is %s', (damage, state) => {
    const table = tableOf([hero('Ann')]);
    table.adjust('Ann', -damage);
    expect(stateOf(table, 'Ann')).toBe(state);
  });

  it('bleeds as the order reaches their place, until dead', () => {
    const table = ambush();
    table.adjust('Ann', -15);
    table.next();
    expect(table.told()).toEqual(['Ann bleeds: Lifeblood -6/10, dead.']);
    table.next();
    table.next();
    expect(life(table, 'Ann')).toBe(-6);
  });

  it('never happened, bleeding and all, once the blow is parried', () => {
    const table = ambush({}, 6);
    const result = blow(table, [4, 4, 6]);
    expect(life(table, 'Ann')).toBe(-3);
    table.press(result, 'Parry', [6, 6]);
    expect([life(table, 'Ann'), table.get('Ann').status]).toEqual([10, {}]);
  });
});

describe('Defy Death', () => {
  it('is on the result that felled them, and brings the dying to 0', () => {
    const table = ambush({}, 6);
    const result = blow(table, [4, 4, 6]);
    table.press(result, 'Defy Death');
    expect([...ann(table), stateOf(table, 'Ann')]).toEqual([0, 4, 'unconscious']);
    expect(shown(result)).toContain('Ann defies death');
    expect([labels(result).includes('Defy Death'), lasting(table)]).toEqual([false, []]);
  });

  it('brings the dead to -5 and stable, under a key that works once', () => {
    const table = ambush();
    table.adjust('Ann', -30);
    const [offer] = lasting(table);
    defy(table);
    table.next();
    expect([...ann(table), stateOf(table, 'Ann')]).toEqual([-5, 4, 'stable']);
    expect(lasting(table)).not.toContainEqual(offer);
  });

  it('cannot use points regained since the fall', () => {
    const table = ambush();
    table.pool('Ann', 'Hero Points').current = 0;
    table.adjust('Ann', -12);
    table.pool('Ann', 'Hero Points').current = 5;
    expect(lasting(table)).toEqual([]);
    expect(refusal(() => table.preview('Ann', 'spend', { what: 'defy death' }))).toMatch(/before they fell/);
  });

  it('is refunded when the blow no longer fells, even if it was taken from the sheet', () => {
    const table = ambush({}, 6);
    const result = blow(table, [4, 4, 6]);
    defy(table);
    table.press(result, 'Luck of the Gods', [1, 2]);
    expect(ann(table)).toEqual([10, 5]);
    expect(table.told().join()).toContain('Ann gets a refund');
  });

  it('answers a blow that gets worse, at no further cost', () => {
    const table = ambush({}, 6);
    const result = blow(table, [4, 4, 6]);
    table.press(result, 'Defy Death');
    table.press(result, 'Mighty Success', [6]);
    expect([...ann(table), stateOf(table, 'Ann')]).toEqual([-5, 4, 'stable']);
  });
});

describe('Shake Off Wounds', () => {
  it('regains d6, at most the damage, for a point and the next action', () => {
    const table = ambush(DEMON_GOD);
    const result = blow(table, [4, 4, 3]);
    table.press(result, 'Shake Off Wounds', [6]);
    expect([...ann(table), table.up()]).toEqual([10, 4, ['Bo']]);
    expect(labels(result)).toEqual(['Luck of the Gods', 'Mighty Success']);
  });

  it('is not for the rulebook’s heroes, nor the unconscious', () => {
    expect(labels(blow(ambush(), [4, 4, 3]))).not.toContain('Shake Off Wounds');
    expect(labels(blow(ambush(DEMON_GOD, 4), [4, 4, 6]))).not.toContain('Shake Off Wounds');
  });

  it('is refunded when the blow misses after all, or fells them', () => {
    const table = ambush(DEMON_GOD);
    const missed = blow(table, [4, 4, 3]);
    table.press(missed, 'Shake Off Wounds', [2]);
    table.press(missed, 'Luck of the Gods', [1, 2]);
    expect([...ann(table), table.up()]).toEqual([10, 5, ['Ann', 'Bo']]);
    const other = ambush(DEMON_GOD);
    const felled = blow(other, [4, 4, 3]);
    other.press(felled, 'Shake Off Wounds', [2]);
    other.press(felled, 'Mighty Success', [4]);
    expect(ann(other)).toEqual([0, 5]);
  });
});

it('amends by the difference, so that healing since stands', () => {
  const table = ambush();
  const result = blow(table, [4, 4, 5]);
  table.adjust('Ann', 5);
  table.press(result, 'Mighty Success', [2]);
  expect(life(table, 'Ann')).toBe(8);
  table.input(() => voidResult(table, result));
  expect([life(table, 'Ann'), points(table, 'Zor')]).toEqual([10, 5]);
});

describe('spending away from a roll', () => {
  it('pays for a Twist of Fate, which the GM can refuse', () => {
    const table = ambush();
    const result = table.act('Ann', 'spend', { what: 'twist of fate', note: 'A loose stone' });
    expect(shown(result)).toMatch(/Twist of Fate\nA loose stone.*Hero Points 4\/5/s);
    table.input(() => voidResult(table, result));
    expect(points(table, 'Ann')).toBe(5);
  });

  it('lets a villain escape, and tells players nothing of the points left', () => {
    const table = ambush();
    const zor = table.get('Zor');
    expect(refusal(() => table.preview('Ann', 'spend', { what: 'timely escape' }))).toMatch(/Only a villain/);
    expect(shown(table.act('Zor', 'spend', { what: 'timely escape' }))).not.toMatch(/\d/);
    expect(table.state.combatants.has(zor.id)).toBe(false);
  });

  it('refuses with no points, and points to the buttons', () => {
    const table = ambush();
    expect(refusal(() => table.preview('Ann', 'spend', { what: 'luck' }))).toMatch(/is a button/);
    table.pool('Ann', 'Hero Points').current = 0;
    expect(refusal(() => table.preview('Ann', 'spend', { what: 'twist' }))).toMatch(/no Hero Points left/);
  });
});

describe('the start of a fight', () => {
  const order = (table: Table) =>
    orderOf(table.state, openFights(table.state)[0] as never).map(({ id }) => table.state.characters.get(id)?.name);

  it('goes by Agility in armour, then ability, career, and heroes first', () => {
    const party = [
      hero('Slow', { agility: 1 }, { armour: ['Plate cuirass'] }),
      hero('Plain'),
      hero('Veteran', {}, {}, { Farmer: 2 }),
      hero('Fencer', { melee: 1 }),
      hero('Quick', { agility: 1 }),
    ];
    expect(order(fightOf(party, 'rabble'))).toEqual(['Quick', 'Fencer', 'Veteran', 'Plain', 'Rabble', 'Slow']);
  });

  it('adds a d6 in the campaign, once for a group', () => {
    const table = tableOf([hero('Ann', { agility: 2 })], { preset: 'demon-god' });
    table.fight('2 rabble', { faces: [1, 4] });
    expect(order(table)).toEqual(['Rabble 1', 'Rabble 2', 'Ann']);
  });

  it('freezes someone with Combat Paralysis for d3 rounds', () => {
    const table = tableOf([hero('Ann', {}, { flaws: ['Combat Paralysis'] })]);
    table.fight('rabble', { faces: [2] });
    for (let round = 1; round <= 2; round++) {
      expect(refusal(() => table.preview('Ann', 'attack', { target: 'rabble' }))).toMatch(/only defend/);
      table.act('Ann', 'defend', { how: 'dodge' });
      table.next();
    }
    expect(table.act('Ann', 'attack', { target: 'rabble' }, [2, 2]).card.title).toMatch(/^Miss/);
  });
});
