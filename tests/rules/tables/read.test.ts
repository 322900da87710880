import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawFrom } from '../../../src/rules/tables/draw.js';
import { readTable } from '../../../src/rules/tables/read.js';
import { Shelf } from '../../../src/rules/tables/shelf.js';
import { TABLE_LIMITS } from '../../../src/rules/tables/table.js';
import { orRefusal, Refusal } from '../../../src/text/refusal.js';
import { seededDice } from '../../support/dice.js';

function read(source: string) {
  const { die, entries } = readTable({ name: 'Weather', source });
  return [die, ...entries.map(({ low, high, words }) => `${low}-${high} ${words}`)].join(' | ');
}

describe('the same table, however it is pasted', () => {
  test.each([
    '1-3 Rain\n4-5 Fog, thick\n6 Sun',
    '\ufeffWeather\r\n\r\nd6\tResult\r\n1–3\tRain\t\r\n4 – 5\tFog, thick\r\n6\tSun\r\n\t\r\n',
    '| d6 | Sky |\n|---|:--|\n| 1-3 | Rain |\n| 4-5 | Fog, thick |\n| 6 | Sun |',
    'Roll,Result\n"1-3","Rain"\n4-5,"Fog, thick"\n6,Sun,,\n,,',
    'sep=;\n1-3;Rain\n4-5;Fog, thick\n6;Sun',
    '```\n1 to 3: Rain\n(4-5) Fog, thick\n6.\u00a0Sun\n```',
    '6 - Sun\n**1-3** Rain\n4-5) Fog, thick',
    'd6\n3 or less Rain\n4 or 5 Fog, thick\n6 or more Sun',
    '3x Rain\n2 × Fog, thick\nSun',
    'What the sky does\n• 3x Rain\n• 2x Fog, thick\n• Sun',
    '# Sky\n3x Rain\n2x Fog, thick\n1x Sun',
  ])('%j', (source) => expect(read(source)).toBe('d6 | 1-3 Rain | 4-5 Fog, thick | 6-6 Sun'));
});

test('numbers listed with commas are refused, where they could also start the entry', () => {
  for (const last of ['5,6 Fog', '5, 6: Fog', '5;6;Fog']) {
    expect(() => read(`1-4 Rain\n${last}`)).toThrow('may be for 6 as well');
  }
  expect(read('1,2 wolves\n2,A bear')).toBe('d2 | 1-1 2 wolves | 2-2 A bear');
  expect(read('1,A bear\n2: 3 wolves')).toBe('d2 | 1-1 A bear | 2-2 3 wolves');
});

test('entries that are run together on one line are refused, unless they put tables together', () => {
  expect(() => read('Rain, sun, fog')).toThrow('a line of its own');
  expect(read('[Jobs], with [d6] coins')).toBe('d1 | 1-1 [Jobs], with [d6] coins');
});

test.each([
  ['2-7 A\n8-12 B', '2d6 | 2-7 A | 8-12 B'],
  ['01-95 A\n96-00 B', 'd100 | 1-95 A | 96-100 B'],
  ['d%\n00-49 A\n50-99 B', 'd100-1 | 0-49 A | 50-99 B'],
  ['2d6 Job\n11-36 A\n41-66 B', 'd66 | 11-36 A | 41-66 B'],
  ['1-33 A\n34-66 B', '(d132+1)/2 | 1-33 A | 34-66 B'],
  ['d6+2\n3-4 A\n5+ B', 'd6+2 | 3-4 A | 5-8 B'],
  ['Weather\nA bear\n3 wolves\nA storm', 'd3 | 1-1 A bear | 2-2 3 wolves | 3-3 A storm'],
  ['- 1 wolf\n- 2 bears', 'd2 | 1-1 1 wolf | 2-2 2 bears'],
  ['1d4 wolves\n1,000 coins', 'd2 | 1-1 1d4 wolves | 2-2 1,000 coins'],
  ['1 2 wolves\n2 -1 to hit', 'd2 | 1-1 2 wolves | 2-2 -1 to hit'],
])('%j is rolled on the right dice', (source, expected) => expect(read(source)).toBe(expected));

test.each([
  ['\n--\n', 'needs entries'],
  ['1 A\n3 B', 'No line is for a roll of 2 on d3'],
  ['d8\n1-3 A\n4-6 B', 'No line is for a roll of 7 on d8'],
  ['d4\n1-3 A\n4-6 B', 'Line 3 (“4-6 B”) has a number that d4 cannot give'],
  ['1 A\n\n2 B\nand more\n3 C', 'Line 4 (“and more”) has no number'],
  ['5 wolves\n7 bears', 'which no usual dice do'],
  ['Sky,d6\nRain,1-3\nSun,4-6', 'Line 2 (“Rain,1-3”) ends with its number'],
  ['3-1 A\n4 B', 'backwards'],
  ['1 A\n2-999999999 B', 'above 1000'],
  ['1 A\n2\n3 C', 'Line 2'],
  ['999x A\n2x B', 'past 1000'],
  ['0x A\nB', 'weight of 0'],
  ['[d6 A', 'no partner'],
  ['[d6!>0] A', 'could never end'],
  ['[21d6] A', 'more than 20 dice'],
  ['[3#d6] A', 'one plain total'],
  ['A'.repeat(501), 'longer than 500'],
  ['A\n'.repeat(501), 'at most 500 entries'],
])('%j is refused with the cause', (source, why) => expect(() => read(source)).toThrow(why));

test('references stop at the limits of depth and of number', () => {
  const dice = { roll: () => 1 };
  const deep = drawFrom(new Shelf([{ name: 'A', source: 'x[A]\nEnd' }]), 'A', dice);
  expect([deep.words, deep.cutShort]).toEqual([`${'x'.repeat(TABLE_LIMITS.depth)}…`, true]);
  const wide = drawFrom(new Shelf([{ name: 'A', source: '[A][A][A]\nEnd' }]), 'A', dice);
  expect(wide.rolls).toHaveLength(TABLE_LIMITS.draws);
});

test('any paste is refused, or gives a table on which every roll finds an entry', () => {
  const start = fc.constantFrom(
    '',
    '',
    '1 ',
    '2 ',
    '1-2 ',
    '3+ ',
    '0 ',
    '00 ',
    '3x ',
    '- ',
    '| ',
    'd4 ',
    '2d6',
    '11-66 ',
  );
  const rest = fc.oneof(fc.constantFrom('A', 'B [d4]', '[jobs]', '[t]', '"x"', '\t'), fc.string({ maxLength: 5 }));
  const sources = fc
    .array(fc.tuple(start, rest), { maxLength: 5 })
    .map((lines) => lines.map((line) => line.join('')).join('\n'));
  fc.assert(
    fc.property(sources, fc.nat(), (source, seed) => {
      const shelf = new Shelf([{ name: 'T', source }]);
      if (orRefusal(() => shelf.check('T')) instanceof Refusal) return;
      expect(drawFrom(shelf, 'T', seededDice(seed)).words).not.toBe('');
    }),
    { numRuns: 3000 },
  );
});
