import type { SimpleDice } from '../../../dice/simple.js';
import { d } from '../data/dice.js';
import { keyword, type LemuriaTerm } from '../play/words.js';
import type { HouseRules } from '../settings.js';

const SPECIAL_ITEM = keyword(['Special item', 'item']);
const SACRIFICE = keyword(['Ritual sacrifice', 'sacrifice']);
const ORDEAL = keyword(['Personal ordeal', 'ordeal', 'fasting']);
const CASTING_TIME = keyword(['Casting time']);
const INGREDIENTS = keyword(['Rare ingredients', 'ingredients']);
export const TECHNIQUE = keyword(['Obvious technique', 'obvious', 'gestures', 'chanting']);
export const WOUNDS = keyword(['Wounds', 'wound']);

/** How long a requirement took: these dice, times so many of the unit. */
export interface Delay {
  readonly requirement: LemuriaTerm;
  readonly dice: SimpleDice;
  readonly times: number;
  readonly unit: string;
}

export interface Magnitude {
  readonly term: LemuriaTerm;
  readonly name: string;
  readonly cost: number;
  readonly least: number;
  /** Its steps of difficulty, the usual one first. */
  readonly steps: readonly [number, ...number[]];
  readonly requirements: readonly LemuriaTerm[];
  readonly delays: readonly Delay[];
  /** What the Wounds requirement takes. */
  readonly wounds: SimpleDice | null;
  /** What it usually does to a target; null when it does none, or what the GM says. */
  readonly damage: SimpleDice | null;
}

function named(ordinal: string, figure: string): Pick<Magnitude, 'term' | 'name'> {
  const name = `${ordinal} Magnitude`;
  const others = [ordinal, figure, `${figure} magnitude`, `magnitude ${figure[0]}`];
  return { name, term: keyword([name, ...others], { slot: 'magnitude' }) };
}

export const CANTRIP: Magnitude = {
  name: 'Cantrip',
  term: keyword(['Cantrip', 'a cantrip'], { slot: 'magnitude' }),
  cost: 1,
  least: 1,
  steps: [-1, 0],
  requirements: [],
  delays: [],
  wounds: null,
  damage: null,
};

export const FIRST: Magnitude = {
  ...named('First', '1st'),
  cost: 5,
  least: 2,
  steps: [0, 1],
  requirements: [
    keyword(['Line of sight', 'los', 'sight']),
    TECHNIQUE,
    SPECIAL_ITEM,
    CASTING_TIME,
    keyword(['Intimate materials', 'materials']),
    keyword(['Special knowledge', 'knowledge', 'research']),
    keyword(['Hour power', 'hour']),
    keyword(['Ritual cleansing', 'cleansing']),
    WOUNDS,
  ],
  delays: [{ requirement: CASTING_TIME, dice: d(6), times: 30, unit: 'minute' }],
  wounds: d(3),
  damage: d(6),
};

const SECOND: Magnitude = {
  ...named('Second', '2nd'),
  cost: 10,
  least: 6,
  steps: [2, 3],
  requirements: [
    SPECIAL_ITEM,
    INGREDIENTS,
    keyword(['Permanent focus', 'focus', 'tattoo']),
    CASTING_TIME,
    SACRIFICE,
    keyword(['Lunar', 'moon']),
    ORDEAL,
    WOUNDS,
  ],
  delays: [
    { requirement: INGREDIENTS, dice: d(6), times: 1, unit: 'week' },
    { requirement: CASTING_TIME, dice: d(6, 0, 2), times: 1, unit: 'hour' },
    { requirement: ORDEAL, dice: d(6, 0, 2), times: 1, unit: 'day' },
  ],
  wounds: d(6, 1),
  damage: d(6, 0, 2),
};

export const THIRD: Magnitude = {
  ...named('Third', '3rd'),
  cost: 15,
  least: 11,
  steps: [4],
  requirements: [
    ORDEAL,
    SACRIFICE,
    keyword(['The stars are right', 'stars are right', 'stars']),
    keyword(['Place of power']),
    keyword(['Demonic transformation', 'transformation']),
    WOUNDS,
  ],
  delays: [],
  wounds: d(6, 1, 2),
  damage: null,
};

export const MAGNITUDES: readonly Magnitude[] = [CANTRIP, FIRST, SECOND, THIRD];

export const REQUIREMENTS: readonly LemuriaTerm[] = [
  ...new Set(MAGNITUDES.flatMap(({ requirements }) => requirements)),
];

export function costOf(house: HouseRules, { cost, least }: Magnitude, requirements: number): number {
  const lowering = house.firstRequirement === 'mandatory' ? requirements - 1 : requirements;
  return Math.max(least, cost - Math.max(0, lowering));
}
