import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chancesOf, Effort } from '../../src/dice/chances.js';
import { parseNotation } from '../../src/dice/notation.js';
import { describeOdds, keptSumChances, percent } from '../../src/dice/odds.js';
import { rollNotation } from '../../src/dice/roll.js';
import { joined } from './support.js';

/** Rolls every possible sequence of faces, like an odometer. */
function enumerate(input: string) {
  const notation = parseNotation(input);
  const chances = new Map<number, number>();
  const path: { face: number; sides: number }[] = [];
  do {
    let index = 0;
    const roll = (sides: number) => {
      const die = path[index] ?? { face: 1, sides };
      path[index++] = die;
      return die.face;
    };
    const total = rollNotation(notation, { roll }).rolls[0]?.total ?? Number.NaN;
    chances.set(total, (chances.get(total) ?? 0) + path.reduce((chance, { sides }) => chance / sides, 1));
    path.length = path.findLastIndex(({ face, sides }) => face < sides) + 1;
    const last = path.at(-1);
    if (last) last.face++;
  } while (path.length > 0);
  return chances;
}

function expectSame(actual: ReadonlyMap<number, number> | undefined, expected: Map<number, number>) {
  expect(new Set(actual?.keys())).toEqual(new Set(expected.keys()));
  for (const [total, chance] of expected) expect(actual?.get(total)).toBeCloseTo(chance, 11);
}

const oneOf = fc.constantFrom<string>;
const expression = joined(
  oneOf('', '-', '7+'),
  fc.oneof(
    joined(
      oneOf('3d3', '3d4', '4d2'),
      oneOf('', 'ro1', 'ro>1'),
      oneOf('', 'kh2', 'kl1', 'dl1dh1', 'dh1'),
      oneOf('', 'cs>1', 'cs1', 'cs>0'),
    ),
    oneOf('d66', '4dF', '3dFkh2', 'd6H', '2d6'),
  ),
  oneOf('', '+2', '-d4', '*dF', '/2', '/-d3', '*2-d3L'),
);

it('gives the distribution, range, mean and chance that full enumeration gives', () => {
  fc.assert(
    fc.property(expression, fc.integer({ min: -3, max: 12 }), (input, target) => {
      const all = enumerate(input);
      const [roll] = parseNotation(input).rolls;
      expectSame(roll && chancesOf(roll.expression, new Effort(Infinity)), all);
      const [low, high] = [Math.min(...all.keys()), Math.max(...all.keys())];
      const [, range, mean] = describeOdds(parseNotation(input)).split(/: |, mean /);
      expect(range).toBe(low === high ? `exactly ${low}` : `${low} to ${high}`);
      const trueMean = [...all].reduce((sum, [total, chance]) => sum + total * chance, 0);
      expect(Math.abs(Number(mean) - trueMean)).toBeLessThan(0.00501);
      const passing = [...all].reduce((sum, [total, chance]) => sum + (total >= target ? chance : 0), 0);
      const chance = percent(low >= target ? 1 : Number(passing.toFixed(11)));
      expect(describeOdds(parseNotation(`${input} t${target}`))).toContain(`; ${chance} for ${target} or`);
    }),
    { numRuns: 300 },
  );
});

it.each([2, 3, 4, 5])('gives the best and worst two of %i dice', (count) => {
  expectSame(keptSumChances(count, 6, 2, 'highest'), enumerate(`${count}d6kh2`));
  expectSame(keptSumChances(count, 6, 2, 'lowest'), enumerate(`${count}d6kl2`));
});

it.each([
  ['2d6+1>=9', '2d6+1>=9: 3 to 13, mean 8; 42% for 9 or more'],
  ['4d6kh3', '4d6kh3: 3 to 18, mean 12.24'],
  ['3#d20 adv; d4', '3#2d20kh1: each 1 to 20, mean 13.83 | d4: 1 to 4, mean 2.5'],
  ['2d6rr1 t12', '2d6rr1>=12: 4 to 12, mean 8; 4% for 12 or more'],
  ['3d6!+1', '3d6!+1: 4 or more, mean 13.6'],
  ['d6e1', 'd6e1: 2 or more, mean 4.2'],
  ['10-d6!', '10-d6!: mean 5.8'],
  ['4d6!kh3', '4d6!kh3'],
  ['30d6>30', '30d6>30: 30 to 180, mean 105; >99% for 31 or more'],
  ['1000d1000000 t9', '1000d1000000>=9: 1000 to 1000000000, mean 500000500'],
  ['1000d100kh500', '1000d100kh500: 500 to 50000'],
])('describes the odds of %s', (input, odds) => {
  expect(describeOdds(parseNotation(input))).toBe(odds);
});

it('keeps 0% and 100% for what is certain', () => {
  const everyRoll = Array.from({ length: 216 }, () => 1 / 216).reduce((sum, chance) => sum + chance);
  const shown = [0, 1e-20, 0.125, 10 / 36, 0.996, 1 - 1e-12, everyRoll, 1].map(percent);
  expect(shown).toEqual(['0%', '<1%', '13%', '28%', '>99%', '>99%', '100%', '100%']);
});
