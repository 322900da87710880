#!/usr/bin/env node
import { once } from 'node:events';
import { startEdda } from './app.js';
import { createLogger } from './process/logger.js';
import { loadSettings } from './process/settings.js';
import { StartupError } from './process/startup-error.js';

async function start(): Promise<void> {
  const settings = loadSettings();
  const token = settings.discordToken;
  if (!token) throw new StartupError('DISCORD_TOKEN is not set. Put your bot’s token in the environment or in .env.');
  const log = createLogger(settings);
  const stopping = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  const edda = await startEdda({ ...settings, token }, log);
  await stopping;
  await edda.stop();
  log.info('Edda has stopped');
}

try {
  const [command = 'start'] = process.argv.slice(2);
  if (command !== 'start') throw new StartupError(`There is no command “${command}”. Use: edda start`);
  await start();
  process.exit(0);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
