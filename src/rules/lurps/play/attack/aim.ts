import { Refusal } from '../../../../text/refusal.js';
import type { Situation } from '../../../scene.js';
import type { Character } from '../../../state.js';
import { meaningsIn, numberOf, says } from '../../../words/said.js';
import { COLD_IRON, findMaterial, JENUFLECTON, MYTHRUL, RED_LEAD, SILVER } from '../../data/armour.js';
import { NO_MISFIRES, OPPORTUNIST } from '../../data/feats.js';
import { CHARGE, EXTRA_ATTACKS, IGNORE_ARMOUR, IGNORE_RANGE, type Weight } from '../../data/moves.js';
import { SIMPLE } from '../../data/skills.js';
import { allowsShield, d6, hasQuirk, isRanged, OWN_WEAPON, type Quirk } from '../../data/weapons.js';
import { amountOf, bonusWidensCriticals } from '../../settings.js';
import { type Carried, nameWithin } from '../../sheet/arms.js';
import { bareHands, bestSkill, hasShield, incrementOf, mostOf, reloadTime, useOf } from '../../sheet/kit.js';
import { type Sheet, sheetOf } from '../../sheet/schema.js';
import { hasFeat, hasFeatFor } from '../../sheet/talents.js';
import { type Setup, withModifier } from '../check.js';
import { bears, FLAMING, HELD, MOUNTED } from '../conditions.js';
import { requirePoints } from '../pools.js';
import { tallyOf } from '../status.js';
import { hasSwiftAction, isSurprising } from '../turns.js';
import { feetIn, type LurpsTerm, type Said, setupFor } from '../words.js';
import type { Attempt } from './attempt.js';
import { pickUse } from './choice.js';
import { FLINT_LIFE, needsRefinedPowder } from './guns.js';
import { notesOf, owns } from './notes.js';
import { type Arm, extrasPrice, type Volley } from './volley.js';
import * as WORD from './words.js';

const MOST_DICE = 20;
const LIGHTER: Readonly<Record<Weight, Weight>> = { light: 'light', medium: 'light', heavy: 'medium' };

/** An attack that lacks only its targets. */
export interface Aim {
  readonly attacker: Character;
  readonly weapon: string;
  readonly isOwn: boolean;
  /** It leaves no hand for the shield that they carry. */
  readonly slingsShield: boolean;
  readonly volley: Volley;
  readonly attacks: number;
  /** The most SPE that it can come to. */
  readonly cost: number;
  readonly barrels: number;
  /** Its barrels can point at different targets. */
  readonly spreads: boolean;
  readonly notes: readonly string[];
}

/** The words that only some weapons take, and what to say to someone with another. */
const NEEDS: readonly (readonly [LurpsTerm, Quirk, string])[] = [
  [WORD.TRADE, 'trades', 'Only a mace trades skill for damage.'],
  [WORD.BRACED, 'braces', 'Only a pike or halberd can be braced.'],
  [WORD.SHOTS, 'cone', 'Only an organ pistol fires a chosen number of shots.'],
  [WORD.SWIFT, 'flintlock', 'Only a gun fires as a swift action.'],
  [WORD.THEN_RELOAD, 'flintlock', 'Only a gun fires quickly enough to leave time for reloading.'],
];

const isMounted = ({ attacker, said }: Attempt): boolean =>
  bears(attacker, MOUNTED) || (says(said, WORD.IN_SADDLE) && !says(said, WORD.BRACED));

/** Why no SPE or special move can be made with it; null if they can. */
function whyNoMoves(attempt: Attempt): string | null {
  const { attacker, carried, skill, said } = attempt;
  if (skill === SIMPLE && carried.base !== OWN_WEAPON && !hasFeatFor(sheetOf(attacker), carried))
    return `${attacker.name} uses ${carried.name} through ${SIMPLE}, which allows no SPE or special moves without a feat for it.`;
  if (hasQuirk(carried.base, 'cavalry') && !isMounted(attempt) && !says(said, WORD.CHARGING))
    return `${carried.name} allows SPE moves only when mounted or charging.`;
  return says(said, WORD.OPENING) ? 'An attack of opportunity is a single plain blow.' : null;
}

function weightOf(situation: Situation, size: number, of: 'Weapon' | 'Range'): Weight {
  if (size <= amountOf(situation, `light${of}`)) return 'light';
  return size <= amountOf(situation, `medium${of}`) ? 'medium' : 'heavy';
}

