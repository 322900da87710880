import type pg from 'pg';
import { StartupError } from '../../../process/startup-error.js';

/** For a role that cannot create in `public`, as since Postgres 15 only a database's owner can. */
const OWN_SCHEMA = 'edda';

interface Candidate {
  name: string;
  isInUse: boolean;
  canCreate: boolean;
  /** Release 0.1.0 ignored `?schema=`. Its tables have no row security until a later one opens them. */
  isFromFirstRelease: boolean;
}

const CANDIDATES = `SELECT name,
    EXISTS (SELECT FROM pg_tables WHERE schemaname = name AND tablename = '_prisma_migrations') AS "isInUse",
    COALESCE(has_schema_privilege(pg_namespace.oid, 'CREATE'),
      has_database_privilege(current_database(), 'CREATE')) AS "canCreate",
    EXISTS (SELECT FROM pg_tables WHERE schemaname = name AND tablename = 'Campaign' AND NOT rowsecurity
      AND pg_has_role(tableowner, 'USAGE')) AS "isFromFirstRelease"
  FROM unnest($1::text[]) WITH ORDINALITY candidate (name, place) LEFT JOIN pg_namespace ON nspname = name
  ORDER BY place`;

/** The schema that the URL names. Failing that, the one that Edda has used before, or the first that it may use. */
export async function chooseSchema(client: pg.ClientBase, named: string | null): Promise<string> {
  const { rows } = await client.query<Candidate>(CANDIDATES, [['public', named || OWN_SCHEMA]]);
  if (!named) return (rows.find((one) => one.isInUse) ?? rows.find((one) => one.canCreate))?.name ?? 'public';

  const [inPublic, inNamed] = rows;
  if (inPublic?.isInUse && inPublic.isFromFirstRelease && !inNamed?.isInUse) {
    throw new StartupError(
      `DATABASE_URL names the schema ${named}, but an earlier Edda kept its campaigns in public. Take schema=${named} out of DATABASE_URL to play on with them.`,
    );
  }
  return named;
}
