import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { StartupError } from '../../../process/startup-error.js';

const STALE_MS = 5000;
const PATIENCE_MS = STALE_MS + 3000;

/** Two processes on one data folder would corrupt it. Returns the way to let go. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownerFile = join(folder, 'owner');
  const inUse = `The data folder ${folder} is in use by another Edda`;
  // After a crash, the lock takes a moment to go stale.
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(200)) {
    const owner = await livingOwner(ownerFile);
    if (owner)
      throw new StartupError(`${inUse} (process ${owner}). Stop it, or if that is not Edda, delete ${ownerFile}.`);
    const release = await lockfile
      .lock(folder, { lockfilePath: join(folder, 'lock'), stale: STALE_MS, update: 1000 })
      .catch((error) => (error.code === 'ELOCKED' ? undefined : Promise.reject(error)));
    if (!release) continue;
    await writeFile(ownerFile, `${process.pid} ${Math.round(bootTime())} ${hostname()}`);
    return () => rm(ownerFile, { force: true }).finally(release);
  }
  throw new StartupError(`${inUse}. Stop it first.`);
}

/** A process that is suspended, or busy in a long statement, lets its lock go stale but still owns the folder. */
async function livingOwner(ownerFile: string): Promise<number | undefined> {
  const [id, booted, host] = (await readFile(ownerFile, 'utf8').catch(() => '')).split(' ');
  const pid = Number(id);
  // A process id means nothing on another machine or after a reboot, and a restarted container is given its old one.
  if (host !== hostname() || Math.abs(Number(booted) - bootTime()) > 30 || pid === process.pid) return undefined;
  try {
    process.kill(pid, 0);
    return pid;
  } catch {
    return undefined;
  }
}

function bootTime(): number {
  return Date.now() / 1000 - uptime();
}
