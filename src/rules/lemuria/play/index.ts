import { healingTitle } from '../../combat/healing.js';
import type { Action, ExtraVerb, Outcome, Plan, PlayRules, Verb } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { completeWords } from '../../words/complete.js';
import { readWords } from '../../words/read.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { planCasting } from '../magic/cast.js';
import { planCraft } from '../magic/craft.js';
import { completeItems, planGift, planUse } from '../magic/items.js';
import { completeCraft } from '../magic/recipe.js';
import { completeSpell } from '../magic/spell-words.js';
import { completeSaved, completeSource, planForgetting, planSaving, planSource } from '../magic/spellbook.js';
import { completeWeapon } from './attack/arms.js';
import { planAttack } from './attack/plan.js';
import { attackWords } from './attack/words.js';
import { CONDITIONS, helpless } from './conditions.js';
import { defendWords, planDefence } from './defend.js';
import { defyOffers } from './defy.js';
import { healWords, planHealing } from './heal.js';
import { canWorsen, fallen, harm, missingFrom } from './lifeblood.js';
import { planRest, REST_WORDS } from './rest.js';
import { amend, cancel, correct } from './results/amend.js';
import { count } from './results/effects.js';
import { offers } from './results/offers.js';
import { outcomeOf } from './results/resolve.js';
import { plainDeed } from './results/task.js';
import { areRuleWords, planRoll, quickRolls, rollWords } from './roll.js';
import { completeSpend, planSpend, takeDefiance } from './spend.js';
import { initiative, onExpiry, onJoin, onLeave, onTurn } from './turns.js';
import type { Meaning } from './words.js';

interface VerbRules {
  complete(situation: Situation, actor: Character, action: Action, box: 'what' | 'how'): string[];
  plan(situation: Situation, actors: readonly [Character, ...Character[]], action: Action): Plan;
}

const alone =
  (plan: (situation: Situation, actor: Character, action: Action) => Plan): VerbRules['plan'] =>
  (situation, [actor], action) =>
    plan(situation, actor, action);

/** `needs` is the slot without which the other words mean nothing. */
const from =
  (wordsFor: (actor: Character) => Vocabulary<Meaning>, needs?: string): VerbRules['complete'] =>
  (_, actor, action, box) => {
    const words = wordsFor(actor);
    const fills = (whole: string): boolean => readWords(whole, words).some(({ term }) => term?.slot === needs);
    return completeWords(action[box] ?? '', words).filter((whole) => !needs || fills(whole));
  };

const EXTRA_VERBS: Readonly<Record<ExtraVerb, VerbRules>> = {
  craft: { complete: completeCraft, plan: alone(planCraft) },
  use: { complete: completeItems, plan: alone(planUse) },
  give: { complete: completeItems, plan: alone(planGift) },
  'save-spell': { complete: completeSpell, plan: alone(planSaving) },
  'forget-spell': { complete: completeSaved, plan: alone(planForgetting) },
  'choose-source': { complete: completeSource, plan: alone(planSource) },
};

const VERBS: Readonly<Record<Verb, VerbRules>> = {
  roll: { complete: from(rollWords), plan: alone(planRoll) },
  attack: { complete: from(attackWords), plan: planAttack },
  defend: { complete: from(defendWords, 'defence'), plan: planDefence },
  cast: { complete: completeSpell, plan: planCasting },
  heal: { complete: from(healWords), plan: alone(planHealing) },
  spend: { complete: completeSpend, plan: alone(planSpend) },
  rest: { complete: from(() => REST_WORDS), plan: planRest },
  ...EXTRA_VERBS,
};

function adjustHealth(scene: Scene, character: Character, amount: number): Outcome {
  const { id, name } = character;
  if (amount < 0) {
    const blows = [{ key: '0', targetId: id, damage: -amount }];
    return outcomeOf(scene, plainDeed(`${-amount} damage to ${name}`, { blows, shownIds: [id] }));
  }
  const healed = Math.min(amount, missingFrom(scene, character));
  const title = healingTitle(scene, character, amount, healed);
  return outcomeOf(scene, plainDeed(title, { effects: [count(id, 'lifeblood', healed)], shownIds: [id] }));
}

export const playRules: PlayRules = {
  extraVerbs: Object.keys(EXTRA_VERBS) as ExtraVerb[],
  defences: ['dodge', 'parry'],
  lastResort: 'Defy Death',
  conditions: CONDITIONS,

  plan: (situation, [first, ...others], action) => {
    if (!first) throw new Error('An action needs an actor');
    return VERBS[action.verb].plan(situation, [first, ...others], action);
  },
  complete: (situation, actor, action, box) =>
    box === 'weapon'
      ? completeWeapon(situation, actor, action.weapon ?? '')
      : VERBS[action.verb].complete(situation, actor, action, box),
  quickRolls,
  areRuleWords: (_, words, how) => areRuleWords(words, how?.roller),

  offers,
  amend,
  correct,
  cancel,
  lastingOffers: defyOffers,
  takeLastingOffer: takeDefiance,

  adjustHealth,
  harm,
  fallen,
  isDying: (situation, character) => fallen(situation, character) === 'dying',
  isDead: (situation, character) => fallen(situation, character) === 'dead',
  canWorsen,
  helpless: (_, character) => helpless(character),

  initiative,
  onJoin,
  onTurn,
  onExpiry,
  onLeave,
};
