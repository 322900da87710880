import type { PoolSize } from '../../ruleset/characters.js';
import { SIZES } from '../data/sizes.js';
import type { HouseRules } from '../settings.js';
import type { Sheet } from './schema.js';
import { baseScore, careerRank, traitBonus } from './traits.js';

export const LIFEBLOOD = 'Lifeblood';
export const HERO_POINTS = 'Hero Points';
export const VILLAIN_POINTS = 'Villain Points';
export const ARCANE_POWER = 'Arcane Power';
export const FATE_POINTS = 'Fate Points';
export const CHANNELLING = 'Channelled Spells';

/** The pool that pays for Luck of the Gods and the rest; null for a kind that has none. */
export function pointsPool(kind: string): string | null {
  if (kind === 'hero') return HERO_POINTS;
  return kind === 'villain' ? VILLAIN_POINTS : null;
}

function usualLifeblood(kind: string, sheet: Sheet): number {
  if (kind === 'creature') return SIZES[sheet.size ?? 'Medium'].lifeblood;
  return kind === 'rabble' ? 3 : 10 + baseScore(sheet, 'strength');
}

/** The pools' sizes before the sheet's `adjust`. */
export function usualSizes(kind: string, sheet: Sheet): Sheet['adjust'] {
  const power = kind === 'rabble' ? 3 : 10 + (careerRank(sheet, 'Magician') ?? 0);
  return {
    lifeblood: usualLifeblood(kind, sheet) + traitBonus(sheet, 'lifeblood'),
    points: 5 + traitBonus(sheet, 'points'),
    power: power + traitBonus(sheet, 'power'),
  };
}

export const poolSize = (kind: string, sheet: Sheet, pool: keyof Sheet['adjust']): number =>
  Math.max(pool === 'lifeblood' ? 1 : 0, usualSizes(kind, sheet)[pool] + sheet.adjust[pool]);

export function poolSizes(house: HouseRules, kind: string, sheet: Sheet): PoolSize[] {
  const pools = [{ name: LIFEBLOOD, max: poolSize(kind, sheet, 'lifeblood') }];
  const points = pointsPool(kind);
  if (points) pools.push({ name: points, max: poolSize(kind, sheet, 'points') });
  if (careerRank(sheet, 'Magician') !== null) pools.push({ name: ARCANE_POWER, max: poolSize(kind, sheet, 'power') });
  const priest = careerRank(sheet, 'Priest');
  if (priest === null) return pools;
  const divine = house.priests === 'fate' ? { name: FATE_POINTS, max: priest } : { name: CHANNELLING, max: priest + 1 };
  return divine.max > 0 ? [...pools, divine] : pools;
}
