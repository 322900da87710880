import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { flush } from '../flush.js';
import { lockFolder } from './lock.js';
import { startPglite } from './pglite.js';

const clusterIn = (dataDir: string): string => join(dataDir, 'postgres');

export const holdsDatabase = (dataDir: string): boolean => existsSync(clusterIn(dataDir));

/** Starts Postgres in a private, locked data folder, creating what is missing. */
export async function openFolder(dataDir: string): Promise<{ pglite: PGlite; unlock(): Promise<void> }> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await chmod(dataDir, 0o700);
  const unlock = await lockFolder(dataDir);
  try {
    const cluster = clusterIn(dataDir);
    if (!existsSync(cluster)) {
      await createCluster(cluster);
      await flush(dataDir, 'folder');
    }
    return { pglite: await startPglite({ dataDir: cluster }), unlock };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Built aside and then renamed, since PGlite cannot open a cluster that a crash left half written. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.partial`;
  await rm(draft, { recursive: true, force: true });
  await (await startPglite({ dataDir: draft })).close();
  await flushTree(draft);
  await rename(draft, cluster);
}

async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? flushTree(path) : flush(path, 'file'));
  }
  await flush(folder, 'folder');
}
