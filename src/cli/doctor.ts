import { type APIApplication, REST } from 'discord.js';
import { allowsUserInstall, applicationOf, NO_USER_INSTALL, requireGuildInstall } from '../discord/application.js';
import { inviteLink } from '../discord/register.js';
import { loadSettings, type Settings } from '../process/settings.js';
import { StartupError } from '../process/startup-error.js';
import { snapshotInTransaction } from '../store/backup/snapshot.js';
import { inspect } from '../store/database/inspect.js';
import { readMigrations } from '../store/database/migrations.js';
import type { Postgres } from '../store/database/postgres.js';
import { databaseName, isUnmade, withDatabase } from './database.js';
import { tokenIn } from './token.js';

/** Prints one line: what was found, or what is wrong. */
async function check<T>(
  subject: string,
  find: () => T | Promise<T>,
  say: (found: T) => string,
): Promise<T | undefined> {
  try {
    const found = await find();
    console.log(`ok    ${subject}: ${say(found)}`);
    return found;
  } catch (error) {
    console.log(`FAIL  ${subject}: ${StartupError.from('The check failed', error).message}`);
    process.exitCode = 1;
    return undefined;
  }
}

const restFor = (settings: Settings): REST =>
  new REST(settings.discordApiUrl ? { api: settings.discordApiUrl } : {}).setToken(tokenIn(settings));

function checkPortal(application: APIApplication): void {
  const mends = [
    application.interactions_endpoint_url && 'Empty the Interactions Endpoint URL, under General Information.',
    application.bot_require_code_grant && 'Turn off Requires OAuth2 Code Grant, under Bot.',
  ].filter(Boolean);
  if (mends.length > 0) throw new StartupError(mends.join(' '));
}

/** Damage to a table shows only when its rows are read. */
const readEveryRow = ({ pool, explain }: Postgres): Promise<void> =>
  snapshotInTransaction(pool, async ({ tables, batchesOf }) => {
    for (const table of tables) for await (const _batch of batchesOf(table));
  }).catch((error) => Promise.reject(explain(error)));

async function describeDatabase(settings: Settings): Promise<string> {
  const name = databaseName(settings);
  if (isUnmade(settings)) return `the first start will create ${name}`;
  return withDatabase(settings, async (postgres) => {
    const { length } = (await inspect(postgres, readMigrations())).pending;
    if (!settings.databaseUrl) await readEveryRow(postgres);
    const { schema, keepsSessions } = postgres.pool;
    const parts = [
      name,
      schema !== 'public' && `in the schema ${schema}`,
      !keepsSessions && 'through a pooler',
      length ? `with migrations to apply at the next start: ${length}` : 'with every migration',
    ];
    return parts.filter(Boolean).join(', ');
  });
}

/** Checks all that a start needs, and changes nothing. */
export async function doctor(): Promise<void> {
  const settings = await check('Settings', loadSettings, () => 'all valid');
  if (!settings) return;
  await check('Database', () => describeDatabase(settings), String);
  const application = await check(
    'Token',
    () => applicationOf(restFor(settings)),
    ({ name }) => `Discord knows it as ${name}`,
  );
  if (!application) return;
  await check(
    'Developer portal',
    () => checkPortal(application),
    () => 'nothing to change',
  );
  await check(
    'Installation',
    () => requireGuildInstall(application),
    () => (allowsUserInstall(application) ? 'servers and people can both add Edda' : NO_USER_INSTALL),
  );
  console.log(`\nTo add Edda to a server, open ${inviteLink(application.id)}`);
}
