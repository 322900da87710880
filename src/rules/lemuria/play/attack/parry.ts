import type { Scene, Situation } from '../../../scene.js';
import { type Character, characterOf, type Offer, type State } from '../../../state.js';
import { figuresOf } from '../../sheet/figures.js';
import { type Setup, succeeds } from '../check.js';
import { rollTask } from '../fate.js';
import type { Effect } from '../results/effects.js';
import { type Factors, limbs, modifier, scoreOf, setupOf, withFactors } from '../setup.js';
import { parriesLeft, stanceIn } from '../stance.js';
import { boonsAgainst, weaponInHand } from './arms.js';
import { damageOf, lands } from './damage.js';
import { type AttackDeed, quarryOf, type Strike } from './schema.js';

const MOST_OFFERED = 25;

/** A parry, before the attacker's Melee comes off. */
export function parrySetup(situation: Situation, parrier: Character, named: Factors, attacker?: Character): Setup {
  const figures = figuresOf(situation, parrier);
  const weapon = weaponInHand(parrier, figures);
  const boons = weapon?.ability === 'melee' && weapon.boon ? [weapon.boon] : [];
  const against = attacker ? boonsAgainst(figures, attacker) : {};
  const scores = [scoreOf(figures, 'agility'), scoreOf(figures, 'melee')];
  return setupOf(parrier, ...scores, named, limbs(parrier), { boons }, against);
}

function rollParry(scene: Scene, deed: AttackDeed, strike: Strike, round: number | null): void {
  const { id, stance } = quarryOf(deed, strike);
  if (id === null || !strike.guard) return;
  const declared = round === null ? stanceIn(stance).factors : {};
  const setup = withFactors(strike.guard, declared, modifier('Attacker’s Melee', 0 - (strike.arm.melee ?? 0)));
  strike.parry = { check: rollTask(scene, setup, id), round };
}

const isDeclared = ({ parry }: Strike): boolean => parry?.round === null;

/** Drops the parries of blows that no longer hit, so that a declared one is free for the next that does. */
export function dropNeedlessParries(deed: AttackDeed): void {
  for (const strike of deed.strikes) {
    if (!succeeds(strike.check)) strike.parry = null;
  }
}

/** How many more declared parries each target has for this attack. Call it before any are dropped. */
export function declaredParries(state: State, deed: AttackDeed): number[] {
  return deed.targets.map(({ id, stance }, place) => {
    if (id === null || !stance) return 0;
    const used = deed.strikes.filter((strike) => strike.target === place && isDeclared(strike));
    const allowed = Math.min(stanceIn(stance).left, used.length + parriesLeft(characterOf(state, id)));
    return allowed - used.filter(({ check }) => succeeds(check)).length;
  });
}

export function meetWithDeclaredParry(scene: Scene, deed: AttackDeed, strike: Strike, left: number[]): void {
  const parries = left[strike.target] ?? 0;
  if (parries < 1 || !strike.guard || strike.parry || !succeeds(strike.check)) return;
  left[strike.target] = parries - 1;
  rollParry(scene, deed, strike, null);
}

export function answerWithParry(scene: Scene, deed: AttackDeed, key: string, round: number | null): void {
  const strike = deed.strikes[Number(key)];
  if (strike && round !== null) rollParry(scene, deed, strike, round);
}

export function parryEffects(deed: AttackDeed, strike: Strike, place: number): Effect[] {
  const { id, stance } = quarryOf(deed, strike);
  if (!strike.parry || id === null) return [];
  const { round } = strike.parry;
  if (round !== null) return [{ kind: 'round', id, name: `${place}`, round }];
  return stance ? [{ kind: 'declared-parry', id, name: `${place}`, stance }] : [];
}

/** Each blow that did harm, worst first, to a target who still has that round's action. */
export function parryOffers(state: State, deed: AttackDeed, round: number | null): Offer[] {
  return deed.targets.flatMap(({ id, name, mayAnswer }, target) => {
    const combatant = mayAnswer && id !== null ? state.combatants.get(id) : undefined;
    if (round === null || !combatant || combatant.actedRound >= round || combatant.owedActions > 0) return [];
    return [...deed.strikes.entries()]
      .filter(([, strike]) => strike.target === target && strike.guard && !strike.parry && lands(strike))
      .map(([place, strike]) => ({ place, arm: strike.arm, damage: damageOf(deed, strike) }))
      .filter(({ arm, damage }) => damage > 0 || arm.special !== null)
      .sort((a, b) => b.damage - a.damage)
      .slice(0, MOST_OFFERED)
      .map(({ place, arm, damage }) => {
        const detail = `${name}: ${arm.name}, ${damage} damage`;
        return { kind: 'parry', label: 'Parry', characterId: combatant.id, key: `${place}`, detail };
      });
  });
}
