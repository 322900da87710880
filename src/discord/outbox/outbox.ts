import type { Client } from 'discord.js';
import type { Logger } from '../../process/logger.js';
import type { Service } from '../../service/core/request.js';
import { claimDeliveries, type Delivery, keepDeliveries, LEASE } from '../../service/delivery/deliveries.js';
import { Courier } from './deliver.js';
import { Webhooks } from './webhooks.js';

/** How often it looks for edits, retries and other processes' leavings. */
const POLL = 500;
/** Inputs that come close together share one look at the outbox. */
const GATHER = 20;
const MOST_AT_ONCE = 25;

/** Delivers whatever is due, from any process: the rows are the queue, and a lease keeps two from taking the same. */
export class Outbox {
  private readonly inFlight = new Map<Delivery, Promise<void>>();
  private readonly webhooks: Webhooks;
  private timers: NodeJS.Timeout[] = [];
  private waking: NodeJS.Timeout | undefined;
  private claiming: Promise<number> | undefined;

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly log: Logger,
  ) {
    this.webhooks = new Webhooks(client);
  }

  start(): void {
    this.timers = [setInterval(() => this.wake(), POLL), setInterval(() => this.keepLeases(), LEASE / 3)];
    this.wake();
  }

  wake(): void {
    if (this.timers.length === 0) return;
    this.waking ??= setTimeout(() => {
      this.waking = undefined;
      if (this.claiming) this.wake();
      else void this.claim(false);
    }, GATHER);
  }

  /** Delivers all that can be delivered now, without waiting for edits to be merged. */
  async drain(): Promise<void> {
    for (let busy = true; busy; ) {
      while (this.claiming) await this.claiming;
      busy = this.inFlight.size > 0;
      busy = (await this.claim(true)) > 0 || busy;
      await Promise.all(this.inFlight.values());
    }
  }

  async stop(): Promise<void> {
    for (const timer of this.timers.splice(0)) clearInterval(timer);
    clearTimeout(this.waking);
    await this.claiming;
    await Promise.all(this.inFlight.values());
  }

  private claim(hurry: boolean): Promise<number> {
    this.claiming = this.takeDue(hurry)
      .catch((error: unknown) => {
        this.log.warn({ err: error }, 'The outbox could not be read');
        return 0;
      })
      .finally(() => {
        this.claiming = undefined;
      });
    return this.claiming;
  }

  private async takeDue(hurry: boolean): Promise<number> {
    const room = MOST_AT_ONCE - this.inFlight.size;
    if (room <= 0 || !this.client.application) return 0;
    const deliveries = await claimDeliveries(this.service, room, hurry);
    for (const delivery of deliveries) this.inFlight.set(delivery, this.deliver(delivery));
    return deliveries.length;
  }

  private async deliver(delivery: Delivery): Promise<void> {
    try {
      await new Courier(this.service, this.client as Client<true>, delivery, this.log, this.webhooks).deliver();
    } catch (error) {
      this.log.warn({ err: error }, 'A delivery could not be recorded, and will be tried again');
    }
    this.inFlight.delete(delivery);
    this.wake();
  }

  private keepLeases(): void {
    if (this.inFlight.size === 0) return;
    keepDeliveries(this.service, [...this.inFlight.keys()]).catch((error: unknown) => {
      this.log.warn({ err: error }, 'The outbox could not keep its leases');
    });
  }
}
