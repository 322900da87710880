import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type pg from 'pg';
import { StartupError } from '../../process/startup-error.js';
import { listTables, type Table } from '../database/catalogue.js';
import { flush } from '../database/flush.js';
import { appliedMigrations } from '../database/migrations.js';
import { inLongTransaction } from '../database/pool.js';
import { refuseIfRowsAreHidden } from '../database/row-security.js';
import { FORMAT, type Header, type Part } from './format.js';

const BATCH_ROWS = 200;

/** Writes one consistent snapshot of every table to a new, private file, which appears whole or not at all. */
export async function backUp({ pool }: { pool: pg.Pool }, file: string): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    refuseExisting(file);
    if (!existsSync(dirname(file))) throw new StartupError(`There is no folder ${dirname(file)} to put the backup in.`);
    await inLongTransaction(
      pool,
      (client) => pipeline(lines(client), createGzip(), createWriteStream(draft, { flags: 'wx', mode: 0o600 })),
      'ISOLATION LEVEL REPEATABLE READ READ ONLY',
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

async function* lines(client: pg.ClientBase): AsyncGenerator<string> {
  for await (const part of snapshot(client)) yield `${JSON.stringify(part)}\n`;
}

async function* snapshot(client: pg.ClientBase): AsyncGenerator<Header | Part> {
  await client.query('SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3');
  await refuseIfRowsAreHidden(client);
  yield { ...FORMAT, takenAt: new Date().toISOString(), migrations: await appliedMigrations(client) };
  for (const table of await listTables(client)) yield* contents(client, table);
  const sequences = await client.query<{ sequence: string; value: string }>(
    `SELECT sequencename AS sequence, last_value::text AS value
     FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  yield* sequences.rows;
  yield { end: true };
}

async function* contents(client: pg.ClientBase, table: Table): AsyncGenerator<Part> {
  const columns = table.columns.map(({ name }) => name);
  yield { table: table.name, columns };
  await client.query(
    `DECLARE batch NO SCROLL CURSOR FOR SELECT ${columns.map((name) => `${name}::text`)} FROM ${table.name}`,
  );
  for (;;) {
    const { rows } = await client.query<(string | null)[]>({
      text: `FETCH ${BATCH_ROWS} FROM batch`,
      rowMode: 'array',
    });
    if (rows.length === 0) break;
    yield { rows };
  }
  await client.query('CLOSE batch');
}
