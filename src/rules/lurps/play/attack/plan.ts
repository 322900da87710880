import { counted } from '../../../../text/phrases.js';
import { orRefusal, Refusal } from '../../../../text/refusal.js';
import { requireRunning } from '../../../act.js';
import { whicheverWork } from '../../../attempts.js';
import { divideAttacks } from '../../../combat/divide.js';
import { noSheetNote, onSheetNotes } from '../../../combat/story-targets.js';
import type { Action, Plan } from '../../../ruleset/play.js';
import type { Scene, Situation } from '../../../scene.js';
import { type Character, characterOf, fightOf } from '../../../state.js';
import { sum } from '../../../sum.js';
import { meaningsIn, numberOf, says, wordsOf } from '../../../words/said.js';
import { DAMAGE_TYPES } from '../../data/armour.js';
import { BAYONET } from '../../data/weapons.js';
import { fractionsOf } from '../../settings.js';
import type { Carried } from '../../sheet/arms.js';
import { armourOf, bareHands } from '../../sheet/kit.js';
import { sheetOf } from '../../sheet/schema.js';
import { oddsText, setupText } from '../check-text.js';
import { bears, MOUNTED } from '../conditions.js';
import { type Quarry, quarryOf } from '../protection.js';
import { count } from '../results/effects.js';
import { performed } from '../results/resolve.js';
import { takeInHand, tallyOf } from '../status.js';
import { type TurnUse, together, turnUse } from '../turns.js';
import { feetIn, noteLines, type Said } from '../words.js';
import { type Aim, aimWith } from './aim.js';
import { isBorrowed, pickWeapon, usualWeapons } from './choice.js';
import { choreFor, requireReady } from './guns.js';
import { planReload } from './reload.js';
import { mayStrike, setupOf, type Victim, type Volley } from './volley.js';
import {
  ARMOUR,
  BRACED,
  EXTRA_ATTACK,
  IN_SADDLE,
  OPENING,
  PAST_ARMOUR,
  RELOAD,
  RIDER,
  readAttackWords,
  SWIFT,
  TWO_EXTRA,
} from './words.js';

const BRACED_TIMES = 3;

/** With no weapon named, it is the first of their usual ones that can do what the words ask. */
function candidates(attacker: Character, weapon: string | undefined, action: Action): Carried[] {
  const sheet = sheetOf(attacker);
  if (weapon) return [pickWeapon(sheet, weapon)];
  const usual = usualWeapons(attacker);
  const [inHand] = usual as [Carried];
  const chore = choreFor(attacker, inHand);
  // A player is asked what to do about an empty gun. A foe draws another weapon, or reloads before using fists.
  if (attacker.ownerId !== null && !action.unasked) requireReady(attacker, inHand, action);
  return chore && !chore.isLong
    ? usual.filter(({ base }) => base !== BAYONET && base !== bareHands(sheet).base)
    : usual;
}

/** The target of each of so many shares. */
function quarriesOf({ state }: Situation, action: Action, said: Said, shares: number): Quarry[] {
  const plus = numberOf(said, ARMOUR);
  if (plus !== null && plus < 0) throw new Refusal('Armour is 0 or more.');
  if (action.targets.length === 0) {
    const worn = action.targetFoe ? armourOf(sheetOf(action.targetFoe)) : [];
    const armour = plus === null ? worn : [{ name: 'armour', plus, stops: DAMAGE_TYPES }];
    return Array(shares).fill({ id: null, name: action.targetName ?? 'the target', armour });
  }
  if (plus !== null) throw new Refusal('Leave out “armour”: it comes from the target’s sheet.');
  return divideAttacks(shares, action.targets).map((id) => quarryOf(characterOf(state, id)));
}

function victimOf({ state }: Situation, quarry: Quarry, { barrels }: Aim, said: Said): Victim {
  if (!says(said, BRACED)) return { quarry, times: barrels };
  const rides = quarry.id !== null && bears(characterOf(state, quarry.id), MOUNTED);
  if (rides || says(said, RIDER) || says(said, IN_SADDLE)) return { quarry, times: BRACED_TIMES };
  throw new Refusal(`Bracing counts only against a rider. If ${quarry.name} is mounted, say “braced rider”.`);
}

function inCone(situation: Situation, aim: Aim, action: Action, said: Said): Volley {
  const quarries = quarriesOf(situation, action, said, aim.barrels);
  const victims = [...new Map(quarries.map((quarry) => [quarry.id, quarry])).values()].map((quarry) => ({
    quarry,
    times: quarries.filter(({ id }) => id === quarry.id).length,
  }));
  return { ...aim.volley, strikes: [{ victims }] };
}

/** Each attacker with their strikes. Those whom the shares leave over have none. */
function volleysOf(situation: Situation, aims: readonly Aim[], action: Action, said: Said): Volley[] {
  if (aims.length === 1 && aims[0]?.spreads) return [inCone(situation, aims[0], action, said)];
  const quarries = quarriesOf(situation, action, said, sum(aims.map(({ attacks }) => attacks)));
  return aims.map((aim) => {
    const volley: Volley = { ...aim.volley, strikes: [] };
    for (const quarry of quarries.splice(0, aim.attacks)) {
      if (!mayStrike(volley, quarry)) {
        const why = volley.arm.limit === 'one-target' ? 'takes one target a turn' : 'needs a new target for each blow';
        throw new Refusal(`${volley.arm.name} ${why}.`);
      }
      // A pike is braced for the first blow only.
      const victim = volley.strikes.length === 0 ? victimOf(situation, quarry, aim, said) : { quarry, times: 1 };
      volley.strikes.push({ victims: [victim] });
    }
    return volley;
  });
}

