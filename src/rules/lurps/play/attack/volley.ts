import { type SimpleDice, simpleDiceText } from '../../../../dice/simple.js';
import { sum } from '../../../sum.js';
import type { DamageType } from '../../data/armour.js';
import { IGNORE_ARMOUR } from '../../data/moves.js';
import { type Fractions, shareOf } from '../../settings.js';
import { mostOf } from '../../sheet/kit.js';
import { type Grade, gradeOf, lands, naturalOf, type Setup, withModifier } from '../check.js';
import { halfText } from '../check-text.js';
import { type Quarry, type Wound, woundThrough } from '../protection.js';

/** A weapon as it was used. */
export interface Arm {
  readonly name: string;
  readonly damage: SimpleDice;
  readonly types: readonly DamageType[];
  readonly halved: boolean;
  /** Skill traded for damage. */
  readonly bonus: number;
  /** Added to a critical, where the campaign reads the critical bonus so. */
  readonly criticalBonus: number;
  /** Why each blow deals the dice's maximum. */
  readonly full: string | null;
  /** Why it ignores armour at no cost. */
  readonly pierces: string | null;
  readonly hooksShields?: boolean | undefined;
  /** Inferno Iron. */
  readonly flaming: boolean;
  readonly limit: 'one-target' | 'new-targets' | null;
  /** Rounds of reloading that a shot leaves. */
  readonly reload: number;
  readonly gun: {
    readonly misfires: boolean;
    readonly recoils: boolean;
    readonly fouls: boolean;
    readonly flintLeft: number;
  } | null;
}

export interface Victim {
  readonly quarry: Quarry;
  /** The barrels that point at them, or 3 for a braced pike. */
  readonly times: number;
}

export interface Strike {
  readonly victims: readonly Victim[];
  faces?: number[];
  damage?: number[];
  fire?: number;
  recoil?: number;
}

/** All that one character does in an attack. */
export interface Volley {
  readonly attackerId: number;
  readonly arm: Arm;
  /** Without the range penalty. */
  setup: Setup;
  readonly rangePenalty: number;
  /** In SPE; null or empty for a move that the weapon does not allow. */
  readonly prices: {
    readonly extras: readonly number[];
    readonly range: number | null;
    readonly armour: number | null;
  };
  /** What the charge cost; null with none. */
  readonly charge: number | null;
  ignoresRange: boolean;
  ignoresArmour: boolean;
  /** The action that a swift shot leaves: `open` while it can still go to reloading. */
  spare: 'none' | 'open' | 'reloaded';
  readonly strikes: Strike[];
}

export interface AttackDeed {
  readonly kind: 'attack';
  readonly fractions: Fractions;
  readonly volleys: readonly Volley[];
  readonly notes: readonly string[];
}

const atRange = ({ setup, rangePenalty }: Volley): Setup => withModifier(setup, 'Range', -rangePenalty);

export const setupOf = (volley: Volley): Setup => (volley.ignoresRange ? volley.setup : atRange(volley));

export const gradeOfStrike = (volley: Volley, { faces = [] }: Strike): Grade => gradeOf(setupOf(volley), faces);

export const misfired = ({ arm, setup }: Volley, { faces = [] }: Strike): boolean =>
  !!arm.gun?.misfires && naturalOf(setup, faces) === 20;

export const resistsCriticals = ({ armour }: Quarry): boolean => armour.some((piece) => piece.resistsCriticals);

export const isCriticalOn = (volley: Volley, strike: Strike, quarry: Quarry): boolean =>
  gradeOfStrike(volley, strike) === 'Critical' && !resistsCriticals(quarry);

/** Why the damage is the dice's maximum; null if it is rolled. */
export function whyFull(volley: Volley, strike: Strike, quarry: Quarry): string | null {
  if (isCriticalOn(volley, strike, quarry)) return 'critical';
  return volley.charge !== null && volley.strikes[0] === strike ? 'charge' : volley.arm.full;
}

