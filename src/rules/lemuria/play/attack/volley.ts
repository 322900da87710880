import { counted } from '../../../../text/phrases.js';
import { Refusal } from '../../../../text/refusal.js';
import { whicheverWork } from '../../../attempts.js';
import { gain } from '../../../ledger.js';
import type { Action } from '../../../ruleset/play.js';
import type { Situation } from '../../../scene.js';
import { type Character, fightOf } from '../../../state.js';
import { Undecided } from '../../../undecided.js';
import { meaningsIn, says } from '../../../words/said.js';
import { IMPROVISED } from '../../data/weapons.js';
import { houseRules } from '../../settings.js';
import type { Wielded } from '../../sheet/arms.js';
import { figuresOf } from '../../sheet/figures.js';
import { bearing, bearingAtAction, ENTANGLED, FROZEN, heldIn, LOADING, weaponIn } from '../conditions.js';
import type { Effect } from '../results/effects.js';
import { type Factors, modifier, together } from '../setup.js';
import { parrying } from '../stance.js';
import { statusOf } from '../status.js';
import type { Said } from '../words.js';
import { isRoutine, type Means, pickMeans, secondWeapon, usualMeans } from './arms.js';
import { type Attacker, namesRange, routineSwings, type Swing, weaponSwing } from './swing.js';
import { AND_PARRY, IMPROVISING, LOADED, THROWN, TWO_WEAPONS } from './words.js';

/** All that one character does with an attack. */
export interface Volley {
  readonly swings: readonly Swing[];
  readonly effects: readonly Effect[];
}

export const TWO_WEAPON_PENALTY = modifier('Two weapons', -2);

const adding = (swing: Swing, factors: Factors): Swing => ({ ...swing, factors: together(swing.factors, factors) });

function stillLoading({ character, figures, action }: Attacker, weapon: Wielded): Undecided {
  const others = figures.weapons.filter(({ name }) => name !== weapon.name);
  return new Undecided(
    `${character.name} is still loading the ${weapon.name.toLowerCase()}. Pass or defend to go on loading, ` +
      'use another weapon, or add “loaded” if a second one is ready.',
    [
      { label: 'Dodge, and go on loading', action: { verb: 'defend', how: 'dodge', targets: [] } },
      ...others.map(({ name }) => ({ label: name, action: { ...action, weapon: name } })),
    ],
  );
}

/** A shot empties a crossbow, and a round spent attacking with something else is not spent loading it. */
function loadingAfter(attacker: Attacker, weapon: Wielded): Effect[] {
  const { situation, character, said } = attacker;
  if (!fightOf(situation.state, character)) return [];
  const loading = bearingAtAction(situation.state, character, LOADING);
  if (loading && weaponIn(loading) === weapon.name && !says(said, LOADED)) throw stillLoading(attacker, weapon);
  if (weapon.loadRounds > 0) {
    return [gain(character.id, { ...LOADING, rounds: weapon.loadRounds, data: { weapon: weapon.name } })];
  }
  return loading ? [gain(character.id, { ...loading, rounds: (loading.rounds ?? 0) + 1 })] : [];
}

function weaponVolley(attacker: Attacker, weapon: Wielded, second: string | undefined): Volley {
  const { situation, character, figures, said } = attacker;
  const swing = weaponSwing(attacker, weapon);
  const effects = loadingAfter(attacker, weapon);
  const { twoWeapons } = houseRules(situation);
  if (says(said, AND_PARRY)) {
    if (twoWeapons !== 'mixed')
      throw new Refusal('Attacking and parrying in one round is not among this campaign’s rules.');
    secondWeapon(figures, weapon, second);
    const stance = gain(character.id, parrying(0, { left: 1, factors: TWO_WEAPON_PENALTY }));
    const remark = { notes: ['The other weapon will parry the first blow that hits'] };
    return { swings: [adding(swing, together(TWO_WEAPON_PENALTY, remark))], effects: [...effects, stance] };
  }
  if (!says(said, TWO_WEAPONS)) return { swings: [swing], effects };
  if (twoWeapons === 'style') return { swings: [adding(swing, { notes: ['Two weapons are only a style'] })], effects };
  const other = weaponSwing(attacker, secondWeapon(figures, weapon, second));
  return { swings: [swing, other].map((one) => adding(one, TWO_WEAPON_PENALTY)), effects };
}

export function refuseIfFrozen({ state }: Situation, character: Character): void {
  const frozen = bearingAtAction(state, character, FROZEN);
  if (!frozen) return;
  const rest = frozen.rounds ? ` for ${counted(frozen.rounds, 'more round')}` : '';
  throw new Refusal(`${character.name} has frozen, and can only defend${rest}. Dodge, parry or pass.`);
}

function candidates({ situation, character, figures, said }: Attacker, typed: string | undefined): Means[] {
  if (typed) return [pickMeans(figures, typed)];
  if (says(said, IMPROVISING) && figures.kind !== 'creature') return [pickMeans(figures, IMPROVISED.name)];
  const usual = usualMeans(character, figures);
  if (usual.length === 0) throw new Refusal(`${character.name} has no attack.`);
  // A player is asked what to do about an empty crossbow; a foe simply draws something else.
  const loading = weaponIn(bearingAtAction(situation.state, character, LOADING));
  if (character.ownerId !== null && loading === usual[0]?.name) return usual.slice(0, 1);
  const shoots = (means: Means): boolean => !isRoutine(means) && means.increment !== null;
  // Given a range and no weapon, someone with a bow shoots it rather than throw their knife.
  const wantsBow = namesRange(said) && !says(said, THROWN);
  return wantsBow ? [...usual.filter(shoots), ...usual] : usual;
}

/** With no weapon named, it is the first of their usual ones that can do what the words ask. */
export function volleyOf(situation: Situation, character: Character, action: Action, said: Said): Volley {
  refuseIfFrozen(situation, character);
  const holding = heldIn(situation.state, character).map((held) => weaponIn(bearing(held, ENTANGLED)));
  const attacker = { situation, character, figures: figuresOf(situation, character), said, holding, action };
  const inWords = meaningsIn(said, 'weapon')[0]?.name;
  const second = says(said, TWO_WEAPONS) || says(said, AND_PARRY) ? inWords : undefined;
  const inBox = action.weapon?.trim();
  if (inBox && inWords && !second) throw new Refusal('Name one weapon, or add “two weapons” to fight with both.');
  const [volley] = whicheverWork(candidates(attacker, inBox || (second ? undefined : inWords)), (means): Volley => {
    const { swings, effects } = isRoutine(means)
      ? { swings: routineSwings(attacker, means, Math.max(1, action.targets.length)), effects: [] }
      : weaponVolley(attacker, means, second);
    const keepsBorrowed = attacker.figures.sheet.stowed || !!fightOf(situation.state, character);
    const isKept = isRoutine(means) || means.carried || keepsBorrowed;
    const isNew = isKept && statusOf(character).weapon !== means.name;
    return { swings, effects: isNew ? [...effects, { kind: 'weapon', id: character.id, name: means.name }] : effects };
  });
  return volley as Volley;
}
