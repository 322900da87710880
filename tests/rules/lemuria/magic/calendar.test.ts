import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { timeText } from '../../../../src/rules/calendar.js';
import { addCondition } from '../../../../src/rules/combat/conditions.js';
import { EGGS, PARALYSED, VENOM } from '../../../../src/rules/lemuria/play/conditions.js';
import { passTime } from '../../../../src/rules/pass-time.js';
import { recordResult, voidResult } from '../../../../src/rules/results.js';
import { heroesOf } from '../../../../src/rules/state.js';
import { seededDice } from '../../../support/dice.js';
import { conditions, DEMON_GOD, hero, labels, life, refusal, shown, stateOf, tableOf } from '../play/table.js';
import { cast, mage, power } from './casters.js';

type Table = ReturnType<typeof tableOf>;

const pass = (table: Table, hours: number, faces: number[] = [], resting = heroesOf(table.state)) =>
  table.input(
    () => recordResult(table, [], passTime(table, hours * 60, table.rules.time?.begin(table, resting))),
    faces,
  );

const powerAfter = (table: Table, ...spans: number[]) => spans.map((hours) => pass(table, hours) && power(table));
const doc = hero('Doc', { mind: 1 }, {}, { Physician: 1 });

it('tells the time', () => {
  expect([8, 36, 48].map(timeText)).toEqual(['Day 1, 08:00', 'Day 2, 12:00', 'Day 3, 00:00']);
});

describe('Arcane Power', () => {
  it('returns 4 a day, at midnight or the chosen noon', () => {
    const [usual, noon] = [tableOf([mage()]), tableOf([mage({ powerHour: 'noon' })])];
    for (const table of [usual, noon]) {
      cast(table, 'first', [4, 4]);
      cast(table, 'cantrip');
    }
    expect([powerAfter(usual, 23, 1, 24), powerAfter(noon, 11, 1, 12, 12)]).toEqual([
      [7, 11, 13],
      [7, 11, 11, 13],
    ]);
  });

  it('returns from cantrips each noon and midnight in demon-god, beside the First Magnitude’s', () => {
    const table = tableOf([mage()], DEMON_GOD);
    cast(table, 'first los', [4, 4]);
    for (let casts = 0; casts < 6; casts++) cast(table, 'cantrip');
    expect(powerAfter(table, 12, 12, 12, 12)).toEqual([6, 12, 12, 13]);
  });

  it('returns from the greater magnitudes at the phase of the moon that the magician chose, once', () => {
    const table = tableOf([mage()]);
    const choose = (what: string) => table.act(heroesOf(table.state)[0]?.name ?? '', 'choose-source', { what });
    choose('new moon');
    expect(refusal(() => choose('waxing'))).toContain('chosen once');
    cast(table, 'second', [1, 2]);
    expect(powerAfter(table, 14 * 24 - 1, 1, 14 * 24, 14 * 24)).toEqual([3, 7, 7, 11]);
  });

  it('returns from the greater magnitudes 4 a lunar month', () => {
    const table = tableOf([mage()]);
    cast(table, 'second', [4, 4]);
    cast(table, 'cantrip');
    expect(powerAfter(table, 671, 1, 672, 672)).toEqual([3, 7, 11, 13]);
  });

  it('owes nothing to a spell once the GM has refilled it', () => {
    const table = tableOf([mage()]);
    cast(table, 'second', [4, 4]);
    table.pool('Mage', 'Arcane Power').current = 13;
    cast(table, 'first los', [4, 4]);
    expect(powerAfter(table, 24)).toEqual([13]);
  });
});

describe('passing time', () => {
  it('heals only the resting, for each 24 hours of rest', () => {
    const table = tableOf([hero('Ann')]);
    table.adjust('Ann', -8);
    const lifeAfter = (hours: number, resting = heroesOf(table.state)) =>
      pass(table, hours, [], resting) && life(table, 'Ann');
    expect([lifeAfter(48, []), lifeAfter(1), lifeAfter(22), lifeAfter(1)]).toEqual([2, 6, 6, 7]);
  });

  it('is one message, with Luck of the Gods on a physician’s failed day', () => {
    const table = tableOf([mage(), doc]);
    cast(table, 'first', [4, 4]);
    table.adjust('Mage', -9);
    addCondition(table.get('Doc'), { ...EGGS, untilHour: 30 });
    const result = pass(table, 48, [1, 2, 4, 4]);
    expect([shown(result).split('\n'), table.told()]).toEqual([
      [
        '2 days pass',
        'It is now day 3, 00:00.',
        'Doc: Jit eggs ends.',
        'The eggs in Doc hatch. The GM says what follows.',
        'Mage regains 5: Arcane Power 13/13',
        'Mage regains 7: Lifeblood 8/10',
        'Tended by Doc, Mind 1 + Physician 1',
        'Dice: 1+2, 4+4; 1 of 2 days doubled',
      ],
      [],
    ]);
    expect(labels(result)).toEqual(['Luck of the Gods']);
    table.press(result, 'Luck of the Gods', [5, 5]);
    expect(life(table, 'Mage')).toBe(9);
    expect(refusal(() => voidResult(table, result))).toMatch(/undo/);
  });

  it('lets venom kill when its hour is up', () => {
    const table = tableOf([hero('Ann')]);
    for (const kind of [PARALYSED, VENOM]) addCondition(table.get('Ann'), { ...kind, untilHour: 1 });
    expect(shown(pass(table, 240))).toContain('The venom takes Ann');
    expect([stateOf(table, 'Ann'), conditions(table, 'Ann')]).toEqual(['dead', []]);
  });
});

describe('however time is cut up', () => {
  const campaign = fc.record({
    seed: fc.nat(),
    isDemonGod: fc.boolean(),
    hour: fc.nat(700),
    wounds: fc.array(fc.nat(24), { minLength: 3, maxLength: 3 }),
    spells: fc.array(fc.constantFrom('cantrip', 'first los', 'second lunar'), { maxLength: 4 }),
    condition: fc.constantFrom(PARALYSED, VENOM, EGGS),
    lasts: fc.integer({ min: 1, max: 300 }),
  });

  function after(given: typeof campaign extends fc.Arbitrary<infer T> ? T : never, spans: number[]) {
    const party = [mage({ adjust: { power: 30, lifeblood: 20 } }), hero('Ann', {}, { adjust: { lifeblood: 20 } }), doc];
    const table = Object.assign(tableOf(party, given.isDemonGod ? DEMON_GOD : {}), { dice: seededDice(given.seed) });
    table.state.campaign.hour = given.hour;
    for (const what of given.spells) cast(table, what);
    for (const [place, { name }] of party.entries())
      table.adjust(name, -Math.min(given.wounds[place] ?? 0, life(table, name)));
    addCondition(table.get('Doc'), { ...given.condition, untilHour: given.hour + given.lasts });
    for (const hours of spans) pass(table, hours);
    const {
      characters,
      pools,
      campaign: { hour },
    } = table.state;
    return { characters, pools, hour, nextDie: table.dice.roll(1000) };
  }

  it('ten days at once equal one day ten times', () => {
    fc.assert(
      fc.property(campaign, (given) => void expect(after(given, [240])).toEqual(after(given, Array(10).fill(24)))),
    );
  });

  it('any hours at once equal the same hours in parts', () => {
    const spans = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(campaign, spans, (given, parts) => {
        expect(after(given, [parts.reduce((sum, hours) => sum + hours)])).toEqual(after(given, parts));
      }),
    );
  });
});
