import { counted } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Action, Outcome, Plan } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import { type Character, fightOf, heroesOf } from '../../state.js';
import { readWords } from '../../words/read.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { houseRules } from '../settings.js';
import { figuresOf } from '../sheet/figures.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank, hasTrait } from '../sheet/traits.js';
import { modifierOf } from './check.js';
import { helpless } from './conditions.js';
import { fallen, lifebloodOf, missingFrom } from './lifeblood.js';
import { count } from './results/effects.js';
import { outcomeOf } from './results/resolve.js';
import type { Sleeper } from './results/rest.js';
import { wordsOf } from './roll.js';
import { bestCareer, scoreOf, setupOf } from './setup.js';
import { markOf } from './status.js';
import { keyword, type Meaning, numberOf, says } from './words.js';

const MOST_DAYS = 365;
const SHORT = keyword(['Short', 'short rest'], { slot: 'rest' });
const DAY = keyword(['Day', 'a day', 'one day', 'long', 'long rest'], { slot: 'rest' });
const DAYS = keyword(['days', 'day'], { slot: 'rest', number: 'before' });
const UNTENDED = keyword(['Untended', 'alone'], { unlikely: true });

export const REST_WORDS: Vocabulary<Meaning> = { terms: [SHORT, DAY, DAYS, UNTENDED], example: 'short' };

/** The party's best physician who is fit to work. */
function physicianFor(situation: Situation, patient: Character): Sleeper['physician'] {
  const house = houseRules(situation);
  if (!house.physicianDoubles || patient.ownerId === null) return null;
  const physicians = heroesOf(situation.state)
    .filter((hero) => careerRank(sheetOf(hero), 'Physician') !== null)
    .filter((hero) => hero === patient || hero.active)
    .filter((hero) => !fallen(situation, hero) && !helpless(hero) && !fightOf(situation.state, hero))
    .filter((hero) => hero !== patient || house.treatment === 'automatic')
    .map((hero) => {
      const setup = setupOf(hero, scoreOf(figuresOf(situation, hero), 'mind'), bestCareer(hero, ['Physician']));
      return { id: hero.id, setup };
    });
  return physicians.sort((a, b) => modifierOf(b.setup) - modifierOf(a.setup) || a.id - b.id)[0] ?? null;
}

function shortRestOf(situation: Situation, character: Character): number {
  const missing = missingFrom(situation, character);
  const fresh = missing - markOf(character, 'rested');
  if (fresh <= 0 || lifebloodOf(situation, character) < 0) return 0;
  const bruises = houseRules(situation).brawlHeals ? Math.min(fresh, markOf(character, 'bruises')) : 0;
  return bruises + Math.floor((fresh - bruises) / 2) + figuresOf(situation, character).restBonus;
}

function sleeperOf(situation: Situation, character: Character, days: number, isTended: boolean): Sleeper {
  const { id } = character;
  const missing = missingFrom(situation, character);
  const idle = { id, missing, short: 0, daily: 0, physician: null, checks: [], rested: null, effects: [], note: '' };
  const state = fallen(situation, character);
  if (state === 'dead' || state === 'out') return idle;
  if (state === 'dying') return { ...idle, note: 'The dying must be stabilised first' };
  if (hasTrait(sheetOf(character), 'Poor Recovery')) {
    const effects = days > 0 ? [count(id, 'treated', -markOf(character, 'treated'))] : [];
    return { ...idle, effects, note: 'Poor Recovery: only treatment heals' };
  }
  if (state === 'stable' && days === 0) return { ...idle, note: 'Below 0, only days of rest heal' };
  const isStale = days === 0 && missing > 0 && missing <= markOf(character, 'rested');
  return {
    ...idle,
    short: shortRestOf(situation, character),
    daily: 1,
    physician: isTended && days > 0 ? physicianFor(situation, character) : null,
    rested: markOf(character, 'rested'),
    effects: [count(id, 'bruises', -markOf(character, 'bruises'))],
    note: isStale ? 'These wounds have had their short rest' : '',
  };
}

/** Days of rest, or with no days a short rest. Days begin with one, and ten at once heal as ten single days do. */
export function rest(scene: Scene, characters: readonly Character[], days: number, isTended = true): Outcome {
  const sleepers = characters.map((character) => sleeperOf(scene, character, days, isTended));
  return outcomeOf(scene, { kind: 'rest', days, sleepers });
}

/** How many days a `rest` action asks for: 0 for a short rest. */
export function daysOfRest(action: Action): number {
  const said = readWords(wordsOf(action), REST_WORDS);
  const days = numberOf(said, DAYS);
  if (days !== null && (days < 1 || days > MOST_DAYS)) throw new Refusal(`Rest for 1 to ${MOST_DAYS} days at a time.`);
  return days ?? (says(said, DAY) ? 1 : 0);
}

export function planRest(situation: Situation, actors: readonly Character[], action: Action): Plan {
  const days = daysOfRest(action);
  const isTended = !says(readWords(wordsOf(action), REST_WORDS), UNTENDED);
  const fighter = actors.find((actor) => fightOf(situation.state, actor));
  if (fighter) throw new Refusal(`${fighter.name} is in a fight, and can rest when it is over.`);
  return {
    preview:
      days === 0 ? 'Half of the Lifeblood lost since the last rest' : `${counted(days, 'day')}, 1 Lifeblood a day`,
    timing: 'roll',
    perform: (scene) => ({ ...rest(scene, actors, days, isTended), spentIds: [] }),
  };
}
