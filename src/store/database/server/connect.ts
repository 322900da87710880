import type pg from 'pg';
import type { Logger } from '../../../process/logger.js';
import { inTransaction, type Pool } from '../pool.js';
import type { Postgres } from '../postgres.js';
import { addressOf } from './address.js';
import { explainFailure } from './advice.js';
import { directPool, poolBehindPooler } from './pools.js';
import { chooseSchema } from './schema.js';

/** The server has no TLS, or its pg_hba.conf admits Edda only without it. */
const WILL_NOT_ENCRYPT = /does not support SSL|establishing an SSL|SSL (encryption|on)$/;

/** A pooler greets its client with a process id of its own making, since it has no one server process to name. */
async function isBehindPooler(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== (client as pg.ClientBase & { processID: number }).processID;
}

/** The kind of pool that the server needs, in the schema that Edda is to use. */
async function poolFor(config: pg.PoolConfig, parameters: URLSearchParams): Promise<Pool> {
  // This kind is safe on any server, so it is the one to ask with.
  const first = poolBehindPooler(config, 'public').on('error', () => {});
  return inTransaction(first, async (client) => {
    const schema = await chooseSchema(client, parameters.get('schema'));
    const isPooled = parameters.get('pgbouncer') === 'true' || (await isBehindPooler(client));
    return (isPooled ? poolBehindPooler : directPool)(config, schema);
  }).finally(() => first.end());
}

export async function connectToServer(databaseUrl: string, log: Logger): Promise<Postgres> {
  const url = new URL(databaseUrl);
  const { config, unencrypted } = addressOf(url);
  const explain: Postgres['explain'] = (error) => explainFailure(url, error);
  const pool = await poolFor(config, url.searchParams)
    .catch((error: Error) =>
      unencrypted && WILL_NOT_ENCRYPT.test(error.message)
        ? poolFor(unencrypted, url.searchParams)
        : Promise.reject(error),
    )
    .catch((error) => Promise.reject(explain(error)));
  pool.on('error', (error) => log.warn({ reason: error.message }, 'Lost an idle database connection'));
  return { pool, explain, stop: () => pool.end() };
}
