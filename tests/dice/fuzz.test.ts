import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boundsOf } from '../../src/dice/bounds.js';
import { describeRoll } from '../../src/dice/describe.js';
import { LIMITS } from '../../src/dice/limits.js';
import { isNotation, parseNotation } from '../../src/dice/notation.js';
import { describeOdds } from '../../src/dice/odds.js';
import { within } from '../../src/dice/range.js';
import { rollNotation } from '../../src/dice/roll.js';
import { Refusal } from '../../src/text/refusal.js';
import { seededDice } from '../support/dice.js';
import { joined, markedUp } from './support.js';

const start = fc.constantFrom('', '2d6', 'd20', '4dF', '30#9d8', '999d1000000', '3 4d66', '(5d%)', '200d10', '8');
const likely = fc.constantFrom(
  ...'!|e|ie5| e| k2|kh|kl1|d1|dh2|ro1|rr<3|!>2|cs>3|H| adv| dis| t9|>=4| <2|+d6|-3d4|*9|/d3|/-2|[é]|;2d8'.split('|'),
  ...['*1000000000', '+(d4-1)', ' ! why', ' why'],
);
const stray = fc.oneof(
  fc.constantFrom(...'()[]+-*/#;!<>=d0 19x−×≥\u200b😀'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const input = joined(
  start,
  fc.array(fc.oneof({ arbitrary: likely, weight: 6 }, stray), { maxLength: 7 }).map((parts) => parts.join('')),
);

function parsedOrRefused(typed: string) {
  try {
    return parseNotation(typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message.length).toBeLessThan(300);
    return undefined;
  }
}

it('refuses any input, or gives exact totals in a message that fits', () => {
  let rolledCount = 0;
  fc.assert(
    fc.property(input, fc.nat(), fc.integer({ min: 800, max: 2000 }), (typed, seed, budget) => {
      const looksLikeDice = isNotation(typed);
      const notation = parsedOrRefused(typed);
      if (!notation) return;
      rolledCount++;
      if (/^\d*d/.test(typed)) expect(looksLikeDice).toBe(true);
      const rolled = rollNotation(notation, seededDice(seed));
      const { headline, lines } = describeRoll(rolled, budget);
      const shown = markedUp(lines);
      expect(headline.length).toBeLessThanOrEqual(200);
      expect(shown.length).toBeLessThanOrEqual(budget);
      for (const { roll, total } of rolled.rolls) {
        expect(Number.isSafeInteger(total) && within(boundsOf(roll.expression, LIMITS.throwsOfDie), total)).toBe(true);
        expect(shown).toContain(String(total));
      }
      const odds = describeOdds(notation);
      expect(odds.length).toBeLessThanOrEqual(100);
      expect(odds).not.toMatch(/NaN|Infinity|undefined/);
      const again = rollNotation(parseNotation(notation.source), seededDice(seed));
      expect(describeRoll(again, budget).headline).toBe(headline);
    }),
    { numRuns: 8000 },
  );
  expect(rolledCount).toBeGreaterThan(1000);
});
