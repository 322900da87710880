import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATION_LOCK, MIGRATIONS_FOLDER } from '../src/store/database/migrations.js';
import { schemaDifference } from './schema-difference.js';

const words = process.argv
  .slice(2)
  .join(' ')
  .toLowerCase()
  .match(/[a-z0-9]+/g);
if (!words) {
  console.error('Name the migration: npm run migration -- add_macros');
  process.exit(1);
}

const sql = await schemaDifference();
if (sql) {
  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = join(MIGRATIONS_FOLDER, [timestamp, ...words].join('_'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'migration.sql'), `${sql.trimEnd()}\n`);
  writeFileSync(join(MIGRATIONS_FOLDER, MIGRATION_LOCK.path), MIGRATION_LOCK.content);
  console.log(`Wrote ${join(folder, 'migration.sql')}`);
} else {
  console.log('The migrations already match the schema, so nothing was written.');
}
