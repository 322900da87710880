export const LIMITS = {
  length: 500,
  /** Dice as written, over every repeat and every roll of one input. */
  dice: 1_000,
  sides: 1_000_000,
  number: 1_000_000_000,
  nesting: 20,
  rolls: 30,
  /** Throws to be expected once explosions and rerolls are counted: of one die, and of one input. */
  meanThrowsOfDie: 20,
  meanThrows: 5_000,
  /** With the mean above, fair dice get this far less than once in 10^22 dice. */
  throwsOfDie: 1_000,
  /** Below 2^53, so that every step of the arithmetic is exact. */
  total: 1e15,
} as const;

export const grouped = (limit: number): string => limit.toLocaleString('en-GB');
