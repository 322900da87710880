import type pg from 'pg';

const FIRST_RUN_MS = 60_000;
const INTERVAL_MS = 15 * 60_000;

/** The work of Postgres's background processes, which PGlite lacks. Play carries on between one table and the next. */
export async function tidy(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string; ours: boolean }>(
    `SELECT oid::regclass::text AS name, relnamespace = 'public'::regnamespace AS ours FROM pg_class WHERE relkind = 'r'`,
  );
  for (const { name, ours } of rows) await pool.query(`VACUUM (ANALYZE ${ours}) ${name}`);
  await pool.query('CHECKPOINT');
}

export type Chore = (stopping: AbortSignal) => Promise<void>;

/** Runs the chores in turn, soon after the start and then regularly. Returns the way to stop, which cuts them short. */
export function scheduleUpkeep(chores: Chore[], report: (error: unknown) => void): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let running = Promise.resolve();
  const run = (): void => {
    for (const chore of chores) {
      running = running.then(() => chore(signal)).catch((error) => (signal.aborted ? undefined : report(error)));
    }
    timer = setTimeout(run, INTERVAL_MS).unref();
  };
  let timer = setTimeout(run, FIRST_RUN_MS).unref();
  return () => {
    clearTimeout(timer);
    stopping.abort();
    return running;
  };
}
