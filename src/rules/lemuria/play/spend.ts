import { shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { leaveFight } from '../../combat/roster.js';
import { healthText } from '../../pools.js';
import type { Action, Outcome, Plan } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import { type Character, characterOf, fightOf } from '../../state.js';
import { completeWords } from '../../words/complete.js';
import { readWords } from '../../words/read.js';
import { wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { magicPool } from '../magic/power.js';
import { FATE_TERMS, planFate } from '../magic/priests.js';
import { houseRules } from '../settings.js';
import { defyDeath, defyOffers } from './defy.js';
import { fallen, lifebloodOf } from './lifeblood.js';
import { changePoints, needPoint } from './points.js';
import { count } from './results/effects.js';
import { performed, pointsLines } from './results/resolve.js';
import { plainDeed } from './results/task.js';
import { keyword, type Meaning } from './words.js';

const slot = 'spend';
const TWIST = keyword(['Twist of Fate', 'a twist of fate', 'twist'], { slot });
const OTHER = keyword(['Other', 'hero point', 'villain point'], { slot });
const DEFY = keyword(['Defy Death'], { slot });
const ESCAPE = keyword(['Timely Escape', 'escape'], { slot });
const BUTTONS = ['Luck of the Gods', 'Mighty Success', 'Legendary Success', 'Shake Off Wounds'].map((name) =>
  keyword([name], { slot, unlikely: true }),
);

const spendWords = (actor: Character): Vocabulary<Meaning> => ({
  terms: [TWIST, OTHER, DEFY, { ...ESCAPE, unlikely: actor.kind !== 'villain' }, ...FATE_TERMS, ...BUTTONS],
  example: 'twist of fate',
});

/** Fate points are suggested only to those who have them. */
export function completeSpend(situation: Situation, actor: Character, { what = '' }: Action): string[] {
  const words = spendWords(actor);
  const hasFate = houseRules(situation).priests === 'fate' && magicPool(situation, actor, 'divine');
  return completeWords(what, { ...words, terms: words.terms.filter((term) => hasFate || !FATE_TERMS.includes(term)) });
}

export function takeDefiance(scene: Scene, character: Character): Outcome {
  refuseDefiance(scene, character);
  defyDeath(scene, character);
  const title = `Defy Death: ${character.name} lives`;
  const lines = [healthText(scene, character), ...pointsLines(scene, character)];
  return { card: { title, tone: 'good', lines }, data: null, characterIds: [character.id] };
}

function refuseDefiance(situation: Situation, character: Character): void {
  if (defyOffers(situation, character).length > 0) return;
  if (lifebloodOf(situation, character) >= 0) throw new Refusal('Defy Death is for when Lifeblood is below 0.');
  throw new Refusal(`${character.name} has no point left from before they fell.`);
}

function planDefiance(situation: Situation, character: Character, note: string): Plan {
  refuseDefiance(situation, character);
  return {
    preview: 'One point: cheats death',
    timing: 'aside',
    perform: (scene) => {
      const { card, ...outcome } = takeDefiance(scene, character);
      return { ...outcome, card: { ...card, lines: [...(note ? [[note]] : []), ...card.lines] }, spentIds: [] };
    },
  };
}

function planEscape(situation: Situation, villain: Character, said: readonly string[]): Plan {
  if (villain.kind !== 'villain') throw new Refusal('Only a villain can make a Timely Escape.');
  if (!fightOf(situation.state, villain)) throw new Refusal(`${villain.name} is not in a fight.`);
  return {
    preview: 'One point: leaves the fight at once',
    timing: 'aside',
    perform: (scene) => {
      changePoints(scene.state, villain, -1);
      const lines = [...said.map((line) => [line]), ...pointsLines(scene, villain)];
      leaveFight(scene, villain);
      const card = { title: `Timely Escape: ${villain.name} gets away`, tone: 'plain' as const, lines };
      return { card, data: null, characterIds: [], spentIds: [] };
    },
  };
}

export function planSpend(situation: Situation, actor: Character, action: Action): Plan {
  const words = readWords(wordsOf(action), spendWords(actor));
  const word = words.find(({ term }) => !term || !FATE_TERMS.includes(term));
  if (word?.term !== DEFY && fallen(situation, actor) === 'dead')
    throw new Refusal(`${actor.name} is dead. The only spend left to the dead is Defy Death.`);
  if (!word && words.length > 0) return planFate(situation, actor, action, words);
  if (words.length > 1) throw new Refusal('Spend one point at a time.');
  if (word?.meaning.is !== 'keyword') throw new Refusal('Say what the point is for, such as “twist of fate”.');
  const { name } = word.meaning;
  if (word.term && BUTTONS.includes(word.term)) {
    throw new Refusal(`${name} is a button on the result that it changes. /recap lists those still open to you.`);
  }
  needPoint(situation.state, actor);
  const targets = action.targets.map(({ id }) => characterOf(situation.state, id).name);
  const about = action.targetName ?? targets.join(', ');
  const note = shorten(action.note?.trim() ?? '', 1000);
  if (word.term === DEFY) {
    if (about && about !== actor.name)
      throw new Refusal('Defy Death saves only whoever spends the point. Leave out “target”.');
    return planDefiance(situation, actor, note);
  }
  const said = [about && `On ${about}`, note].filter(Boolean);
  if (word.meaning === ESCAPE.meaning) return planEscape(situation, actor, said);
  const deed = plainDeed(word.term === TWIST ? name : 'A point is spent', {
    lines: [...said.map((line) => [line]), ['If the GM refuses it, the point comes back']],
    effects: [count(actor.id, 'points', -1)],
  });
  return { preview: 'One point, if the GM agrees', timing: 'aside', perform: (scene) => performed(scene, deed, []) };
}
