import { HANDLERS } from '../commands/index.js';
import { cryptoDice } from './dice/crypto-dice.js';
import { type Bot, startBot } from './discord/bot.js';
import { isListening } from './discord/connection.js';
import type { Logger } from './process/logger.js';
import { keepMemorySmall } from './process/memory.js';
import type { Monitor } from './process/monitor.js';
import type { Settings } from './process/settings.js';
import { type Database, openDatabase } from './store/database/open.js';
import { backlogOf } from './store/outbox.js';

export interface Edda {
  readonly bot: Bot;
  readonly database: Database;
  stop(): Promise<void>;
}

export interface Connection extends Partial<Pick<Settings, 'discordApiUrl' | 'shards' | 'rateLimits' | 'metrics'>> {
  readonly token: string;
  readonly database: Parameters<typeof openDatabase>[0];
}

/** The whole bot: its database, brought up to date, and its connection to Discord. */
export async function startEdda(connection: Connection, log: Logger, now: () => number = Date.now): Promise<Edda> {
  keepMemorySmall();
  const database = await openDatabase(connection.database, log);
  let monitor: Monitor | undefined;
  let listener: Bot | undefined;
  const close = (): Promise<void> => database.close().finally(() => monitor?.stop());
  try {
    if (connection.metrics) {
      const { startMonitor } = await import('./process/monitor.js');
      monitor = await startMonitor(connection.metrics, {
        isListening: () => !!listener && isListening(listener.client),
        loops: () => listener?.loops() ?? { outbox: false, timers: false },
        backlog: () => backlogOf(database.prisma, now()),
        waitingForDatabase: () => database.pool.waitingCount,
      });
    }
    const service = { store: database.prisma, dice: cryptoDice, now };
    const bot = await startBot({ ...connection, service, handlers: HANDLERS, log, meter: monitor?.meter });
    listener = bot;
    return { bot, database, stop: () => bot.stop().finally(close) };
  } catch (error) {
    await close();
    throw error;
  }
}
