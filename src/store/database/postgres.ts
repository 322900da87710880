import type { StartupError } from '../../process/startup-error.js';
import type { Pool } from './pool.js';

/** A database of either kind as it stands, with no migration applied. */
export interface Postgres {
  pool: Pool;
  /** Says why it could not be read, and how to mend that. */
  explain(error: unknown): StartupError;
  beforeMigration?(): Promise<void>;
  stop(): Promise<void>;
}
