import { type APIApplication, ApplicationIntegrationType, DiscordAPIError, type REST, Routes } from 'discord.js';
import { StartupError } from '../process/startup-error.js';
import { TOKEN_REFUSED } from './connection.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** The application as the developer portal has it. Asking spends none of the day's logins. */
export async function applicationOf(rest: REST): Promise<APIApplication> {
  return (await rest.get(Routes.currentApplication()).catch((error: unknown) => {
    const refused = error instanceof DiscordAPIError && error.status === 401;
    throw refused ? new StartupError(TOKEN_REFUSED) : StartupError.from('Cannot reach Discord', error);
  })) as APIApplication;
}

export const NO_USER_INSTALL =
  'Edda works only in servers that add it, and in its own direct messages. To let people roll dice anywhere, tick User Install under Installation in the developer portal, and restart.';

export const allowsUserInstall = ({ integration_types_config: allowed }: APIApplication): boolean =>
  allowed?.[UserInstall] !== undefined;

/** Throws if no server could add Edda. */
export function requireGuildInstall({ integration_types_config: allowed }: APIApplication): void {
  if (allowed && !(GuildInstall in allowed))
    throw new StartupError('Tick Guild Install, under Installation in the developer portal.');
}
