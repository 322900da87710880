import type { Logger } from '../process/logger.js';
import type { Service } from '../service/core/request.js';
import { fireTimers } from '../service/pace/timers.js';
import { Progress } from './progress.js';

const POLL = 5000;

/** Fires deadlines, reminders and nudges. The timers are rows, so any number of processes may run one of these. */
export class Clock {
  readonly progress = new Progress();
  private timer: NodeJS.Timeout | undefined;
  private ticking: Promise<void> | undefined;
  /** Since when the timers have been watched without a break. */
  private upSince: number | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly service: Service,
    private readonly log: Logger,
    private readonly onFired: () => void,
  ) {}

  start(): void {
    this.upSince = this.service.now();
    this.timer = setInterval(() => this.ticking ?? this.tick(), POLL);
  }

  /** Fires all that is due now. Never rejects. */
  async tick(): Promise<void> {
    while (this.ticking) await this.ticking;
    this.ticking = this.progress
      .of(() => this.fire())
      .catch((error: unknown) => {
        this.upSince = undefined;
        this.log.warn({ err: error }, 'The timers could not be read');
      })
      .finally(() => {
        this.ticking = undefined;
      });
    await this.ticking;
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    await this.ticking;
  }

  private async fire(): Promise<void> {
    this.upSince ??= this.service.now();
    for await (const { timer, error } of fireTimers(this.service, this.upSince)) {
      this.progress.step();
      if (error) this.log.error({ err: error, timer }, 'A timer failed, and will be tried again');
      else this.onFired();
      if (this.stopping.signal.aborted) return;
    }
  }
}
