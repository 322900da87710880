import { counted } from '../../../text/phrases.js';
import { bonusMenu, type Picker } from '../../sheets/pickers.js';
import { findRace, RACES, SENSES } from '../data/people.js';
import { SIMPLE, SKILLS, type SkillGroup } from '../data/skills.js';
import { pointsLeft, skillCost } from '../sheet/costs.js';
import { FREE_POOL, FREE_RANK, HIGHEST_RANK, POOLS, rankOf, type Sheet, withRank } from '../sheet/schema.js';
import { raceText, ranksText } from '../sheet/write.js';
import { budgetBreaches, poolBreaches, raceBreaches } from './breaches.js';
import { budgetLine, oneOf, type PageOf } from './page.js';

const SKILL_MENUS: Readonly<Record<string, readonly SkillGroup[]>> = {
  'Combat, Physical and Social skills': ['Combat', 'Physical', 'Social'],
  'Subterfuge and Knowledge skills': ['Subterfuge', 'Knowledge'],
  'Spell schools': ['Spell schools'],
};
const POOL_CHOICES = 24;

function skillPickers(chosen: string | undefined, put: (skill: string) => Sheet): Picker<Sheet>[] {
  return Object.entries(SKILL_MENUS).map(([placeholder, groups], place) => {
    const offered = SKILLS.filter(({ group }) => groups.includes(group));
    return oneOf(`skill${place}`, placeholder, offered, chosen, put);
  });
}

const between = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, above) => least + above);

/** The new race's language takes the place of the old one's. */
export function withRace(sheet: Sheet, race: string): Sheet {
  if (race === sheet.race) return sheet;
  const learnt = sheet.languages.filter((language) => language !== findRace(sheet.race)?.language);
  return { ...sheet, race, gift: '', languages: [...new Set([findRace(race)?.language ?? 'Mercian', ...learnt])] };
}

export const racePage: PageOf = (sheet) => {
  const race = findRace(sheet.race);
  const withGift = (gift: string): Sheet => ({ ...sheet, gift });
  return {
    key: 'race',
    title: 'Race',
    prompt: [race ? `${raceText(sheet)}. ${race.about}.` : 'A race costs no points.'],
    breaches: raceBreaches(sheet),
    pickers: [
      oneOf('race', 'Race', RACES, sheet.race, (name) => withRace(sheet, name)),
      ...(sheet.race === 'Human' ? skillPickers(sheet.gift, withGift) : []),
      ...(sheet.race === 'Kobold' ? [oneOf('sense', 'Keen sense', SENSES, sheet.gift, withGift)] : []),
    ],
    boxes: [],
  };
};

/** Each value names its skill, so that a menu left open never sets another's rank. */
function rankPicker(sheet: Sheet, skill: string): Picker<Sheet> {
  const ranks = between(skill === SIMPLE ? FREE_RANK : 0, HIGHEST_RANK);
  const offered = ranks.map((rank) => ({ name: `${skill} ${rank}`, about: counted(skillCost(skill, rank), 'point') }));
  const now = rankOf(sheet, skill);
  return oneOf('rank', `Rank in ${skill}`, offered, now > 0 ? `${skill} ${now}` : undefined, (chosen) =>
    withRank(sheet, skill, Number(chosen.slice(skill.length))),
  );
}

export const skillsPage: PageOf = (sheet, situation) => {
  const inHand = sheet.skills.at(-1)?.name;
  const [skills, schools] = [ranksText(sheet, false), ranksText(sheet, true)];
  const box = { optional: true, long: true };
  return {
    key: 'skills',
    title: 'Skills and schools',
    prompt: [budgetLine(situation, sheet), 'Pick a skill or school, then its rank, or type them all at once.'],
    lines: ['You roll under the rank on a d20.', `Skills: ${skills}`, `Schools: ${schools || 'none'}`],
    breaches: budgetBreaches(situation, sheet),
    open: pointsLeft(situation, sheet) > 0,
    pickers: [
      ...skillPickers(inHand, (skill) => withRank(sheet, skill, rankOf(sheet, skill))),
      ...(inHand ? [rankPicker(sheet, inHand)] : []),
    ],
    boxes: [
      { ...box, key: 'skills', label: 'Skills', about: 'Such as: 1 Handed 12, Stealth 8', value: skills },
      { ...box, key: 'schools', label: 'Schools', about: 'Such as: Fire 10, Water 6', value: schools },
    ],
  };
};

export const poolsPage: PageOf = (sheet, situation) => ({
  key: 'pools',
  title: 'Hit Points, Mana and Speed',
  lines: [`Each starts at ${FREE_POOL}, and costs 1 a point after that. Most heroes spend 10 to 20 here.`],
  prompt: [POOLS.map(({ key, name }) => `${name} ${sheet[key]}`).join(' · '), budgetLine(situation, sheet)],
  breaches: poolBreaches(sheet),
  open: pointsLeft(situation, sheet) > 0 && POOLS.every(({ key }) => sheet[key] === FREE_POOL),
  pickers: POOLS.map(({ key, name, full }) => {
    const sizes = new Set([...between(FREE_POOL, FREE_POOL + POOL_CHOICES - 1), sheet[key]]);
    const offered = [...sizes].map((size) => ({ name: `${name} ${size}` }));
    return oneOf(key, full, offered, `${name} ${sheet[key]}`, (chosen) => ({
      ...sheet,
      [key]: Number(chosen.slice(name.length)),
    }));
  }),
  boxes: POOLS.map(({ key, name, full }) => ({ key, label: `${full} (${name})`, value: String(sheet[key]) })),
});

/** It has no prompt, and so is left out, unless the sheet came with points that no award on it accounts for. */
export const bonusesPage: PageOf = (sheet) => {
  const amounts = {
    points: `${counted(sheet.points, 'point')} to spend`,
    spent: `${counted(sheet.spent, 'point')} already spent`,
  };
  const held = (['points', 'spent'] as const).filter((key) => sheet[key] > 0 && sheet.history.length === 0);
  return {
    key: 'bonus',
    title: 'Bonuses',
    ...bonusMenu(
      sheet,
      held.map((key) => ({ key, label: amounts[key], without: (from: Sheet) => ({ ...from, [key]: 0 }) })),
    ),
    boxes: [],
  };
};
