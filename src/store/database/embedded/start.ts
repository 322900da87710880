import { join, resolve } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from '../../../process/logger.js';
import { StartupError } from '../../../process/startup-error.js';
import { backUpBeforeMigration, backUpDaily } from '../../backup/automatic.js';
import { dropSnapshot } from '../../backup/snapshot-during-play.js';
import type { Postgres } from '../postgres.js';
import { damaged } from './damage.js';
import { openFolder } from './folder.js';
import { startPglite } from './pglite.js';
import { embeddedPool } from './pool.js';
import { type Chore, scheduleUpkeep, tidy } from './upkeep.js';

/** A database in memory can start from an `image` of another's files, which is much quicker than starting empty. */
export type EmbeddedPlace = { dataDir: string } | { memory: true; image?: Blob };

export async function startEmbedded(where: EmbeddedPlace, log: Logger): Promise<Postgres> {
  if ('memory' in where) return serve(await startPglite({ loadDataDir: where.image }), log);

  const dataDir = resolve(where.dataDir);
  const { pglite, unlock } = await openFolder(dataDir).catch((error) => {
    throw StartupError.from(`Cannot open the database in ${dataDir}`, error);
  });
  const backups = join(dataDir, 'backups');
  const { pool, stop } = serve(pglite, log, backups);
  return {
    pool,
    explain: (error) => damaged(dataDir, error),
    beforeMigration: () => backUpBeforeMigration(pool, backups),
    stop: () => stop().finally(unlock),
  };
}

function serve(pglite: PGlite, log: Logger, backups?: string): Postgres {
  const report = (err: unknown): void => log.error({ err }, 'Upkeep of the embedded database failed');
  const pool = embeddedPool(pglite).on('error', report);
  const chores: Chore[] = [() => dropSnapshot(pool), () => tidy(pool)];
  if (backups) chores.push((stopping) => backUpDaily(pool, backups, stopping));
  const stopUpkeep = scheduleUpkeep(chores, report);
  return {
    pool,
    explain: (error) => StartupError.from('Cannot read the database', error),
    stop: async () => {
      await stopUpkeep();
      await pool.end();
      await pglite.close();
    },
  };
}
