import type { Dice } from '../../../../dice/dice.js';
import { diceName, raisedText, rollFaces, simpleDiceText } from '../../../../dice/simple.js';
import { signed } from '../../../../text/phrases.js';
import { strong, type Text, text } from '../../../../text/text.js';
import { sum } from '../../../sum.js';
import { gradeOf, isMighty, succeeds } from '../check.js';
import { type Arm, type AttackDeed, quarryOf, type Strike } from './schema.js';

export const isParried = ({ parry }: Strike): boolean => parry !== null && succeeds(parry.check);

export const lands = (strike: Strike): boolean => succeeds(strike.check) && !isParried(strike);

/** Its damage roll is the number put out of the fight. */
export const isSweep = (deed: AttackDeed, strike: Strike): boolean =>
  strike.arm.damage !== null && quarryOf(deed, strike).fallsInDroves && isMighty(strike.check);

/** Rolls what a hit still lacks: the weapon, then the extra dice, then the armour. */
export function rollDamage(deed: AttackDeed, strike: Strike, source: Dice): void {
  const { arm, dice, check } = strike;
  if (!arm.damage || !succeeds(check)) return;
  const isLegendary = gradeOf(check) === 'Legendary';
  dice.weapon ??= rollFaces(arm.damage, source);
  if (isSweep(deed, strike)) {
    if (isLegendary) dice.again ??= rollFaces(arm.damage, source);
  } else if (isMighty(check)) {
    dice.mighty ??= source.roll(6);
    if (isLegendary && deed.mightyDamage === 'rolled') dice.legendary ??= source.roll(6);
  }
  dice.extras ??= arm.extras.map(() => source.roll(3));
  const { rolled } = quarryOf(deed, strike).protection;
  if (rolled) dice.armour ??= rollFaces(rolled, source);
}

interface Part {
  readonly name: string;
  readonly value: number;
  /** Its value is a die's face. */
  readonly isDie?: boolean;
}

function partsOf(deed: AttackDeed, strike: Strike): [Part, ...Part[]] {
  const { arm, dice, check } = strike;
  const weapon = arm.damage ?? { count: 0, sides: 0, plus: 0 };
  const isLegendary = gradeOf(check) === 'Legendary';
  const sweeps = isSweep(deed, strike);
  const isHeavy = isMighty(check) && !sweeps;
  const isMost = isHeavy && deed.mightyDamage === 'maximum';
  const faces = [...(dice.weapon ?? []), ...(sweeps && isLegendary ? (dice.again ?? []) : [])];
  const most = weapon.count * weapon.sides + weapon.plus;
  const legendary = isMost
    ? { name: 'Legendary', value: 6 }
    : { name: 'Legendary d6', value: dice.legendary ?? 0, isDie: true };
  return [
    isMost
      ? { name: `${simpleDiceText(weapon)} at its most (${most})`, value: most }
      : { name: diceName({ ...weapon, count: faces.length }, faces), value: sum(faces) + weapon.plus },
    ...(arm.strength === 0 ? [] : [{ name: 'Strength', value: arm.strength }]),
    ...(isHeavy ? [{ name: 'Mighty d6', value: dice.mighty ?? 0, isDie: true }] : []),
    ...(isHeavy && isLegendary ? [legendary] : []),
    ...(arm.grade === 'common' && isMighty(check) ? [{ name: 'Common work', value: 1 }] : []),
    ...arm.extras.map((name, index) => ({ name: `${name} d3`, value: dice.extras?.[index] ?? 0, isDie: true })),
  ];
}

/** Before protection. */
export const damageRoll = (deed: AttackDeed, strike: Strike): number =>
  Math.max(1, sum(partsOf(deed, strike).map(({ value }) => value)));

/** An alchemist's Rare or Unique weapon. */
export const cutsArmour = ({ grade }: Arm): boolean => grade === 'rare' || grade === 'unique';

