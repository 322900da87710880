import { counted } from '../../text/phrases.js';
import { findPool } from '../pools.js';
import type { AdvancementRules, Purchase } from '../ruleset/advancement.js';
import type { Scene, Situation } from '../scene.js';
import type { Character } from '../state.js';
import { careerBar } from './creation/breaches.js';
import { nativeLists } from './creation/budget.js';
import { type Question, questionFor } from './creation/questions.js';
import { withGenuineWeapons } from './creation/settle.js';
import { CAREERS, findCareer } from './data/careers.js';
import { isAttribute, SCORES } from './data/scores.js';
import { SIGNATURE_WEAPON, TRAITS } from './data/traits.js';
import { type HouseRules, houseRules } from './settings.js';
import { checkSheet } from './sheet/check.js';
import { HERO_POINTS } from './sheet/pools.js';
import { type Advance, LIMITS, type Sheet, sheetOf } from './sheet/schema.js';
import { baseScore, careerRank, hasTrait } from './sheet/traits.js';

const HIGHEST = 5;

interface Step extends Purchase {
  readonly kind: Advance['kind'];
  /** What the history calls it. */
  readonly subject: string;
  readonly after: Sheet;
  readonly pick?: Question;
}

type Steps = (house: HouseRules, sheet: Sheet) => Step[];

const atLimit = (name: string, value: number): string | false => value >= HIGHEST && `${name} is as high as it goes.`;

/** A trait's +1 raises the limit with the score, so the limit is on the score without it. */
const scoreSteps: Steps = (house, sheet) =>
  SCORES.map(({ key, name, aliases, about }) => {
    const now = baseScore(sheet, key);
    const step = house.advancement === 'rulebook' ? 1 : isAttribute(key) ? 3 : 2;
    return {
      kind: 'score',
      subject: name,
      names: [name, ...aliases],
      group: 'Attributes and combat',
      label: `${name} ${now} → ${now + 1}`,
      about,
      cost: Math.max(1, now + step),
      barred: atLimit(name, sheet.scores[key]),
      after: { ...sheet, scores: { ...sheet.scores, [key]: sheet.scores[key] + 1 } },
    };
  });

const rankSteps: Steps = (_, sheet) =>
  sheet.careers.map(({ name, rank }, index) => {
    const after = { ...sheet, careers: sheet.careers.with(index, { name, rank: rank + 1 }) };
    const names = [name, ...(findCareer(name)?.aliases ?? [])] as const;
    return {
      kind: 'career',
      subject: name,
      names,
      group: 'Careers and flaws',
      label: `${name} ${rank} → ${rank + 1}`,
      cost: rank + 1,
      barred: atLimit(name, rank),
      after,
    };
  });

const careerSteps: Steps = (_, sheet) =>
  CAREERS.filter(({ name }) => careerRank(sheet, name) === null).map(({ name, aliases, about, needsLiteracy }) => ({
    kind: 'new-career',
    subject: name,
    names: [name, ...aliases],
    group: 'New careers',
    label: `${name} 0`,
    about,
    cost: 1,
    // Satarla outlaws beggars, which says only how its heroes begin.
    barred: name !== 'Beggar' && careerBar(sheet, name),
    after: { ...sheet, careers: [...sheet.careers, { name, rank: 0 }], literate: sheet.literate || needsLiteracy },
  }));

const traitSteps: Steps = (house, sheet) =>
  TRAITS.filter(({ name }) => !hasTrait(sheet, name) && (name !== SIGNATURE_WEAPON || sheet.weapons.length > 0)).map(
    ({ name, aliases, about, genuine }) => {
      const isNative = nativeLists(sheet).traits.includes(name);
      const taken = { ...sheet, traits: [...sheet.traits, { name }] };
      const weapons = genuine ? withGenuineWeapons(sheet, taken) : sheet.weapons;
      const gained = weapons.find((weapon) => !sheet.weapons.includes(weapon));
      return {
        kind: 'trait',
        subject: name,
        names: [name, ...aliases],
        group: `${house.traitWord}s ${isNative ? 'of your origin' : 'from elsewhere'}`,
        label: name,
        about,
        cost: isNative ? 2 : 3,
        after: { ...taken, weapons },
        ...(gained && { brings: `${gained.name} as its weapon` }),
      };
    },
  );

