import type pg from 'pg';
import { StartupError } from '../../process/startup-error.js';
import { Prisma } from '../generated/client.js';
import { OUR_SCHEMA } from './catalogue.js';

export const OUR_TABLES = [...Object.values(Prisma.ModelName), '_prisma_migrations'];

/** The roles that Supabase, Neon and PostgREST's own manual give to requests from the web. */
const API_ROLES = ['anon', 'anonymous', 'authenticated', 'web_anon'];

// A web API logs in as one role and then takes on another. A role that logs in as itself keeps what it was granted.
const TO_CLOSE = `WITH ours AS (SELECT oid, relrowsecurity, relacl FROM pg_class
    WHERE relnamespace = ${OUR_SCHEMA} AND relname = ANY($1) AND relkind = 'r' AND pg_has_role(relowner, 'USAGE')),
  sequences AS (SELECT oid, relacl FROM pg_class WHERE relkind = 'S' AND oid IN (
    SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refobjid IN (SELECT oid FROM ours)))
  SELECT format('ALTER TABLE %1$s ENABLE ROW LEVEL SECURITY; DROP POLICY IF EXISTS own_login ON %1$s;
    CREATE POLICY own_login ON %1$s USING (current_user = session_user)', oid::regclass) AS sql
  FROM ours WHERE NOT relrowsecurity
  UNION SELECT format('REVOKE ALL ON %s FROM %I CASCADE', granted.oid::regclass, rolname)
  FROM (SELECT oid, relacl FROM ours UNION ALL SELECT oid, relacl FROM sequences) granted, aclexplode(relacl)
  JOIN pg_roles ON pg_roles.oid = grantee WHERE rolname = ANY($2) AND rolname <> current_user`;

/** The statements that would close Edda's tables to a provider's web API. Only their owner can run them. */
export async function statementsToClose(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ sql: string }>(TO_CLOSE, [OUR_TABLES, API_ROLES]);
  return rows.map(({ sql }) => sql);
}

/** Otherwise such a role would find every table empty, and say nothing. */
export async function refuseIfRowsAreHidden(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ login: string; role: string }>(
    `SELECT session_user AS login, current_user AS role FROM pg_class
     WHERE relnamespace = ${OUR_SCHEMA} AND relname = ANY($1) AND row_security_active(oid) AND current_user <> session_user`,
    [OUR_TABLES],
  );
  if (!rows[0]) return;
  throw new StartupError(
    `Edda’s tables are closed to ${rows[0].role}, a role that ${rows[0].login} takes on after logging in. Log in as their owner, or as a role with grants of its own.`,
  );
}
