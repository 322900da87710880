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

/** Runs the chores soon after the start and then regularly. Returns the way to stop, which waits for a run in hand. */
export function scheduleUpkeep(chores: (() => Promise<void>)[], report: (error: unknown) => void): () => Promise<void> {
  let running = Promise.resolve();
  const run = (): void => {
    for (const chore of chores) running = running.then(chore).catch(report);
    timer = setTimeout(run, INTERVAL_MS).unref();
  };
  let timer = setTimeout(run, FIRST_RUN_MS).unref();
  return () => {
    clearTimeout(timer);
    return running;
  };
}
