import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { createLogger } from '../../src/process/logger.js';
import { startPglite } from '../../src/store/database/embedded/pglite.js';
import { embeddedPool } from '../../src/store/database/embedded/pool.js';
import { migrate } from '../../src/store/database/migrate.js';
import { type Migration, readMigrations } from '../../src/store/database/migrations.js';
import { type Database, openDatabase } from '../../src/store/database/open.js';
import { inLongTransaction } from '../../src/store/database/pool.js';

export const testServerUrl = process.env.EDDA_TEST_DATABASE_URL || undefined;
export const silentLog = createLogger({ logLevel: 'silent' });

/** A fresh, migrated database: in memory, or on the server in EDDA_TEST_DATABASE_URL. */
export async function openTestDatabase(migrations: Migration[] = readMigrations()): Promise<Database> {
  if (!testServerUrl) return openMemoryDatabase(migrations);
  const { url, remove } = await createServerDatabase();
  const database = await openDatabase({ url }, silentLog, migrations);
  return { ...database, close: () => database.close().finally(remove) };
}

export async function openMemoryDatabase(migrations: Migration[] = readMigrations()): Promise<Database> {
  return openDatabase({ memory: true, image: await migratedImage(migrations) }, silentLog, migrations);
}

/** The settings that give a child process an empty database of its own. The other setting is blanked. */
export async function testDatabaseEnv(): Promise<{ env: Record<string, string>; remove(): Promise<void> }> {
  if (testServerUrl) {
    const { url, remove } = await createServerDatabase();
    return { env: { DATABASE_URL: url, EDDA_DATA_DIR: '' }, remove };
  }
  return embeddedDatabaseEnv();
}

export async function embeddedDatabaseEnv(): ReturnType<typeof testDatabaseEnv> {
  const folder = await mkdtemp(join(tmpdir(), 'edda-data-'));
  return {
    env: { DATABASE_URL: '', EDDA_DATA_DIR: folder },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

async function createServerDatabase(): Promise<{ url: string; remove(): Promise<void> }> {
  const name = `edda_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(testServerUrl ?? ''), { pathname: name }).href;
  return { url, remove: () => onServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

async function onServer(sql: string): Promise<void> {
  const client = new pg.Client(testServerUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Creating a cluster takes seconds, so its files are kept under node_modules until the migrations change. */
async function migratedImage(migrations: Migration[]): Promise<Blob> {
  const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
  const release = await readFile(join(modules, '@electric-sql/pglite/package.json'));
  const key = createHash('sha256').update(release).update(JSON.stringify(migrations)).digest('hex');
  const file = join(modules, '.cache/edda', `${key.slice(0, 16)}.tar`);
  if (!existsSync(file)) {
    const pglite = await startPglite({ loadDataDir: migrations.length > 0 ? await migratedImage([]) : undefined });
    const pool = embeddedPool(pglite);
    await inLongTransaction(pool, (client) => migrate(client, migrations));
    await pool.end();
    const image = await pglite.dumpDataDir('none');
    await pglite.close();
    const draft = `${file}.${randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, Buffer.from(await image.arrayBuffer()));
    await rename(draft, file);
  }
  return new Blob([await readFile(file)]);
}
