import type pg from 'pg';
import type { Logger } from '../../../process/logger.js';
import { inTransaction } from '../pool.js';
import type { Postgres } from '../postgres.js';
import { connectionTo } from './address.js';
import { explainFailure } from './advice.js';
import { directPool, poolBehindPooler } from './pools.js';
import { chooseSchema } from './schema.js';

/** A pooler greets its client with a process id of its own making, since it has no one server process to name. */
async function isBehindPooler(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== (client as pg.ClientBase & { processID: number }).processID;
}

export async function connectToServer(address: string, log: Logger): Promise<Postgres> {
  const url = new URL(address);
  const config = connectionTo(url);
  // This kind of pool is safe on any server, so it is the one to ask with.
  const first = poolBehindPooler(config, 'public').on('error', () => {});
  try {
    const pool = await inTransaction(first, async (client) => {
      const schema = await chooseSchema(client, url.searchParams.get('schema'));
      const isPooled = url.searchParams.get('pgbouncer') === 'true' || (await isBehindPooler(client));
      return (isPooled ? poolBehindPooler : directPool)(config, schema);
    });
    pool.on('error', (error) => log.warn({ reason: error.message }, 'Lost an idle database connection'));
    return { pool, explain: (error) => explainFailure(url, error), stop: () => pool.end() };
  } catch (error) {
    throw explainFailure(url, error);
  } finally {
    await first.end();
  }
}
