import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { PACKAGE_ROOT } from '../../process/package.js';
import { StartupError } from '../../process/startup-error.js';

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migration extends AppliedMigration {
  sql: string;
}

const PRISMA_FOLDER = join(PACKAGE_ROOT, 'prisma');
export const MIGRATIONS_FOLDER = join(PRISMA_FOLDER, 'migrations');
export const MIGRATION_LOCK = { path: 'migration_lock.toml', content: 'provider = "postgresql"\n' };

export function readSchema(): string {
  return readFileSync(join(PRISMA_FOLDER, 'schema.prisma'), 'utf8');
}

export function toMigration(name: string, text: string): Migration {
  // Git on Windows changes line endings, which must not count as an edit.
  const sql = text.replaceAll('\r\n', '\n');
  return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
}

/** This release's migrations, oldest first. */
export function readMigrations(): Migration[] {
  if (!existsSync(MIGRATIONS_FOLDER)) return [];
  return readdirSync(MIGRATIONS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => toMigration(name, readFileSync(join(MIGRATIONS_FOLDER, name, 'migration.sql'), 'utf8')));
}

export async function appliedMigrations(client: pg.ClientBase): Promise<AppliedMigration[]> {
  const history = await client.query(
    `SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_prisma_migrations'`,
  );
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<AppliedMigration & { failed: boolean }>(
    `SELECT migration_name AS name, checksum, finished_at IS NULL AS failed
     FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name`,
  );
  const failed = rows.find((row) => row.failed);
  if (failed) {
    throw new StartupError(
      `The migration ${failed.name} failed part-way in this database. Restore a backup into a new one.`,
    );
  }
  return rows.map(({ name, checksum }) => ({ name, checksum }));
}

/** The migrations that a database or backup has had. One that this release does not have, unchanged, is refused. */
export function recognise(applied: AppliedMigration[], migrations: Migration[], subject: string): Migration[] {
  return applied.map(({ name, checksum }) => {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new StartupError(`${subject} is from a newer release of Edda (migration ${name}). Upgrade Edda.`);
    if (known.checksum !== checksum) {
      throw new StartupError(
        `${subject} had the migration ${name}, whose file has since been edited. Put the file back.`,
      );
    }
    return known;
  });
}