function rangePenaltyOf({ situation, attacker, carried, use, said }: Attempt): number {
  const feet = feetIn(said) ?? 0;
  if (use.reach && feet > use.reach) throw new Refusal(`${carried.name} carries ${use.reach} feet at most.`);
  const isUnhindered = sheetOf(attacker).race === 'Satyr' || carried.material === JENUFLECTON;
  const increment = isUnhindered ? undefined : incrementOf(situation, use);
  return increment ? increment.penalty * Math.floor(feet / increment.feet) : 0;
}

function setupOf(attempt: Attempt): Setup {
  const { situation, attacker, carried, use, skill, said } = attempt;
  const setup = setupFor(attacker, skill, said, hasQuirk(carried.base, 'no-specialist') ? [] : undefined);
  const traded = numberOf(said, WORD.TRADE) ?? 0;
  if (traded < 0 || traded >= setup.rank) throw new Refusal(`${attacker.name} can trade 0 to ${setup.rank - 1}.`);
  const isOpening = says(said, WORD.OPENING);
  if (
    isOpening &&
    (isRanged(use) || !(hasQuirk(carried.base, 'opportunity') || hasFeat(sheetOf(attacker), OPPORTUNIST)))
  )
    throw new Refusal('An attack of opportunity needs a rapier, or the feat and a melee weapon.');
  const bonus = bonusWidensCriticals(situation) ? (carried.base.critical ?? 0) : 0;
  return {
    ...withModifier(setup, 'Traded for damage', -traded),
    disadvantages: [...setup.disadvantages, ...(isOpening ? ['opportunity'] : [])],
    twenty: hasQuirk(carried.base, 'never-fumbles') ? 'Failure' : 'Fumble',
    criticalTo: use.neverCritical ? 0 : 1 + bonus,
  };
}

function whyPierces({ situation, attacker, carried, said }: Attempt): string | null {
  if (says(said, WORD.EVIL) && carried.material === SILVER) return 'silver against evil';
  if (says(said, WORD.FEY) && carried.material === COLD_IRON) return 'cold iron against the fey';
  const isOrc = sheetOf(attacker).race === 'Orc';
  if (says(said, WORD.FLANK) && hasQuirk(carried.base, 'flanks')) return 'an estoc from the flank';
  if (says(said, WORD.FLANK) && isOrc) return 'an Orc from the flank';
  return isOrc && (says(said, WORD.SURPRISE) || isSurprising(situation, attacker)) ? 'an Orc by surprise' : null;
}

const firesRedLead = ({ gear, stowed }: Sheet, { material }: Carried): boolean =>
  material === RED_LEAD || (!stowed && gear.some((item) => nameWithin(item, findMaterial) === RED_LEAD));

function armOf(attempt: Attempt): Arm {
  const { situation, attacker, carried, use, said } = attempt;
  const { name, base } = carried;
  const sheet = sheetOf(attacker);
  const dice = numberOf(said, WORD.OWN_DICE);
  if (dice !== null && (dice < 1 || dice > MOST_DICE)) throw new Refusal(`Damage is 1 to ${MOST_DICE} dice.`);
  const damage = dice === null ? use.damage : d6(dice);
  if (!damage)
    throw new Refusal(`${name} has no damage in the rulebook. Give the GM’s figure in “how”, such as “2d6”.`);
  const types = meaningsIn(said, 'type').map(({ type }) => type);
  const gun = {
    misfires: !hasFeat(sheet, NO_MISFIRES) && !firesRedLead(sheet, carried),
    recoils: hasQuirk(base, 'recoil'),
    fouls: needsRefinedPowder(attacker, carried),
    flintLeft: FLINT_LIFE - tallyOf(attacker, `flint:${name}`),
  };
  return {
    name: use.way === 'melee' || base.uses.length === 1 ? name : `${name} (${use.way})`,
    damage,
    types: types.length > 0 ? types : use.types,
    halved: dice === null && !!use.halved,
    bonus: numberOf(said, WORD.TRADE) ?? 0,
    criticalBonus: bonusWidensCriticals(situation) ? 0 : (base.critical ?? 0),
    full: hasQuirk(base, 'cavalry') && isMounted(attempt) ? 'mounted' : null,
    pierces: whyPierces(attempt),
    ...(hasQuirk(base, 'hooks') && { hooksShields: true }),
    flaming: bears(attacker, FLAMING) && base !== bareHands(sheet).base,
    limit: (['one-target', 'new-targets'] as const).find((limit) => hasQuirk(base, limit)) ?? null,
    reload: situation.state.combatants.has(attacker.id) ? reloadTime(situation, base) : 0,
    gun: hasQuirk(base, 'flintlock') ? gun : null,
  };
}

