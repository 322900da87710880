import { simpleDiceText } from '../../../dice/simple.js';
import { andList, counted, orList } from '../../../text/phrases.js';
import { splitAside } from '../../sheets/entries.js';
import { findCareer } from '../data/careers.js';
import { findOrigin, findRace } from '../data/origins.js';
import { ABILITIES, ATTRIBUTES, findScore, type Score } from '../data/scores.js';
import { findFlaw, findTrait, SIGNATURE_WEAPON } from '../data/traits.js';
import { potionIn } from '../magic/belongings.js';
import type { HouseRules } from '../settings.js';
import { clash } from '../sheet/armour.js';
import type { Sheet } from '../sheet/schema.js';
import { careerRank, hasTrait, raceOf } from '../sheet/traits.js';
import {
  asCreated,
  CAREER_COUNT,
  careerPointsLeft,
  flawsOwed,
  HIGHEST_AT_CREATION,
  languagePicksLeft,
  letteredCareer,
  nativeLanguage,
  nativeLists,
  scorePointsLeft,
  traitPrice,
  unearnedPoints,
} from './budget.js';

/* Each takes the sheet as it was created, and gives a sentence for each rule that it breaks. */

const found = (...sentences: (string | false | undefined)[]): string[] =>
  sentences.filter((one) => typeof one === 'string');
const notInBook = (what: string, name: string): string => `The ${what} ${name} is not in the rulebook.`;

const UNSPENT = 'left to spend';

const pointsBreach = (what: string, left: number): string | false =>
  left !== 0 && `${what} have ${counted(Math.abs(left), 'point')} ${left > 0 ? UNSPENT : 'too many'}.`;

export const originBreaches = ({ origin, race }: Sheet): string[] =>
  found(
    origin === undefined ? 'No origin is chosen.' : !findOrigin(origin) && notInBook('origin', origin),
    race !== undefined && !findRace(race) && notInBook('race', race),
  );

export const isUnspent = (breach: string): boolean => breach.endsWith(`${UNSPENT}.`);

export function scoreBreaches(sheet: Sheet, what: string, scores: readonly Score[]): string[] {
  const where = (test: (value: number) => boolean): string[] =>
    scores.filter((score) => test(sheet.scores[score])).map((score) => findScore(score)?.name ?? score);
  const negative = where((value) => value < 0);
  return found(
    pointsBreach(what, scorePointsLeft(sheet, scores)),
    ...where((value) => value > HIGHEST_AT_CREATION).map((name) => `${name} starts at ${HIGHEST_AT_CREATION} at most.`),
    ...where((value) => value < -1).map((name) => `${name} starts at -1 at least.`),
    negative.length > 1 && `Only one of ${andList(negative)} may be below 0.`,
  );
}

/** Why this hero's origin or flaws rule a career out, if they do. */
export function careerBar(sheet: Sheet, career: string): string | false {
  const origin = findOrigin(sheet.origin ?? '');
  if (origin?.barredCareers?.includes(career)) return `Nobody from ${origin.name} has the career ${career}.`;
  if (career === 'Sky Pilot' && origin?.name !== 'Satarla') return 'Only Satarlans are Sky Pilots.';
  return (
    Boolean(findCareer(career)?.needsLiteracy) &&
    hasTrait(sheet, 'Illiterate') &&
    `Someone Illiterate cannot take the career ${career}.`
  );
}

export function careerBreaches(sheet: Sheet): string[] {
  const { careers } = sheet;
  const { name: origin, firstCareers = [], someCareer } = findOrigin(sheet.origin ?? '') ?? {};
  return found(
    careers.length !== CAREER_COUNT && `A hero starts with ${CAREER_COUNT} careers, not ${careers.length}.`,
    firstCareers.some((name, index) => careers[index]?.name !== name) &&
      `A hero from ${origin} begins with ${firstCareers.join(', then ')}.`,
    someCareer?.every((name) => careerRank(sheet, name) === null) &&
      `A hero from ${origin} has the career ${orList(someCareer)}.`,
    ...careers.map(({ name }) => (findCareer(name) ? careerBar(sheet, name) : notInBook('career', name))),
  );
}

export const rankBreaches = (sheet: Sheet): string[] =>
  found(
    pointsBreach('Careers', careerPointsLeft(sheet)),
    ...sheet.careers.map(
      ({ name, rank }) => rank > HIGHEST_AT_CREATION && `${name} starts at ${HIGHEST_AT_CREATION} at most.`,
    ),
  );

