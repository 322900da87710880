import { counted } from '../../../text/phrases.js';
import type { Situation } from '../../scene.js';
import { findFeat } from '../data/feats.js';
import { SENSES } from '../data/people.js';
import { findSchool, findSkill } from '../data/skills.js';
import { pointsLeft } from '../sheet/costs.js';
import { FREE_POOL, POOLS, type Sheet } from '../sheet/schema.js';
import { subjectOf, talentName } from '../sheet/talents.js';

export function raceBreaches({ race, gift }: Sheet): string[] {
  if (race === '') return ['No race is chosen.'];
  if (race === 'Human') return findSkill(gift) ? [] : ['A Human chooses one skill or school to have advantage on.'];
  if (race === 'Kobold') return SENSES.some(({ name }) => name === gift) ? [] : ['A Kobold chooses a keen sense.'];
  return gift === '' ? [] : [`Only a Human or a Kobold has a choice such as ${gift}.`];
}

export function budgetBreaches(situation: Situation, sheet: Sheet): string[] {
  const left = pointsLeft(situation, sheet);
  return left < 0 ? [`Skills, pools and feats cost ${counted(-left, 'point')} too many.`] : [];
}

export const poolBreaches = (sheet: Sheet): string[] =>
  POOLS.filter(({ key }) => sheet[key] < FREE_POOL).map(({ name }) => `${name} starts at ${FREE_POOL}.`);

/** The feats that have yet to say which skill, school or weapon they are for. */
export const unfinishedFeats = ({ feats }: Sheet): string[] =>
  feats.filter((item) => {
    const [of, subject] = [findFeat(talentName(item))?.of, subjectOf(item)];
    return of === 'weapon' ? subject === '' : of && !(of === 'school' ? findSchool : findSkill)(subject);
  });

export const featBreaches = (sheet: Sheet): string[] =>
  unfinishedFeats(sheet).map((item) => `${talentName(item)} must name its ${findFeat(talentName(item))?.of}.`);

export const breachesOf = (situation: Situation, sheet: Sheet): string[] => [
  ...raceBreaches(sheet),
  ...budgetBreaches(situation, sheet),
  ...poolBreaches(sheet),
  ...featBreaches(sheet),
];
