import type { Socket } from 'node:net';
import pg from 'pg';
import { LIMITS } from './limits.js';

const timeLimits = (ms: number): string[] => [
  `statement_timeout = ${ms}`,
  `idle_in_transaction_session_timeout = ${ms}`,
];

const set = (scope: 'SESSION' | 'LOCAL', settings: string[]): string =>
  settings.map((setting) => `SET ${scope} ${setting}`).join('; ');

/** The SQL that sets what every statement of Edda's counts on, for a session or for one transaction. */
export const setUp = (scope: 'SESSION' | 'LOCAL', schema: string): string =>
  set(scope, [`search_path = ${pg.escapeIdentifier(schema)}`, `timezone = 'UTC'`, ...timeLimits(LIMITS.statement)]);

const socketOf = (client: pg.ClientBase): Socket => (client as pg.Client).connection.stream as Socket;

/** A pool that counts its statements, and replaces a connection that breaks or goes silent. */
export class Pool extends pg.Pool {
  statements = 0;

  constructor(
    config: pg.PoolConfig,
    readonly schema = 'public',
    /** Whether a connection's settings and prepared statements last from one transaction to the next. */
    readonly keepsSessions = true,
  ) {
    super({
      ...config,
      connectionTimeoutMillis: LIMITS.queueing,
      onConnect: async (client) => {
        // A lost connection also fails whatever query is using it, which is where it gets reported.
        client.on('error', () => {});
        const socket = socketOf(client);
        socket.setTimeout(LIMITS.silence, () => socket.destroy(new Error('The database server stopped answering')));
        if (keepsSessions) await client.query(setUp('SESSION', schema));
        (client as pg.Client).connection.on('readyForQuery', () => this.statements++);
      },
    });
  }
}

/** Closing the connection after a failure rolls back whatever state it was left in. */
export async function inTransaction<T>(pool: pg.Pool, work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/** For work on the whole database. Its connection is closed afterwards, with statements that no longer fit the tables. */
export async function inLongTransaction<T>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<T>,
  mode = 'ISOLATION LEVEL READ COMMITTED',
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query(`SET TRANSACTION ${mode}; ${set('LOCAL', timeLimits(LIMITS.longWork))}`);
    socketOf(client).setTimeout(LIMITS.longWork);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    socketOf(client).setTimeout(LIMITS.silence);
    client.release(true);
  }
}
