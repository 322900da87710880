import { findCareer } from '../data/careers.js';
import { findLanguage } from '../data/languages.js';
import { findOrigin, NEAR_URCEB } from '../data/origins.js';
import { findScore, type Score } from '../data/scores.js';
import { FLAWS, TRAITS } from '../data/traits.js';
import type { HouseRules } from '../settings.js';
import type { Advance, Sheet, SheetTrait } from '../sheet/schema.js';
import { careerRank, hasTrait, raceOf } from '../sheet/traits.js';

/** What a new hero has for attributes, again for combat abilities, and again for careers. */
export const POINTS = 4;
export const HIGHEST_AT_CREATION = 3;
export const CAREER_COUNT = 4;

const without = (held: readonly SheetTrait[], name: string | undefined): SheetTrait[] =>
  held.filter((one) => one.name !== name);

function undo(sheet: Sheet, { kind, name = '', flaw }: Advance): Sheet {
  const before = { ...sheet, flaws: without(sheet.flaws, flaw) };
  const score = findScore(name)?.key;
  if (kind === 'score' && score) return { ...before, scores: { ...sheet.scores, [score]: sheet.scores[score] - 1 } };
  if (kind === 'career')
    return { ...before, careers: sheet.careers.map((one) => (one.name === name ? { name, rank: one.rank - 1 } : one)) };
  if (kind === 'new-career') return { ...before, careers: sheet.careers.filter((one) => one.name !== name) };
  if (kind === 'trait') return { ...before, traits: without(sheet.traits, name) };
  return kind === 'flaw-removed' ? { ...before, flaws: [...sheet.flaws, { name }] } : sheet;
}

/** The sheet without what advancement has bought, which is what the rules of creation judge. */
export const asCreated = (sheet: Sheet): Sheet => ({ ...sheet.history.reduceRight(undo, sheet), history: [] });

/** The advancement points that no award accounts for. */
export const unearnedPoints = ({ history, advancementPoints }: Sheet): number =>
  history.reduce((left, { points }) => left - points, advancementPoints);

export const scorePointsLeft = (sheet: Sheet, scores: readonly Score[]): number =>
  scores.reduce((left, score) => left - sheet.scores[score], POINTS);

export const careerPointsLeft = ({ careers }: Sheet): number => careers.reduce((left, { rank }) => left - rank, POINTS);

/** The traits and flaws that a hero's race, or else origin, offers. */
export function nativeLists(sheet: Sheet): { traits: readonly string[]; flaws: readonly string[] } {
  const origin = findOrigin(sheet.origin ?? '');
  const race = raceOf(sheet);
  if (race || !origin) return race ?? { traits: [], flaws: [] };
  if (origin.open) return { traits: TRAITS.map(({ name }) => name), flaws: FLAWS.map(({ name }) => name) };
  const nearby = origin.name === 'Urceb' ? NEAR_URCEB.flatMap((city) => findOrigin(city)?.traits ?? []) : [];
  return { traits: [...new Set([...origin.traits, ...nearby])], flaws: origin.flaws };
}

export const nativeLanguage = (sheet: Sheet): string =>
  (raceOf(sheet) ?? findOrigin(sheet.origin ?? ''))?.language ?? 'Lemurian';

/** For sorcery and deep alchemy. They buy nothing. */
export const flawsOwed = (sheet: Sheet): number =>
  (careerRank(sheet, 'Magician') ?? 0) +
  Math.max(0, (careerRank(sheet, 'Alchemist') ?? 0) - 2) +
  (hasTrait(sheet, 'Magic of the Sorcerer-Kings') ? 1 : 0);

export interface TraitPrice {
  /** The most traits that these flaws allow. */
  readonly most: number;
  readonly byFlaws: number;
  readonly heroPoints: number;
}

export function traitPrice(house: HouseRules, sheet: Sheet): TraitPrice {
  const isLegendary = (sheet.madeUnder ?? house.extraTraits) === 'legendary';
  const { flaws } = nativeLists(sheet);
  const native = sheet.flaws.filter(({ name }) => flaws.includes(name)).length;
  const paying = Math.max(0, Math.min(native, sheet.flaws.length - flawsOwed(sheet), isLegendary ? 1 : 2));
  const extras = Math.max(0, sheet.traits.length - 1);
  const byFlaws = Math.min(extras, paying);
  return { most: isLegendary ? 3 + paying : 3, byFlaws, heroPoints: 2 * Math.min(2, extras - byFlaws) };
}

export const letteredCareer = ({ careers }: Sheet): string | undefined =>
  careers.find(({ name }) => findCareer(name)?.needsLiteracy)?.name;

/** A lettered career teaches its own letters, so literacy then costs no pick. */
export function languagePicksLeft(sheet: Sheet): number {
  const fromCareers = sheet.careers.reduce((sum, { name, rank }) => sum + (findCareer(name)?.linguist ? rank : 0), 0);
  const learnt = sheet.languages.filter((name) => name !== nativeLanguage(sheet));
  const spent = learnt.reduce((sum, name) => sum + (findLanguage(name)?.picks ?? 1), 0);
  return Math.max(0, sheet.scores.mind) + fromCareers - spent - (sheet.literate && !letteredCareer(sheet) ? 1 : 0);
}
