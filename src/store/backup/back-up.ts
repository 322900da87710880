import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { StartupError } from '../../process/startup-error.js';
import { flush } from '../database/flush.js';
import type { Pool } from '../database/pool.js';
import { FORMAT, type Header, type Part } from './format.js';
import { type Snapshot, snapshotInTransaction, type TakeSnapshot } from './snapshot.js';

export interface BackupOptions {
  readonly takeSnapshot?: TakeSnapshot;
  readonly signal?: AbortSignal;
}

/** Writes one consistent snapshot of every table to a new, private file, which appears whole or not at all. */
export async function backUp(
  { pool }: { pool: Pool },
  file: string,
  { takeSnapshot = snapshotInTransaction, signal }: BackupOptions = {},
): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    refuseExisting(file);
    if (!existsSync(dirname(file))) throw new StartupError(`There is no folder ${dirname(file)} to put the backup in.`);
    await takeSnapshot(pool, (snapshot) =>
      pipeline(lines(snapshot), createGzip(), createWriteStream(draft, { flags: 'wx', mode: 0o600 }), { signal }),
    );
    await flush(draft, 'file');
    refuseExisting(file);
    await rename(draft, file);
    await flush(dirname(file), 'folder');
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    throw StartupError.from(`Cannot write the backup ${file}`, error);
  }
}

function refuseExisting(file: string): void {
  if (existsSync(file)) throw new StartupError(`${file} already exists. Choose another name for the backup.`);
}

const line = (part: Header | Part): string => `${JSON.stringify(part)}\n`;

async function* lines({ migrations, tables, batchesOf, sequences }: Snapshot): AsyncGenerator<string> {
  if (migrations.length === 0) {
    throw new StartupError('Edda has never run on this database, so there is nothing to back up. Check DATABASE_URL.');
  }
  yield line({ ...FORMAT, takenAt: new Date().toISOString(), migrations });
  for (const table of tables) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    for await (const rows of batchesOf(table)) yield line({ rows });
  }
  yield* sequences.map(line);
  yield line({ end: true });
}
