import pg from 'pg';

/** A pool of UTC sessions that counts its statements and outlives its connections. */
export class Pool extends pg.Pool {
  statements = 0;

  constructor(config: pg.PoolConfig, sessionSettings = '') {
    super({
      ...config,
      onConnect: async (client) => {
        // A lost connection also fails whatever query is using it, which is where it gets reported.
        client.on('error', () => {});
        await client.query(`SET TIME ZONE 'UTC'; SET search_path = public; ${sessionSettings}`);
        (client as pg.Client).connection.on('readyForQuery', () => this.statements++);
      },
    });
  }
}

/**
 * For long work on the whole database. The connection is closed afterwards, which rolls back unfinished work and drops
 * the session's locks and prepared statements.
 */
export async function inTransaction<T>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<T>,
  mode = 'ISOLATION LEVEL READ COMMITTED',
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(
      `BEGIN ${mode}; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`,
    );
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    client.release(true);
  }
}
