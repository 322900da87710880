import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scheduleUpkeep, tidy } from '../../src/store/database/embedded/upkeep.js';
import { openDatabase } from '../../src/store/database/open.js';
import { silentLog, testServerUrl } from '../support/database.js';
import { first, second } from './sample-migrations.js';
import { closedAfterTest, rows, scratchFolder } from './scratch.js';

const posix = process.platform !== 'win32';
const open = (dataDir: string, migrations = [first]) =>
  closedAfterTest(openDatabase({ dataDir }, silentLog, migrations));

function startWriter(dataDir: string) {
  const child = fork(new URL('writer.ts', import.meta.url), [dataDir], { execArgv: ['--import', 'tsx'], silent: true });
  const exited = once(child, 'exit');
  const writer = {
    child,
    exited,
    committed: 0,
    kill: async () => {
      child.kill('SIGKILL');
      await exited;
    },
  };
  child.on('message', (n) => (writer.committed = Number(n)));
  onTestFinished(writer.kill);
  return writer;
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.skipIf(testServerUrl)('the embedded database', { timeout: 180_000 }, () => {
  test('is private, durable and tidied, in a folder with a long name', async () => {
    const dataDir = join(scratchFolder(), 'a long name, with spaces and é '.repeat(4).trim(), 'edda');
    const listen = vi.spyOn(Server.prototype, 'listen');
    const database = await open(dataDir);
    expect(listen).not.toHaveBeenCalled();
    if (posix) expect(fs.statSync(dataDir).mode & 0o777).toBe(0o700);

    const flushed: number[] = [];
    const fsync = fs.fsyncSync;
    vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
      flushed.push(fs.fstatSync(fd).ino);
      fsync(fd);
    });
    const wasFlushed = async (pathQuery: string) => {
      const [{ path }] = await rows(database, `SELECT ${pathQuery} AS path`);
      return flushed.includes(fs.statSync(join(dataDir, 'postgres', path)).ino);
    };
    await rows(database, 'INSERT INTO tally SELECT generate_series(1, 5000)');
    expect(await wasFlushed(`'pg_wal/' || pg_walfile_name(pg_current_wal_lsn())`)).toBe(true);

    await rows(database, 'DELETE FROM tally WHERE n > 10');
    await tidy(database.pool);
    expect(await wasFlushed(`pg_relation_filepath('tally')`)).toBe(true);
    expect(await rows(database, `SELECT relpages, reltuples FROM pg_class WHERE relname = 'tally'`)).toEqual([
      { relpages: 1, reltuples: 10 },
    ]);

    await expect(open(dataDir)).rejects.toThrow(/in use by another Edda/);

    process.exitCode = 3;
    await database.close();
    const { exitCode } = process;
    process.exitCode = undefined;
    expect(exitCode).toBe(3);

    await open(dataDir, [first, second]);
    expect(fs.readdirSync(join(dataDir, 'backups'))).toEqual([
      expect.stringMatching(/^before-migration-.*\.edda\.gz$/),
    ]);
  });

  test('keeps out a second process, and survives kill -9 in its first start and under load', async () => {
    const dataDir = scratchFolder();
    const patience = { timeout: 90_000, interval: 5 };
    const starting = startWriter(dataDir);
    await vi.waitUntil(() => fs.existsSync(join(dataDir, 'postgres.partial', 'base')), patience);
    await starting.kill();

    const writer = startWriter(dataDir);
    await vi.waitUntil(() => writer.committed > 50, patience);
    await expect(open(dataDir)).rejects.toThrow(`in use by another Edda (process ${writer.child.pid})`);
    if (posix) {
      writer.child.kill('SIGSTOP');
      fs.utimesSync(join(dataDir, 'lock'), 0, 0);
      await expect(open(dataDir)).rejects.toThrow('in use by another Edda');
    }
    await writer.kill();

    const [{ last, count, sum }] = await rows(
      await open(dataDir),
      'SELECT max(n) AS last, count(*)::int, sum(n)::int FROM tally',
    );
    expect(last).toBeGreaterThanOrEqual(writer.committed);
    expect({ count, sum }).toEqual({ count: 2 * last, sum: 0 });
  });

  test('ends the process when the disk fails, and loses nothing that it had committed', async () => {
    const dataDir = scratchFolder();
    const writer = startWriter(dataDir);
    const complaint = writer.child.stderr && text(writer.child.stderr);
    await once(writer.child, 'message');
    writer.child.send('break the disk');
    expect(await writer.exited).toEqual([1, null]);
    expect(await complaint).toMatch(/^The embedded database stopped: could not fsync .* Check the disk/m);
    expect(await rows(await open(dataDir), `SELECT FROM tally WHERE n = ${writer.committed}`)).toHaveLength(1);
  });

  test('says so when its folder cannot be made', async () => {
    const file = join(scratchFolder(), 'file');
    fs.writeFileSync(file, '');
    await expect(open(file)).rejects.toThrow(`Cannot open the database in ${file}: `);
  });

  test('does its chores regularly, past one that fails, until it is stopped', async () => {
    vi.useFakeTimers();
    const [chore, report] = [vi.fn(async () => {}), vi.fn()];
    const stop = scheduleUpkeep([() => Promise.reject(new Error('disk full')), chore], report);
    await vi.advanceTimersByTimeAsync(3_600_000);
    await stop();
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect(chore).toHaveBeenCalledTimes(4);
    expect(report).toHaveBeenCalledTimes(4);
  });
});