export interface Blow {
  /** How the damage came about, before armour. */
  readonly working: string;
  readonly wounds: readonly Wound[];
}

export function blowOn(fractions: Fractions, volley: Volley, strike: Strike, { quarry, times }: Victim): Blow | null {
  const grade = gradeOfStrike(volley, strike);
  if (!lands(grade)) return null;
  const { damage, halved, types, flaming, pierces, hooksShields, bonus, criticalBonus } = volley.arm;
  const [full, isCritical] = [whyFull(volley, strike, quarry), isCriticalOn(volley, strike, quarry)];
  const rolled = full ? mostOf(damage) : sum(strike.damage ?? []) + damage.plus;
  const more = bonus + (isCritical ? criticalBonus : 0);
  const whole = Math.max(0, ((halved ? shareOf(fractions, rolled) : rolled) + more) * times);
  const fire = isCritical ? 6 : (strike.fire ?? 0);
  const isHalf = grade === 'Half-success';
  const share = (amount: number): number => (isHalf ? shareOf(fractions, amount, fractions.halfSuccess) : amount);
  const armour =
    pierces || volley.ignoresArmour ? [] : quarry.armour.filter(({ isShield }) => !(isShield && hooksShields));
  const working = [
    `${simpleDiceText(damage)}${halved ? '/2' : ''} (${full ? `full, ${full}` : strike.damage?.join(', ')})`,
    more !== 0 && ` + ${more}`,
    times > 1 && ` × ${times}`,
    flaming && ` and d6 fire (${fire})`,
    isHalf && halfText(fractions),
  ];
  return {
    working: working.filter(Boolean).join(''),
    wounds: [
      woundThrough(armour, types, share(whole)),
      ...(flaming ? [woundThrough(armour, ['fire'], share(fire))] : []),
    ],
  };
}

export const takenFrom = (blow: Blow | null): number => sum(blow?.wounds.map(({ taken }) => taken) ?? []);

export const damageOf = (fractions: Fractions, volley: Volley): number =>
  sum(
    volley.strikes.flatMap((strike) => strike.victims.map((one) => takenFrom(blowOn(fractions, volley, strike, one)))),
  );

export const rangeMatters = (volley: Volley): boolean =>
  volley.strikes.some(({ faces = [] }) => gradeOf(volley.setup, faces) !== gradeOf(atRange(volley), faces));

export const armourMatters = (fractions: Fractions, volley: Volley): boolean =>
  damageOf(fractions, { ...volley, ignoresArmour: true }) > damageOf(fractions, { ...volley, ignoresArmour: false });

export const extrasPrice = ({ prices }: Volley, extras: number): number => prices.extras[extras - 1] ?? 0;

/** Each move with its price. Ignoring range or armour is paid for only when it makes a difference. */
export function movesOf(fractions: Fractions, volley: Volley): [name: string, cost: number][] {
  const extras = volley.strikes.length - 1;
  const moves: [string, number][] = [
    ['Charge', volley.charge ?? 0],
    [extras > 1 ? 'Two extra attacks' : 'Extra attack', extrasPrice(volley, extras)],
    ['Range ignored', volley.ignoresRange && rangeMatters(volley) ? (volley.prices.range ?? 0) : 0],
    ['Armour ignored', volley.ignoresArmour && armourMatters(fractions, volley) ? IGNORE_ARMOUR : 0],
  ];
  return moves.filter(([, cost]) => cost > 0);
}

/** Whether the weapon's limit on targets allows a further blow at this one. */
export function mayStrike({ arm, strikes }: Volley, { id }: Pick<Quarry, 'id'>): boolean {
  const struck = strikes.some(({ victims }) => victims.some(({ quarry }) => quarry.id === id));
  return id === null || strikes.length === 0 || arm.limit === null || struck === (arm.limit === 'one-target');
}
