import pg from 'pg';
import { StartupError } from '../../process/startup-error.js';
import { OUR_SCHEMA } from './catalogue.js';
import { pendingMigrations } from './migrate.js';
import type { Migration } from './migrations.js';
import { inTransaction } from './pool.js';
import type { Postgres } from './postgres.js';
import { OUR_TABLES, refuseIfRowsAreHidden, statementsToClose } from './row-security.js';

export interface Inspection {
  readonly pending: Migration[];
  /** Some table is not yet closed to a provider's web API. */
  readonly isOpen: boolean;
}

interface Rights {
  role: string;
  isReadOnly: boolean;
  /** These two are null if there is no such schema. */
  canEnter: boolean | null;
  canCreate: boolean | null;
  canCreateSchema: boolean;
  /** The role that owns Edda's tables, if this one cannot act as it. */
  otherOwner: string | null;
  lacksGrants: boolean;
}

const RIGHTS = `WITH ours AS (SELECT oid, relname, relowner FROM pg_class
    WHERE relnamespace = ${OUR_SCHEMA} AND relname = ANY($2) AND relkind = 'r'),
  home AS (SELECT (SELECT oid FROM pg_namespace WHERE nspname = $1) AS oid)
  SELECT current_user AS role, current_setting('transaction_read_only')::boolean AS "isReadOnly",
    has_schema_privilege(home.oid, 'USAGE') AS "canEnter", has_schema_privilege(home.oid, 'CREATE') AS "canCreate",
    has_database_privilege(current_database(), 'CREATE') AS "canCreateSchema",
    (SELECT min(relowner::regrole::text) FROM ours WHERE NOT pg_has_role(relowner, 'USAGE')) AS "otherOwner",
    EXISTS (SELECT FROM ours, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) needed
      WHERE NOT has_table_privilege(oid, needed) AND (needed = 'SELECT' OR relname <> '_prisma_migrations')) AS "lacksGrants"
  FROM home`;

/** Finds what a start has to do, and refuses a database where Edda could not work. It changes nothing. */
export function inspect({ pool, explain }: Postgres, migrations: Migration[]): Promise<Inspection> {
  return inTransaction(pool, async (client) => {
    // Another process may finish migrating between two of these questions.
    await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
    const [rights] = (await client.query(RIGHTS, [pool.schema, OUR_TABLES])).rows as [Rights];
    refuseIfUnusable(rights, pool.schema);
    await refuseIfRowsAreHidden(client);
    const pending = await pendingMigrations(client, migrations);
    if (pending.length > 0) refuseIfUnableToMigrate(rights, pool.schema);
    return { pending, isOpen: (await statementsToClose(client)).length > 0 };
  }).catch((error) => Promise.reject(explain(error)));
}

function refuseIfUnusable({ role, isReadOnly, canEnter, lacksGrants, otherOwner }: Rights, schema: string): void {
  if (isReadOnly) {
    throw new StartupError('The database is read-only. Put the primary server in DATABASE_URL, and check its quota.');
  }
  if (canEnter === false) throw lacksSchema(role, schema);
  if (lacksGrants) {
    throw new StartupError(
      `The role ${role} may not read and write all of Edda’s tables. Put their owner, ${otherOwner ?? role}, in DATABASE_URL, or have it run: GRANT ALL ON ALL TABLES IN SCHEMA ${pg.escapeIdentifier(schema)} TO ${pg.escapeIdentifier(role)};`,
    );
  }
}

function refuseIfUnableToMigrate({ role, canCreate, canCreateSchema, otherOwner }: Rights, schema: string): void {
  if (otherOwner) {
    throw new StartupError(
      `This release has to change Edda’s tables, which only their owner may do. Start it once with the role ${otherOwner} in DATABASE_URL.`,
    );
  }
  if (canCreate === false) throw lacksSchema(role, schema);
  if (canCreate === null && !canCreateSchema) {
    throw new StartupError(
      `There is no schema ${schema}, and the role ${role} may not create one. Have the database’s owner run: CREATE SCHEMA ${pg.escapeIdentifier(schema)} AUTHORIZATION ${pg.escapeIdentifier(role)};`,
    );
  }
}

const lacksSchema = (role: string, schema: string): StartupError =>
  new StartupError(
    `The role ${role} may not create tables in the schema ${schema}. Name one of its own with schema= in DATABASE_URL, or have the database’s owner run: GRANT USAGE, CREATE ON SCHEMA ${pg.escapeIdentifier(schema)} TO ${pg.escapeIdentifier(role)};`,
  );
