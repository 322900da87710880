import { Refusal } from '../../../text/refusal.js';
import { healingTitle } from '../../combat/healing.js';
import type { Action, Outcome, Plan, PlayRules } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { completeWords } from '../../words/complete.js';
import { readWords } from '../../words/read.js';
import { completeWeapon } from './attack/choice.js';
import { planAttack } from './attack/plan.js';
import { completeAttack } from './attack/words.js';
import { CONDITIONS, helpless } from './conditions.js';
import { completeCast, planCast } from './magic/plan.js';
import { changeHealth, isDowned } from './pools.js';
import { planRest, REST_WORDS } from './rest.js';
import { count, healing, woundsOf } from './results/effects.js';
import { amend, cancel, correct, offers, performed } from './results/resolve.js';
import { areRuleWords, HEAL_WORDS, planHealing, planRoll, quickRolls, rollWords } from './roll.js';
import { planSpend, spendWords } from './spend.js';
import { initiative, onLeave, onTurn } from './turns.js';
import { skillIn } from './words.js';

function plan(situation: Situation, [actor, ...others]: readonly Character[], action: Action): Plan {
  if (!actor) throw new Error('An action needs an actor');
  switch (action.verb) {
    case 'roll':
      return planRoll(actor, action);
    case 'attack':
      return planAttack(situation, [actor, ...others], action);
    case 'cast':
      return planCast(situation, actor, action);
    case 'heal':
      return planHealing(situation, actor, action);
    case 'spend':
      return planSpend(situation, [actor, ...others], action);
    case 'rest':
      return planRest(situation, [actor, ...others], action);
    default:
      throw new Refusal('L.U.R.P.S. has no dodge or parry: armour does the defending. /spend lists the Speed moves.');
  }
}

function complete(_: Situation, actor: Character, action: Action, box: 'what' | 'how' | 'weapon'): string[] {
  const typed = action[box] ?? '';
  if (box === 'weapon') return completeWeapon(actor, typed);
  switch (action.verb) {
    case 'roll':
      return completeWords(typed, rollWords(actor)).filter(
        (whole) => typed || skillIn(readWords(whole, rollWords(actor))),
      );
    case 'attack':
      return completeAttack(actor, typed);
    case 'cast':
      return completeCast(actor, typed, box);
    case 'heal':
      return completeWords(typed, HEAL_WORDS);
    case 'spend':
      return completeWords(typed, spendWords(actor));
    case 'rest':
      return completeWords(typed, REST_WORDS);
    default:
      return [];
  }
}

function adjustHealth(scene: Scene, character: Character, amount: number): Outcome {
  const { id, name } = character;
  const wounds = woundsOf(scene, character);
  const healed = Math.min(amount, wounds.missing);
  return performed(scene, {
    kind: 'plain',
    title: amount < 0 ? `${-amount} damage to ${name}` : healingTitle(scene, character, amount, healed),
    lines: [],
    effects: [amount < 0 ? count(id, 'HTP', amount) : healing(id, wounds, amount)],
    shownIds: [id],
  });
}

export const playRules: PlayRules = {
  defences: [],
  conditions: CONDITIONS,

  plan,
  complete,
  quickRolls: (_, character) => quickRolls(character),
  areRuleWords: (_, words, how) => areRuleWords(words, how?.roller, how?.afterDice),

  offers,
  amend,
  correct,
  cancel,
  lastingOffers: () => [],
  takeLastingOffer: () => {
    throw new Error('L.U.R.P.S. has no lasting offers');
  },

  adjustHealth,
  harm: (scene, character, damage) => changeHealth(scene, character, -damage),
  fallen: (situation, character) => (isDowned(situation, character) ? 'downed' : null),
  // Whether the downed die is the GM's to say.
  isDying: () => false,
  isDead: () => false,
  canWorsen: () => false,
  helpless: (_, character) => helpless(character),

  initiative,
  onTurn: (_, character) => onTurn(character),
  onLeave: (_, character) => onLeave(character),
};
