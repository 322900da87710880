import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startEdda } from '../../src/app.js';
import { NO_RATE_LIMITS } from '../../src/discord/flood.js';
import { backUp } from '../../src/store/backup/back-up.js';
import { restore } from '../../src/store/backup/restore.js';
import { readMigrations } from '../../src/store/database/migrations.js';
import { openDatabase } from '../../src/store/database/open.js';
import { inTransaction } from '../../src/store/database/pool.js';
import { edda, standIn } from '../cli/process.js';
import { Brawl } from '../faults/brawl.js';
import { ownPooler, ownPostgres } from '../faults/postgres.js';
import { silentLog, testServerUrl } from '../support/database.js';
import { closedAfterTest, rows, scratchFolder } from './scratch.js';

const RELEASED_BACKUP = 'tests/fixtures/0.1.0/backup.edda.gz';
const released = readMigrations().slice(0, 1);

let postgres: Awaited<ReturnType<typeof ownPostgres>>;
let pooler: Awaited<ReturnType<typeof ownPooler>>;
let databases = 0;

async function run(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return [await client.query(sql).finally(() => client.end())].flat().at(-1)?.rows;
}

/** A new database, which the provider has set up with this SQL. */
async function rent(setUp = '') {
  const name = `rented_${++databases}`;
  await run(postgres.env.DATABASE_URL, `CREATE DATABASE ${name}`);
  const address = (server: string, username: string, search: string) =>
    Object.assign(new URL(server), { pathname: name, username, password: 'sesame', search }).href;
  const asProvider = (sql: string) =>
    run(Object.assign(new URL(postgres.env.DATABASE_URL), { pathname: name }).href, sql.replaceAll('$db', name));
  await asProvider(setUp);
  return {
    asProvider,
    direct: (search = '', role = 'tenant') => address(postgres.env.DATABASE_URL, role, search),
    pooled: (search = '') => address(pooler.url, 'tenant', search),
  };
}

const open = (url: string, migrations = readMigrations()) =>
  closedAfterTest(openDatabase({ url }, silentLog, migrations));

const OWNS_IT = 'ALTER DATABASE $db OWNER TO tenant';
const SCHEMAS = `SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = 'tenant'`;

/** What release 0.1.0 left: its tables in public, with no row security. */
async function asFirstRelease(url: string) {
  const database = await open(url, released);
  await restore(database, RELEASED_BACKUP);
  for (const { tablename } of await rows(database, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)) {
    await rows(
      database,
      `DROP POLICY own_login ON "${tablename}"; ALTER TABLE "${tablename}" DISABLE ROW LEVEL SECURITY`,
    );
  }
  await database.close();
}

