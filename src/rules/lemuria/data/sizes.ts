import type { SimpleDice } from '../../../dice/simple.js';
import { d, flat } from './dice.js';

/** Smallest first. */
export const SIZE_NAMES = [
  'Tiny',
  'Very small',
  'Small',
  'Medium',
  'Large',
  'Very large',
  'Huge',
  'Massive',
  'Enormous',
  'Gigantic',
  'Immense',
  'Colossal',
] as const;
export type Size = (typeof SIZE_NAMES)[number];

export const SIZES: Readonly<Record<Size, { readonly damage: SimpleDice; readonly lifeblood: number }>> = {
  Tiny: { damage: flat(1), lifeblood: 1 },
  'Very small': { damage: d(2), lifeblood: 2 },
  Small: { damage: d(3), lifeblood: 5 },
  Medium: { damage: d(6, -1), lifeblood: 10 },
  Large: { damage: d(6), lifeblood: 20 },
  'Very large': { damage: d(6, 2), lifeblood: 30 },
  Huge: { damage: d(6, -1, 2), lifeblood: 40 },
  Massive: { damage: d(6, 0, 2), lifeblood: 50 },
  Enormous: { damage: d(6, 2, 2), lifeblood: 60 },
  Gigantic: { damage: d(6, 0, 3), lifeblood: 70 },
  Immense: { damage: d(6, 2, 3), lifeblood: 85 },
  Colossal: { damage: d(6, 0, 4), lifeblood: 100 },
};

export const isAtMost = (size: Size, limit: Size): boolean => SIZE_NAMES.indexOf(size) <= SIZE_NAMES.indexOf(limit);
