import { andList } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Template } from '../../ruleset/characters.js';
import type { CreationRules, Reading, Step } from '../../ruleset/creation.js';
import type { Situation } from '../../scene.js';
import { nameFromTitles } from '../../sheets/titles.js';
import { quoted } from '../../sheets/typed.js';
import { findRace } from '../data/people.js';
import { withTyped } from '../sheet/edit.js';
import { entriesIn } from '../sheet/labels.js';
import { applyEntries } from '../sheet/read.js';
import { checkSheet, FREE_POOL, POOLS, type Sheet, sheetOf } from '../sheet/schema.js';
import { sheetLines } from '../sheet/write.js';
import { breachesOf } from './breaches.js';
import { bonusesPage, poolsPage, racePage, skillsPage } from './figure-pages.js';
import { armsPage, backgroundPage, companyPage, featsPage, flawsPage } from './list-pages.js';
import type { Page } from './page.js';
import { fillSheet, randomName } from './random.js';

const PAGES = [
  racePage,
  flawsPage,
  poolsPage,
  skillsPage,
  armsPage,
  featsPage,
  backgroundPage,
  companyPage,
  bonusesPage,
];
const BLANK: Template = { name: '', kind: 'hero', sheet: {}, portrait: null };

const pagesOf = (situation: Situation, hero: Template): Page[] =>
  PAGES.map((page) => page(sheetOf(hero), situation)).filter(({ prompt }) => prompt.length > 0);

const pageOf = (situation: Situation, hero: Template, step: string): Page | undefined =>
  pagesOf(situation, hero).find(({ key }) => key === step);

const withSheet = (hero: Template, sheet: Sheet): Template => ({ ...hero, sheet: checkSheet(sheet) });

const asStep = ({ pickers, boxes, open, breaches = [], ...page }: Page): Step => ({
  lines: [],
  holds: [],
  ...page,
  breaches,
  done: breaches.length === 0 && !open,
  menus: pickers.map(({ take: _, ...menu }) => menu),
  fields: boxes,
});

function read(_: Situation, pasted: string): Reading {
  const { sheet, outside, titles, unplaced, notes, given } = applyEntries(sheetOf(BLANK), entriesIn(pasted));
  if (sheet.skills.length === 0) {
    throw new Refusal('There is no skill in that. A sheet has figures such as HTP 15, Stealth 9 and 1 Handed 12.');
  }
  const missing = POOLS.filter(({ key }) => !given.has(key)).map(({ name }) => name);
  if (missing.length > 0) notes.push(`${andList(missing)}: not given, so ${FREE_POOL}.`);
  const native = given.has('languages') ? undefined : findRace(sheet.race)?.language;
  if (native) notes.push(`No language is given, so the hero speaks ${native}.`);
  const { name, others } = nameFromTitles(titles, outside.name);
  const strays = [...others, ...(outside.kind && !/^hero$/i.test(outside.kind) ? [`Kind ${outside.kind}`] : [])];
  const hero = { ...BLANK, name, portrait: outside.portrait ?? null };
  return {
    hero: withSheet(hero, native ? { ...sheet, languages: [native] } : sheet),
    unplaced: [...strays.map((line) => `${quoted(line)}.`), ...unplaced],
    notes,
  };
}

export const creationRules: CreationRules = {
  blank: () => BLANK,
  steps: (situation, hero) => pagesOf(situation, hero).map(asStep),
  choose(situation, hero, step, menu, values): Template {
    const picker = pageOf(situation, hero, step)?.pickers.find(({ key }) => key === menu);
    return picker ? withSheet(hero, picker.take(values)) : hero;
  },
  answer(situation, hero, step, answers): Template {
    let sheet = sheetOf(hero);
    for (const { key, value } of pageOf(situation, hero, step)?.boxes ?? []) {
      const typed = answers[key]?.trim();
      if (typed !== undefined && typed !== value) sheet = withTyped(sheet, key, typed);
    }
    return withSheet(hero, sheet);
  },
  description: (hero) => sheetOf(hero).description,
  describe: (hero, description) => withSheet(hero, { ...sheetOf(hero), description }),
  fillAtRandom: (situation, hero, dice) => ({
    ...withSheet(hero, fillSheet(situation, sheetOf(hero), dice)),
    name: hero.name || randomName(dice),
  }),
  breaches: (situation, hero) => breachesOf(situation, sheetOf(hero)),
  read,
  lines: (_, hero) => sheetLines(sheetOf(hero)),
  checkSheet,
};
