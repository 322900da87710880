import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseNotation } from '../../src/dice/notation.js';
import { rollNotation } from '../../src/dice/roll.js';
import { seededDice } from '../support/dice.js';

type Spelled = { edda: string; peer: string };
const spelled = (edda: string, peer = edda): Spelled => ({ edda, peer });

const faceRule = fc.constantFrom(
  ...['', '!', '!<=3', '!<2', 'ro<3', 'ro=1'].map((rule) => spelled(rule)),
  spelled('e2', '!=2'),
  spelled('rr1', 'r=1'),
  spelled('rr<=3', 'r<=3'),
);
const selection = fc.constantFrom(
  ...['', 'kh1', 'kh2', 'kl2', 'k2', 'dl1', 'dh2', 'd1'].map((rule) => spelled(rule)),
  spelled('ph1', 'dh1'),
);
const pool = fc
  .tuple(fc.integer({ min: 3, max: 30 }), fc.constantFrom('4', '6', '10', '20', '%'), faceRule, selection)
  .map(([count, sides, rule, kept]) =>
    spelled(`${count}d${sides}${rule.edda}${kept.edda}`, `${count}d${sides}${rule.peer}${kept.peer}`),
  );
const divisor = fc.oneof(
  pool,
  fc.integer({ min: 1, max: 20 }).map((number) => spelled(String(number))),
);
const others = fc.constantFrom(
  spelled('4dF'),
  spelled('6d10cs>=7', '6d10>=7'),
  spelled('5d6cs<3', '5d6<3'),
  spelled('d20 adv', '2d20kh1'),
  spelled('d6L', '2d6kl1'),
);
const term = fc.oneof(pool, divisor, others);

const chain = (part: fc.Arbitrary<Spelled>) =>
  fc
    .tuple(part, fc.array(fc.tuple(fc.constantFrom('+', '-', '*'), part), { maxLength: 2 }))
    .map(([first, rest]) =>
      rest.reduce((all, [sign, next]) => spelled(all.edda + sign + next.edda, all.peer + sign + next.peer), first),
    );
const bracketed = chain(term).map(({ edda, peer }) => spelled(`(${edda})`, `(${peer})`));
const divided = fc
  .tuple(bracketed, divisor)
  .map(([top, bottom]) => spelled(`(${top.edda}/${bottom.edda})`, `floor(${top.peer}/${bottom.peer})`));

function parsedUnlessHuge(input: string) {
  try {
    return parseNotation(input);
  } catch (error) {
    expect(String(error)).toContain('The total could pass');
    return undefined;
  }
}

it('agrees with rpg-dice-roller, given the same dice', () => {
  fc.assert(
    fc.property(chain(fc.oneof(term, bracketed, divided)), fc.nat(), ({ edda, peer }, seed) => {
      const notation = parsedUnlessHuge(edda);
      fc.pre(notation !== undefined);
      const peerDice = seededDice(seed);
      NumberGenerator.generator.integer = (min, max) => min - 1 + peerDice.roll(max - min + 1);
      expect(rollNotation(notation, seededDice(seed)).rolls[0]?.total).toBe(new DiceRoll(peer).total + 0);
    }),
    { numRuns: 1500 },
  );
});
