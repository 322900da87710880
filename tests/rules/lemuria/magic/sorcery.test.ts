import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sheetOf } from '../../../../src/rules/lemuria/sheet/schema.js';
import { voidResult } from '../../../../src/rules/results.js';
import type { Action } from '../../../../src/rules/ruleset/play.js';
import { heroAsJson, heroAsText, readHero } from '../../../../src/rules/sheets/transfer.js';
import { Refusal } from '../../../../src/text/refusal.js';
import { seededDice } from '../../../support/dice.js';
import {
  DEMON_GOD,
  fightOf,
  hero,
  labels,
  life,
  points,
  rabble,
  refusal,
  shown,
  tableOf,
  villain,
} from '../play/table.js';
import { cast, mage, power } from './casters.js';

const zor = (belongings = {}) => villain('Zor', { mind: 2 }, { armour: ['Mail shirt'], ...belongings });

describe('a cantrip', () => {
  it('costs 1 and needs no roll', () => {
    const table = tableOf([mage()]);
    expect(shown(cast(table, 'cantrip'))).toBe(
      'Mage\nSuccess: the spell works\nCantrip, for 1 Arcane Power\nMage: Arcane Power 12/13',
    );
  });

  it.each([
    ['cantrip aimed', {}, undefined],
    ['cantrip no trinkets', {}, undefined],
    ['cantrip', { stowed: true }, undefined],
    ['cantrip', {}, 'Ann'],
  ])('costs 2 and a roll as “%s” with %j at %s', (what, belongings, target) => {
    const table = tableOf([mage(belongings), hero('Ann')]);
    expect(shown(cast(table, what, [2, 2], target))).toContain('Mind 1 + Magician 3, Easy +1\nTotal 9');
    expect(power(table)).toBe(11);
  });
});

describe('a spell', () => {
  it('costs no less than its magnitude’s least, and is paid for when it fails', () => {
    const table = tableOf([mage()]);
    const result = cast(table, 'first, los, obvious technique, special item, hour power', [1, 2]);
    expect([result.card.title, power(table)]).toEqual(['Failure: the spell fails', 11]);
  });

  it('at a foe does damage that armour does not stop, and takes the turn', () => {
    const table = fightOf([mage()], zor());
    expect(table.preview('Mage', 'cast', { what: 'first', how: 'line of sight', target: 'Zor' })).toBe(
      'Costs 4, d6 damage; Mind 1 + Magician 3, Moderate: 83%',
    );
    expect(cast(table, 'first magnitude', [3, 3, 4], 'Zor').card.title).toBe('Success: 4 damage to Zor');
    expect([life(table, 'Zor'), table.up()]).toEqual([6, ['Zor']]);
  });

  it('of the Second Magnitude does 2d6 to several', () => {
    const table = fightOf([mage()], '3 rabble');
    expect(refusal(() => cast(table, 'first', [], 'all'))).toMatch(/one target/);
    cast(table, 'second', [4, 4, 1, 1], 'all');
    expect([1, 2, 3].map((number) => life(table, `Rabble ${number}`))).toEqual([1, 1, 1]);
  });

  it('on the mind takes off the target’s Mind, and does no damage', () => {
    const table = fightOf([mage()], zor());
    const result = cast(table, 'first, on the mind', [3, 4], 'Zor');
    expect(shown(result)).toContain('Target’s Mind -2\nTotal 9');
    expect([result.card.title, life(table, 'Zor')]).toEqual(['Success: the spell works on Zor', 10]);
    expect(tableOf([mage()]).preview('Mage', 'cast', { what: 'first mind 3' })).toContain('Target’s Mind -3');
  });

  it('is cancelled by Magic Resistance on a 6', () => {
    const against = (faces: number[]) =>
      cast(fightOf([mage()], zor({ traits: ['Magic Resistance'] })), 'first', faces, 'Zor').card.title;
    expect([against([4, 4, 6]), against([4, 4, 5, 2])]).toEqual([
      'Success: the spell is resisted',
      'Success: 2 damage to Zor',
    ]);
  });

  it('has a boon die with Magic of the Sorcerer-Kings', () => {
    const result = cast(tableOf([mage({ traits: ['Magic of the Sorcerer-Kings'] })]), 'first', [1, 2, 3]);
    expect(result.card.title).toMatch(/^Success/);
  });

  it.each([
    ['first wounds', [3], 3],
    ['second wounds', [3], 4],
    ['third wounds stars', [3, 2], 6],
  ])('wounds its caster as “%s”, even when it fails', (what, faces, damage) => {
    const table = tableOf([mage()]);
    cast(table, what, [1, 2, ...faces]);
    expect(life(table, 'Mage')).toBe(10 - damage);
  });

  it('rolls the time that a requirement took, and takes a Twist of Fate as one', () => {
    const table = tableOf([mage()], DEMON_GOD);
    expect(shown(cast(table, 'first, casting time, twist of fate', [4, 4, 3]))).toContain(
      'Casting time: d6 (3), so 90 minutes',
    );
    expect([power(table), points(table, 'Mage')]).toEqual([9, 4]);
  });

  it('offers Luck of the Gods, and is paid for only once', () => {
    const table = fightOf([mage()], zor());
    const result = cast(table, 'first wounds', [1, 2, 2], 'Zor');
    table.press(result, 'Luck of the Gods', [4, 4, 5]);
    expect([life(table, 'Zor'), life(table, 'Mage'), power(table), labels(result)]).toEqual([
      5,
      8,
      9,
      ['Mighty Success'],
    ]);
  });

  it('from a foe hides its power, and offers the hero Defy Death', () => {
    const table = fightOf([hero('Ann')], villain('Zor', { agility: 3 }, {}, { Magician: 2 }));
    const result = cast(table, 'second 3d6', [5, 5, 4, 4, 4], 'Ann', 'Zor');
    expect(shown(result)).toContain('Zor spends Arcane Power');
    expect([life(table, 'Ann'), labels(result).includes('Defy Death')]).toEqual([-2, true]);
  });

  it('is cast by the first of a rabble group who can pay', () => {
    const table = tableOf([hero('Ann')]);
    table.fight('2 adept', { own: [rabble('Adept', { agility: 1 }, {}, { Magician: 0 })] });
    cast(table, 'first, los, obvious', [1, 2], 'Ann', 'Adept');
    expect([power(table, 'Adept 1'), power(table, 'Adept 2'), table.up()]).toEqual([0, 3, ['Adept 2']]);
  });
});