/** The target's protection, and what an alchemist's work on either side changes about it. */
function protectionParts(deed: AttackDeed, strike: Strike): { usual: number; changes: Part[] } {
  const { protection, makeup } = quarryOf(deed, strike);
  const { natural = 0, crafted = 0, isRollCrafted = false, againstMighty = 0 } = makeup ?? {};
  const roll = protection.rolled ? Math.max(0, sum(strike.dice.armour ?? []) + protection.rolled.plus) : 0;
  const usual = protection.fixed + roll;
  const braced = isMighty(strike.check) ? againstMighty : 0;
  const left = natural + Math.floor((crafted + braced + (isRollCrafted ? roll : 0)) / 2);
  const changes = [
    { name: 'Common armour', value: braced },
    { name: 'cut through', value: cutsArmour(strike.arm) ? left - usual - braced : 0 },
  ];
  return { usual, changes: changes.filter(({ value }) => value !== 0) };
}

function protectionOf(deed: AttackDeed, strike: Strike): number {
  const { usual, changes } = protectionParts(deed, strike);
  return usual + sum(changes.map(({ value }) => value));
}

/** What comes off the target's Lifeblood. A sweep has victims instead. */
export function damageOf(deed: AttackDeed, strike: Strike): number {
  if (!strike.arm.damage || !lands(strike) || isSweep(deed, strike)) return 0;
  return Math.max(0, damageRoll(deed, strike) - protectionOf(deed, strike));
}

/** `d6 (5), Strength +3`, and what that comes to before any floor. */
function damageParts(deed: AttackDeed, strike: Strike): { parts: string; total: number } {
  const [weapon, ...added] = partsOf(deed, strike);
  const more = added.map(({ name, value, isDie }) => `${name} ${isDie ? `(${value})` : signed(value)}`);
  return { parts: [weapon.name, ...more].join(', '), total: weapon.value + sum(added.map(({ value }) => value)) };
}

/** `d6 (5), Strength +3 = 8`. */
export function damageText(deed: AttackDeed, strike: Strike): string {
  const { parts, total } = damageParts(deed, strike);
  return `${parts} = ${raisedText(total, 1)}`;
}

/** `d6-2 (4) +1`; empty when it is one fixed number, and null when there is none to count. */
function protectionWorking(deed: AttackDeed, strike: Strike): string | null {
  const { fixed, rolled } = quarryOf(deed, strike).protection;
  if (isSweep(deed, strike) || (!rolled && fixed === 0)) return null;
  const changes = protectionParts(deed, strike).changes.map(({ name, value }) => `${name} ${signed(value)}`);
  if (!rolled) return changes.length === 0 ? '' : [fixed, ...changes].join(', ');
  const faces = strike.dice.armour ?? [];
  const isRaised = sum(faces) + rolled.plus < 0;
  const added = fixed === 0 ? '' : `${isRaised ? ',' : ''} ${signed(fixed)}`;
  return [`${diceName(rolled, faces)}${isRaised ? ' raised to 0' : ''}${added}`, ...changes].join(', ');
}

/** `d6 (5), protection -2 = 3`: the whole sum at once, for one of many blows. */
export function briefDamage(deed: AttackDeed, strike: Strike): Text {
  const { parts, total } = damageParts(deed, strike);
  const dealt = total < 1 ? `${parts} raised to 1` : parts;
  const working = protectionWorking(deed, strike);
  if (working === null) return text`${dealt}${total < 1 ? '' : text` = ${strong(total)}`}`;
  const stops = protectionOf(deed, strike);
  const stopped = stops === 0 ? 'no protection' : `protection -${stops}${working && ` from ${working}`}`;
  const faces = stops === 0 && strike.dice.armour ? ` (rolled ${strike.dice.armour.join(', ')})` : '';
  return text`${dealt}, ${stopped}${faces} = ${strong(damageOf(deed, strike))}`;
}

/** `d6-2 (4) +1 = 3`, or null when there is none to count. */
export function protectionText(deed: AttackDeed, strike: Strike): string | null {
  const working = protectionWorking(deed, strike);
  if (working === null) return null;
  const stops = protectionOf(deed, strike);
  const { rolled } = quarryOf(deed, strike).protection;
  if (rolled && stops === 0) return `${diceName(rolled, strike.dice.armour ?? [])} stops nothing`;
  return working ? `${working} = ${stops}` : String(stops);
}
