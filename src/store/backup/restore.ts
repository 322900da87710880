import type pg from 'pg';
import { StartupError } from '../../process/startup-error.js';
import { holdsData, listObjects, listTables, type Table, withoutForeignKeys } from '../database/catalogue.js';
import { lockSchema, migrate } from '../database/migrate.js';
import { recognise } from '../database/migrations.js';
import type { Database } from '../database/open.js';
import { inLongTransaction } from '../database/pool.js';
import { damaged, readHeader, readParts } from './format.js';

/** Rebuilds the schema as it was at the backup, loads the rows and migrates forward, all in one transaction. */
export async function restore(
  { pool, migrations }: Pick<Database, 'pool' | 'migrations'>,
  file: string,
  { overwrite = false }: { overwrite?: boolean } = {},
): Promise<void> {
  try {
    const migrationsThen = recognise((await readHeader(file)).migrations, migrations, file);
    await inLongTransaction(pool, async (client) => {
      await lockSchema(client);
      // Nothing may be written between finding the database empty and replacing it.
      for (const { name } of await listTables(client)) await client.query(`LOCK TABLE ${name}`);
      if (!overwrite && (await holdsData(client))) {
        throw new StartupError(
          'The database already holds data. Add --overwrite to replace all of it with the backup.',
        );
      }
      // Dropping the schema itself would need its owner, and lose its grants.
      const dropped = await listObjects(client);
      for (const object of dropped) await client.query(`DROP ${object} CASCADE`);
      await migrate(client, migrationsThen);
      await withoutForeignKeys(client, () => load(client, file));
      await migrate(client, migrations);
      await refuseIfNotRemade(client, dropped);
      for (const { name } of await listTables(client)) await client.query(`ANALYZE ${name}`);
    });
  } catch (error) {
    throw StartupError.from(`Cannot restore ${file}`, error);
  }
}

/** What the migrations did not make again was never Edda's to drop. */
async function refuseIfNotRemade(client: pg.ClientBase, dropped: string[]): Promise<void> {
  const remade = await listObjects(client);
  const foreign = dropped.filter((object) => !remade.includes(object));
  if (foreign.length === 0) return;
  throw new StartupError(
    `A restore would remove what is not Edda’s: ${foreign.join(', ')}. Nothing was changed. Restore into a schema of Edda’s own, with schema= in DATABASE_URL.`,
  );
}

/**
 * Tables that someone added beside Edda's are passed over. Names in the SQL come from the catalogue: the file's own are
 * only compared with them.
 */
async function load(client: pg.ClientBase, file: string): Promise<void> {
  const awaited = new Map((await listTables(client)).map((table) => [table.name, table]));
  let table: Table | undefined;
  for await (const part of readParts(file)) {
    if ('table' in part) {
      table = awaited.get(part.table);
      if (!table) continue;
      if (table.columns.map(({ name }) => name).join() !== part.columns.join()) {
        throw new StartupError(`${file} holds a table ${part.table} unlike any that Edda made. Nothing was changed.`);
      }
      awaited.delete(table.name);
      // A migration may have put in rows, which the backup holds too.
      await client.query(`DELETE FROM ${table.name}`);
    } else if ('rows' in part && table) {
      await client.query(insertInto(table), [JSON.stringify(part.rows)]);
    } else if ('sequence' in part) {
      await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [part.sequence, part.value]);
    }
  }
  if (awaited.size > 0) throw damaged(file);
}

function insertInto({ name, columns }: Table): string {
  return `INSERT INTO ${name} (${columns.map((column) => column.name)}) OVERRIDING SYSTEM VALUE
    SELECT ${columns.map(({ type }, index) => `(value ->> ${index})::${type}`)} FROM jsonb_array_elements($1)`;
}
