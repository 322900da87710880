import { suggestNames } from '../../../text/names.js';
import { Refusal } from '../../../text/refusal.js';
import type { Action, Outcome, Plan, PlayRules, Verb } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { completeWords } from '../../words/complete.js';
import { readWords } from '../../words/read.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { namesOf } from '../data/catalogue.js';
import { figuresOf } from '../sheet/figures.js';
import { meansOf, usualMeans } from './attack/arms.js';
import { planAttack } from './attack/plan.js';
import { attackWords } from './attack/words.js';
import { CONDITIONS, helpless } from './conditions.js';
import { defendWords, planDefence } from './defend.js';
import { defyOffers } from './defy.js';
import { healWords, planHealing } from './heal.js';
import { canWorsen, fallen, harm, isHealthSecret, missingFrom } from './lifeblood.js';
import { planRest, REST_WORDS } from './rest.js';
import { amend, cancel, correct } from './results/amend.js';
import { count } from './results/effects.js';
import { offers } from './results/offers.js';
import { outcomeOf } from './results/resolve.js';
import { plainDeed } from './results/task.js';
import { areRuleWords, planRoll, quickRolls, rollWords } from './roll.js';
import { planSpend, spendWords, takeDefiance } from './spend.js';
import { initiative, onExpiry, onJoin, onTurn } from './turns.js';
import type { Meaning } from './words.js';

interface VerbRules {
  words(actor: Character): Vocabulary<Meaning>;
  /** The slot without which its other words mean nothing. */
  readonly needs?: string;
  plan(situation: Situation, actors: readonly [Character, ...Character[]], action: Action): Plan;
}

const alone =
  (plan: (situation: Situation, actor: Character, action: Action) => Plan): VerbRules['plan'] =>
  (situation, [actor], action) =>
    plan(situation, actor, action);

const VERBS: Readonly<Partial<Record<Verb, VerbRules>>> = {
  roll: { words: rollWords, plan: alone(planRoll) },
  attack: { words: attackWords, plan: planAttack },
  defend: { words: defendWords, needs: 'defence', plan: planDefence },
  heal: { words: healWords, plan: alone(planHealing) },
  spend: { words: spendWords, plan: alone(planSpend) },
  rest: { words: () => REST_WORDS, plan: planRest },
};

function completeWeapon(situation: Situation, actor: Character, typed: string): string[] {
  const figures = figuresOf(situation, actor);
  const own = suggestNames(typed, usualMeans(actor, figures), namesOf);
  const others = suggestNames(typed, meansOf(figures).others, namesOf);
  return [...new Set([...own, ...others].map(({ name }) => name))].slice(0, 25);
}

function adjustHealth(scene: Scene, character: Character, amount: number): Outcome {
  const { id, name } = character;
  if (amount < 0) {
    const blows = [{ key: '0', targetId: id, damage: -amount }];
    return outcomeOf(scene, plainDeed(`${-amount} damage to ${name}`, { blows, shownIds: [id] }));
  }
  const healed = Math.min(amount, missingFrom(scene, character));
  const title = isHealthSecret(scene, character) ? `${name} is healed by up to ${amount}` : `${name} regains ${healed}`;
  return outcomeOf(scene, plainDeed(title, { effects: [count(id, 'lifeblood', healed)], shownIds: [id] }));
}

export const playRules: PlayRules = {
  defences: ['dodge', 'parry'],
  conditions: CONDITIONS,

  plan: (situation, [first, ...others], action) => {
    const verb = VERBS[action.verb];
    if (!verb) throw new Refusal('Edda does not run Lemuria’s magic yet. Use /roll “mind magician” for the casting.');
    if (!first) throw new Error('An action needs an actor');
    return verb.plan(situation, [first, ...others], action);
  },
  complete: (situation, actor, action, box) => {
    if (box === 'weapon') return completeWeapon(situation, actor, action.weapon ?? '');
    const verb = VERBS[action.verb];
    if (!verb) return [];
    const words = verb.words(actor);
    const fills = (whole: string): boolean => readWords(whole, words).some(({ term }) => term?.slot === verb.needs);
    return completeWords(action[box] ?? '', words).filter((whole) => !verb.needs || fills(whole));
  },
  quickRolls,
  areRuleWords: (_, words) => areRuleWords(words),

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
  canWorsen,
  helpless: (_, character) => helpless(character),

  initiative,
  onJoin,
  onTurn,
  onExpiry,
  // All that ends with a Lemurian fight is a condition, and those are ended for every ruleset.
  onLeave: () => undefined,
};
