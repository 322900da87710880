import { startPglite } from '../src/store/database/embedded/pglite.js';
import { embeddedPool } from '../src/store/database/embedded/pool.js';
import { migrate } from '../src/store/database/migrate.js';
import { type Migration, readMigrations, readSchema } from '../src/store/database/migrations.js';
import { inLongTransaction } from '../src/store/database/pool.js';
import { differenceFrom } from './schema-engine.js';

/** The SQL that would bring the migrations up to the schema, or undefined when they agree. */
export async function schemaDifference(
  schema: string = readSchema(),
  migrations: Migration[] = readMigrations(),
): Promise<string | undefined> {
  const pglite = await startPglite({});
  const pool = embeddedPool(pglite);
  try {
    return await inLongTransaction(pool, async (client) => {
      await migrate(client, migrations);
      return differenceFrom(client, schema);
    });
  } finally {
    await pool.end();
    await pglite.close();
  }
}
