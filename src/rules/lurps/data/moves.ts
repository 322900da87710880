import { RANK_COSTS } from './spells.js';

export type Weight = 'light' | 'medium' | 'heavy';

/** The price of the first extra attack, and of two together. */
export const EXTRA_ATTACKS: Readonly<Record<Weight, readonly number[]>> = {
  light: [3, 10],
  medium: [6, 15],
  heavy: [10],
};
export const IGNORE_RANGE: Readonly<Record<Weight, number>> = { light: 3, medium: 6, heavy: 10 };
export const IGNORE_ARMOUR = 3;
export const CHARGE = 10;
/** The price of one, two and three dice. */
export const REROLLS = [1, 6, 15] as const;

/** A move that is paid for and announced. */
export interface Move {
  readonly names: readonly [string, ...string[]];
  readonly cost: number;
  /** Not for someone who is held in place. */
  readonly travels?: boolean;
  readonly needsShield?: boolean;
}

const move = (cost: number, ...names: [string, ...string[]]): Move => ({ names, cost });
const journey = (cost: number, ...names: [string, ...string[]]): Move => ({ names, cost, travels: true });

const bySize = (costs: Record<string, number>, make: (cost: number, size: string) => Move): Move[] =>
  Object.entries(costs).map(([size, cost]) => make(cost, size));

const atEnemy = (size: string, ...verbs: string[]): string[] =>
  verbs.flatMap((verb) => [`${verb} ${size} enemy`, `${verb} a ${size} enemy`]);

export const MOVES: readonly Move[] = [
  ...RANK_COSTS.map((cost, index) => {
    const [spaces, feet] = [index + 1, 5 * (index + 1)];
    const lengths = [
      ...['feet', 'ft', 'foot'].map((unit) => `${feet} ${unit}`),
      ...['space', 'spaces', 'square', 'squares'].map((unit) => `${spaces} ${unit}`),
    ];
    const others = ['move ', 'move an extra ', 'move extra ', ''].flatMap((verb) => lengths.map((one) => verb + one));
    return journey(cost, `Move ${feet} feet`, ...others.slice(1));
  }),
  ...bySize({ small: 1, medium: 6, large: 15 }, (cost, size) =>
    move(cost, `Catch a ${size} object`, `catch ${size} object`),
  ),
  move(1, 'Throw with lethal force', 'lethal throw'),
  move(1, 'Hide a small object', 'hide object', 'hide small object'),
  move(1, 'Deploy a trap safely', 'deploy trap'),
  move(1, 'Apply poison'),
  move(3, 'Dodge a minor trap', 'dodge trap', 'dodge minor trap'),
  move(3, 'Reduce a trap’s damage', 'reduce damage'),
  ...bySize({ light: 3, medium: 6, large: 10 }, (cost, size) =>
    journey(cost, `Get past a ${size} enemy`, ...atEnemy(size, 'get past', 'move through', 'jump over')),
  ),
  ...bySize({ small: 3, medium: 6, large: 10 }, (cost, size) => ({
    ...move(cost, `Shield bash a ${size} enemy`, ...atEnemy(size, 'shield bash')),
    needsShield: true,
  })),
  move(15, 'Snatch an arrow', 'snatch arrow'),
  journey(15, 'Climb a sheer wall', 'climb wall'),
];
