import { createLogger } from '../process/logger.js';
import type { Settings } from '../process/settings.js';
import { holdsDatabase } from '../store/database/embedded/folder.js';
import { startPostgres } from '../store/database/open.js';
import type { Postgres } from '../store/database/postgres.js';

export function databaseName({ databaseUrl, dataDir }: Settings): string {
  if (!databaseUrl) return `the embedded database in ${dataDir}`;
  const { host, pathname } = new URL(databaseUrl);
  return `the database at ${host}${pathname}`;
}

export const isUnmade = ({ database }: Settings): boolean => 'dataDir' in database && !holdsDatabase(database.dataDir);

/** Works on the database as it stands, without migrating it. */
export async function withDatabase<T>(settings: Settings, work: (postgres: Postgres) => Promise<T>): Promise<T> {
  const postgres = await startPostgres(settings.database, createLogger({ logLevel: 'silent' }));
  return work(postgres).finally(postgres.stop);
}
