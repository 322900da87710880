import { PrismaPg } from '@prisma/adapter-pg';
import type { Logger } from '../../process/logger.js';
import { StartupError } from '../../process/startup-error.js';
import { PrismaClient } from '../generated/client.js';
import type { EmbeddedPlace } from './embedded/start.js';
import { inspect } from './inspect.js';
import { LIMITS } from './limits.js';
import { migrate } from './migrate.js';
import { type Migration, readMigrations } from './migrations.js';
import { inLongTransaction, type Pool } from './pool.js';
import type { Postgres } from './postgres.js';
import { connectToServer } from './server/connect.js';
import { statementNamer } from './statement-names.js';

export interface Database {
  /** Inside a transaction use only its own client: the embedded database has a single connection. */
  prisma: PrismaClient;
  kind: 'embedded' | 'server';
  /** The connections under `prisma`, for backups. */
  pool: Pool;
  migrations: Migration[];
  /** SQL statements run so far, BEGIN and COMMIT included. */
  statements(): number;
  /** Waits for the statements and transactions that are running. */
  close(): Promise<void>;
}

/** Opens a database and brings it up to date. Whatever goes wrong is a StartupError. */
export async function openDatabase(
  where: { url: string } | EmbeddedPlace,
  log: Logger,
  migrations: Migration[] = readMigrations(),
): Promise<Database> {
  const postgres = await startPostgres(where, log);
  const { pool } = postgres;
  try {
    await bringUpToDate(postgres, migrations, log);
  } catch (error) {
    await postgres.stop();
    throw StartupError.from('Cannot prepare the database', error);
  }

  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, {
      schema: pool.schema,
      statementNameGenerator: pool.keepsSessions ? statementNamer() : undefined,
    }),
    transactionOptions: { maxWait: LIMITS.queueing, timeout: LIMITS.transaction },
  });
  let closed: Promise<void> | undefined;
  return {
    prisma,
    kind: 'url' in where ? 'server' : 'embedded',
    pool,
    migrations,
    statements: () => pool.statements,
    close: () => {
      closed ??= postgres.stop().finally(() => prisma.$disconnect());
      return closed;
    },
  };
}

export async function startPostgres(where: { url: string } | EmbeddedPlace, log: Logger): Promise<Postgres> {
  if ('url' in where) return connectToServer(where.url, log);
  const { startEmbedded } = await import('./embedded/start.js');
  return startEmbedded(where, log);
}

async function bringUpToDate(postgres: Postgres, migrations: Migration[], log: Logger): Promise<void> {
  const { pending, isOpen } = await inspect(postgres, migrations);
  if (pending.length === 0 && !isOpen) return;
  await postgres.beforeMigration?.();
  await inLongTransaction(postgres.pool, (client) => migrate(client, migrations));
  log.info({ migrations: pending.map(({ name }) => name) }, 'Migrated the database');
}
