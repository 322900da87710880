/** The time limits on the database, in milliseconds. */
export const LIMITS = {
  connecting: 10_000,
  /** Waiting for one of the pool's connections. */
  queueing: 60_000,
  /** A statement, or a pause within a transaction: a process that vanishes must not keep a campaign locked. */
  statement: 15_000,
  transaction: 60_000,
  /** A living server has given up on a statement by then, and said so. */
  silence: 17_000,
  /** Shorter than `silence`, so that when one connection is found dead, those that died with it are already closed. */
  idle: 10_000,
  /** Takes the place of `statement` and `silence` in a migration, a backup or a restore. */
  longWork: 30 * 60_000,
} as const;
