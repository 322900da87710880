import { type SimpleDice, simpleDiceText } from '../../../dice/simple.js';
import type { Situation } from '../../scene.js';
import { BAYONET, CLAWS, hasQuirk, UNARMED, type Use, type Weapon } from '../data/weapons.js';
import { amountOf, bowDamage, gunsReloadInOwnTime } from '../settings.js';
import { type Carried, readArmour, readWeapon, type Worn } from './arms.js';
import { rankOf, type Sheet } from './schema.js';

export const asListed = (base: Weapon): Carried => ({ name: base.name, base });

export const bareHands = ({ race }: Sheet): Carried => asListed(race === 'Rooskald' ? CLAWS : UNARMED);

const listedWeapons = (sheet: Sheet): Carried[] => sheet.weapons.flatMap((item) => readWeapon(item) ?? []);

/** What they have to hand, in the sheet's order, with their bare hands last. */
export function weaponsOf(sheet: Sheet): Carried[] {
  const listed = sheet.stowed ? [] : listedWeapons(sheet);
  const bayonet = listed.some(({ base }) => base.name === 'Musket') ? [asListed(BAYONET)] : [];
  const all = [...listed, ...bayonet, bareHands(sheet)];
  return all.filter(({ name }, place) => all.findIndex((other) => other.name === name) === place);
}

export const armourOf = (sheet: Sheet): Worn[] =>
  sheet.stowed ? [] : sheet.armour.flatMap((item) => readArmour(item) ?? []);

export const hasShield = (sheet: Sheet): boolean => armourOf(sheet).some(({ isShield }) => isShield);

export const bestSkill = (sheet: Sheet, { skills }: Use): string =>
  skills.reduce((best, skill) => (rankOf(sheet, skill) > rankOf(sheet, best) ? skill : best));

/** A use with the figures that the campaign's settings and the weapon's owner give it. */
export function useOf(situation: Situation, { base, damage, halved = false, type }: Carried, use: Use): Use {
  return {
    ...use,
    damage: damage ?? bowDamage(situation, base.name) ?? use.damage,
    ...(damage && { halved }),
    ...(type && { types: [type] }),
  };
}

export function incrementOf(situation: Situation, { increment }: Use): { penalty: number; feet: number } | undefined {
  return increment === 'bow' ? { penalty: 1, feet: amountOf(situation, 'bowIncrement') } : increment;
}

/** Rounds; 0 for a weapon that needs none. */
export function reloadTime(situation: Situation, weapon: Weapon): number {
  if (weapon.reload === undefined) return 0;
  if (!hasQuirk(weapon, 'flintlock')) return amountOf(situation, 'crossbowReload');
  return gunsReloadInOwnTime(situation) || weapon.name === 'Pistol' ? weapon.reload : 2;
}

export const mostOf = ({ count, sides, plus }: SimpleDice): number => count * sides + plus;

/** `d6/2 crushing`, or `d6 × 5 piercing`. */
export function damageText({ damage, halved, times, types }: Use): string {
  if (!damage) return 'damage as the GM says';
  return `${simpleDiceText(damage)}${halved ? '/2' : ''}${times ? ` × ${times}` : ''} ${types.join(' or ')}`;
}
