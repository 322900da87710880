import pg from 'pg';
import type { Logger } from '../../process/logger.js';
import { StartupError } from '../../process/startup-error.js';
import { Pool } from './pool.js';

/** Set on the pool, this limit would also fail work that is only queueing for a busy connection. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    // The pool hides its password from a spread, but Edda's is inside the connection string.
    super({ ...config, connectionTimeoutMillis: 10_000 });
  }
}

const ADVICE: Record<string, string> = {
  '28P01': 'refused the user name or password in DATABASE_URL.',
  '3D000': 'has no database of the name in DATABASE_URL. Create it first.',
};

export async function connectToServer(url: string, log: Logger): Promise<Pool> {
  const pool = new Pool(
    {
      connectionString: url,
      Client: ImpatientClient,
      max: 10,
      idleTimeoutMillis: 600_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      fallback_application_name: 'edda',
    },
    // A process that vanishes in mid-transaction must not keep a campaign locked.
    `SET statement_timeout = '60s'; SET idle_in_transaction_session_timeout = '60s'`,
  );
  pool.on('error', (error) => log.warn({ reason: error.message }, 'Lost an idle database connection'));
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    const server = `database server at ${new URL(url).host}`;
    const advice = error instanceof pg.DatabaseError && ADVICE[error.code ?? ''];
    throw advice
      ? new StartupError(`The ${server} ${advice}`)
      : StartupError.from(`Cannot connect to the ${server}`, error);
  }
}
