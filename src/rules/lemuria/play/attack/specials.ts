import type { Scene, Situation } from '../../../scene.js';
import type { Character, Condition } from '../../../state.js';
import { isAtMost } from '../../data/sizes.js';
import { pointsPool } from '../../sheet/pools.js';
import { sheetOf } from '../../sheet/schema.js';
import { succeeds } from '../check.js';
import * as kinds from '../conditions.js';
import { rollTask } from '../fate.js';
import { resistance } from '../setup.js';
import { cutsArmour, lands } from './damage.js';
import { type Arm, type AttackDeed, quarryOf, type Strike } from './schema.js';

const HATCHING_HOURS = 72;

export function resistFor(situation: Situation, target: Character, { special }: Arm): Strike['resist'] {
  if (special === 'poison') return resistance(situation, target, 1);
  if (special === 'sleep') return resistance(situation, target, 0);
  // A second cloud must not put off the roll that the first calls for.
  if (special === 'mist' && [kinds.GROGGY, kinds.ASLEEP].some((kind) => kinds.bearing(target, kind))) return 'immune';
  if (special !== 'venom') return 'none';
  if (target.kind === 'creature' && !isAtMost(sheetOf(target).size ?? 'Medium', 'Medium')) return 'immune';
  return pointsPool(target.kind) ? resistance(situation, target, 4) : 'none';
}

/** Whether the roll to resist in this place failed, or was never allowed. */
function succumbs({ resist, saves }: Strike, place: number): boolean {
  const save = saves[place];
  return resist === 'none' || (save !== undefined && !succeeds(save));
}

export const poisonDamage = (strike: Strike): number =>
  strike.arm.special === 'poison' && lands(strike) && succumbs(strike, 0) ? (strike.dice.poison ?? 0) : 0;

/** Rolls to resist what landed. Venom that paralyses calls for a second roll, against death. */
export function rollSaves(scene: Scene, deed: AttackDeed, strike: Strike): void {
  const { resist, arm } = strike;
  const { id } = quarryOf(deed, strike);
  if (typeof resist === 'string' || id === null || !lands(strike)) {
    strike.saves = [];
    return;
  }
  const first = strike.saves[0] ?? rollTask(scene, resist, id);
  const isParalysed = arm.special === 'venom' && !succeeds(first);
  strike.saves = isParalysed ? [first, strike.saves[1] ?? rollTask(scene, resist, id)] : [first];
  if (arm.special === 'poison' && !succeeds(first)) strike.dice.poison ??= scene.dice.roll(2);
}

export const saveName = ({ arm }: Strike, place: number): string =>
  arm.special === 'venom' ? `Against ${place === 0 ? 'paralysis' : 'death'}` : `Against ${arm.special}`;

/** Whether this is the last of two or more limbs of one attacker to catch the same target. */
function completesGrip(deed: AttackDeed, strike: Strike): boolean {
  const limbs = deed.strikes.filter(
    ({ check, arm }) => check.rollerId === strike.check.rollerId && arm.special === strike.arm.special,
  );
  const caught = limbs.filter((one) => one.target === strike.target && lands(one));
  return caught.length > 1 && caught.at(-1) === strike;
}

/** The conditions that a strike leaves on its target. */
export function conditionsFrom(deed: AttackDeed, strike: Strike): Condition[] {
  const { arm, check } = strike;
  if (arm.special === null || !lands(strike)) return [];
  const heldBy = check.rollerId;
  switch (arm.special) {
    case 'entangle':
      return [
        { ...kinds.ENTANGLED, heldBy, data: { weapon: arm.name, ...(cutsArmour(arm) && { unbreakable: true }) } },
      ];
    case 'envelop':
      return [{ ...kinds.ENVELOPED, heldBy, damage: arm.eachRound }];
    case 'swallow':
    case 'carry-off':
      if (!completesGrip(deed, strike)) return [];
      return [{ ...(arm.special === 'swallow' ? kinds.SWALLOWED : kinds.CARRIED), heldBy }];
    case 'venom':
      return [kinds.PARALYSED, kinds.VENOM]
        .filter((_, place) => succumbs(strike, place))
        .map((kind) => ({ ...kind, untilHour: deed.hour + 1 }));
    case 'poison': {
      const modifier = quarryOf(deed, strike).poisoned - poisonDamage(strike);
      return succumbs(strike, 0) ? [{ ...kinds.POISONED, modifier }] : [];
    }
    default: {
      const eggs = { ...kinds.EGGS, untilHour: deed.hour + HATCHING_HOURS };
      const kind = { sleep: kinds.ASLEEP, mist: kinds.GROGGY, eggs, toxin: kinds.TOXIN }[arm.special];
      return succumbs(strike, 0) ? [kind] : [];
    }
  }
}
