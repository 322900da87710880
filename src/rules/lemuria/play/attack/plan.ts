import { counted } from '../../../../text/phrases.js';
import { Refusal } from '../../../../text/refusal.js';
import { whicheverWork } from '../../../attempts.js';
import { divideAttacks } from '../../../combat/divide.js';
import { noSheetNote, onSheetNotes } from '../../../combat/story-targets.js';
import type { Action, Plan } from '../../../ruleset/play.js';
import type { Scene, Situation } from '../../../scene.js';
import { type Character, characterOf } from '../../../state.js';
import { readWords } from '../../../words/read.js';
import { numberOf, says, wordsOf } from '../../../words/said.js';
import { houseRules } from '../../settings.js';
import { figuresOf } from '../../sheet/figures.js';
import type { Someone } from '../../sheet/schema.js';
import type { Setup } from '../check.js';
import { previewOf } from '../check-text.js';
import { bearing, GROGGY, PARRYING, POISONED, RECOVERING } from '../conditions.js';
import { rollTask } from '../fate.js';
import { defenceNow, isAwake } from '../guard.js';
import { performed } from '../results/resolve.js';
import { type Factors, factorsNamed, limbs, modifier, setupOf, together } from '../setup.js';
import { stanceIn } from '../stance.js';
import type { Said } from '../words.js';
import { boonsAgainst } from './arms.js';
import { followThrough } from './deed.js';
import { parrySetup } from './parry.js';
import type { AttackDeed, Quarry } from './schema.js';
import { resistFor } from './specials.js';
import type { Swing } from './swing.js';
import { volleyOf } from './volley.js';
import { attackWords, DEFENCE, PROTECTION, RABBLE } from './words.js';

const MOST_NOTES = 5;

interface Defender {
  readonly character: Character | null;
  /** Theirs, or that of the foe whose name they go by. */
  readonly sheet: Someone | undefined;
  readonly quarry: Quarry;
  readonly defence: Factors;
  readonly canParry: boolean;
}

interface Aimed {
  readonly swing: Swing;
  readonly defender: Defender;
  readonly setup: Setup;
  readonly notes: readonly string[];
}

function defenderOf(situation: Situation, character: Character): Defender {
  const { kind, scores, armour, fallsInDroves } = figuresOf(situation, character);
  const { value, why } = defenceNow(situation, character);
  const defence =
    why === 'entangled'
      ? modifier('Entangled target', -value)
      : together(modifier('Defence', -scores.defence), modifier('Dodge', scores.defence - value));
  const stance = bearing(character, PARRYING) ?? null;
  const mayAnswer = kind !== 'rabble' && kind !== 'creature';
  const poisoned = bearing(character, POISONED)?.modifier ?? 0;
  const { id, name } = character;
  const { protection, makeup } = armour;
  const quarry = { id, name, protection, makeup, fallsInDroves, stance, mayAnswer, poisoned };
  return {
    character,
    sheet: character,
    quarry,
    defence,
    canParry: isAwake(situation, character) && (mayAnswer || stance !== null),
  };
}

/** Figures that were typed come before those of the foe that has the name. */
function namedOnly(situation: Situation, action: Action, said: Said): Defender {
  const foe = action.targetFoe && figuresOf(situation, action.targetFoe);
  const [typedDefence, typedProtection] = [numberOf(said, DEFENCE), numberOf(said, PROTECTION)];
  if (typedProtection !== null && typedProtection < 0) throw new Refusal('Protection is 0 or more.');
  const worn = foe && typedProtection === null && { protection: foe.armour.protection, makeup: foe.armour.makeup };
  const quarry = {
    id: null,
    name: action.targetName ?? 'the target',
    ...(worn || { protection: { fixed: typedProtection ?? 0, rolled: null } }),
    fallsInDroves: says(said, RABBLE) || !!foe?.fallsInDroves,
    stance: null,
    mayAnswer: false,
    poisoned: 0,
  };
  const defence = typedDefence ?? foe?.scores.defence ?? 0;
  const assumed = [
    `Defence ${defence}`,
    `protection ${typedProtection ?? 0}`,
    ...(says(said, RABBLE) ? ['rabble'] : []),
  ];
  const isGuess = !foe && typedDefence === null && typedProtection === null;
  const notes = [
    `${noSheetNote(action, assumed.join(', '))}${isGuess ? '. Give others in “how”, as “def 2, prot 1”' : ''}`,
  ];
  return {
    character: null,
    sheet: action.targetFoe,
    quarry,
    defence: together(modifier('Defence', -defence), { notes }),
    canParry: false,
  };
}

