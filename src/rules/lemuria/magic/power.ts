import { HOURS_A_DAY, HOURS_A_MONTH, hoursUntil, NOON } from '../../calendar.js';
import { findPool, fitPools } from '../../pools.js';
import type { Situation } from '../../scene.js';
import { withoutFlagging } from '../../sheets/flags.js';
import type { Character, Pool } from '../../state.js';
import { ATTRIBUTES } from '../data/scores.js';
import { markOf, setMark } from '../play/status.js';
import { houseRules } from '../settings.js';
import { checkSheet } from '../sheet/check.js';
import { ARCANE_POWER, CHANNELLING, FATE_POINTS } from '../sheet/pools.js';
import { MOON_PHASES, sheetOf } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';

export type Attribute = (typeof ATTRIBUTES)[number];

const RETURNS = 4;

/** Arcane Power, or whichever pool priests have in this campaign; undefined without the career. */
export function magicPool(situation: Situation, character: Character, which: 'power' | 'divine'): Pool | undefined {
  if (careerRank(sheetOf(character), which === 'power' ? 'Magician' : 'Priest') === null) return undefined;
  if (which === 'power') return findPool(situation.state, character, ARCANE_POWER);
  return findPool(situation.state, character, houseRules(situation).priests === 'fate' ? FATE_POINTS : CHANNELLING);
}

export function changePool(pool: Pool | undefined, amount: number): void {
  if (pool) pool.current = Math.max(0, Math.min(pool.max, pool.current + amount));
}

export const isLastingScore = (what: string): what is Attribute => (ATTRIBUTES as readonly string[]).includes(what);

/** The price of the Third Magnitude. Paying it breaks no rule of creation. */
export function changeForGood(
  situation: Situation,
  character: Character,
  what: 'mostPower' | Attribute,
  amount: number,
): void {
  const sheet = sheetOf(character);
  const { adjust, scores } = sheet;
  withoutFlagging(situation, character, () => {
    character.sheet = checkSheet(
      what === 'mostPower'
        ? { ...sheet, adjust: { ...adjust, power: adjust.power + amount } }
        : { ...sheet, scores: { ...scores, [what]: scores[what] + amount } },
    );
  });
  fitPools(situation, character);
}

export interface Debts {
  readonly cantripDebt: number;
  readonly firstDebt: number;
  readonly greaterDebt: number;
}

/** What the missing power was spent on. Whatever is not accounted for, as after a GM's change, is First Magnitude. */
export function debtsOf(situation: Situation, character: Character, pool: Pool): Debts {
  const missing = Math.max(0, pool.max - pool.current);
  const greaterDebt = Math.min(missing, markOf(character, 'greaterDebt'));
  const onCantrips = houseRules(situation).cantripsApart ? markOf(character, 'cantripDebt') : 0;
  const cantripDebt = Math.min(missing - greaterDebt, onCantrips);
  return { cantripDebt, firstDebt: missing - greaterDebt - cantripDebt, greaterDebt };
}

/** The moon is full as each 28th day ends, and its phases are a week apart. */
export const hoursUntilMoon = (hour: number, phase: (typeof MOON_PHASES)[number] = 'full moon'): number =>
  hoursUntil(hour, HOURS_A_MONTH, (MOON_PHASES.indexOf(phase) * HOURS_A_MONTH) / MOON_PHASES.length);

/** For each debt, how many hours after `hour` some of it next returns. */
function waitsFrom(hour: number, character: Character): Debts {
  return {
    cantripDebt: hoursUntil(hour, NOON),
    firstDebt: hoursUntil(hour, HOURS_A_DAY, sheetOf(character).powerHour === 'noon' ? NOON : 0),
    greaterDebt: hoursUntilMoon(hour, sheetOf(character).powerMoon),
  };
}

const DEBT_NAMES = ['cantripDebt', 'firstDebt', 'greaterDebt'] as const;

/** Gives back what is due at the calendar's present hour, and says how much that was. */
export function regainPower(situation: Situation, character: Character): number {
  const { hour } = situation.state.campaign;
  const pool = hour % NOON === 0 ? magicPool(situation, character, 'power') : undefined;
  if (!pool || pool.current >= pool.max) return 0;
  const [debts, waits, before] = [debtsOf(situation, character, pool), waitsFrom(hour - 1, character), pool.current];
  for (const debt of DEBT_NAMES) {
    const back = waits[debt] === 1 ? Math.min(RETURNS, debts[debt]) : 0;
    pool.current += back;
    if (debt !== 'firstDebt') setMark(character, debt, debts[debt] - back);
  }
  return pool.current - before;
}

/** The next return from each debt, soonest first. */
export function nextReturns(situation: Situation, character: Character, pool: Pool): { at: number; amount: number }[] {
  const { hour } = situation.state.campaign;
  const [debts, waits] = [debtsOf(situation, character, pool), waitsFrom(hour, character)];
  const byWait = new Map<number, number>();
  for (const debt of DEBT_NAMES.filter((one) => debts[one] > 0)) {
    byWait.set(waits[debt], Math.min(RETURNS, debts[debt]) + (byWait.get(waits[debt]) ?? 0));
  }
  return [...byWait].map(([wait, amount]) => ({ at: hour + wait, amount })).sort((a, b) => a.at - b.at);
}
