import {
  type Client,
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents as Gateway,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  Routes,
} from 'discord.js';
import type { Logger } from '../process/logger.js';
import type { Service } from '../service/core/request.js';
import { DAYS_KEPT, purgeNext, serversJoined, serversLeft, shardReturned } from '../service/data/departures.js';
import { failedWith } from './outbox/failures.js';

const POLL = 10 * 60 * 1000;

/** Notes which servers have removed Edda, and deletes their campaigns when their time is up. */
export class Departures {
  /** Events are recorded in the order in which they came. */
  private noting: Promise<void> = Promise.resolve();
  private purging: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  /** The servers that a shard's first event listed, each of which Discord goes on to send in full. */
  private readonly listed = new Set<string>();

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly log: Logger,
  ) {
    client.ws.on(Gateway.Ready, ({ guilds, shard }: GatewayReadyDispatchData) => {
      const present = guilds.map(({ id }) => id);
      for (const id of present) this.listed.add(id);
      if (shard) this.note(async () => this.report(await shardReturned(service, shard, present)));
    });
    client.ws.on(Gateway.GuildCreate, ({ id }: { id: string }) => {
      if (!this.listed.delete(id)) this.note(() => serversJoined(service, [id]));
    });
    client.ws.on(Gateway.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
      this.listed.delete(id);
      if (!unavailable) this.note(async () => this.report(await serversLeft(service, [id])));
    });
  }

  start(): void {
    this.timer = setInterval(() => this.settle(), POLL);
    void this.settle();
  }

  /** Records the events in hand, and carries out what is due. */
  settle(): Promise<void> {
    this.purging = this.purging
      .then(async () => {
        await this.noting;
        while (this.timer && (await purgeNext(this.service, (id) => this.isStillIn(id))));
      })
      .catch((err: unknown) => this.log.warn({ err }, 'A server’s data could not be deleted, and will be tried again'));
    return this.purging;
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await Promise.all([this.noting, this.purging]);
  }

  /** What is missed here is made good when the shard next connects, or before anything is deleted. */
  private note(work: () => Promise<unknown>): void {
    this.noting = this.noting.then(work).then(
      () => {},
      (err: unknown) => this.log.warn({ err }, 'A server’s coming or going could not be recorded'),
    );
  }

  private report(servers: number): void {
    if (servers > 0)
      this.log.info({ servers }, `Edda was removed from a server. Its campaigns go in ${DAYS_KEPT} days`);
  }

  private async isStillIn(guildId: string): Promise<boolean> {
    try {
      await this.client.rest.get(Routes.guildMember(guildId, this.client.user?.id));
      return true;
    } catch (error) {
      if ([Code.UnknownGuild, Code.UnknownMember, Code.MissingAccess].some((code) => failedWith(error, code)))
        return false;
      throw error;
    }
  }
}