function defendersOf(situation: Situation, action: Action, said: Said, attacks: number): Defender[] {
  if (action.targets.length === 0) return Array(attacks).fill(namedOnly(situation, action, said));
  const typed = [DEFENCE, PROTECTION, RABBLE].find((term) => says(said, term));
  if (typed)
    throw new Refusal(`Leave out “${typed.names[0]}”: it comes from the target’s sheet. A -1 or +1 adjusts the roll.`);
  const byId = new Map(action.targets.map(({ id }) => [id, defenderOf(situation, characterOf(situation.state, id))]));
  return divideAttacks(attacks, action.targets).flatMap((id) => byId.get(id) ?? []);
}

function aim(situation: Situation, swing: Swing, defender: Defender, said: Said): Aimed {
  const { attacker, figures } = swing;
  const factors = together(
    swing.factors,
    factorsNamed(situation, attacker, said),
    limbs(attacker),
    modifier('Mist', bearing(attacker, GROGGY) || bearing(attacker, RECOVERING) ? -2 : 0),
    defender.defence,
    defender.sheet ? boonsAgainst(figures, defender.sheet) : {},
  );
  return { swing, defender, setup: setupOf(attacker, factors), notes: factors.notes };
}

/** Each strike is rolled in full before the next: to hit, damage, armour, any declared parry, any roll to resist. */
function rollStrikes(
  scene: Scene,
  aimed: readonly Aimed[],
  effects: AttackDeed['effects'],
  action: Action,
): AttackDeed {
  const defenders = [...new Set(aimed.map(({ defender }) => defender))];
  const deed: AttackDeed = {
    kind: 'attack',
    mightyDamage: houseRules(scene).mightyDamage,
    hour: scene.state.campaign.hour,
    targets: defenders.map(({ quarry }) => quarry),
    strikes: [],
    effects,
    notes: [
      ...[...new Set(aimed.flatMap(({ notes }) => notes))].slice(0, MOST_NOTES),
      ...onSheetNotes(scene.state, action),
    ],
  };
  const parries = defenders.map(({ quarry }) => stanceIn(quarry.stance).left);
  for (const { swing, defender, setup } of aimed) {
    const { attacker, arm } = swing;
    const { character, canParry } = defender;
    const strike = {
      target: defenders.indexOf(defender),
      arm,
      check: rollTask(scene, setup, attacker.id),
      dice: {},
      guard: character && canParry && arm.melee !== null ? parrySetup(scene, character, {}, attacker) : null,
      parry: null,
      resist: character ? resistFor(scene, character, arm) : 'none',
      saves: [],
      victims: [],
    };
    deed.strikes.push(strike);
    followThrough(scene, deed, strike, parries);
  }
  return deed;
}

/** Those of a group who cannot make this attack, or whom the shares leave over, keep their turn. */
export function planAttack(situation: Situation, actors: readonly [Character, ...Character[]], action: Action): Plan {
  const said = readWords(wordsOf(action), attackWords(actors[0]));
  const volleys = whicheverWork(actors, (actor) => volleyOf(situation, actor, action, said));
  const swings = volleys.flatMap((volley) => volley.swings);
  const aimed = defendersOf(situation, action, said, swings.length).map((defender, place) =>
    aim(situation, swings[place] as Swing, defender, said),
  );
  const [first] = aimed;
  if (!first) throw new Refusal('That shares out no attacks. Give a target at least one.');
  const attackers = [...new Set(aimed.map(({ swing }) => swing.attacker))];
  const effects = volleys
    .flatMap((volley) => volley.effects)
    .filter(({ id }) => attackers.some((one) => one.id === id));
  const many = aimed.length > 1 ? `${counted(aimed.length, 'attack')}, first ` : '';
  return {
    preview: `${many}${first.swing.arm.name}${first.swing.isBorrowed ? ' (borrowed)' : ''}: ${previewOf(first.setup)}`,
    timing: 'turn',
    perform: (scene) => performed(scene, rollStrikes(scene, aimed, effects, action), attackers),
  };
}
