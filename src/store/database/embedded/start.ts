import { join, resolve } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from '../../../process/logger.js';
import { StartupError } from '../../../process/startup-error.js';
import { backUpBeforeMigration, backUpDaily } from '../../backup/automatic.js';
import type { Pool } from '../pool.js';
import { openFolder } from './folder.js';
import { startPglite } from './pglite.js';
import { embeddedPool } from './pool.js';
import { scheduleUpkeep, tidy } from './upkeep.js';

/** A database in memory can start from an `image` of another's files, which is much quicker than starting empty. */
export type EmbeddedPlace = { dataDir: string } | { memory: true; image?: Blob };

interface Embedded {
  pool: Pool;
  beforeMigration?(): Promise<void>;
  stop(): Promise<void>;
}

export async function startEmbedded(where: EmbeddedPlace, log: Logger): Promise<Embedded> {
  if ('memory' in where) return serve(await startPglite({ loadDataDir: where.image }), log, []);

  const dataDir = resolve(where.dataDir);
  const { pglite, unlock } = await openFolder(dataDir).catch((error) => {
    throw StartupError.from(`Cannot open the database in ${dataDir}`, error);
  });
  const backups = join(dataDir, 'backups');
  const { pool, stop } = serve(pglite, log, [(pool) => backUpDaily(pool, backups)]);
  return { pool, beforeMigration: () => backUpBeforeMigration(pool, backups), stop: () => stop().finally(unlock) };
}

function serve(pglite: PGlite, log: Logger, chores: ((pool: Pool) => Promise<void>)[]): Embedded {
  const report = (err: unknown): void => log.error({ err }, 'Upkeep of the embedded database failed');
  const pool = embeddedPool(pglite).on('error', report);
  const stopUpkeep = scheduleUpkeep(
    [tidy, ...chores].map((chore) => () => chore(pool)),
    report,
  );
  return {
    pool,
    stop: async () => {
      await stopUpkeep();
      await pool.end();
      await pglite.close();
    },
  };
}