function requireOpening({ state }: Situation, attacker: Character): void {
  const fight = fightOf(state, attacker);
  if (fight) requireRunning(fight);
  if (fight && tallyOf(attacker, 'opening') > 0)
    throw new Refusal(`${attacker.name} has had an attack of opportunity since their last turn.`);
}

/** SPE moves are for the weapon in hand. Only a distance, or a word that fits one weapon, makes them draw another. */
function aimOf(situation: Situation, attacker: Character, weapon: string | undefined, action: Action, said: Said): Aim {
  if (says(said, OPENING)) requireOpening(situation, attacker);
  const all = candidates(attacker, weapon, action);
  const spends = [EXTRA_ATTACK, TWO_EXTRA, PAST_ARMOUR].some((term) => says(said, term)) && feetIn(said) === null;
  const [aim] = whicheverWork(spends ? all.slice(0, 1) : all, (carried) => {
    const tried = aimWith(situation, attacker, carried, said);
    requireReady(attacker, carried, action);
    return tried;
  });
  return aim as Aim;
}

function turnOf(scene: Scene, attacker: Character, said: Said): TurnUse {
  if (!says(said, OPENING)) return turnUse(scene, attacker, says(said, SWIFT));
  return {
    spentIds: [],
    effects: [count(attacker.id, 'opening', Number(scene.state.combatants.has(attacker.id)))],
    notes: [],
  };
}

/** A shield counts from one attack to the next, unless the first left no hand for it. */
function shieldUse({ state }: Situation, { attacker, slingsShield }: Aim): TurnUse {
  const isSlung = slingsShield && state.combatants.has(attacker.id);
  const change = Number(isSlung) - tallyOf(attacker, 'slung');
  return {
    spentIds: [],
    effects: change === 0 ? [] : [count(attacker.id, 'slung', change)],
    notes:
      change === 0
        ? []
        : [`${attacker.name}’s shield ${isSlung ? 'does not count while this weapon is in hand' : 'counts again'}`],
  };
}

function targetNotes({ state }: Situation, action: Action, said: Said): string[] {
  if (action.targets.length > 0) return onSheetNotes(state, action);
  const plus = numberOf(said, ARMOUR);
  return [noSheetNote(action, plus === null ? 'no armour. Give any in “how”, as “armour 2”' : `armour ${plus}`)];
}

const reloading = (volley: Volley): Volley => (volley.spare === 'open' ? { ...volley, spare: 'reloaded' } : volley);

/** Those of a group who cannot make this attack, or whom the shares leave over, keep their turn. */
export function planAttack(situation: Situation, actors: readonly Character[], action: Action): Plan {
  const said = readAttackWords(wordsOf(action));
  const [inBox, inWords] = [action.weapon?.trim(), meaningsIn(said, 'weapon')[0]?.name];
  if (inBox && inWords) throw new Refusal('Name one weapon.');
  const weapon = inBox || inWords;
  if (says(said, RELOAD)) {
    if (said.length > (inWords ? 2 : 1))
      throw new Refusal('Reloading is no attack, so it takes no other words. To fire first, say “then reload”.');
    return planReload(situation, actors, weapon);
  }
  const tried = orRefusal(() => whicheverWork(actors, (attacker) => aimOf(situation, attacker, weapon, action, said)));
  if (tried instanceof Refusal) {
    const mayReload = !weapon && said.length === 0 && (action.unasked || actors[0]?.ownerId === null);
    const reload = mayReload && orRefusal(() => planReload(situation, actors, undefined));
    if (!reload || reload instanceof Refusal) throw tried;
    return reload;
  }
  const made = volleysOf(situation, tried, action, said).filter(({ strikes }) => strikes.length > 0);
  // Nobody is there to press Reload for standing orders, and a group has no such button.
  const volleys = action.unasked || made.length > 1 ? made.map(reloading) : made;
  const aims = tried.filter(({ attacker }) => volleys.some(({ attackerId }) => attackerId === attacker.id));
  const [first] = volleys;
  if (!first) throw new Refusal('That shares out no attacks. Give a target at least one.');
  const attacks = sum(volleys.map(({ strikes }) => strikes.length));
  const setup = setupOf(first);
  const label = [first.arm.name !== inBox && first.arm.name, !aims[0]?.isOwn && '(borrowed)'].filter(Boolean);
  const named = label.length > 0 ? `${label.join(' ')}: ` : '';
  const cost = aims[0]?.cost ? `, ${aims[0].cost} SPE` : '';
  return {
    // The odds come first, since a phone cuts a long suggestion short.
    preview: `${attacks > 1 ? `${counted(attacks, 'attack')}, each ` : ''}${oddsText(setup)}${cost} · ${named}${setupText(setup)}`,
    timing: says(said, OPENING) ? 'roll' : 'turn',
    perform: (scene) => {
      for (const { attacker, weapon } of aims)
        if (fightOf(scene.state, attacker) || !isBorrowed(attacker, weapon)) takeInHand(attacker, weapon);
      const notes = [...aims.flatMap((aim) => aim.notes), ...targetNotes(scene, action, said), ...noteLines(action)];
      const deed = { kind: 'attack', fractions: fractionsOf(scene), volleys: structuredClone(volleys), notes } as const;
      return performed(
        scene,
        deed,
        together(aims.flatMap((aim) => [shieldUse(scene, aim), turnOf(scene, aim.attacker, said)])),
      );
    },
  };
}
