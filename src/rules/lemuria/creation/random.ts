import type { Dice } from '../../../dice/dice.js';
import { CAREERS } from '../data/careers.js';
import { LANGUAGES } from '../data/languages.js';
import { findOrigin, ORIGINS } from '../data/origins.js';
import { ABILITIES, ATTRIBUTES, type Score } from '../data/scores.js';
import { FLAWS, findTrait, SIGNATURE_WEAPON } from '../data/traits.js';
import type { HouseRules } from '../settings.js';
import type { Sheet } from '../sheet/schema.js';
import { POWER_HOURS } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import { breachesOf, careerBar } from './breaches.js';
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
} from './budget.js';
import { namesGod, namesHour, SERVED_GODS } from './calling-page.js';
import { withSignature } from './list-pages.js';
import { movedHome, settle, withFirstCareers } from './settle.js';

type Filler = (sheet: Sheet, dice: Dice, house: HouseRules) => Sheet;

/** Up to `count` of the items, none twice. */
function draw<T>(dice: Dice, items: readonly T[], count = 1): T[] {
  const left = [...items];
  return Array.from({ length: Math.max(0, Math.min(count, left.length)) }).flatMap(() =>
    left.splice(dice.roll(left.length) - 1, 1),
  );
}

/** Points go to values still at 0 while those can take them, so that what was chosen stays. */
function spend(dice: Dice, values: readonly number[], points: number): number[] {
  const spent = [...values];
  for (let left = points; left > 0; left--) {
    const open = [...spent.keys()].filter((index) => (spent[index] ?? 0) < HIGHEST_AT_CREATION);
    const untouched = open.filter((index) => values[index] === 0);
    for (const index of draw(dice, untouched.length > 0 ? untouched : open)) spent[index] = (spent[index] ?? 0) + 1;
  }
  return spent;
}

const scores =
  (keys: readonly Score[]): Filler =>
  (sheet, dice) => {
    const values = spend(
      dice,
      keys.map((key) => sheet.scores[key]),
      scorePointsLeft(asCreated(sheet), keys),
    );
    return {
      ...sheet,
      scores: { ...sheet.scores, ...Object.fromEntries(keys.map((key, index) => [key, values[index]])) },
    };
  };

const careers: Filler = (start, dice) => {
  const sheet = withFirstCareers(start, CAREER_COUNT - start.careers.length);
  const allowed = (name: string): boolean => careerRank(sheet, name) === null && !careerBar(sheet, name);
  const some = findOrigin(sheet.origin ?? '')?.someCareer ?? [];
  const needed = some.some((name) => careerRank(sheet, name) !== null) ? [] : draw(dice, some.filter(allowed));
  const others = draw(
    dice,
    CAREERS.map(({ name }) => name).filter((name) => allowed(name) && !needed.includes(name)),
    CAREER_COUNT,
  );
  const added = [...needed, ...others].slice(0, Math.max(0, CAREER_COUNT - sheet.careers.length));
  return { ...sheet, careers: [...sheet.careers, ...added.map((name) => ({ name, rank: 0 }))] };
};

const ranks: Filler = (sheet, dice) => {
  const values = spend(
    dice,
    sheet.careers.map(({ rank }) => rank),
    careerPointsLeft(asCreated(sheet)),
  );
  return { ...sheet, careers: sheet.careers.map(({ name }, index) => ({ name, rank: values[index] ?? 0 })) };
};

function withFlaws(sheet: Sheet, dice: Dice, from: readonly string[], count: number): Sheet {
  const fits = (name: string): boolean =>
    !sheet.flaws.some((flaw) => flaw.name === name) &&
    !(name === 'Illiterate' && (sheet.literate || letteredCareer(sheet)));
  return { ...sheet, flaws: [...sheet.flaws, ...draw(dice, from.filter(fits), count).map((name) => ({ name }))] };
}

/** Half of all heroes take a second trait, for a flaw. */
const traits: Filler = (sheet, dice) => {
  if (sheet.traits.length > 0) return sheet;
  const native = nativeLists(sheet);
  const flawed = sheet.flaws.length === 0 ? withFlaws(sheet, dice, native.flaws, dice.roll(2) - 1) : sheet;
  const ready = native.traits.filter((name) => name === SIGNATURE_WEAPON || !findTrait(name)?.detail);
  const picked = {
    ...flawed,
    traits: draw(dice, ready, flawed.flaws.length > sheet.flaws.length ? 2 : 1).map((name) => ({ name })),
  };
  return picked.traits.length > 1
    ? withFlaws(
        picked,
        dice,
        FLAWS.map(({ name }) => name),
        flawsOwed(picked),
      )
    : picked;
};

