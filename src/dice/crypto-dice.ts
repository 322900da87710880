import { randomInt } from 'node:crypto';
import type { Dice } from './dice.js';

export const cryptoDice: Dice = { roll: (sides) => randomInt(1, sides + 1) };
