import { capitalised } from '../../../../text/phrases.js';
import { Refusal } from '../../../../text/refusal.js';
import type { Action } from '../../../ruleset/play.js';
import type { Situation } from '../../../scene.js';
import type { Character } from '../../../state.js';
import { meaningsIn, numberOf, says } from '../../../words/said.js';
import { type Ability, isAttribute } from '../../data/scores.js';
import { findWeapon, IMPROVISED } from '../../data/weapons.js';
import { houseRules } from '../../settings.js';
import { type Routine, type Wielded, wield } from '../../sheet/arms.js';
import type { Figures } from '../../sheet/figures.js';
import { difficulty, type Factors, modifier, scoreOf, together } from '../setup.js';
import type { Said } from '../words.js';
import type { Arm } from './schema.js';
import { AND_PARRY, CHARGE, ENTANGLE, FEET, IMPROVISING, LOADED, RANGES, THROWN, TWO_WEAPONS } from './words.js';

/** One attack roll, before its target is known. */
export interface Swing {
  readonly attacker: Character;
  readonly figures: Figures;
  readonly arm: Arm;
  readonly factors: Factors;
  /** Its weapon is not one of their own. */
  readonly isBorrowed?: boolean;
}

export interface Attacker {
  readonly situation: Situation;
  readonly character: Character;
  readonly figures: Figures;
  readonly action: Action;
  readonly said: Said;
  /** The weapons with which they keep someone entangled. */
  readonly holding: readonly (string | undefined)[];
}

export const namesRange = (said: Said): boolean => says(said, FEET) || meaningsIn(said, 'range').length > 0;

const abilityNamed = (said: Said): Ability | undefined =>
  meaningsIn(said, 'score')
    .map(({ score }) => score)
    .find((score): score is Ability => !isAttribute(score));

function rangeOf({ situation, said }: Attacker, name: string, increment: number): Factors {
  const feet = numberOf(said, FEET);
  const step = feet === null ? meaningsIn(said, 'range')[0]?.step : Math.max(0, Math.ceil(feet / increment) - 1);
  if (step === undefined) return {};
  const band = RANGES[step];
  if (!band) throw new Refusal(`${feet} feet is out of range: ${name} reaches ${increment * RANGES.length} feet.`);
  return difficulty(situation, step, feet === null ? band : `${band} (${feet} ft)`);
}

/** With the setting off, something snatched up is Brawl with the nearest weapon's damage: a club's, unless named. */
function asImprovised({ situation, figures, said }: Attacker, weapon: Wielded): Wielded {
  const isUnnamed = weapon.family === IMPROVISED.family;
  if (!isUnnamed && !says(said, IMPROVISING)) return weapon;
  const bare = { ...wield(figures.sheet, IMPROVISED), carried: true };
  if (!houseRules(situation).improvised) {
    const { damage } = isUnnamed ? (findWeapon('Club') ?? weapon) : weapon;
    return { ...bare, ability: 'brawl', toHit: 0, damage };
  }
  const named = abilityNamed(said);
  const better = figures.scores.brawl > figures.scores.melee ? 'brawl' : 'melee';
  return { ...bare, ability: named === 'brawl' || named === 'melee' ? named : better };
}

/** A whip with damage of its own can still entangle, when asked to. */
function asEntangling({ said }: Attacker, weapon: Wielded): Wielded {
  const listed = says(said, ENTANGLE) ? findWeapon(weapon.family) : undefined;
  return listed?.entangles ? { ...weapon, entangles: true, toHit: listed.toHit } : weapon;
}

function refuseMisuse({ situation, character, figures, said, holding }: Attacker, weapon: Wielded): void {
  const { name } = weapon;
  if (weapon.entangles && !houseRules(situation).improvised) {
    throw new Refusal(`${name} entangles, and that rule is off. The GM can turn it on in /campaign settings.`);
  }
  if (holding.includes(name)) {
    throw new Refusal(`${character.name}’s ${name} is holding someone. Use another weapon, or /defend “let go”.`);
  }
  if (weapon.twoHanded && figures.armour.barsTwoHanded)
    throw new Refusal(`${name} takes two hands: not with a shield.`);
  if (says(said, THROWN) && weapon.increment !== null && !weapon.entangles) throw new Refusal(`${name} is not thrown.`);
  if (says(said, ENTANGLE) && !weapon.entangles) throw new Refusal('Only a whip, a net or bolas can entangle.');
  if (says(said, LOADED) && weapon.loadRounds === 0) throw new Refusal(`${name} needs no loading. Leave out “loaded”.`);
  if (says(said, CHARGE) && !weapon.charge) throw new Refusal(`Only a spear gains from a charge: ${name} does not.`);
}