const owedFlaws: Filler = (sheet, dice) => {
  const short = (now: Sheet): number => flawsOwed(asCreated(now)) - asCreated(now).flaws.length;
  const native = withFlaws(sheet, dice, nativeLists(sheet).flaws, short(sheet));
  return withFlaws(
    native,
    dice,
    FLAWS.map(({ name }) => name),
    short(native),
  );
};

const languages: Filler = (sheet, dice) => {
  const spoken = { ...sheet, languages: [...new Set([nativeLanguage(sheet), ...sheet.languages])] };
  const easy = LANGUAGES.filter(({ picks }) => picks === 1).map(({ name }) => name);
  const wanted = [...new Set(['Lemurian', ...draw(dice, easy, easy.length)])].filter(
    (name) => !spoken.languages.includes(name),
  );
  return {
    ...spoken,
    languages: [...spoken.languages, ...wanted.slice(0, Math.max(0, languagePicksLeft(asCreated(spoken))))],
  };
};

const named = (name: string): { name: string; base: string } => ({ name, base: name });
const HAND_WEAPONS = ['Sword', 'Axe', 'Spear', 'Mace', 'Great sword', 'Great axe'];

const signature: Filler = (sheet, dice) => {
  const unnamed = sheet.traits.some(({ name, weapon }) => name === SIGNATURE_WEAPON && weapon === undefined);
  return unnamed ? withSignature(sheet, draw(dice, HAND_WEAPONS).join()) : sheet;
};

const arms: Filler = (sheet, dice, house) => {
  if (sheet.weapons.some(({ genuine }) => !genuine)) return sheet;
  const shooter = sheet.scores.ranged > 0 ? draw(dice, ['Bow', 'Bow', 'Crossbow', 'Sling']) : [];
  const weapons = [...(sheet.weapons.length > 0 ? [] : draw(dice, HAND_WEAPONS)), ...shooter, 'Dagger'];
  const pieces =
    house.armour === 'pieces' ? ['Battle harness', ...draw(dice, ['Boots', 'Bracers', 'Helm'])] : ['Light armour'];
  return {
    ...sheet,
    weapons: [
      ...sheet.weapons,
      ...weapons.filter((name) => !sheet.weapons.some(({ base }) => base === name)).map(named),
    ],
    armour: sheet.armour.length > 0 ? sheet.armour : pieces.map(named),
  };
};

const KEEPSAKES = [
  'rope',
  'waterskin',
  'tinderbox',
  'travelling cloak',
  'whetstone',
  'bone dice',
  'a few coins',
  'lantern',
];
const gear: Filler = (sheet, dice) => (sheet.gear.length > 0 ? sheet : { ...sheet, gear: draw(dice, KEEPSAKES, 3) });

const calling: Filler = (sheet, dice) => ({
  ...sheet,
  ...(namesGod(sheet) &&
    !sheet.god && {
      god: draw(
        dice,
        SERVED_GODS.filter(({ dark }) => !dark),
      )[0]?.name,
    }),
  ...(namesHour(sheet) && !sheet.powerHour && { powerHour: draw(dice, POWER_HOURS)[0] }),
});

const FILLERS = [
  scores(ATTRIBUTES),
  scores(ABILITIES),
  careers,
  ranks,
  traits,
  owedFlaws,
  calling,
  languages,
  signature,
  arms,
  gear,
];

export function fillSheet(house: HouseRules, sheet: Sheet, dice: Dice): Sheet {
  const fill = (start: Sheet): Sheet =>
    FILLERS.reduce((now, filler) => settle(house, now, filler(now, dice, house)), start);
  if (sheet.origin !== undefined) return fill(sheet);
  // What is already chosen may suit only some origins.
  let best = { sheet, breaches: Number.POSITIVE_INFINITY };
  for (const { name } of draw(dice, ORIGINS, ORIGINS.length)) {
    const filled = fill(settle(house, sheet, movedHome(sheet, { ...sheet, origin: name })));
    const breaches = breachesOf(house, filled).length;
    if (breaches < best.breaches) best = { sheet: filled, breaches };
    if (breaches === 0) break;
  }
  return best.sheet;
}

const NAME_PARTS = [
  ['Ar', 'Bel', 'Dra', 'Hal', 'Isk', 'Jor', 'Kha', 'Mor', 'Ner', 'Sar', 'Tha', 'Ul', 'Vor', 'Yel', 'Zan'],
  ['ak', 'ara', 'dor', 'essa', 'gar', 'ila', 'ion', 'mar', 'oth', 'ra', 'rek', 'una'],
  [' Ashur', ' Dhal', ' Korrin', ' Maal', ' Oru', ' Sarn', ' Tovek', ' Varr', ' the Bold', ' the Grey', ' the Quiet'],
];

export const randomName = (dice: Dice): string => NAME_PARTS.flatMap((parts) => draw(dice, parts)).join('');
