import pg from 'pg';
import { LIMITS } from '../limits.js';
import { inTransaction, Pool, setUp } from '../pool.js';

const POOLING: pg.PoolConfig = {
  max: 10,
  idleTimeoutMillis: LIMITS.idle,
  keepAlive: true,
  keepAliveInitialDelayMillis: LIMITS.idle,
  fallback_application_name: 'edda',
};

/** The pool has one limit for connecting and for queueing, and queueing needs longer. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    // The pool hides its password from a spread, but Edda's is inside the connection string.
    super({ ...config, connectionTimeoutMillis: LIMITS.connecting });
  }
}

export const directPool = (config: pg.PoolConfig, schema: string): Pool =>
  new Pool({ ...config, ...POOLING, Client: ImpatientClient }, schema);

/**
 * A pooler may give each transaction another session, which other programs share. So every statement runs in a
 * transaction that makes its own settings, and leaves none behind.
 */
export function poolBehindPooler(config: pg.PoolConfig, schema: string): Pool {
  const begin = `BEGIN; ${setUp('LOCAL', schema)}`;
  class Client extends ImpatientClient {
    override query = ((query: string | pg.QueryConfig, values?: unknown[]) => {
      const text = typeof query === 'string' ? query : query.text;
      return super.query(text === 'BEGIN' ? begin : query, values);
    }) as pg.Client['query'];
  }
  const pool = new Pool({ ...config, ...POOLING, Client }, schema, false);
  pool.query = ((query: string | pg.QueryConfig, values?: unknown[]) =>
    inTransaction(pool, (client) => client.query(query, values))) as pg.Pool['query'];
  return pool;
}