describe('the Third Magnitude', () => {
  const what = 'third, stars, sacrifice, place of power';

  it('takes a point of power for good, and voiding gives it back', () => {
    const table = tableOf([mage()]);
    const result = cast(table, what, [5, 5]);
    expect(table.pool('Mage', 'Arcane Power')).toMatchObject({ current: 1, max: 12 });
    table.input(() => voidResult(table, result));
    expect([table.pool('Mage', 'Arcane Power'), table.get('Mage').status]).toMatchObject([
      { current: 13, max: 13 },
      {},
    ]);
  });

  it('takes an attribute instead', () => {
    const table = tableOf([mage()]);
    cast(table, `${what}, lose strength`, [5, 5]);
    expect(table.pool('Mage', 'Arcane Power')).toMatchObject({ current: 1, max: 13 });
    expect([sheetOf(table.get('Mage')).scores.strength, table.pool('Mage').max]).toEqual([-1, 9]);
  });
});

it.each([
  ['third', {}, /costs 15 Arcane Power, and Mage has 13/],
  ['first', DEMON_GOD, /needs a requirement.*line of sight/],
  ['first lunar', {}, /Leave out “lunar”/],
  ['cantrip line of sight', {}, /no requirements/],
  ['cantrip damage', {}, /neither harms/],
  ['first healing', {}, /cannot heal/],
  ['first 3d6', {}, /d6 at most/],
  ['second easy', {}, /Hard or Tough/],
  ['first lose appeal', {}, /only the Third/],
  ['first domain', {}, /no Priest/],
  ['line of sight', {}, /Say what is cast/],
])('refuses “%s”, with nothing spent', (what, settings, why) => {
  const table = tableOf([mage()], settings);
  expect(refusal(() => cast(table, what))).toMatch(why);
  expect(power(table)).toBe(13);
});

