import { expect, it } from 'vitest';
import { parseSimpleDice, rollFaces, simpleDiceText } from '../../src/dice/simple.js';
import { Refusal } from '../../src/text/refusal.js';
import { ScriptedDice } from '../support/dice.js';

it.each([
  ['d6+2', 1, 6, 2, 'd6+2'],
  [' 2D6 − 1', 2, 6, -1, '2d6-1'],
  ['1d3-0', 1, 3, 0, 'd3'],
  ['20d100+999', 20, 100, 999, '20d100+999'],
  ['3', 0, 0, 3, '3'],
  ['-1', 0, 0, -1, '-1'],
])('reads and writes %s', (input, count, sides, plus, written) => {
  expect(parseSimpleDice(input)).toEqual({ count, sides, plus });
  expect(simpleDiceText({ count, sides, plus })).toBe(written);
});

it.each(['', 'sword', 'd6+', 'd6 2', '0d6', '21d6', 'd0', 'd101', 'd6+1000', '-1000', 'd6!'])(
  'refuses “%s”',
  (input) => {
    expect(() => parseSimpleDice(input)).toThrow(Refusal);
  },
);

it('rolls each die once, and none for a flat number', () => {
  expect(rollFaces(parseSimpleDice('2d6+1'), new ScriptedDice(4, 2))).toEqual([4, 2]);
  expect(rollFaces(parseSimpleDice('3'), new ScriptedDice())).toEqual([]);
});
