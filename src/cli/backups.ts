import { existsSync } from 'node:fs';
import { createLogger } from '../process/logger.js';
import type { Settings } from '../process/settings.js';
import { StartupError } from '../process/startup-error.js';
import { backUp } from '../store/backup/back-up.js';
import { restore } from '../store/backup/restore.js';
import { replaceDatabase } from '../store/database/embedded/folder.js';
import { readMigrations } from '../store/database/migrations.js';
import { openDatabase } from '../store/database/open.js';
import { databaseName, isUnmade, withDatabase } from './database.js';

export async function backUpTo(file: string, settings: Settings): Promise<void> {
  if (isUnmade(settings)) {
    throw new StartupError(`There is no database in ${settings.dataDir}. Check EDDA_DATA_DIR and DATABASE_URL.`);
  }
  await withDatabase(settings, (postgres) => backUp(postgres, file));
  console.log(`Backed up ${databaseName(settings)} to ${file}.`);
}

export async function restoreFrom(file: string, settings: Settings, options: { overwrite?: boolean }): Promise<void> {
  if (!existsSync(file)) throw new StartupError(`There is no file ${file}.`);
  let aside: string | undefined;
  if (options.overwrite && 'dataDir' in settings.database) {
    const migrations = readMigrations();
    aside = await replaceDatabase(settings.dataDir, (pool) => restore({ pool, migrations }, file)).catch((error) => {
      throw StartupError.from(`Cannot restore ${file}`, error);
    });
  } else {
    const database = await openDatabase(settings.database, createLogger({ logLevel: 'silent' }));
    await restore(database, file, options).finally(() => database.close());
  }
  console.log(`Restored ${databaseName(settings)} from ${file}.`);
  if (aside) console.log(`The database that it replaced is in ${aside}. Delete that folder once all is well.`);
}
