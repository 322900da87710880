import { counted } from '../../text/phrases.js';
import type { AdvancementRules, Purchase } from '../ruleset/advancement.js';
import { subjectsFor } from './creation/list-pages.js';
import { FEATS, findFeat } from './data/feats.js';
import { isSchool, SKILLS } from './data/skills.js';
import { unspentOf } from './sheet/card.js';
import { FEAT_COST, pointsLeft, stepCost } from './sheet/costs.js';
import {
  checkSheet,
  HIGHEST_RANK,
  LARGEST_POOL,
  LONGEST_HISTORY,
  LONGEST_LIST,
  MOST_POINTS,
  POOLS,
  rankOf,
  type Sheet,
  sheetOf,
  withRank,
} from './sheet/schema.js';
import { hasFeat } from './sheet/talents.js';

interface Step extends Purchase {
  after(picked: string | null): Sheet;
}

const POOL_STEPS = [1, 5];

const poolSteps = (sheet: Sheet): Step[] =>
  POOLS.flatMap(({ key, name, full }) =>
    POOL_STEPS.map((more) => ({
      names: more === 1 ? ([name, full] as const) : ([`${name} +${more}`, `${full} +${more}`] as const),
      group: 'Pools',
      label: `${name} ${sheet[key]} → ${sheet[key] + more}`,
      cost: more,
      barred: sheet[key] + more > LARGEST_POOL && `${name} stops at ${LARGEST_POOL}.`,
      after: () => ({ ...sheet, [key]: sheet[key] + more }),
    })),
  );

const rankSteps = (sheet: Sheet): Step[] =>
  SKILLS.map((skill) => {
    const { name, aliases, about } = skill;
    const rank = rankOf(sheet, name);
    const kind = isSchool(skill) ? 'schools' : skill.group === 'Combat' ? 'combat skills' : `${skill.group} skills`;
    return {
      names: [name, ...aliases] as const,
      group: rank > 0 ? 'Your skills and schools' : `New ${kind.toLowerCase()}`,
      label: rank > 0 ? `${name} ${rank} → ${rank + 1}` : `${name} 1`,
      about,
      cost: stepCost(rank + 1),
      barred: rank >= HIGHEST_RANK && `${name} is as high as it goes: there is no rank ${HIGHEST_RANK + 1}.`,
      after: () => withRank(sheet, name, rank + 1),
    };
  }).sort((a, b) => Number(a.group.startsWith('New')) - Number(b.group.startsWith('New')));

const featSteps = (sheet: Sheet): Step[] =>
  FEATS.map(({ name, aliases, about, group, of }) => {
    const choices = (of ? subjectsFor(sheet, of) : [])
      .filter((subject) => !sheet.feats.includes(`${name} (${subject.name})`))
      .map((subject) => ({ label: subject.name, value: subject.name }));
    return {
      names: [name, ...aliases] as const,
      group: `${group} feats`,
      label: name,
      about,
      cost: FEAT_COST,
      barred:
        (choices.length === 0 && hasFeat(sheet, name) && `${name} is on the sheet already.`) ||
        (sheet.feats.length >= LONGEST_LIST && `A sheet holds at most ${LONGEST_LIST} feats.`),
      ...(of && { pick: { noun: of, choices } }),
      after: (picked) => ({ ...sheet, feats: [...sheet.feats, picked ? `${name} (${picked})` : name] }),
    };
  });

const stepsOf = (sheet: Sheet): Step[] => [poolSteps, rankSteps, featSteps].flatMap((steps) => steps(sheet));

const noted = (sheet: Sheet, line: string): Sheet =>
  checkSheet({ ...sheet, history: [...sheet.history, line].slice(-LONGEST_HISTORY) });

export const advancementRules: AdvancementRules = {
  pointName: 'point',
  standardAward: 5,
  awards: () => [
    { value: '5', about: 'a rank or two' },
    { value: '10', about: 'a feat' },
    { value: '2', about: 'a short outing' },
  ],
  roomForPoints: (hero) => MOST_POINTS - sheetOf(hero).points,
  award(scene, hero, points): void {
    const sheet = sheetOf(hero);
    const line = `Adventure ${scene.state.campaign.adventure}: earned ${counted(points, 'point')}`;
    hero.sheet = noted({ ...sheet, points: sheet.points + points }, line);
  },
  unspent: (situation, hero) => unspentOf(situation, sheetOf(hero)),
  purchases: (_, hero) => stepsOf(sheetOf(hero)),
  buy(scene, hero, { names: [name], label, cost }, picked): void {
    const sheet = sheetOf(hero);
    const after = stepsOf(sheet)
      .find(({ names }) => names[0] === name)
      ?.after(picked);
    if (!after) throw new Error(`${label} is not on offer`);
    // Whatever is left of the starting points goes first.
    const awarded = Math.max(0, cost - Math.max(0, pointsLeft(scene, sheet)));
    const boughtFeats = sheet.boughtFeats + (findFeat(name) ? 1 : 0);
    const paid = { ...after, points: sheet.points - awarded, spent: sheet.spent + awarded, boughtFeats };
    hero.sheet = noted(paid, `${label}${picked ? ` (${picked})` : ''}: spent ${cost}`);
  },
  history: (hero) => sheetOf(hero).history,
};
