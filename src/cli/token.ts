import type { Settings } from '../process/settings.js';
import { StartupError } from '../process/startup-error.js';

export const PORTAL = 'https://discord.com/developers/applications';

export function tokenIn({ discordToken }: Settings): string {
  if (discordToken) return discordToken;
  throw new StartupError(
    `DISCORD_TOKEN is not set. Copy it from your application’s Bot page at ${PORTAL} into .env or the environment.`,
  );
}