const flawSteps: Steps = (house, sheet) =>
  sheet.flaws.map((flaw) => ({
    kind: 'flaw-removed',
    subject: flaw.name,
    names: [`Remove ${flaw.name}`, flaw.name],
    group: 'Careers and flaws',
    label: `Remove ${flaw.name}`,
    cost: house.advancement === 'rulebook' ? 2 : 5,
    after: { ...sheet, flaws: sheet.flaws.filter((one) => one !== flaw) },
  }));

/** A list of the sheet that the step would overfill. */
function overflowOf({ after }: Step, sheet: Sheet): string | false {
  if (sheet.history.length >= LIMITS.history) return `A sheet records at most ${LIMITS.history} awards and advances.`;
  const full = (['careers', 'traits', 'weapons'] as const).find((list) => after[list].length > LIMITS.list);
  return full !== undefined && `A sheet holds at most ${LIMITS.list} ${full}.`;
}

function stepsOf(situation: Situation, hero: Character): Step[] {
  const [house, sheet] = [houseRules(situation), sheetOf(hero)];
  return [scoreSteps, rankSteps, flawSteps, careerSteps, traitSteps]
    .flatMap((steps) => steps(house, sheet))
    .map((step) => {
      const pick = questionFor(sheet, step.after);
      return { ...step, barred: step.barred || overflowOf(step, sheet), ...(pick && { pick }) };
    });
}

function record(scene: Scene, hero: Character, sheet: Sheet, entry: Omit<Advance, 'adventure'>): void {
  const history = [...sheet.history, { adventure: scene.state.campaign.adventure, ...entry }];
  hero.sheet = checkSheet({ ...sheet, advancementPoints: sheet.advancementPoints + entry.points, history });
}

function historyLine({ adventure, kind, name, points, flaw }: Advance): string {
  if (kind === 'award') return `Adventure ${adventure}: earned ${counted(points, 'point')}`;
  const bought = {
    score: `${name} +1`,
    career: `${name} +1`,
    'new-career': `${name} 0`,
    trait: name,
    'flaw-removed': `Removed ${name}`,
  };
  return `${bought[kind]}${flaw ? `, with ${flaw}` : ''}: spent ${-points}`;
}

const AWARDS = [
  { value: '2', about: 'as usual' },
  { value: '3', about: 'for a good tale' },
  { value: '1', about: 'for a miser' },
];

export const advancementRules: AdvancementRules = {
  pointName: 'advancement point',
  standardAward: 2,
  awards: (situation) => AWARDS.slice(0, houseRules(situation).advancement === 'rulebook' ? 3 : 2),
  roomForPoints(hero): number {
    const { history, advancementPoints } = sheetOf(hero);
    return history.length < LIMITS.history ? LIMITS.pool - advancementPoints : 0;
  },
  award(scene, hero, points): void {
    if (points > 0) record(scene, hero, sheetOf(hero), { kind: 'award', points });
    const pool = findPool(scene.state, hero, HERO_POINTS);
    if (pool) pool.current = pool.max;
  },
  unspent: (_, hero) => sheetOf(hero).advancementPoints,
  purchases: stepsOf,
  buy(scene, hero, purchase, picked): void {
    const step = stepsOf(scene, hero).find(({ names }) => names[0] === purchase.names[0]);
    if (!step) throw new Error(`${purchase.label} is not on offer`);
    const flaw = step.pick?.isFlaw ? picked : null;
    record(scene, hero, step.pick && picked !== null ? step.pick.answered(picked) : step.after, {
      kind: step.kind,
      name: step.subject,
      points: -step.cost,
      ...(flaw && { flaw }),
    });
  },
  history: (hero) => sheetOf(hero).history.map(historyLine),
};
