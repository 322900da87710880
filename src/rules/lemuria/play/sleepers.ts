import type { Situation } from '../../scene.js';
import { type Character, fightOf, heroesOf } from '../../state.js';
import { houseRules } from '../settings.js';
import { figuresOf } from '../sheet/figures.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank, hasTrait } from '../sheet/traits.js';
import { modifierOf } from './check.js';
import { bearing, POISONED } from './conditions.js';
import { isAwake } from './guard.js';
import { fallen, lifebloodOf, missingFrom } from './lifeblood.js';
import { count } from './results/effects.js';
import type { Sleeper } from './results/rest.js';
import { bestCareer, scoreOf, setupOf } from './setup.js';
import { markOf } from './status.js';

/** The party's best physician who is fit to work. */
function physicianFor(situation: Situation, patient: Character): Sleeper['physician'] {
  const house = houseRules(situation);
  if (!house.physicianDoubles || patient.ownerId === null) return null;
  const physicians = heroesOf(situation.state)
    .filter((hero) => careerRank(sheetOf(hero), 'Physician') !== null)
    .filter((hero) => hero === patient || hero.active)
    .filter((hero) => isAwake(situation, hero) && !fightOf(situation.state, hero))
    .filter((hero) => hero !== patient || house.treatment === 'automatic')
    .map((hero) => {
      const setup = setupOf(hero, scoreOf(figuresOf(situation, hero), 'mind'), bestCareer(hero, ['Physician']));
      return { id: hero.id, setup, days: 1 };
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

/** One day of rest, which begins with a short one; or with no days, only that. */
export function sleeperOf(situation: Situation, character: Character, days: 0 | 1, isTended: boolean): Sleeper {
  const { id } = character;
  const missing = missingFrom(situation, character);
  const idle = { id, missing, short: 0, days: 0, physician: null, checks: [], rested: null, effects: [], note: '' };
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
    days,
    physician: isTended && days > 0 ? physicianFor(situation, character) : null,
    rested: markOf(character, 'rested'),
    effects: [count(id, 'bruises', -markOf(character, 'bruises'))],
    note: [
      isStale && 'These wounds have had their short rest',
      bearing(character, POISONED) && 'Still poisoned, until a Physician uses /heal',
    ]
      .filter(Boolean)
      .join('. '),
  };
}
