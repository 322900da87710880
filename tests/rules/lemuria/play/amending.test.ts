import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Dice } from '../../../../src/dice/dice.js';
import { succeeds } from '../../../../src/rules/lemuria/play/check.js';
import { recordSchema } from '../../../../src/rules/lemuria/play/results/record.js';
import { recordResult, refreshOffers, takeOffer } from '../../../../src/rules/results.js';
import type { Action } from '../../../../src/rules/ruleset/play.js';
import type { Offer, Result } from '../../../../src/rules/state.js';
import { Refusal } from '../../../../src/text/refusal.js';
import { ScriptedDice, seededDice } from '../../../support/dice.js';
import { DEMON_GOD, hero, tableOf, villain } from './table.js';

const ATTACKS = [
  ['Krongar', { target: 'rabble' }],
  ['Krongar', { target: 'zor', weapon: 'spear', how: 'charge' }],
  ['Krongar', { target: 'zor', weapon: 'fist' }],
  ['Molina', { target: 'rabble 1, rabble 2', how: 'two weapons +3' }],
  ['Zor', { target: 'molina' }],
  ['Zor', { target: 'frail', how: 'two weapons' }],
  ['Zor', { target: 'krongar', weapon: 'whip' }],
  ['Zor', { target: 'frail', weapon: 'crossbow' }],
  ['rabble', { target: 'all', how: '+2' }],
  ['jemadar', { target: 'frail 2, molina 2', weapon: '4 claws', how: '+2' }],
  ['cathgan', { target: 'krongar' }],
  ['zathog', { target: 'molina' }],
] as const;

const scenario = fc.record({
  attack: fc.constantFrom(...ATTACKS),
  settings: fc.constantFrom({ improvised: 'on', 'two-weapons': 'pairs' }, DEMON_GOD),
  declared: fc.boolean(),
  seed: fc.nat(),
  presses: fc.array(fc.nat(), { maxLength: 6 }),
});
type Scenario = typeof scenario extends fc.Arbitrary<infer Value> ? Value : never;

function setOut({ settings, declared }: Scenario) {
  const table = tableOf(['Krongar', 'Molina', hero('Frail', {}, { adjust: { lifeblood: -6 } })], settings);
  const zor = villain('Zor', { strength: 3, agility: 2, melee: 2 }, { armour: ['Battle harness'] });
  table.fight('zor, 6 rabble, jemadar, cathgan, zathog', { own: [zor] });
  if (declared) table.act('Molina', 'defend', { how: 'parry' });
  return table;
}
type Table = ReturnType<typeof setOut>;

/** Does it with no turns taken, so that only the result's own changes are seen. */
function perform(table: Table, { attack: [name, typed] }: Scenario, dice: Dice) {
  table.dice = dice;
  const { actors, action } = table.action(name, 'attack', typed);
  const result = recordResult(table, actors, table.rules.play.plan(table, actors, action).perform(table));
  refreshOffers(table);
  return result;
}

function press(table: Table, result: Result, picks: number[], allowed: (offer: Offer) => boolean = () => true) {
  for (const pick of picks) {
    const offers = result.offers.filter(allowed);
    const offer = offers[pick % offers.length];
    if (!offer) return;
    const stored = JSON.parse(JSON.stringify(result.data));
    expect(stored).toStrictEqual(result.data);
    result.data = stored;
    takeOffer(table, result, offer);
    refreshOffers(table);
    for (const { name, current, max } of table.state.pools.values()) {
      if (current > max || (name !== 'Lifeblood' && current < 0)) expect.fail(`${name} is ${current}/${max}`);
    }
  }
}

const snapshot = ({ state }: Table) => structuredClone([state.characters, state.pools, state.combatants]);

const harmDone = ({ state }: Table) =>
  [...state.characters.values()].map(({ id, name, conditions, status }) => ({
    name,
    lifeblood: state.pools.get(`${id}:Lifeblood`)?.current,
    conditions: conditions.toSorted((a, b) => a.name.localeCompare(b.name)),
    status: { ...(status as object), fallPoints: null },
  }));

