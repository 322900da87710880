import type { SimpleDice } from '../../../dice/simple.js';
import { capitalised } from '../../../text/phrases.js';
import { FIST, findWeapon, GAUNTLETS, SLORTH_BITE, type Special, type Weapon } from '../data/weapons.js';
import { wornBy } from './armour.js';
import type { Grade, Sheet, SheetAttack, SheetWeapon } from './schema.js';
import { baseScore, hasTrait, raceOf, traitsAndFlaws } from './traits.js';

/** A weapon in one character's hands. `thrown` and `twoHanded` are as they are for that character. */
export interface Wielded extends Weapon {
  /** What their Strength adds to the damage, thrown or not. */
  readonly strengthBonus: number;
  /** The trait or workmanship that gives a boon die with it unasked. */
  readonly boon: string | null;
  /** The flaw that gives a flaw die with it unasked. */
  readonly flaw: string | null;
  /** It adds d3 to the damage. */
  readonly giant: boolean;
  readonly grade: Grade | null;
  /** It is on the sheet and not stowed, or is part of their body. */
  readonly carried: boolean;
}

/** Any weapon of the ruleset in this character's hands; `own` is its entry on their sheet, if it has one. */
export function wield(sheet: Sheet, weapon: Weapon, own?: SheetWeapon): Wielded {
  const strength = baseScore(sheet, 'strength');
  const fitting = traitsAndFlaws(sheet).filter(
    ({ weapons, genuine }) => weapons?.includes(weapon.family) && (genuine === undefined || own?.genuine),
  );
  const giantHands = hasTrait(sheet, 'Giant Weapons');
  const giant = giantHands && weapon.twoHanded && own?.giant === true;
  const grade = own?.grade ?? null;
  const damage = own?.damage ?? weapon.damage;
  const workmanship = grade && grade !== 'common' ? `${capitalised(grade)} work` : null;
  const inOneHand = giantHands && weapon.ability === 'melee' && !giant;
  return {
    ...weapon,
    // A whip with damage of its own is for wounding, so it takes no penalty for entangling.
    ...(weapon.entangles && own?.damage && { entangles: false, toHit: 0 }),
    name: own?.name ?? weapon.name,
    aliases: own && own.name !== weapon.name ? [weapon.name, ...weapon.aliases] : weapon.aliases,
    damage: grade === 'unique' && damage.count > 0 ? { ...damage, count: damage.count + 1 } : damage,
    thrown: weapon.thrown?.ceruleansOnly && raceOf(sheet)?.name !== 'Cerulean' ? null : weapon.thrown,
    twoHanded: giant || (weapon.twoHanded && !inOneHand),
    strengthBonus: { full: strength, half: Math.floor(strength / 2), none: 0 }[weapon.strength],
    boon: fitting.find(({ die }) => die === 'boon')?.name ?? workmanship,
    flaw: fitting.find(({ die }) => die === 'flaw')?.name ?? null,
    giant,
    grade,
    carried: own !== undefined && !sheet.stowed,
  };
}

/** The sheet's own weapons, stowed or not. */
export const listedWeapons = (sheet: Sheet): Wielded[] =>
  sheet.weapons.map((own) => wield(sheet, findWeapon(own.base) ?? FIST, own));

/** What a person can fight with now: the sheet's weapons in order, then their fists. */
export function weaponsOf(sheet: Sheet): Wielded[] {
  const listed = sheet.stowed ? [] : listedWeapons(sheet);
  const mailed = wornBy(sheet).some(({ name }) => name === GAUNTLETS.name);
  const fist = mailed ? { ...FIST, damage: GAUNTLETS.damage, aliases: [...FIST.aliases, GAUNTLETS.name] } : FIST;
  const natural = [fist, ...(raceOf(sheet)?.name === 'Slorth' ? [SLORTH_BITE] : [])];
  const unlisted = natural.filter(({ name }) => !listed.some((weapon) => weapon.name === name));
  return [...listed, ...unlisted.map((weapon) => ({ ...wield(sheet, weapon), carried: true }))];
}

/** One attack roll of a creature. */
export interface Strike {
  readonly name: string;
  /** The whole modifier. */
  readonly bonus: number;
  /** Null when a hit does only its special. For `envelop` it is the damage each round, and the hit does none. */
  readonly damage: SimpleDice | null;
  readonly special: Special | null;
}

/** What a creature can do with one action: `bite`, `2 claws`, `all three`. */
export interface Routine {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly strikes: readonly Strike[];
}

export const attackName = ({ name, count }: Pick<SheetAttack, 'name' | 'count'>): string =>
  count > 1 ? `${count} ${name}` : name;

function strikesOf({ name, count, bonus, damage, special }: SheetAttack): Strike[] {
  return Array.from({ length: count }, () => ({ name, bonus, damage, special: special ?? null }));
}

/** Its single attacks in order, then its combinations. */
export function routinesOf({ attacks, routines }: Sheet): Routine[] {
  const single = attacks.map((attack) => ({
    name: attackName(attack),
    aliases: attack.count > 1 && attacks.find(({ name }) => name === attack.name) === attack ? [attack.name] : [],
    strikes: strikesOf(attack),
  }));
  const combined = routines.map(({ name, bonus, of }) => ({
    name,
    aliases: [of.join(' and ')],
    strikes: attacks
      .filter((attack) => of.includes(attackName(attack)))
      .flatMap((attack) => strikesOf({ ...attack, bonus })),
  }));
  return [...single, ...combined].filter(({ strikes }) => strikes.length > 0);
}
