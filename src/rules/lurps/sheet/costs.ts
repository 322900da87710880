import type { Situation } from '../../scene.js';
import { sum } from '../../sum.js';
import { SIMPLE } from '../data/skills.js';
import { amountOf } from '../settings.js';
import { FREE_POOL, FREE_RANK, POOLS, type Sheet } from './schema.js';

export const FEAT_COST = 10;
const MOST_FREE_FEATS = 2;

/** What it costs to reach a rank from the one below. */
export const stepCost = (rank: number): number => Math.ceil(rank / 3);

export const rankCost = (rank: number): number => sum(Array.from({ length: rank }, (_, below) => stepCost(below + 1)));

export const skillCost = (name: string, rank: number): number =>
  Math.max(0, rankCost(rank) - (name === SIMPLE ? rankCost(FREE_RANK) : 0));

export const freeFeats = ({ flaws }: Sheet): number => Math.min(MOST_FREE_FEATS, Math.floor(flaws.length / 2));

export function costOf(sheet: Sheet): number {
  const bought = Math.min(sheet.boughtFeats, sheet.feats.length);
  return sum([
    ...sheet.skills.map(({ name, rank }) => skillCost(name, rank)),
    ...POOLS.map(({ key }) => Math.max(0, sheet[key] - FREE_POOL)),
    FEAT_COST * Math.max(bought, sheet.feats.length - freeFeats(sheet)),
  ]);
}

/** What is left of the starting points; below 0 for a hero who has overspent. */
export const pointsLeft = (situation: Situation, sheet: Sheet): number =>
  amountOf(situation, 'points') + sheet.spent - costOf(sheet);
