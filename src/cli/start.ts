import { startEdda } from '../app.js';
import { createLogger } from '../process/logger.js';
import type { Settings } from '../process/settings.js';
import { stopSignal } from '../process/stop-signal.js';
import { tokenIn } from './token.js';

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
  const reason = await Promise.race([stopping, edda.bot.lost]);
  await edda.stop();
  if (reason) throw reason;
  log.info('Edda has stopped');
}
