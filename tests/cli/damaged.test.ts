import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database/open.js';
import { silentLog, testServerUrl } from '../support/database.js';
import { edda, scratchFolder } from './process.js';

const BACKUP = resolve('tests/fixtures/0.1.0/backup.edda.gz');
const ADVICE = 'edda restore FILE --overwrite';

test.skipIf(testServerUrl)(
  'a damaged embedded database says how to restore, and the restore sets it aside',
  { timeout: 240_000 },
  async () => {
    const dataDir = scratchFolder();
    const cluster = join(dataDir, 'postgres');
    const run = (...args: string[]) => edda(args, { EDDA_DATA_DIR: dataDir }).ended;
    const open = () => openDatabase({ dataDir }, silentLog);
    const fresh = await open();
    const { rows } = await fresh.pool.query(`SELECT pg_relation_filepath('"Entry"') AS path`).finally(fresh.close);

    writeFileSync(join(cluster, rows[0].path), Buffer.alloc(8192, 'damage'));
    expect((await run('doctor')).stdout).toMatch(new RegExp(`FAIL +Database: .*invalid page.*${ADVICE}`));
    writeFileSync(join(cluster, 'global/pg_control'), 'damage');
    expect(await run('restore', BACKUP)).toMatchObject({ code: 1, stderr: expect.stringContaining(ADVICE) });
    rmSync(join(cluster, 'PG_VERSION'));
    await expect(open()).rejects.toThrow(new RegExp(`PG_VERSION is missing.*${ADVICE}`));

    const cutShort = join(scratchFolder(), 'short.edda.gz');
    writeFileSync(cutShort, readFileSync(BACKUP).subarray(0, -20));
    expect((await run('restore', cutShort, '--overwrite')).stderr).toContain('Nothing was changed');
    expect(readdirSync(dataDir)).toEqual(['postgres']);

    const { code, stdout } = await run('restore', BACKUP, '--overwrite');
    const aside = /replaced is in (.*)\. Delete/.exec(stdout)?.[1] ?? '';
    expect([code, readFileSync(join(aside, 'global/pg_control'), 'utf8')]).toEqual([0, 'damage']);
    const restored = await open();
    expect(await restored.prisma.campaign.count().finally(restored.close)).toBe(3);
    expect(existsSync(`${cluster}.partial`)).toBe(false);
  },
);
