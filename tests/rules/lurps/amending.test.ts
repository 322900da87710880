import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import type { Result } from '../../../src/rules/state.js';
import { signed } from '../../../src/text/phrases.js';
import { duel, shown, type Table } from './table.js';

const SHEET = '1 Handed 12, 2 Handed 10, Bows 12, Gunpowder 12, Fire 13, Water 13, Air 9, Stealth 10, SPE 60';
const ARMOURS = ['cloth', 'full plate +3', 'animal hide +2', 'ward +2 (magic)', 'half-plate +1'];
const WEAPONS = ['dagger', 'shortsword', 'mace', 'lance', 'longsword', 'staff', 'sling 70ft', 'longbow 50ft'];
const GUNS = ['pistol 30ft', 'organ pistol 10ft', 'rifle 150ft'];

const world = fc.record({
  d20s: fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 8, maxLength: 8 }),
  d6s: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 12, maxLength: 12 }),
  armour: fc.constantFrom(...ARMOURS),
  htp: fc.constantFrom(4, 200),
  edge: fc.constantFrom('', 'adv', 'dis'),
});
type World = typeof world extends fc.Arbitrary<infer T> ? T : never;

/** Each kind of die has its own run of faces, so that it does not matter when the damage is rolled. */
function tableIn({ d20s, d6s, armour, htp }: World) {
  const table = duel(SHEET, { foe: `armour: ${armour}, HTP ${htp}`, settings: { turns: 'sides' } });
  // Bea holds the block open, so that no turn passes and no burn ticks.
  const bea = table.add('Bea', 'Stealth 1');
  const [fight] = table.state.fights.values();
  table.state.combatants.set(bea.id, { ...table.state.combatants.get(table.get('Ann').id), id: bea.id, seat: 9 });
  fight.blockIds = [...fight.blockIds, bea.id];
  const runs = { 20: [...d20s], 6: [...d6s] };
  table.dice = { roll: (sides) => runs[sides].shift() };
  return table;
}

const stateOf = ({ state }: Table) => ({
  pools: [...state.pools.values()].map(({ current }) => current),
  characters: [...state.characters.values()].map(({ conditions, status }) => [conditions, status.tallies]),
});

function expectAlike(world: World, amended: (table: Table) => Result | null, outright: (table: Table) => Result) {
  const [one, other] = [tableIn(world), tableIn(world)];
  const result = amended(one);
  if (!result) return 0;
  expect(shown(result).replace('GM’s correction', 'Modifier')).toEqual(shown(outright(other)));
  expect(stateOf(one)).toEqual(stateOf(other));
  expect(lurps.stored.record.parse(result.data)).toEqual(result.data);
  one.void(result);
  expect(stateOf(one)).toEqual(stateOf(tableIn(world)));
  return 1;
}

describe('an amended result equals the same dice rolled outright, and voiding it leaves no trace', () => {
  it.each([
    ['Extra attack', 'extra attack', WEAPONS],
    ['Ignore armour', 'ignore armour', ['dagger', 'lance', 'sling', 'hand axe']],
    ['Ignore range', 'ignore range', ['sling 70ft', 'longbow 90ft', ...GUNS]],
    ['Reload', 'then reload', [...GUNS, 'nock gun']],
  ])('%s', (label, words, weapons) => {
    let tried = 0;
    const property = fc.property(world, fc.constantFrom(...weapons), (world, weapon) => {
      const pressed = (table: Table) => {
        const result = table.attack(`${weapon} ${world.edge}`, []);
        const offer = result.offers.find((one) => one.label.startsWith(label) && one.detail !== 'Post');
        if (offer) table.press(result, offer.label);
        return offer ? result : null;
      };
      tried += expectAlike(world, pressed, (table) => table.attack(`${weapon} ${world.edge} ${words}`, []));
    });
    fc.assert(property, { numRuns: 150 });
    expect(tried).toBeGreaterThan(10);
  });

  it('a correction', () => {
    const deeds = [
      ...[...WEAPONS, ...GUNS].map((words) => ['attack', words] as const),
      ...['fire 2', 'water 2', 'air 3', 'flamelance', 'inferno iron'].map((words) => ['cast', words] as const),
      ['roll', 'stealth'] as const,
    ];
    const modifier = fc.integer({ min: -8, max: 8 }).filter((one) => one !== 0);
    const property = fc.property(world, fc.constantFrom(...deeds), modifier, (world, [verb, words], by) => {
      const act = (table: Table, more = '') =>
        table.act('Ann', verb, { what: `${words} ${world.edge} ${more}`, ...(verb !== 'roll' && { target: 'Dummy' }) });
      const corrected = (table: Table) => {
        const result = act(table);
        table.correct(result, by);
        return result;
      };
      expectAlike(world, corrected, (table) => act(table, signed(by)));
    });
    fc.assert(property, { numRuns: 300 });
  });

  it('a reroll, but for its price', () => {
    const face = fc.integer({ min: 1, max: 20 });
    const property = fc.property(fc.integer({ min: 10, max: 20 }), face, (first, second) => {
      const table = duel(SHEET);
      const result = table.act('Ann', 'roll', { what: 'stealth' }, [first]);
      table.press(result, 'Reroll 1 die (1 SPE)', [second]);
      const { card } = duel(SHEET).act('Ann', 'roll', { what: 'stealth' }, [second]);
      expect([result.card.title, result.card.lines.slice(2, -1)]).toEqual([card.title, card.lines.slice(1)]);
    });
    fc.assert(property);
  });
});
