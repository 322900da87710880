import { andList, orList } from '../../../text/phrases.js';
import { type Named, namesOf } from '../../catalogue.js';
import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import { CAREERS, type Career } from '../data/careers.js';
import { findLanguage, LANGUAGES } from '../data/languages.js';
import { findOrigin, ORIGINS, type Origin, RACES } from '../data/origins.js';
import { isAttribute, SCORES } from '../data/scores.js';
import { FLAWS, MUTE, TRAITS, type Trait } from '../data/traits.js';
import { houseRules } from '../settings.js';
import { figuresOf } from '../sheet/figures.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank, hasTrait, raceOf } from '../sheet/traits.js';
import { articleOf, chanceFor, type Details, own } from './article.js';

export const entry = (kind: string, item: Named & { readonly about: string }, details?: Details): Article =>
  articleOf(kind)(namesOf(item).join('; '), `${item.about}.`, details);

const lines = (...all: readonly (string | false | undefined)[]): string[] =>
  all.filter((line) => typeof line === 'string');

function careerArticle(career: Career): Article {
  const ownRank = own((reader) => {
    const rank = careerRank(sheetOf(reader), career.name);
    return rank === null ? 'not on the sheet, so it adds nothing' : `rank ${rank}`;
  });
  return entry('Career', career, (reader) => [
    ...lines(
      career.needsLiteracy && 'It needs reading and writing.',
      career.linguist && 'Each rank brings a language.',
    ),
    ...ownRank(reader),
  ]);
}

function traitArticle(kind: string, trait: Trait): Article {
  const { name, die, weapons, against } = trait;
  return entry(kind, trait, (reader) => {
    const homes = [...ORIGINS, ...RACES].filter(({ traits, flaws }) => traits.includes(name) || flaws.includes(name));
    return [
      ...lines(
        die !== null &&
          (weapons || against ? 'Attacks get the die unasked.' : `Add “${name.toLowerCase()}” to a roll for the die.`),
        homes.length > 0 && `From: ${homes.map((home) => home.name).join(', ')}.`,
      ),
      ...own((hero) => hasTrait(sheetOf(hero), name) && 'has it')(reader),
    ];
  });
}

function originLines(
  word: string,
  { traits, flaws, language, firstCareers, someCareer, barredCareers }: Origin,
): string[] {
  return lines(
    traits.length > 0 && `${word}s: ${traits.join(', ')}.`,
    flaws.length > 0 && `Flaws: ${flaws.join(', ')}.`,
    `Language: ${language}.`,
    firstCareers && `Careers start with ${andList(firstCareers)}.`,
    someCareer && `One career must be ${orList(someCareer)}.`,
    barredCareers && `No ${orList(barredCareers)} comes from here.`,
  );
}

export function heroArticles(situation: Situation): Article[] {
  const word = houseRules(situation).traitWord;
  return [
    ...SCORES.map((score) =>
      isAttribute(score.key)
        ? entry(
            'Attribute',
            score,
            own((reader) => chanceFor(situation, reader, score.name)),
          )
        : entry(
            'Combat ability',
            score,
            own((reader) => `${score.name} ${figuresOf(situation, reader).scores[score.key]}`),
          ),
    ),
    ...CAREERS.map(careerArticle),
    ...TRAITS.map((trait) => traitArticle(word, trait)),
    ...[...FLAWS, MUTE].map((flaw) => traitArticle('Flaw', flaw)),
    ...ORIGINS.map((origin) =>
      entry('Origin', origin, (reader) => [
        ...originLines(word, origin),
        ...own((hero) => findOrigin(sheetOf(hero).origin ?? '') === origin && 'comes from here')(reader),
      ]),
    ),
    ...RACES.map((race) =>
      entry('Race', race, (reader) => [
        ...originLines(word, race),
        ...own((hero) => raceOf(sheetOf(hero)) === race && 'is one')(reader),
      ]),
    ),
    ...LANGUAGES.map((language) =>
      entry(
        'Language',
        language,
        own((reader) =>
          sheetOf(reader).languages.map(findLanguage).includes(language) ? 'speaks it' : 'does not speak it',
        ),
      ),
    ),
  ];
}
