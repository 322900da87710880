import { expect, it } from 'vitest';
import { readSpan } from '../../src/rules/spans.js';
import { Refusal } from '../../src/text/refusal.js';

it.each([
  ['3 days', 72],
  ['three days', 72],
  ['Twenty-four hours', 24],
  ['1D 6h', 30],
  ['1d6h', 30],
  ['a week and an hour', 169],
  ['a fortnight', 336],
  ['a couple of days later', 48],
  ['2 months', 1344],
  ['1 year', 8760],
  ['30 minutes', 0.5],
  ['half an hour', 0.5],
  ['an hour and a half', 1.5],
  ['two and a half days', 60],
  ['1.5 days', 36],
  ['overnight', 24],
  ['2 nights', 48],
  ['until dawn', 22],
  ['till dusk', 10],
  ['until noon', 4],
  ['until tomorrow noon', 28],
  ['until 14:00', 6],
  ['until 3pm', 7],
  ['until 12 am', 16],
  ['1 day, until midnight', 40],
  ['morning', 24],
  ['the next morning', 24],
])('reads “%s” at 08:00 as %d hours', (typed, hours) => expect(readSpan(typed, 8)).toBe(hours * 60));

it('a night that has begun ends with the morning', () => {
  expect([22, 26].map((hour) => readSpan('overnight', hour) / 60)).toEqual([10, 6]);
});

it.each([
  '0 days',
  '-2 days',
  '366 days',
  '2 years',
  '3',
  '1,5 days',
  'two three days',
  'a few days',
  '3 days of rain',
  'until 25:00',
  'soon',
  '',
])('refuses to pass “%s”', (typed) => expect(() => readSpan(typed, 8)).toThrow(Refusal));
