import { Events, GatewayCloseCodes } from 'discord.js';
import { startEdda } from '../app.js';
import { type Bot, TOKEN_REFUSED } from '../discord/bot.js';
import { createLogger } from '../process/logger.js';
import type { Settings } from '../process/settings.js';
import { StartupError } from '../process/startup-error.js';
import { stopSignal } from '../process/stop-signal.js';
import { tokenIn } from './token.js';

/** discord.js reconnects by itself, and reports only the closes that it cannot come back from. */
function turnedAway({ client }: Bot): Promise<never> {
  return new Promise((_, reject) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const closed = `Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code}).`;
      reject(new StartupError(code === GatewayCloseCodes.AuthenticationFailed ? TOKEN_REFUSED : closed));
    });
  });
}

export async function start(settings: Settings): Promise<void> {
  const token = tokenIn(settings);
  const log = createLogger(settings);
  // Node would print the error whole, with any secret in it.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Edda crashed');
    process.exit(1);
  });
  const stopping = stopSignal();
  const edda = await startEdda({ ...settings, token }, log);
  await Promise.race([stopping, turnedAway(edda.bot)]).finally(() => edda.stop());
  log.info('Edda has stopped');
}
