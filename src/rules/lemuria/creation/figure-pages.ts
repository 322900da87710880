import { andList } from '../../../text/phrases.js';
import { choicesOf, several } from '../../sheets/pickers.js';
import { ITEMS } from '../block/write.js';
import { CAREERS, findCareer } from '../data/careers.js';
import { findOrigin, ORIGINS, RACES } from '../data/origins.js';
import { SCORES, type Score } from '../data/scores.js';
import { findFlaw, findTrait } from '../data/traits.js';
import type { Sheet } from '../sheet/schema.js';
import { baseScore, raceOf } from '../sheet/traits.js';
import { careerBar, careerBreaches, originBreaches, rankBreaches, scoreBreaches } from './breaches.js';
import { CAREER_COUNT, careerPointsLeft, nativeLists, POINTS, scorePointsLeft } from './budget.js';
import { type Box, numberPicker, type PageOf } from './page.js';
import { movedHome, withFirstCareers } from './settle.js';

const HUMAN = { name: 'Human', about: 'Takes traits and flaws from the origin' };
const pointsLeft = (left: number): string => `Points left: ${left} of ${POINTS}`;

export const originPage: PageOf = (house, sheet, created) => {
  const origin = findOrigin(sheet.origin ?? '');
  const { traits, flaws } = nativeLists(sheet);
  const { race: _, ...human } = sheet;
  const move = (moved: Sheet): Sheet => withFirstCareers(movedHome(sheet, moved), CAREER_COUNT - sheet.careers.length);
  const foreign = [...created.traits, ...created.flaws]
    .map(({ name }) => name)
    .filter((name) => origin && (findTrait(name) ?? findFlaw(name)) && ![...traits, ...flaws].includes(name));
  const races = origin?.race ? RACES : [HUMAN, ...RACES];
  return {
    key: 'origin',
    title: 'Origin',
    prompt: [
      origin
        ? `${origin.name}: ${origin.about}.`
        : `Where is your hero from? It decides their ${house.traitWord.toLowerCase()}s, flaws and language.`,
      ...(foreign.length > 0
        ? [`Kept, though from elsewhere: ${foreign.join(', ')}. Change them under ${house.traitWord}s and flaws.`]
        : []),
    ],
    lines:
      traits.length > 0 && !(origin?.open && !raceOf(sheet))
        ? [`${house.traitWord}s: ${traits.join(', ')}`, `Flaws: ${flaws.join(', ')}`]
        : [],
    breaches: originBreaches(sheet),
    pickers: [
      {
        key: 'origin',
        placeholder: 'Origin',
        choices: choicesOf(ORIGINS, [sheet.origin]),
        take: ([name = '']) => move({ ...sheet, origin: name }),
      },
      {
        key: 'race',
        placeholder: 'Race',
        choices: choicesOf(races, [raceOf(sheet)?.name ?? sheet.race ?? HUMAN.name]),
        take: ([name = '']) => move(name === HUMAN.name || name === origin?.race ? human : { ...sheet, race: name }),
      },
    ],
    boxes: [
      { key: 'origin', label: 'Origin', value: sheet.origin ?? '' },
      { key: 'race', label: 'Race', value: sheet.race ?? '', about: 'Leave it empty for a human' },
    ],
  };
};

export const scoresPage =
  (key: string, title: string, keys: readonly Score[]): PageOf =>
  (_, sheet, created) => {
    const scores = SCORES.filter((score) => keys.includes(score.key));
    return {
      key,
      title,
      prompt: [pointsLeft(scorePointsLeft(created, keys)), '0 is ordinary. One may be -1, for a point more.'],
      lines: scores.map(({ key, name, about }) => `${name} ${baseScore(sheet, key)}: ${about}`),
      breaches: scoreBreaches(created, title, keys),
      pickers: scores.map(({ key, name }) =>
        numberPicker(key, name, sheet.scores[key], -1, (value) => ({
          ...sheet,
          scores: { ...sheet.scores, [key]: value },
        })),
      ),
      boxes: scores.map(({ key, name }) => ({
        key,
        label: name,
        value: String(baseScore(sheet, key)),
        isNumber: true,
      })),
    };
  };

const careersBox = (sheet: Sheet): Box => ({
  key: 'careers',
  label: 'Careers and ranks',
  value: ITEMS.careers(sheet).join(', '),
  about: 'Such as: Thief 2, Falconer 1. One of your own needs the GM’s approval.',
});

export const careersPage: PageOf = (_, sheet, created) => {
  const { name: origin, firstCareers } = findOrigin(sheet.origin ?? '') ?? {};
  const asked = firstCareers && andList(firstCareers);
  return {
    key: 'careers',
    title: 'Careers',
    prompt: [
      `Choose ${CAREER_COUNT}. You have ${created.careers.length}.${asked ? ` A hero from ${origin} has ${asked}.` : ''}`,
    ],
    lines: [
      'A career adds its rank to any task that it fits.',
      ...sheet.careers.map(({ name }) => `${name}: ${findCareer(name)?.about ?? 'Your own'}`),
    ],
    breaches: careerBreaches(created),
    pickers: several({
      key: 'careers',
      placeholder: 'Careers',
      offered: CAREERS.map(({ name, about }) => ({ name, about: careerBar(sheet, name) || about })),
      held: sheet.careers,
      most: CAREER_COUNT,
      nameOf: ({ name }) => name,
      make: (name) => ({ name, rank: 0 }),
      put: (careers) => withFirstCareers({ ...sheet, careers }, 0),
    }),
    boxes: [careersBox(sheet)],
  };
};

export const ranksPage: PageOf = (_, sheet, created) => ({
  key: 'ranks',
  title: 'Career ranks',
  prompt: [
    pointsLeft(careerPointsLeft(created)),
    sheet.careers.length > 0 ? ITEMS.careers(sheet).join(', ') : 'Choose careers first.',
  ],
  lines: ['Rank 0 is a beginner’s. Each Magician rank, and each Alchemist rank above 2, brings a flaw.'],
  breaches: rankBreaches(created),
  pickers: sheet.careers.slice(0, CAREER_COUNT).map((career, index) =>
    numberPicker(`rank${index}`, career.name, career.rank, 0, (rank) => ({
      ...sheet,
      careers: sheet.careers.with(index, { ...career, rank }),
    })),
  ),
  boxes: [careersBox(sheet)],
});