describe('a saved spell', () => {
  const save = (table: ReturnType<typeof tableOf>, note: string, what: string) =>
    table.act('Mage', 'save-spell', { what, note });

  it('is cast by its name or its start, with more words on top', () => {
    const table = tableOf([mage()]);
    save(table, "morgul's bolt", '1st los d6');
    const result = table.act('Mage', 'cast', { what: 'MORGULS', how: 'obvious' }, [4, 4, 2]);
    expect(shown(result)).toContain('Success: 2 damage\nMorgul’s bolt: First Magnitude, for 3 Arcane Power');
  });

  it('is replaced, and forgotten', () => {
    const table = tableOf([mage()]);
    save(table, 'Bolt', 'first');
    save(table, 'bolt', 'second lunar -1');
    expect(sheetOf(table.get('Mage')).spells).toEqual([{ name: 'Bolt', words: 'second magnitude, lunar, -1' }]);
    table.act('Mage', 'forget-spell', { what: 'bo' });
    expect(sheetOf(table.get('Mage')).spells).toEqual([]);
  });

  it('must be castable, under a name of its own', () => {
    const table = tableOf([mage()]);
    expect(refusal(() => save(table, 'Bolt', 'first lunar'))).toMatch(/lunar/);
    expect(refusal(() => save(table, 'Wounds', 'first'))).toMatch(/already means/);
    expect(refusal(() => save(table, 'a, (b)', 'first'))).toMatch(/only letters/);
  });

  it('survives export and import, with a god, the hour of power and crafted things', () => {
    const crafted = {
      god: 'Dyr',
      gear: ['Salve (rare, cures)', 'Salve (rare, cures)'],
      weapons: [{ name: 'Fang', base: 'Sword', grade: 'unique' }],
    };
    const table = tableOf([mage(crafted)]);
    save(table, 'Mind of the god', 'first, on the mind, line of sight, d6');
    table.act('Mage', 'choose-source', { what: 'Noon' });
    expect(refusal(() => table.act('Mage', 'choose-source', { what: 'midnight' }))).toMatch(/chosen once/);
    const { spells, god, powerHour, gear, weapons } = sheetOf(table.get('Mage'));
    for (const write of [heroAsText, heroAsJson]) {
      const { hero: read, unplaced } = readHero(table, write(table, table.get('Mage')));
      expect([sheetOf(read), unplaced]).toMatchObject([{ spells, god, powerHour, gear, weapons }, []]);
    }
  });
});

it('suggests the requirements of the magnitude that is named', () => {
  const table = tableOf([mage({ spells: [{ name: 'Doom', words: 'third magnitude' }] })]);
  const complete = (box: 'what' | 'how', words: object) =>
    table.rules.play.complete(table, table.get('Mage'), { verb: 'cast', targets: [], ...words }, box);
  expect(complete('what', {})).toEqual(['doom', 'cantrip', 'first magnitude', 'second magnitude', 'third magnitude']);
  expect(complete('what', { what: 'fi' })[0]).toBe('first magnitude');
  expect(complete('what', { what: 'first magnitude li' })[0]).toBe('first magnitude line of sight');
  expect(complete('how', { what: 'doom', how: 'pl' })[0]).toBe('place of power');
  expect(complete('how', { what: 'second' })).not.toContain('line of sight');
});

it('does or refuses any words, and voiding takes back all that was done', () => {
  const words = (
    'cantrip first second third wounds los stars twist damage healing mind 2 2d6 d0 +1 hard domain temple channel ' +
    'lose bless curse devotions common rare unique sword plate poison continue abandon repair salve helm , é'
  ).split(' ');
  const box = fc.array(fc.constantFrom(...words), { maxLength: 3 }).map((some) => some.join(' '));
  const verb = fc.constantFrom<Action['verb']>('cast', 'cast', 'craft', 'use', 'give', 'spend', 'rest', 'save-spell');
  const belongings = { adjust: { power: 9 }, gear: ['Salve (rare, cures)', 'Helm'], armour: ['Coif'] };
  fc.assert(
    fc.property(verb, box, fc.boolean(), fc.boolean(), fc.nat(), (does, what, isFate, isAimed, seed) => {
      const adept = hero('Al', {}, belongings, { Magician: 1, Priest: 1, Alchemist: 4 });
      const table = Object.assign(tableOf([adept, hero('Ann')], isFate ? DEMON_GOD : {}), { dice: seededDice(seed) });
      table.adjust('Ann', -3);
      const snapshot = () => [
        [...table.state.characters.values()].map((one) => {
          const { gear, weapons, ...sheet } = sheetOf(one);
          return [sheet, gear.toSorted(), weapons.map(({ name }) => name).sort(), one.status, one.conditions];
        }),
        [...table.state.pools.values()].map((pool) => ({ ...pool })),
      ];
      const before = snapshot();
      const typed = { what, ...(isAimed && { target: 'Ann' }) };
      expect(
        table.rules.play.complete(table, table.get('Al'), table.action('Al', does, typed).action, 'what').length,
      ).toBeLessThan(26);
      try {
        const result = table.act('Al', does, typed);
        expect(shown(result)).not.toMatch(/undefined|NaN/);
        if (labels(result).includes('Luck of the Gods')) table.press(result, 'Luck of the Gods');
        table.input(() => voidResult(table, result));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).not.toMatch(/undefined|NaN/);
      }
      expect(snapshot()).toEqual(before);
    }),
    { numRuns: 1000 },
  );
});
