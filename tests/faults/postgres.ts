import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';

const SCRIPT = fileURLToPath(new URL('../../scripts/with-postgres.sh', import.meta.url));
const WHERE = `SELECT current_setting('data_directory') AS data, setting AS bin FROM pg_config WHERE name = 'BINDIR'`;

/** A server of the test's own, so that no other test feels it stop. */
export async function ownPostgres() {
  const keeper = spawn(SCRIPT, ['sh', '-c', 'printenv EDDA_TEST_DATABASE_URL; cat'], { stdio: 'pipe' });
  const url = String((await once(keeper.stdout, 'data'))[0]).trim();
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
    async remove() {
      keeper.stdin.end();
      await once(keeper, 'close');
    },
  };
}
