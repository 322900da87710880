import { type APIApplication, ApplicationIntegrationType, DiscordAPIError, REST, Routes } from 'discord.js';
import { TOKEN_REFUSED } from '../discord/connection.js';
import { inviteLink } from '../discord/register.js';
import { loadSettings, type Settings } from '../process/settings.js';
import { StartupError } from '../process/startup-error.js';
import { inspect } from '../store/database/inspect.js';
import { readMigrations } from '../store/database/migrations.js';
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

async function applicationOf(settings: Settings): Promise<APIApplication> {
  const rest = new REST(settings.discordApiUrl ? { api: settings.discordApiUrl } : {}).setToken(tokenIn(settings));
  return (await rest.get(Routes.currentApplication()).catch((error) => {
    const refused = error instanceof DiscordAPIError && error.status === 401;
    throw refused ? new StartupError(TOKEN_REFUSED) : StartupError.from('Cannot reach Discord', error);
  })) as APIApplication;
}

function checkPortal(application: APIApplication): void {
  const contexts = application.integration_types_config;
  const mends = [
    application.interactions_endpoint_url && 'Empty the Interactions Endpoint URL, under General Information.',
    application.bot_require_code_grant && 'Turn off Requires OAuth2 Code Grant, under Bot.',
    contexts &&
      !(ApplicationIntegrationType.GuildInstall in contexts && ApplicationIntegrationType.UserInstall in contexts) &&
      'Tick both User Install and Guild Install, under Installation.',
  ].filter(Boolean);
  if (mends.length > 0) throw new StartupError(mends.join(' '));
}

async function checkDatabase(settings: Settings): Promise<void> {
  const name = databaseName(settings);
  if (isUnmade(settings)) {
    console.log(`ok    Database: the first start will create ${name}`);
    return;
  }
  await check(
    'Database',
    () => withDatabase(settings, async (pool) => ({ pool, ...(await inspect(pool, readMigrations())) })),
    ({ pool, pending: { length } }) =>
      [
        name,
        pool.schema !== 'public' && `in the schema ${pool.schema}`,
        !pool.keepsSessions && 'through a pooler',
        length ? `with migrations to apply at the next start: ${length}` : 'with every migration',
      ]
        .filter(Boolean)
        .join(', '),
  );
}

/** Checks all that a start needs, and changes nothing. */
export async function doctor(): Promise<void> {
  const settings = await check('Settings', loadSettings, () => 'all valid');
  if (!settings) return;
  await checkDatabase(settings);
  const application = await check(
    'Token',
    () => applicationOf(settings),
    ({ name }) => `Discord knows it as ${name}`,
  );
  if (!application) return;
  await check(
    'Developer portal',
    () => checkPortal(application),
    () => 'nothing to change',
  );
  console.log(`\nTo add Edda to a server, open ${inviteLink(application.id)}`);
}