export function traitBreaches(house: HouseRules, sheet: Sheet): string[] {
  const word = house.traitWord.toLowerCase();
  const native = nativeLists(sheet).traits;
  const home = raceOf(sheet)?.name ?? sheet.origin;
  const { most, heroPoints } = traitPrice(house, sheet);
  const [owed, unpaid] = [flawsOwed(sheet), heroPoints + sheet.adjust.points];
  return found(
    sheet.traits.length === 0 && `No ${word} is chosen.`,
    sheet.traits.length > most && `${sheet.traits.length} ${word}s are too many: the most is ${most}.`,
    ...sheet.traits.map(({ name, weapon }) => {
      const listed = weapon === undefined ? name : SIGNATURE_WEAPON;
      if (!findTrait(listed)) return notInBook(word, name);
      if (name === SIGNATURE_WEAPON && weapon === undefined) return `${name} has no weapon named.`;
      return home !== undefined && !native.includes(listed) && `${name} is not a ${word} of ${home}.`;
    }),
    ...sheet.flaws.map(({ name }) => !findFlaw(name) && notInBook('flaw', name)),
    sheet.flaws.length < owed && `Sorcery and alchemy call for ${counted(owed, 'flaw')}, not ${sheet.flaws.length}.`,
    unpaid > 0 && `Hero Points are ${unpaid} too high${heroPoints > 0 ? `: extra ${word}s cost ${heroPoints}` : ''}.`,
  );
}

export function languageBreaches(sheet: Sheet): string[] {
  const [left, lettered] = [languagePicksLeft(sheet), letteredCareer(sheet)];
  return found(
    !sheet.languages.includes(nativeLanguage(sheet)) && `The native language, ${nativeLanguage(sheet)}, is missing.`,
    left < 0 && `Languages and literacy take ${counted(-left, 'pick')} too many.`,
    sheet.literate && hasTrait(sheet, 'Illiterate') && 'Someone Illiterate cannot read and write.',
    lettered !== undefined &&
      !sheet.literate &&
      !hasTrait(sheet, 'Illiterate') &&
      `The career ${lettered} needs literacy.`,
  );
}

export function gearBreaches(sheet: Sheet): string[] {
  const clashes = sheet.armour.map((one, index) => {
    const earlier = sheet.armour.slice(0, index).find((other) => clash(one, other));
    return earlier && `${earlier.name} and ${one.name} cannot be worn together.`;
  });
  const crafted = [
    ...[...sheet.weapons, ...sheet.armour].flatMap(({ name, grade }) => (grade ? name : [])),
    ...sheet.gear.flatMap((entry) => (potionIn({ list: 'gear', entry }) ? splitAside(entry).head : [])),
    ...sheet.works.map(({ name }) => name),
  ];
  return found(
    ...clashes,
    ...sheet.weapons.map(({ name, damage }) => damage && `${name} has damage of its own, ${simpleDiceText(damage)}.`),
    ...sheet.weapons.map(
      ({ name, giant }) => giant && !hasTrait(sheet, 'Giant Weapons') && `${name} needs Giant Weapons.`,
    ),
    ...crafted.map((name) => `${name} is an alchemist’s work.`),
  );
}

export function breachesOf(house: HouseRules, current: Sheet): string[] {
  const sheet = asCreated(current);
  const { lifeblood, power } = sheet.adjust;
  const unearned = unearnedPoints(current);
  return found(
    ...originBreaches(sheet),
    ...scoreBreaches(sheet, 'Attributes', ATTRIBUTES),
    ...scoreBreaches(sheet, 'Combat abilities', ABILITIES),
    ...careerBreaches(sheet),
    ...rankBreaches(sheet),
    ...traitBreaches(house, sheet),
    ...languageBreaches(sheet),
    ...gearBreaches(current),
    lifeblood !== 0 && `Lifeblood is ${Math.abs(lifeblood)} too ${lifeblood > 0 ? 'high' : 'low'}.`,
    power > 0 && `Arcane Power is ${power} too high.`,
    unearned > 0 && `No award accounts for ${counted(unearned, 'advancement point')}.`,
    sheet.protection > 0 && `Protection ${sheet.protection} comes from no armour.`,
    (sheet.penaltiesIncluded || sheet.attacks.length > 0) && 'The sheet has figures that only foes have.',
  );
}
