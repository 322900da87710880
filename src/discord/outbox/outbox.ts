import { type Client, RESTEvents } from 'discord.js';
import type { Logger } from '../../process/logger.js';
import type { Meter } from '../../process/meter.js';
import type { Service } from '../../service/core/request.js';
import {
  claimDeliveries,
  type Delivery,
  keepDeliveries,
  LEASE,
  releaseDeliveries,
} from '../../service/delivery/deliveries.js';
import { Progress } from '../progress.js';
import { Brakes } from './brakes.js';
import { Courier } from './deliver.js';
import { type Failure, failureOf } from './failures.js';
import { Webhooks } from './webhooks.js';

/** How often it looks for edits, retries and other processes' leavings. */
const POLL = 500;
/** Inputs that come close together share one look at the outbox. */
const GATHER = 20;
/** How many queues are served at once. Each takes one place, however much it holds and however slow its channel. */
const MOST_AT_ONCE = 25;
/** Discord bans an address that gets 10,000 answers of 401, 403 or 429 in ten minutes. */
export const MOST_INVALID_REQUESTS = 2000;

interface Round {
  /** What is claimed and not yet done. */
  readonly left: Delivery[];
  readonly done: Promise<void>;
}

/** Delivers whatever is due, from any process: the rows are the queue, and a lease keeps two from taking the same. */
export class Outbox {
  readonly progress = new Progress();
  private readonly inFlight = new Map<string, Round>();
  private readonly brakes: Brakes;
  private readonly webhooks: Webhooks;
  private timers: NodeJS.Timeout[] = [];
  private waking: NodeJS.Timeout | undefined;
  private claiming: Promise<number> | undefined;
  private isStopped = false;

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly log: Logger,
    private readonly meter?: Meter,
  ) {
    this.webhooks = new Webhooks(client);
    this.brakes = new Brakes(service.now);
    client.rest.on(RESTEvents.InvalidRequestWarning, ({ count, remainingTime }) => {
      log.error({ count }, 'Discord has refused so many requests that the outbox is pausing');
      this.brakes.halt(remainingTime);
    });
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
      await this.rounds();
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    for (const timer of this.timers.splice(0)) clearInterval(timer);
    clearTimeout(this.waking);
    await this.claiming;
    await this.rounds();
  }

  private rounds(): Promise<unknown> {
    return Promise.all([...this.inFlight.values()].map(({ done }) => done));
  }

  private claim(hurry: boolean): Promise<number> {
    const { hasFailed } = this.progress;
    this.claiming = this.progress
      .of(() => this.takeDue(hurry))
      .catch((error: unknown) => {
        if (!hasFailed) this.log.warn({ err: error }, 'The outbox could not be read');
        return 0;
      })
      .finally(() => {
        this.claiming = undefined;
      });
    return this.claiming;
  }

  private async takeDue(hurry: boolean): Promise<number> {
    const room = this.brakes.allowance(MOST_AT_ONCE) - this.inFlight.size;
    if (room <= 0 || this.isStopped || !this.client.application) return 0;
    const except = [...this.inFlight.keys(), ...this.brakes.resting()];
    const deliveries = await claimDeliveries(this.service, room, hurry, except);
    for (const queue of new Set(deliveries.map((delivery) => delivery.queue))) {
      const left = deliveries.filter((delivery) => delivery.queue === queue);
      this.inFlight.set(queue, { left, done: this.workThrough(queue, left) });
    }
    if (deliveries.length === room) this.wake();
    return deliveries.length;
  }

  private async workThrough(queue: string, left: Delivery[]): Promise<void> {
    for (let next = left[0]; next; next = left[0]) {
      const failure = await this.deliver(next);
      left.shift();
      this.brakes.record(queue, failure);
      this.meter?.delivery(failure ? (failure.of === 'moment' ? 'postponed' : 'refused') : 'delivered');
      if (this.isStopped || this.brakes.isResting(queue)) break;
    }
    // Failing that, their leases run out.
    if (left.length > 0) await releaseDeliveries(this.service, left.splice(0)).catch(() => {});
    this.inFlight.delete(queue);
    this.wake();
  }

  private async deliver(delivery: Delivery): Promise<Failure | null> {
    try {
      return await new Courier(this.service, this.client as Client<true>, delivery, this.log, this.webhooks).deliver();
    } catch (error) {
      this.log.warn({ err: error }, 'A delivery could not be recorded, and will be tried again');
      return failureOf(error);
    }
  }

  private keepLeases(): void {
    const held = [...this.inFlight.values()].flatMap(({ left }) => left);
    if (held.length === 0) return;
    keepDeliveries(this.service, held).catch((error: unknown) => {
      this.log.warn({ err: error }, 'The outbox could not keep its leases');
    });
  }
}
