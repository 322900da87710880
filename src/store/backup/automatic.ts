import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { holdsData } from '../database/catalogue.js';
import { inTransaction, type Pool } from '../database/pool.js';
import { type BackupOptions, backUp } from './back-up.js';
import { snapshotDuringPlay } from './snapshot-during-play.js';

/** Takes the day's backup unless it is there already, and keeps the last seven. */
export function backUpDaily(pool: Pool, folder: string, signal?: AbortSignal, now: Date = new Date()): Promise<void> {
  const series = { prefix: 'daily-', stamp: now.toISOString().slice(0, 10), keep: 7 };
  return addToSeries(pool, folder, series, { takeSnapshot: snapshotDuringPlay, signal });
}

export function backUpBeforeMigration(pool: Pool, folder: string): Promise<void> {
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  return addToSeries(pool, folder, { prefix: 'before-migration-', stamp, keep: 3 });
}

async function addToSeries(
  pool: Pool,
  folder: string,
  { prefix, stamp, keep }: { prefix: string; stamp: string; keep: number },
  options?: BackupOptions,
): Promise<void> {
  const name = `${prefix}${stamp}.edda.gz`;
  if (existsSync(join(folder, name))) return;
  // Backups of an emptied database must not push out the ones that could bring it back.
  if (!(await inTransaction(pool, holdsData))) return;

  await mkdir(folder, { recursive: true, mode: 0o700 });
  await backUp({ pool }, join(folder, name), options);

  const others = (await readdir(folder)).filter((other) => other.startsWith(prefix) && other !== name).sort();
  const surplus = others
    .filter((other) => other.endsWith('.edda.gz'))
    .reverse()
    .slice(keep - 1);
  const abandoned = others.filter((other) => other.endsWith('.partial'));
  for (const other of [...surplus, ...abandoned]) await rm(join(folder, other));
}