/** The dice that would have given the amended result at the first throw. */
function outrightDice(result: Result) {
  const { deed } = recordSchema.parse(result.data);
  if (deed.kind !== 'attack') throw new Error('Not an attack');
  return deed.strikes.flatMap(({ check, dice, parry, saves, target, arm }) => {
    if (!succeeds(check)) return check.faces;
    const isMighty = check.canBeMighty && check.faces.filter((face) => face === 6).length > 1;
    const mighty = isMighty && arm.damage && !deed.targets[target]?.fallsInDroves ? dice.mighty : undefined;
    const poison = saves[0] && !succeeds(saves[0]) ? dice.poison : undefined;
    const answers = [parry?.check.faces, ...saves.map(({ faces }) => faces), poison];
    return [check.faces, dice.weapon, mighty, dice.extras, dice.armour, ...answers].flatMap((faces) => faces ?? []);
  });
}

it('an attack amended by Luck equals the same dice rolled outright', () => {
  fc.assert(
    fc.property(scenario, (given) => {
      const [amended, outright] = [setOut(given), setOut(given)];
      const result = perform(amended, given, seededDice(given.seed));
      press(amended, result, given.presses, ({ kind }) => kind === 'luck');
      const script = new ScriptedDice(...outrightDice(result));
      expect(perform(outright, given, script).card.title).toBe(result.card.title);
      expect(script.left).toEqual([]);
      expect(harmDone(amended)).toEqual(harmDone(outright));
    }),
    { numRuns: 300 },
  );
});

it('a bought Mighty Success equals a rolled one', () => {
  const sixes = (count: number) => Array(count).fill(6);
  fc.assert(
    fc.property(scenario, fc.integer({ min: 1, max: 2 }), (given, face) => {
      fc.pre(given.attack[0] === 'Krongar');
      const [amended, outright] = [setOut(given), setOut(given)];
      const count = 'weapon' in given.attack[1] ? 2 : 3;
      const after = (faces: number[]) => ({ roll: () => faces.shift() ?? face });
      const result = perform(amended, given, after([6, ...Array(count - 1).fill(5)]));
      press(amended, result, [0], ({ kind }) => kind === 'mighty');
      expect(perform(outright, given, after(sixes(count))).card.title).toBe(result.card.title);
      expect(harmDone(amended)).toEqual(harmDone(outright));
    }),
    { numRuns: 40 },
  );
});

it('cancelling restores the state, whatever was spent', () => {
  fc.assert(
    fc.property(scenario, (given) => {
      const table = setOut(given);
      const before = snapshot(table);
      const result = perform(table, given, seededDice(given.seed));
      press(table, result, given.presses);
      table.rules.play.cancel(table, result);
      expect(snapshot(table)).toEqual(before);
    }),
    { numRuns: 400 },
  );
});

it('plans or refuses any words, changing nothing', () => {
  const table = setOut({ settings: DEMON_GOD, declared: false } as Scenario);
  table.adjust('Frail', -6);
  const before = snapshot(table);
  const words =
    'str agility mind brawl ranged thief physician hard boon flaw +1 -2 30ft long thrown charge dual improvised entangle ' +
    'loaded def 2 rabble sword bow net parry dodge escape release treat cure twist defy short days drunkard sling , é';
  const box = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 3 }).map((some) => some.join(' '));
  const verb = fc.constantFrom<Action['verb']>('roll', 'attack', 'attack', 'defend', 'heal', 'spend', 'rest');
  const actor = fc.constantFrom('Krongar', 'Zor', 'rabble', 'jemadar');
  fc.assert(
    fc.property(actor, verb, box, fc.option(box, { freq: 2, nil: undefined }), (name, does, how, weapon) => {
      const { actors, action } = table.action(name, does, { how, weapon, target: 'frail' });
      for (const which of ['how', 'weapon'] as const) {
        expect(table.rules.play.complete(table, table.get(name), action, which).length).toBeLessThanOrEqual(25);
      }
      try {
        expect(table.rules.play.plan(table, actors, action).preview).not.toMatch(/undefined|NaN|^$/);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).not.toMatch(/undefined|NaN/);
      }
    }),
    { numRuns: 1500 },
  );
  expect(snapshot(table)).toEqual(before);
});