function pricesOf(attempt: Attempt, arm: Arm, rangePenalty: number): Volley['prices'] {
  const { situation, carried, use } = attempt;
  if (whyNoMoves(attempt)) return { extras: [], range: null, armour: null };
  const usual = weightOf(situation, mostOf(arm.damage) * (use.times ?? 1), 'Weapon');
  const weight = carried.material === MYTHRUL ? LIGHTER[usual] : usual;
  return {
    extras: reloadTime(situation, carried.base) > 0 ? [] : EXTRA_ATTACKS[weight],
    range: rangePenalty > 0 ? IGNORE_RANGE[weightOf(situation, rangePenalty, 'Range')] : null,
    armour: weight === 'light' ? IGNORE_ARMOUR : null,
  };
}

/** What the moves that were asked for cost, or a Refusal. */
function priceOfMoves(attempt: Attempt, volley: Volley, extras: number): number {
  const { attacker, carried, use, said } = attempt;
  const { prices, ignoresArmour, ignoresRange, charge } = volley;
  const barred = whyNoMoves(attempt);
  const moves = extras > 0 || ignoresArmour || ignoresRange || charge !== null || says(said, WORD.TRADE);
  if (barred && moves) throw new Refusal(barred);
  if (extras > prices.extras.length) {
    const why = prices.extras.length > 0 ? 'is heavy, and allows one extra attack' : 'must be reloaded between shots';
    throw new Refusal(`${carried.name} ${why}.`);
  }
  if (ignoresArmour && prices.armour === null) throw new Refusal('Only a light weapon can ignore armour.');
  if (ignoresRange && prices.range === null)
    throw new Refusal('There is no range penalty to ignore. Give the distance, such as “60 ft”.');
  if (charge !== null && isRanged(use)) throw new Refusal('A charge needs a melee weapon.');
  if (charge !== null && bears(attacker, HELD)) throw new Refusal(`${attacker.name} is held in place.`);
  const ignoring = (ignoresArmour ? (prices.armour ?? 0) : 0) + (ignoresRange ? (prices.range ?? 0) : 0);
  return (charge ?? 0) + extrasPrice(volley, extras) + ignoring;
}

function spareOf({ situation, attacker, said }: Attempt, { gun, reload }: Arm): Volley['spare'] {
  if (!gun || reload === 0 || says(said, WORD.SWIFT)) return 'none';
  const wanted = says(said, WORD.THEN_RELOAD);
  if (hasSwiftAction(situation, attacker)) return wanted ? 'reloaded' : 'open';
  if (wanted) throw new Refusal(`${attacker.name} has had a swift action this round, so this shot takes the turn.`);
  return 'none';
}

export function aimWith(situation: Situation, attacker: Character, carried: Carried, said: Said): Aim {
  const sheet = sheetOf(attacker);
  const misuse = NEEDS.find(([term, quirk]) => says(said, term) && !hasQuirk(carried.base, quirk));
  if (misuse) throw new Refusal(misuse[2]);
  const use = useOf(situation, carried, pickUse(sheet, carried, said));
  const attempt = { situation, attacker, carried, use, skill: bestSkill(sheet, use), said };
  const setup = setupOf(attempt);
  const [arm, rangePenalty] = [armOf(attempt), rangePenaltyOf(attempt)];
  const volley: Volley = {
    attackerId: attacker.id,
    arm,
    setup,
    rangePenalty,
    prices: pricesOf(attempt, arm, rangePenalty),
    // Full damage is all that the move buys, and a charging sabre has that anyway.
    charge: says(said, WORD.CHARGING) ? (hasQuirk(carried.base, 'cavalry') ? 0 : CHARGE) : null,
    ignoresRange: says(said, WORD.PAST_RANGE),
    ignoresArmour: says(said, WORD.PAST_ARMOUR),
    spare: spareOf(attempt, arm),
    strikes: [],
  };
  const extras = says(said, WORD.TWO_EXTRA) ? 2 : Number(says(said, WORD.EXTRA_ATTACK));
  const cost = priceOfMoves(attempt, volley, extras);
  requirePoints(situation, attacker, 'SPE', cost);
  const barrels = numberOf(said, WORD.SHOTS) ?? use.times ?? 1;
  if (barrels < 1 || barrels > (use.times ?? 1)) throw new Refusal(`${carried.name} fires 1 to ${use.times} shots.`);
  const spreads = hasQuirk(carried.base, 'cone');
  return {
    attacker,
    weapon: carried.name,
    isOwn: owns(attacker, carried),
    slingsShield: hasShield(sheet) && !allowsShield(carried.base, use),
    volley,
    attacks: 1 + extras,
    cost,
    barrels,
    spreads,
    notes: notesOf(attempt, volley),
  };
}
