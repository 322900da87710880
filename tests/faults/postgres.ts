import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';

const WHERE = `SELECT current_setting('data_directory') AS data, setting AS bin FROM pg_config WHERE name = 'BINDIR'`;
const REPORT_AND_WAIT = 'echo "$EDDA_TEST_DATABASE_URL $EDDA_TEST_CA_FILE"; cat';

/** Keeps the server that one of the scripts starts, until `remove`. */
async function keep(script: string, env: Record<string, string> = {}) {
  const path = fileURLToPath(new URL(`../../scripts/${script}`, import.meta.url));
  const keeper = spawn(path, ['sh', '-c', REPORT_AND_WAIT], { env: { ...process.env, ...env } });
  const closed = once(keeper, 'close');
  const failed = text(keeper.stderr).then((complaint) => Promise.reject(new Error(complaint)));
  const [report] = await Promise.race([once(keeper.stdout, 'data'), failed]);
  const [url, caFile] = String(report).trim().split(' ');
  const remove = async () => {
    keeper.stdin.end();
    await closed;
  };
  return { url, caFile, remove };
}

/** A server of the test's own, so that no other test feels it stop. */
export async function ownPostgres() {
  const { url, remove } = await keep('with-postgres.sh');
  const client = new pg.Client(url);
  await client.connect();
  const [{ data, bin }] = (await client.query(WHERE).finally(() => client.end())).rows;
  const { uid, gid } = statSync(data);
  const control = (...words: string[]) =>
    promisify(execFile)(`${bin}/pg_ctl`, [...words, '--pgdata', 'data', '--wait'], { uid, gid, cwd: dirname(data) });
  return {
    env: { DATABASE_URL: url, EDDA_DATA_DIR: '' },
    /** `immediate` is a crash. */
    stop: (mode: 'fast' | 'immediate') => control('stop', '--mode', mode),
    start: () => control('restart', '--log', 'log'),
    remove,
  };
}

/** PgBouncer, pooling by transaction, in front of a server. */
export const ownPooler = (serverUrl: string) => keep('with-pgbouncer.sh', { EDDA_TEST_DATABASE_URL: serverUrl });
