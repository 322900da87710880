import { expect, test } from 'vitest';
import { readUntil } from '../../../src/service/pace/until.js';

const WEDNESDAY = Date.UTC(2027, 0, 6, 15);

test.each([
  ['Friday', '2027-01-08T12:00'],
  ['  UNTIL  friday. ', '2027-01-08T12:00'],
  ['’til Mon', '2027-01-11T12:00'],
  ['tomorrow', '2027-01-07T12:00'],
  ['3 days', '2027-01-09T15:00'],
  ['for a week', '2027-01-13T15:00'],
  ['a fortnight', '2027-01-20T15:00'],
  ['48h', '2027-01-08T15:00'],
  ['12 March', '2027-03-12T12:00'],
  ['March 12th', '2027-03-12T12:00'],
  ['2 Jan', '2028-01-02T12:00'],
  ['the 15th', '2027-01-15T12:00'],
  ['the 3rd', '2027-02-03T12:00'],
  ['25/12', '2027-12-25T12:00'],
  ['2027-02-01', '2027-02-01T12:00'],
  ['tomorrow 6pm EST', '2027-01-07T23:00'],
])('“%s” is %s', (typed, at) => {
  expect(readUntil(typed, WEDNESDAY)).toEqual({ at: Date.parse(`${at}Z`), isGuess: false });
});

test('a time with no zone is read as UTC, and known to be a guess', () => {
  expect(readUntil('tomorrow 6pm', WEDNESDAY)).toEqual({ at: Date.UTC(2027, 0, 7, 18), isGuess: true });
});

test.each([
  ['3/4', 'Name the month'],
  ['3/4 6pm', 'Name the month'],
  ['yesterday', 'already passed'],
  ['friday or saturday', 'cannot read'],
  ['soon', 'cannot read'],
  ['2 years', 'at most 365 days'],
  ['99999999999 years', /cannot read|at most/],
])('“%s” is refused', (typed, why) => {
  expect(() => readUntil(typed, WEDNESDAY)).toThrow(why);
});
