import type { SimpleDice } from '../../../dice/simple.js';

export const d = (sides: number, plus = 0, count = 1): SimpleDice => ({ count, sides, plus });
export const flat = (plus: number): SimpleDice => ({ count: 0, sides: 0, plus });
