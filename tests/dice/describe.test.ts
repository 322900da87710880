import { expect, it } from 'vitest';
import { describeRoll } from '../../src/dice/describe.js';
import { parseNotation } from '../../src/dice/notation.js';
import { rollNotation } from '../../src/dice/roll.js';
import { plain } from '../../src/text/text.js';
import { ScriptedDice, seededDice } from '../support/dice.js';
import { markedUp } from './support.js';

it.each([
  ['2d6+3 t9', [4, 2], 'Success: 9', '2d6 (4, 2) + 3 = **9**: success, needing a total of 9 or more'],
  ['d20<5', [5], 'Failure: 5', 'd20 (5) = **5**: failure, needing a total of 4 or less'],
  ['4d6kh3', [2, 5, 2, 6], '13', '4d6kh3 (~~2~~, 5, 2, 6) = **13**'],
  ['2d6ro1![Fire]*2', [6, 1, 3, 2], '22', '2d6ro1! (6!, 3, ~~1~~, 2) [Fire] × 2 = **22**'],
  ['3d10cs>=7', [7, 6, 10], '2', '3d10cs>=7 (**7**, 6, **10**) = **2**'],
  ['3dF', [1, 2, 3], '0', '3dF (-1, 0, +1) = **0**'],
  ['2#d6; 1+1', [1, 5], '1, 5, 2', 'd6 (1) = **1**\nd6 (5) = **5**\n1 + 1 = **2**'],
])('describes %s', (input, faces, headline, lines) => {
  const described = describeRoll(rollNotation(parseNotation(input), new ScriptedDice(...faces)));
  expect([described.headline, markedUp(described.lines)]).toEqual([headline, lines]);
});

it.each([
  '1000d1000000kh500',
  '250d20!>1',
  `30#33d1000000kh20*-40000000[${'long '.repeat(90)}]<-999999999`,
  `30#${'d6+'.repeat(32)}1 t99`,
])('shortens %s and keeps every total', (input) => {
  const rolled = rollNotation(parseNotation(input), seededDice(1));
  const { headline, lines } = describeRoll(rolled);
  const totals = rolled.rolls.map(({ total }) => String(total));
  expect(markedUp(lines).length).toBeLessThanOrEqual(1500);
  for (const total of totals) expect(markedUp(lines)).toContain(total);
  expect(headline.length).toBeLessThanOrEqual(200);
  expect(totals).toEqual(expect.arrayContaining(headline.match(/-?\d+/g) ?? ['a total']));
});

it('says how many dice are left out', () => {
  const { lines } = describeRoll(rollNotation(parseNotation('100d6'), { roll: () => 3 }), 40);
  expect(lines.map(plain)).toEqual(['100d6 (3, 3, 3, 3 and 96 more) = 300']);
});