describe.runIf(testServerUrl)('on a rented server', () => {
  beforeAll(async () => {
    postgres = await ownPostgres();
    pooler = await ownPooler(postgres.env.DATABASE_URL);
    await run(
      postgres.env.DATABASE_URL,
      `CREATE ROLE tenant LOGIN PASSWORD 'sesame'; CREATE ROLE colleague LOGIN PASSWORD 'sesame';
       CREATE ROLE anon; CREATE ROLE authenticated; CREATE ROLE visitor;
       CREATE ROLE authenticator LOGIN NOINHERIT PASSWORD 'sesame' IN ROLE anon, authenticated, visitor`,
    );
  });
  afterAll(async () => {
    await pooler?.remove();
    await postgres?.remove();
  });

  test('fights are played through a pooler, over TLS, in a schema of their own, and leave no trace in its sessions', async () => {
    const { pooled, asProvider } = await rent('CREATE SCHEMA "My-Edda" AUTHORIZATION tenant');
    const { discord } = await standIn();
    const url = pooled('sslmode=require&channel_binding=require&schema=My-Edda');
    const login = { token: discord.token, discordApiUrl: discord.apiUrl, rateLimits: NO_RATE_LIMITS };
    const { bot, database, stop } = await startEdda({ ...login, database: { url } }, silentLog);
    onTestFinished(stop);
    const brawls = await Promise.all([1, 2, 3, 4].map(() => Brawl.begin(discord, bot.settle)));
    await Promise.all(
      brawls.flatMap((brawl) => Array.from({ length: 10 }, (_, n) => brawl.act(n % 2 ? 'roll' : 'wound'))),
    );
    await bot.settle();
    for (const brawl of brawls) expect([brawl.count('counted'), await brawl.audit(database.prisma)]).toEqual([10, []]);
    expect(await asProvider(SCHEMAS)).toEqual([{ schemaname: 'My-Edda' }]);
    expect(await rows(database, 'SHOW statement_timeout')).toEqual([{ statement_timeout: '15s' }]);

    const traces = `SELECT name FROM pg_settings WHERE source = 'session' AND name ~ 'timeout|search_path'
      UNION ALL SELECT name FROM pg_prepared_statements`;
    for (let session = 0; session < 10; session++) expect(await run(pooled(), traces)).toEqual([]);
  });

  test.each(['direct', 'pooled'] as const)('backup and restore keep to the named schema (%s)', async (way) => {
    const rented = await rent(`${OWNS_IT}; CREATE TABLE invoices AS SELECT 7 AS n`);
    const [one, other] = [await open(rented[way]('schema=one')), await open(rented[way]('schema=other'))];
    await restore(one, RELEASED_BACKUP);
    expect([await one.prisma.campaign.count(), await other.prisma.campaign.count()]).toEqual([3, 0]);
    const file = join(scratchFolder(), 'one.edda.gz');
    await backUp(one, file);
    await restore(other, file, { overwrite: true });
    const newest = `INSERT INTO "Campaign" SELECT (json_populate_record(c, json_build_object('id',
      nextval(pg_get_serial_sequence('"Campaign"', 'id'))))).* FROM "Campaign" c LIMIT 1 RETURNING id`;
    expect(await rows(other, newest)).toEqual([{ id: 4 }]);
    expect([await one.prisma.campaign.count(), await rented.asProvider('TABLE invoices')]).toEqual([3, [{ n: 7 }]]);
    expect(one.pool.keepsSessions).toBe(way === 'direct');
  });

  test('a role that cannot create in public gets a schema of its own, and keeps to it', async () => {
    const { direct, asProvider } = await rent('GRANT ALL ON DATABASE $db TO tenant');
    await open(direct());
    await asProvider('GRANT ALL ON SCHEMA public TO tenant');
    await open(direct());
    expect(await asProvider(SCHEMAS)).toEqual([{ schemaname: 'edda' }]);
  });

  test('a connection is encrypted wherever the server can, unless the URL says otherwise', async () => {
    const { direct, pooled } = await rent(OWNS_IT);
    const isEncrypted = async (url: string) =>
      inTransaction(
        (await open(url)).pool,
        async (client) => (client as pg.Client).connection.stream instanceof TLSSocket,
      );
    for (const url of [pooled(), pooled('sslmode=prefer'), pooled('sslmode=require')])
      expect(await isEncrypted(url)).toBe(true);
    for (const url of [direct(), direct('sslmode=prefer'), pooled('sslmode=disable')])
      expect(await isEncrypted(url)).toBe(false);
  });

  test('a certificate is verified when the URL asks for that', async () => {
    const { pooled } = await rent(OWNS_IT);
    const byName = (search: string) => pooled(search).replace('127.0.0.1', 'localhost');
    const ca = `sslrootcert=${pooler.caFile}`;
    for (const search of [`sslmode=verify-full&${ca}`, `sslmode=require&${ca}`, 'sslmode=no-verify']) {
      expect(await (await open(byName(search))).prisma.campaign.count()).toBe(0);
    }
    for (const search of ['sslmode=verify-full', 'sslmode=verify-ca', 'sslmode=require&sslrootcert=system']) {
      await expect(open(byName(search))).rejects.toThrow(/cannot verify.*sslrootcert=/);
    }
    await expect(open(pooled(`sslmode=verify-full&${ca}`))).rejects.toThrow('certificate for another name');
    const stranger = await ownPooler(postgres.env.DATABASE_URL);
    onTestFinished(stranger.remove);
    await expect(open(byName(`sslmode=require&sslrootcert=${stranger.caFile}`))).rejects.toThrow('cannot verify');
  });

  test('every table is closed to a web API, after an upgrade and after a restore, but not to other logins', async () => {
    const { direct, asProvider } = await rent(OWNS_IT);
    await asFirstRelease(direct());
    const everyone = 'anon, authenticated, visitor, colleague';
    await asProvider(
      `GRANT ALL ON ALL TABLES IN SCHEMA public TO ${everyone}; GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO ${everyone};
       ALTER DEFAULT PRIVILEGES FOR ROLE tenant GRANT ALL ON TABLES TO ${everyone};
       ALTER DEFAULT PRIVILEGES FOR ROLE tenant GRANT ALL ON SEQUENCES TO ${everyone}`,
    );
    const fromTheWeb = (role: string, sql: string) => run(direct('', 'authenticator'), `SET ROLE ${role}; ${sql}`);
    expect(await fromTheWeb('anon', 'TABLE "Campaign"')).toHaveLength(3);

    const expectClosed = async () => {
      const exposed = `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace
        AND (relkind = 'r' AND NOT relrowsecurity OR relacl::text ~ 'anon|authenticated')`;
      expect(await asProvider(exposed)).toEqual([]);
      await expect(fromTheWeb('anon', 'TABLE _prisma_migrations')).rejects.toThrow('permission denied');
      expect(await fromTheWeb('visitor', 'TABLE "Campaign"')).toEqual([]);
      const { prisma } = await open(direct('', 'colleague'));
      expect(await prisma.campaign.updateMany({ data: { nudgeAt: null } })).toEqual({ count: 3 });
    };
    const database = await open(direct());
    await expectClosed();
    await restore(database, RELEASED_BACKUP, { overwrite: true });
    await expectClosed();

    await asProvider('GRANT ALL ON ALL TABLES IN SCHEMA public TO anon');
    expect(await fromTheWeb('anon', 'TABLE "Campaign"')).toEqual([]);
    await open(direct());
    await expectClosed();
    await expect(open(direct('options=-crole%3Dvisitor', 'authenticator'))).rejects.toThrow('closed to visitor');
  });

  test('tables that someone has added beside Edda’s are left open', async () => {
    const { direct, asProvider } = await rent(OWNS_IT);
    await rows(await open(direct()), 'CREATE TABLE news AS SELECT 7 AS n; GRANT SELECT ON news TO anon');
    await open(direct());
    expect(await asProvider('SET ROLE anon; TABLE news')).toEqual([{ n: 7 }]);
  });

  test.each([
    ['', '', /tenant may not create tables in the schema public/],
    ['', 'schema=edda', /There is no schema edda/],
    ['CREATE SCHEMA edda', 'schema=edda', /tenant may not create tables in the schema edda/],
  ])('with %j and %j, start and doctor give the same advice, and it works', async (setUp, search, cause) => {
    const { direct, asProvider } = await rent(setUp);
    const settings = { ...(await standIn()).login, DATABASE_URL: direct(search) };
    const [start, doctor] = await Promise.all([edda(['start'], settings).ended, edda(['doctor'], settings).ended]);
    expect([start.code, doctor.code, start.stderr]).toEqual([1, 1, expect.stringMatching(cause)]);
    expect(doctor.stdout).toContain(`FAIL  Database: ${start.stderr}`);
    await asProvider(start.stderr.split('run: ')[1]);
    expect(await (await open(direct(search))).prisma.campaign.count()).toBe(0);
  });

  test('whatever else stands in the way is named', async () => {
    const { direct, pooled, asProvider } = await rent(OWNS_IT);
    await expect(open(pooled().replace('sesame', 'wrong'))).rejects.toThrow('refused the user name or password');
    await expect(open(direct('sslmode=require'))).rejects.toThrow('cannot encrypt');

    await asFirstRelease(direct());
    await expect(open(direct('schema=edda'))).rejects.toThrow('an earlier Edda kept its campaigns in public');
    await expect(open(direct('', 'colleague'))).rejects.toThrow(/colleague may not read and write.*owner, tenant/);
    await asProvider('GRANT ALL ON ALL TABLES IN SCHEMA public TO colleague');
    await expect(open(direct('', 'colleague'))).rejects.toThrow('Start it once with the role tenant');

    await asProvider(`UPDATE _prisma_migrations SET migration_name = '2020_another_program'`);
    await expect(open(direct())).rejects.toThrow(/not Edda’s.*schema=edda/);
    await asProvider('ALTER DATABASE $db SET default_transaction_read_only = on');
    await expect(open(direct())).rejects.toThrow('read-only');
  });
});
