import { simpleDiceText } from '../../../dice/simple.js';
import { counted, signed } from '../../../text/phrases.js';
import { type Bonus, bonusMenu } from '../../sheets/pickers.js';
import type { HouseRules } from '../settings.js';
import { POOL_KEYS, poolBonus } from '../sheet/bonuses.js';
import { ARCANE_POWER, HERO_POINTS, LIFEBLOOD } from '../sheet/pools.js';
import type { Sheet } from '../sheet/schema.js';
import { unearnedPoints } from './budget.js';
import type { PageOf } from './page.js';

const POOL_NAMES = { lifeblood: LIFEBLOOD, points: HERO_POINTS, power: ARCANE_POWER };

/** What play or a GM has taken off a pool is not the player's to clear. */
const poolBonuses = (house: HouseRules, sheet: Sheet): Bonus<Sheet>[] =>
  POOL_KEYS.flatMap((key) => {
    const bonus = poolBonus(house, sheet, key);
    if (bonus <= 0 && !sheet.pastedTotals.includes(key)) return [];
    const without = (from: Sheet): Sheet => ({ ...from, adjust: { ...from.adjust, [key]: from.adjust[key] - bonus } });
    return { key, label: `${POOL_NAMES[key]} ${signed(bonus)}`, without };
  });

const damageBonuses = ({ weapons }: Sheet): Bonus<Sheet>[] =>
  weapons.flatMap(({ damage, ...plain }, place) => {
    if (!damage) return [];
    const without = (from: Sheet): Sheet => ({ ...from, weapons: from.weapons.with(place, plain) });
    return { key: `weapon ${plain.name}`, label: `${plain.name}: ${simpleDiceText(damage)} before Strength`, without };
  });

function otherBonuses(sheet: Sheet): Bonus<Sheet>[] {
  const unearned = Math.min(unearnedPoints(sheet), sheet.advancementPoints);
  const cleared = (key: 'protection' | 'advancementPoints', amount: number, label: string): Bonus<Sheet>[] =>
    amount > 0 ? [{ key, label, without: (from) => ({ ...from, [key]: from[key] - amount }) }] : [];
  return [
    ...cleared('protection', sheet.protection, `Protection +${sheet.protection} from no armour`),
    ...cleared('advancementPoints', unearned, counted(unearned, 'advancement point')),
  ];
}

/** It has no prompt, and so is left out, for a hero with none. */
export const bonusesPage: PageOf = (house, sheet) => ({
  key: 'bonus',
  title: 'Bonuses',
  ...bonusMenu(sheet, [...poolBonuses(house, sheet), ...damageBonuses(sheet), ...otherBonuses(sheet)]),
  breaches: [],
  boxes: [],
});
