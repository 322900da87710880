import { HANDLERS } from '../commands/index.js';
import { cryptoDice } from './dice/crypto-dice.js';
import { type Bot, startBot } from './discord/bot.js';
import type { Logger } from './process/logger.js';
import type { Settings } from './process/settings.js';
import { type Database, openDatabase } from './store/database/open.js';

export interface Edda {
  readonly bot: Bot;
  readonly database: Database;
  stop(): Promise<void>;
}

export interface Connection extends Partial<Pick<Settings, 'discordApiUrl' | 'shards'>> {
  readonly token: string;
  readonly database: Parameters<typeof openDatabase>[0];
}

/** The whole bot: its database, brought up to date, and its connection to Discord. */
export async function startEdda(connection: Connection, log: Logger, now: () => number = Date.now): Promise<Edda> {
  const database = await openDatabase(connection.database, log);
  try {
    const service = { store: database.prisma, dice: cryptoDice, now };
    const bot = await startBot({ ...connection, service, handlers: HANDLERS, log });
    return { bot, database, stop: () => bot.stop().finally(() => database.close()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
