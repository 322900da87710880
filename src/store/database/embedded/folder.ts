import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { flush } from '../flush.js';
import type { Pool } from '../pool.js';
import { damaged } from './damage.js';
import { lockFolder } from './lock.js';
import { startPglite } from './pglite.js';
import { embeddedPool } from './pool.js';

const clusterIn = (dataDir: string): string => join(dataDir, 'postgres');

export const holdsDatabase = (dataDir: string): boolean => existsSync(clusterIn(dataDir));

/** Makes the data folder if need be, keeps it private, and locks it. Returns the way to let go. */
async function claimFolder(dataDir: string): Promise<() => Promise<void>> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await chmod(dataDir, 0o700);
  return lockFolder(dataDir);
}

/** Starts Postgres in a data folder, creating what is missing. */
export async function openFolder(dataDir: string): Promise<{ pglite: PGlite; unlock(): Promise<void> }> {
  const unlock = await claimFolder(dataDir);
  try {
    if (!holdsDatabase(dataDir)) await createCluster(dataDir);
    // Without this file PGlite would make a new, empty database on top of the old one.
    if (!existsSync(join(clusterIn(dataDir), 'PG_VERSION'))) throw damaged(dataDir, 'its file PG_VERSION is missing');
    const pglite = await startPglite({ dataDir: clusterIn(dataDir) }).catch((error) => {
      throw damaged(dataDir, error);
    });
    return { pglite, unlock };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Puts a new database in place of the old, which is never opened and so may be damaged. Returns where the old one went. */
export async function replaceDatabase(
  dataDir: string,
  fill: (pool: Pool) => Promise<void>,
): Promise<string | undefined> {
  const unlock = await claimFolder(dataDir);
  return createCluster(dataDir, fill).finally(unlock);
}

/** Built aside and then renamed, since PGlite cannot open a cluster that a crash left half written. */
async function createCluster(dataDir: string, fill?: (pool: Pool) => Promise<void>): Promise<string | undefined> {
  const cluster = clusterIn(dataDir);
  const draft = `${cluster}.partial`;
  const discardDraft = (): Promise<void> => rm(draft, { recursive: true, force: true });
  await discardDraft();
  try {
    const pglite = await startPglite({ dataDir: draft });
    const pool = embeddedPool(pglite);
    await Promise.resolve(fill?.(pool)).finally(() => pool.end().then(() => pglite.close()));
    await flushTree(draft);
  } catch (error) {
    await discardDraft();
    throw error;
  }
  const aside = existsSync(cluster)
    ? `${cluster}.replaced-${new Date().toISOString().replace(/[:.]/g, '-')}`
    : undefined;
  if (aside) await rename(cluster, aside);
  await rename(draft, cluster);
  await flush(dataDir, 'folder');
  return aside;
}

async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? flushTree(path) : flush(path, 'file'));
  }
  await flush(folder, 'folder');
}
