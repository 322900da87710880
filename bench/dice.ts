import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { cryptoDice } from '../src/dice/crypto-dice.js';
import { describeRoll } from '../src/dice/describe.js';
import { parseNotation } from '../src/dice/notation.js';
import { rollNotation } from '../src/dice/roll.js';
import { plain } from '../src/text/text.js';

const ROUNDS = 9;
const ROUND_MS = 60;
const BATCH = 20;

function edda(input: string): string {
  const { lines } = describeRoll(rollNotation(parseNotation(input), cryptoDice));
  return lines.map(plain).join('\n');
}

const peer = (input: string): string => new DiceRoll(input).output;

function rollsPerSecond(roll: (input: string) => string, input: string): number {
  const start = performance.now();
  let rolls = 0;
  for (; performance.now() - start < ROUND_MS; rolls += BATCH) {
    for (let index = 0; index < BATCH; index++) roll(input);
  }
  return (rolls * 1000) / (performance.now() - start);
}

const median = (rates: number[]): number => Math.round(rates.sort((a, b) => a - b)[rates.length >> 1] ?? 0);

/** Rolls a second, each parsed, rolled and written out. The two take turns, so both meet the same load. */
export function benchDice(inputs = ['2d6+3', '4d6kh3', '100d6']): { name: string; edda: number; peer: number }[] {
  // Both draw on the same source of chance, so only the libraries differ.
  NumberGenerator.generator.integer = (min, max) => min - 1 + cryptoDice.roll(max - min + 1);
  return inputs.map((name) => {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      edda: rollsPerSecond(edda, name),
      peer: rollsPerSecond(peer, name),
    }));
    return { name, edda: median(rounds.map((round) => round.edda)), peer: median(rounds.map((round) => round.peer)) };
  });
}
