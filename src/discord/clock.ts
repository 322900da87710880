import { randomUUID } from 'node:crypto';
import type { Client } from 'discord.js';
import type { Logger } from '../process/logger.js';
import type { Service } from '../service/core/request.js';
import { fireTimers } from '../service/pace/timers.js';
import { recordUptime, UPTIME_BEAT, type Uptime } from '../service/pace/warning.js';
import { watchReach } from './connection.js';
import { Progress } from './progress.js';

const POLL = 5000;

/**
 * Fires deadlines, reminders and nudges, and keeps the record of when this process could be reached. The timers are
 * rows, so any number of processes may run one of these.
 */
export class Clock {
  readonly progress = new Progress();
  private timer: NodeJS.Timeout | undefined;
  private ticking: Promise<void> | undefined;
  /** As it was last saved. None during a break. */
  private uptime: Uptime | undefined;
  private readonly isReachable: () => boolean;
  private readonly stopping = new AbortController();

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly log: Logger,
    private readonly onFired: () => void,
  ) {
    this.isReachable = watchReach(client);
  }

  start(): void {
    this.uptime = this.newUptime();
    this.timer = setInterval(() => this.ticking ?? this.tick(), POLL);
  }

  /** Fires all that is due now. Never rejects. */
  async tick(): Promise<void> {
    while (this.ticking) await this.ticking;
    this.ticking = this.progress
      .of(() => this.fire())
      .catch((error: unknown) => {
        this.uptime = undefined;
        this.log.warn({ err: error }, 'The timers could not be read');
      })
      .finally(() => {
        this.ticking = undefined;
      });
    await this.ticking;
  }

  async stop(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    clearInterval(this.timer);
    this.stopping.abort();
    await this.ticking;
    // Failing this, less than a minute counts as an outage.
    if (this.uptime && this.isReachable()) await this.noteUptime(0).catch(() => {});
  }

  private newUptime(): Uptime {
    const now = this.service.now();
    const { ws, options } = this.client;
    return {
      id: randomUUID(),
      shardCount: options.shardCount ?? 1,
      shardIds: [...ws.shards.keys()],
      since: now,
      until: now,
    };
  }

  /** It saves more often at first, so that even a process that soon dies has most of its time counted. */
  private async noteUptime(beat: number): Promise<Uptime> {
    const now = this.service.now();
    if (!this.uptime || now < this.uptime.until) this.uptime = this.newUptime();
    const { since, until } = this.uptime;
    if (now - until > Math.min(beat, until - since)) {
      this.uptime = { ...this.uptime, until: now };
      await recordUptime(this.service, this.uptime);
    }
    return this.uptime;
  }

  private async fire(): Promise<void> {
    if (!this.isReachable()) {
      this.uptime = undefined;
      return;
    }
    for await (const { timer, error } of fireTimers(this.service, await this.noteUptime(UPTIME_BEAT))) {
      this.progress.step();
      if (error) this.log.error({ err: error, timer }, 'A timer failed, and will be tried again');
      else this.onFired();
      if (this.stopping.signal.aborted) return;
    }
  }
}