export function weaponSwing(attacker: Attacker, chosen: Wielded): Swing {
  const { character, figures, said, holding } = attacker;
  const weapon = asEntangling(attacker, asImprovised(attacker, chosen));
  refuseMisuse(attacker, weapon);
  const named = abilityNamed(said);
  const wantsThrow = weapon.increment === null && (says(said, THROWN) || namesRange(said) || named === 'ranged');
  const thrown = wantsThrow ? weapon.thrown : null;
  if (wantsThrow && !thrown) throw new Refusal(`${weapon.name} cannot be thrown or shot, so it takes no range.`);
  if (thrown && says(said, CHARGE)) throw new Refusal('A spear gains from a charge only while it stays in the hand.');
  const ability = thrown ? 'ranged' : weapon.ability;
  if (named && named !== ability) throw new Refusal(`${weapon.name} is used with ${capitalised(ability)} here.`);
  const usesStrength = meaningsIn(said, 'score').some(({ score }) => score === 'strength');
  if (usesStrength && ability !== 'brawl') throw new Refusal('Strength can stand in for Agility only in a brawl.');
  const increment = thrown?.increment ?? weapon.increment;
  const isCapped = holding.length > 0 && weapon.damage.sides > 3;
  const factors = together(
    scoreOf(figures, usesStrength ? 'strength' : 'agility'),
    scoreOf(figures, ability),
    modifier(weapon.name, weapon.toHit + (thrown?.toHit ?? 0)),
    increment === null ? {} : rangeOf(attacker, weapon.name, increment),
    { boons: weapon.boon ? [weapon.boon] : [], flaws: weapon.flaw ? [weapon.flaw] : [] },
    { notes: weapon.carried ? [] : [`${weapon.name} is ${figures.sheet.stowed ? 'borrowed' : 'not on the sheet'}`] },
    { notes: says(said, LOADED) ? ['A second crossbow was ready loaded'] : [] },
    { notes: isCapped ? ['Holding someone entangled caps the damage die at d3'] : [] },
  );
  const arm: Arm = {
    name: thrown && !weapon.entangles ? `Thrown ${weapon.name.toLowerCase()}` : weapon.name,
    damage: weapon.entangles ? null : { ...weapon.damage, sides: isCapped ? 3 : weapon.damage.sides },
    strength: weapon.strengthBonus,
    extras: [...(says(said, CHARGE) ? ['Charge'] : []), ...(weapon.giant ? ['Giant weapon'] : [])],
    isBrawl: ability === 'brawl',
    ...(weapon.grade && { grade: weapon.grade }),
    special: weapon.entangles ? 'entangle' : weapon.special,
    eachRound: null,
    melee: ability === 'ranged' ? null : figures.scores.melee,
  };
  return { attacker: character, figures, arm, factors, isBorrowed: !weapon.carried };
}

export function routineSwings({ character, figures, said }: Attacker, routine: Routine, targets: number): Swing[] {
  const forWeapons = [THROWN, CHARGE, TWO_WEAPONS, AND_PARRY, IMPROVISING, ENTANGLE, LOADED];
  const odd = said.find(
    ({ meaning, term }) => meaning.is === 'score' || term?.slot === 'range' || (term && forWeapons.includes(term)),
  );
  if (odd) throw new Refusal(`“${odd.term?.names[0]}” does not apply to ${character.name}’s ${routine.name}.`);
  return routine.strikes.flatMap(({ name, bonus, damage, special }) => {
    const arm: Arm = {
      name: capitalised(name),
      damage: special === 'envelop' ? null : damage,
      strength: 0,
      extras: [],
      isBrawl: false,
      special,
      eachRound: special === 'envelop' ? damage : null,
      melee: special === 'mist' ? null : Math.max(0, bonus),
    };
    const swing = { attacker: character, figures, arm, factors: modifier('Attack', bonus) };
    // A cloud is rolled against everyone in it.
    return Array.from({ length: special === 'mist' ? targets : 1 }, () => swing);
  });
}
