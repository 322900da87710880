import type { Dice } from '../../../dice/dice.js';
import type { Situation } from '../../scene.js';
import { ARMOURS } from '../data/armour.js';
import { FEATS, FLAWS, findFeat } from '../data/feats.js';
import { FAITHS, JOBS, RACES, SENSES, SOURCES } from '../data/people.js';
import { BOWS, GUNPOWDER, isSchool, ONE_HANDED, SCHOOLS, SKILLS, TWO_HANDED } from '../data/skills.js';
import { withPlus } from '../sheet/arms.js';
import { freeFeats, pointsLeft, stepCost } from '../sheet/costs.js';
import { bestSkill } from '../sheet/kit.js';
import { FREE_POOL, LARGEST_POOL, rankOf, type Sheet, withRank } from '../sheet/schema.js';
import { talentName } from '../sheet/talents.js';
import { trainedIn } from '../sheet/write.js';
import { raceBreaches, unfinishedFeats } from './breaches.js';
import { withRace } from './figure-pages.js';
import { ARMOURY, subjectsFor } from './list-pages.js';

const pick = <T>(dice: Dice, items: readonly T[]): T => items[dice.roll(items.length) - 1] as T;

const FIRST_NAMES = 'Alys Bram Cobb Dorrit Edric Fenna Garrick Hesper Ivo Jory Linnet Mabyn Noll Orla Perrin Wren';
const SURNAMES = 'Ashdown Barleycorn Crake Dunnock Fallow Gimlet Hobday Larkspur Mudge Quill Thistle Yarrow';

export const randomName = (dice: Dice): string =>
  [FIRST_NAMES, SURNAMES].map((names) => pick(dice, names.split(' '))).join(' ');

const FIGHTING = [ONE_HANDED, TWO_HANDED, GUNPOWDER, BOWS];
/** The ranks that new skills are raised to in turn, while points last. */
const AIMS = [12, 10, 8, 7, 6, 5, 4, 3];
const FOR_POOLS = 15;

function withSkills(situation: Situation, start: Sheet, dice: Dice): Sheet {
  let sheet = start;
  const kept = start.htp + start.man + start.spe > 3 * FREE_POOL ? 0 : FOR_POOLS;
  for (const [place, aim] of AIMS.entries()) {
    const untrained = SKILLS.filter(({ name }) => rankOf(sheet, name) === 0);
    const fighting = untrained.filter(({ name }) => FIGHTING.includes(name));
    const schools = place === 1 && dice.roll(3) === 1 ? untrained.filter(isSchool) : [];
    const crafts = untrained.filter((skill) => skill.group !== 'Combat' && !isSchool(skill));
    const among = [fighting.length === FIGHTING.length ? fighting : [], schools, crafts].find((some) => some.length);
    if (!among) break;
    const { name } = pick(dice, among);
    for (let rank = 1; rank <= aim && pointsLeft(situation, sheet) - kept >= stepCost(rank); rank++) {
      sheet = withRank(sheet, name, rank);
    }
  }
  return sheet;
}

function withPools(situation: Situation, sheet: Sheet): Sheet {
  const left = Math.max(0, pointsLeft(situation, sheet));
  const other = trainedIn(sheet).some(isSchool) ? 'man' : 'spe';
  const more = (now: number, points: number): number => Math.min(LARGEST_POOL, now + points);
  return { ...sheet, htp: more(sheet.htp, Math.ceil(left / 2)), [other]: more(sheet[other], Math.floor(left / 2)) };
}

function withArms(sheet: Sheet, dice: Dice): Sheet {
  const skillOf = ({ uses }: (typeof ARMOURY)[number]): number =>
    uses[0].damage ? rankOf(sheet, bestSkill(sheet, uses[0])) : 0;
  const best = Math.max(...ARMOURY.map(skillOf));
  const fitting = ARMOURY.filter((weapon) => skillOf(weapon) === best);
  return {
    ...sheet,
    weapons: sheet.weapons.length > 0 ? sheet.weapons : [...new Set([pick(dice, fitting).name, 'Dagger'])],
    armour: sheet.armour.length > 0 ? sheet.armour : [withPlus(pick(dice, ARMOURS).name, 1)],
  };
}

function withTalents(start: Sheet, dice: Dice): Sheet {
  const sheet = { ...start };
  const another = (held: readonly string[], all: readonly { name: string }[]): string[] => {
    const others = all.filter(({ name }) => !held.map(talentName).includes(name));
    return [...held, pick(dice, others).name];
  };
  while (start.flaws.length + start.feats.length === 0 && sheet.flaws.length < 2)
    sheet.flaws = another(sheet.flaws, FLAWS);
  const fitting = FEATS.filter(({ group }) => group !== 'Magic' || trainedIn(sheet).some(isSchool));
  while (sheet.feats.length < freeFeats(sheet)) sheet.feats = another(sheet.feats, fitting);
  const unfinished = unfinishedFeats(sheet);
  sheet.feats = sheet.feats.map((item) => {
    const of = unfinished.includes(item) && findFeat(talentName(item))?.of;
    if (!of) return item;
    const known = SCHOOLS.filter(({ name }) => of === 'school' && rankOf(sheet, name) > 0);
    return `${talentName(item)} (${pick(dice, known.length > 0 ? known : subjectsFor(sheet, of)).name})`;
  });
  return sheet;
}

/** Keeps what is chosen, and spends the points that are left. */
export function fillSheet(situation: Situation, start: Sheet, dice: Dice): Sheet {
  const raced = withRace(start, start.race || pick(dice, RACES).name);
  const sheet = withTalents(withArms(withPools(situation, withSkills(situation, raced, dice)), dice), dice);
  const skills = trainedIn(sheet).toSorted((a, b) => rankOf(sheet, b.name) - rankOf(sheet, a.name));
  const gifts = { Human: skills.slice(0, 1), Kobold: SENSES }[sheet.race] ?? [];
  return {
    ...sheet,
    gift: raceBreaches(sheet).length > 0 && gifts.length > 0 ? pick(dice, gifts).name : sheet.gift,
    job: sheet.job || pick(dice, JOBS).name,
    faith: sheet.faith || pick(dice, FAITHS).name,
    source: sheet.source || (skills.some(isSchool) ? pick(dice, SOURCES).name : ''),
  };
}
