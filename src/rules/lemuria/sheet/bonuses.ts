import type { Gathered } from '../block/gather.js';
import { asCreated, traitPrice } from '../creation/budget.js';
import { FIST, findWeapon } from '../data/weapons.js';
import type { HouseRules } from '../settings.js';
import { wield } from './arms.js';
import { usualSizes } from './pools.js';
import type { Sheet, SheetWeapon } from './schema.js';

export const POOL_KEYS = ['lifeblood', 'points', 'power'] as const;
export type PoolKey = (typeof POOL_KEYS)[number];

/** How far a hero's pool is from what the rules give, once extra traits are paid for. */
export const poolBonus = (house: HouseRules, sheet: Sheet, pool: PoolKey): number =>
  sheet.adjust[pool] + (pool === 'points' ? traitPrice(house, asCreated(sheet)).heroPoints : 0);

/** The figures of a pasted sheet that the rules do not account for. */
export function pastedTotalsIn(house: HouseRules, sheet: Sheet, { lists }: Gathered): string[] {
  const isTotal = ({ name, damage }: SheetWeapon): boolean =>
    !!damage && !!lists.weapons?.some((read) => read.weapon.name === name && !read.damage?.bare);
  return [
    ...POOL_KEYS.filter((pool) => poolBonus(house, sheet, pool) !== 0),
    ...sheet.weapons.filter(isTotal).map(({ name }) => name),
  ];
}

/** The part of a bonus that a change of `gain` in the usual figure accounts for. */
const explained = (bonus: number, gain: number): number =>
  bonus > 0 ? Math.min(bonus, Math.max(0, gain)) : Math.max(bonus, Math.min(0, gain));

function keepDamage(before: Sheet, after: Sheet, weapon: SheetWeapon): SheetWeapon {
  const { damage, ...plain } = weapon;
  const base = findWeapon(weapon.base) ?? FIST;
  if (!damage || !after.pastedTotals.includes(weapon.name)) return weapon;
  const gain = wield(after, base).strengthBonus - wield(before, base).strengthBonus;
  const plus = damage.plus - explained(damage.plus - base.damage.plus, gain);
  const isUsual = plus === base.damage.plus && damage.count === base.damage.count && damage.sides === base.damage.sides;
  return isUsual ? plain : { ...weapon, damage: { ...damage, plus } };
}

/** A pasted total stays as it is when a change accounts for it: Lifeblood 12 is still 12 once Strength 1 becomes 2. */
export function keepPastedTotals(house: HouseRules, before: Sheet, after: Sheet): Sheet {
  if (after.pastedTotals.length === 0) return after;
  const adjust = { ...after.adjust };
  for (const pool of POOL_KEYS.filter((key) => after.pastedTotals.includes(key))) {
    const gain = usualSizes('hero', after)[pool] - usualSizes('hero', before)[pool];
    adjust[pool] -= explained(poolBonus(house, after, pool), gain);
  }
  const next = { ...after, adjust, weapons: after.weapons.map((weapon) => keepDamage(before, after, weapon)) };
  const left = [
    ...POOL_KEYS.filter((pool) => poolBonus(house, next, pool) !== 0),
    ...next.weapons.flatMap(({ name, damage }) => (damage ? name : [])),
  ];
  return { ...next, pastedTotals: after.pastedTotals.filter((key) => left.includes(key)) };
}
