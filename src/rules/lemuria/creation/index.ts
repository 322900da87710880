import { andList } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Template } from '../../ruleset/characters.js';
import type { CreationRules, Reading, Step } from '../../ruleset/creation.js';
import type { Situation } from '../../scene.js';
import { nameFromTitles } from '../../sheets/titles.js';
import { quoted, wholeNumber } from '../../sheets/typed.js';
import { applyBlock } from '../block/apply.js';
import { withTyped } from '../block/edit.js';
import { readBlock } from '../block/read.js';
import { sheetLines } from '../block/write.js';
import { ABILITIES, ATTRIBUTES, SCORES } from '../data/scores.js';
import { houseRules } from '../settings.js';
import { pastedTotalsIn } from '../sheet/bonuses.js';
import { checkSheet } from '../sheet/check.js';
import { type Sheet, type StoredSheet, sheetOf } from '../sheet/schema.js';
import { hasTrait } from '../sheet/traits.js';
import { bonusesPage } from './bonuses-page.js';
import { breachesOf, isUnspent } from './breaches.js';
import { asCreated, letteredCareer, nativeLanguage, traitPrice } from './budget.js';
import { callingPage } from './calling-page.js';
import { careersPage, originPage, ranksPage, scoresPage } from './figure-pages.js';
import { armsPage, languagesPage, traitsPage } from './list-pages.js';
import type { Page } from './page.js';
import { fillSheet, randomName } from './random.js';
import { movedHome, settle } from './settle.js';

const PAGES = [
  originPage,
  scoresPage('attributes', 'Attributes', ATTRIBUTES),
  scoresPage('combat', 'Combat abilities', ABILITIES),
  careersPage,
  ranksPage,
  traitsPage,
  callingPage,
  languagesPage,
  armsPage,
  bonusesPage,
];

function pagesOf(situation: Situation, hero: Template): Page[] {
  const [house, sheet] = [houseRules(situation), sheetOf(hero)];
  const created = asCreated(sheet);
  return PAGES.map((page) => page(house, sheet, created)).filter(({ prompt }) => prompt.length > 0);
}

const pageOf = (situation: Situation, hero: Template, step: string): Page | undefined =>
  pagesOf(situation, hero).find(({ key }) => key === step);

const asStep = ({ key, title, prompt, lines = [], holds = [], breaches, open, pickers, boxes }: Page): Step => ({
  key,
  title,
  done: breaches.length === 0 && !open,
  prompt,
  lines,
  holds,
  // The prompt says how many points are left.
  breaches: breaches.filter((breach) => !isUnspent(breach)),
  menus: pickers.map(({ take: _, ...menu }) => menu),
  fields: boxes.map(({ isNumber, ...box }) => ({ ...box, optional: !isNumber, long: !isNumber && key !== 'origin' })),
});

const withSheet = (hero: Template, sheet: Sheet): Template => ({ ...hero, sheet: checkSheet(sheet) });
const settled = (situation: Situation, hero: Template, sheet: Sheet): Template =>
  withSheet(hero, settle(houseRules(situation), sheetOf(hero), sheet));

function blank(situation: Situation): Template {
  const sheet: StoredSheet = { madeUnder: houseRules(situation).extraTraits };
  return { name: '', kind: 'hero', sheet, portrait: null };
}

function answer(
  situation: Situation,
  hero: Template,
  step: string,
  answers: Readonly<Record<string, string>>,
): Template {
  const boxes = pageOf(situation, hero, step)?.boxes ?? [];
  const typed = boxes.flatMap(({ key, label, value, isNumber }) => {
    const given = answers[key]?.trim() ?? value;
    return given === value ? [] : [[key, isNumber ? wholeNumber(given, label) : given]];
  });
  const sheet = sheetOf(withTyped(situation, hero, Object.fromEntries(typed)));
  return settled(situation, hero, step === 'origin' ? movedHome(sheetOf(hero), sheet) : sheet);
}

function read(situation: Situation, pasted: string): Reading {
  const house = houseRules(situation);
  const block = readBlock(pasted, true);
  const { values, lists, notes, unplaced } = block;
  const missing = SCORES.filter(({ key }) => !values.has(key)).map(({ name }) => name);
  if (missing.length === SCORES.length) {
    throw new Refusal(
      'There is no attribute or combat ability in that. A sheet has figures such as Strength 3, Melee 2 and Careers: Thief 1.',
    );
  }
  if (missing.length > 0) notes.push(`${andList(missing)}: not given, so 0.`);
  const { name, others } = nameFromTitles(block.titles, values.get('name'));
  const kind = values.get('kind');
  unplaced.unshift(
    ...[...others, ...(kind && !/^hero$/i.test(kind) ? [`Kind ${kind}`] : [])].map((line) => `${quoted(line)}.`),
  );
  const hero = applyBlock({ ...blank(situation), name, portrait: values.get('portrait') ?? null }, block, {
    house,
    printed: true,
  });
  const sheet = { ...sheetOf(hero) };
  if (!values.has('points')) sheet.adjust = { ...sheet.adjust, points: 0 - traitPrice(house, sheet).heroPoints };
  if (!lists.languages) {
    sheet.languages = [nativeLanguage(sheet)];
    notes.push(`No language is given, so the hero speaks ${nativeLanguage(sheet)}.`);
  }
  sheet.literate ||= letteredCareer(sheet) !== undefined && !hasTrait(sheet, 'Illiterate');
  return { hero: withSheet(hero, { ...sheet, pastedTotals: pastedTotalsIn(house, sheet, block) }), unplaced, notes };
}

export const creationRules: CreationRules = {
  blank,
  steps: (situation, hero) => pagesOf(situation, hero).map(asStep),
  choose(situation, hero, step, menu, values): Template {
    const picker = pageOf(situation, hero, step)?.pickers.find(({ key }) => key === menu);
    return picker ? settled(situation, hero, picker.take(values)) : hero;
  },
  answer,
  description: (hero) => sheetOf(hero).description,
  describe: (hero, description) => withSheet(hero, { ...sheetOf(hero), description }),
  fillAtRandom: (situation, hero, dice) => ({
    ...withSheet(hero, fillSheet(houseRules(situation), sheetOf(hero), dice)),
    name: hero.name || randomName(dice),
  }),
  breaches: (situation, hero) => breachesOf(houseRules(situation), sheetOf(hero)),
  read,
  lines: (situation, hero) => sheetLines(houseRules(situation), hero),
  checkSheet,
};
