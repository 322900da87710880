import type { Dice } from '../../src/dice/dice.js';

/** Dice that give the queued faces in order, and fail the test on a roll that was not foreseen. */
export class ScriptedDice implements Dice {
  readonly left: number[];

  constructor(...faces: number[]) {
    this.left = faces;
  }

  queue(...faces: number[]) {
    this.left.push(...faces);
  }

  roll(sides: number) {
    const face = this.left.shift();
    if (face === undefined) throw new Error(`A d${sides} was rolled, but no die was scripted`);
    if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show the scripted ${face}`);
    return face;
  }
}

/** Repeatable dice for property tests. */
export function seededDice(seed: number): Dice {
  let state = seed >>> 0;
  return {
    roll(sides) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return 1 + Math.floor((state / 2 ** 32) * sides);
    },
  };
}
