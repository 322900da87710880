import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Events, GatewayDispatchEvents, GatewayIntentBits, Options } from 'discord.js';
import type { Settings } from '../process/settings.js';
import { StartupError } from '../process/startup-error.js';
import { channelDeleted } from '../service/delivery/threads.js';
import { allowsUserInstall, applicationOf, NO_USER_INSTALL, requireGuildInstall } from './application.js';
import { watchChannels } from './channels.js';
import { Clock } from './clock.js';
import { heedClockChanges, TOKEN_REFUSED, turnedAway } from './connection.js';
import { Departures } from './departures.js';
import { Dispatcher, type Dispatching } from './dispatcher.js';
import { watchNames } from './names.js';
import { isEditLimit } from './outbox/failures.js';
import { MOST_INVALID_REQUESTS, Outbox } from './outbox/outbox.js';
import { inviteLink, registerCommands } from './register.js';
import { welcome } from './welcome.js';

export interface BotOptions extends Dispatching, Partial<Pick<Settings, 'discordApiUrl' | 'shards'>> {
  readonly token: string;
}

export interface Bot {
  readonly client: Client<true>;
  /** Resolves, to the reason, if Discord turns the bot away for good. */
  readonly lost: Promise<StartupError>;
  /** Whether the outbox and the timers are each getting their work done. */
  loops(): { readonly outbox: boolean; readonly timers: boolean };
  /** Resolves when every input in hand is answered, the timers that are due have fired, and all that is due has been delivered. */
  settle(): Promise<void>;
  /** Takes no more input, finishes the work in hand, and logs out. */
  stop(): Promise<void>;
}

/** What is still undelivered by then stays in the outbox for the next start. */
const STOP_PATIENCE = 5000;

/** For the whole bot, so each process takes its shards' share. */
const REQUESTS_A_SECOND = 50;

function createClient({ discordApiUrl, shards }: BotOptions): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards?.ids ?? 'auto',
    ...(shards && { shardCount: shards.count }),
    // Each interaction has a token of its own, and so a rate-limit bucket that is soon idle.
    rest: {
      ...(discordApiUrl && { api: discordApiUrl }),
      handlerSweepInterval: 10_000,
      rejectOnRateLimit: isEditLimit,
      invalidRequestWarningInterval: MOST_INVALID_REQUESTS,
      globalRequestsPerSecond: Math.ceil(REQUESTS_A_SECOND * (shards ? shards.ids.length / shards.count : 1)),
    },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ThreadMemberManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user?.id },
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user?.id },
    }),
  });
}

async function register({ rest }: Client, { token, handlers, log }: BotOptions): Promise<void> {
  const application = await applicationOf(rest.setToken(token));
  requireGuildInstall(application);
  if (!allowsUserInstall(application)) log.info(NO_USER_INSTALL);
  const changed = await registerCommands(rest, application, handlers).catch((error: unknown) => {
    throw StartupError.from('Cannot register the commands with Discord', error);
  });
  if (changed) log.info('Registered the commands');
}

/** Discord allows 1,000 logins a day, so all that can stop a start comes first, and a restart loop spends none. */
async function logIn(client: Client, options: BotOptions): Promise<Client<true>> {
  try {
    await register(client, options);
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
    return client as Client<true>;
  } catch (error) {
    await client.destroy();
    if (error instanceof StartupError) throw error;
    if ((error as { code?: unknown }).code !== 'TokenInvalid') throw StartupError.from('Cannot reach Discord', error);
    throw new StartupError(TOKEN_REFUSED);
  }
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { service, log } = options;
  const client = createClient(options);
  const outbox = new Outbox(service, client, log, options.meter);
  const lost = turnedAway(client);
  const dispatcher = new Dispatcher(options, client.rest, () => outbox.wake());
  const clock = new Clock(service, client, log, () => outbox.wake());
  const departures = new Departures(service, client, log);
  const inHand = new Set<Promise<void>>();
  const takeOn = (work: Promise<void>): void => {
    const done = work.catch((err: unknown) => log.error({ err }, 'An event failed')).finally(() => inHand.delete(done));
    inHand.add(done);
  };
  heedClockChanges(client.rest);
  watchChannels(client);
  watchNames(client);
  client.on(Events.InteractionCreate, (interaction) => takeOn(dispatcher.dispatch(interaction)));
  // The client's own event is only for threads in its cache, and archived ones are not.
  client.ws.on(GatewayDispatchEvents.ThreadDelete, ({ id, parent_id }) => {
    takeOn(channelDeleted(service, { channelId: id, parentId: parent_id }));
  });
  client.ws.on(GatewayDispatchEvents.ChannelDelete, ({ id }) => {
    takeOn(channelDeleted(service, { channelId: id, parentId: null }));
  });
  client.on(Events.GuildCreate, (guild) => takeOn(welcome(guild)));
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.ShardError, (err) => log.warn({ err }, 'The gateway connection failed'));

  const ready = await logIn(client, options);
  const settle = async (): Promise<void> => {
    while (inHand.size > 0) await Promise.all(inHand);
    await outbox.drain();
    await departures.settle();
    await clock.tick();
    await outbox.drain();
  };
  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all([...inHand, clock.stop(), departures.stop()]);
    const finishing = outbox.drain().then(() => outbox.stop());
    await Promise.race([finishing, sleep(STOP_PATIENCE, undefined, { ref: false })]);
    void outbox.stop();
    await client.destroy();
  };
  outbox.start();
  clock.start();
  departures.start();
  log.info(`Edda is ready. To add it to a server, open ${inviteLink(ready.application.id)}`);
  const loops: Bot['loops'] = () => ({ outbox: !outbox.progress.isStuck, timers: !clock.progress.isStuck });
  return { client: ready, lost, loops, settle, stop };
}
