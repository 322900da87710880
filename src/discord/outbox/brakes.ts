import type { Failure } from './failures.js';

const FIRST_REST = 1000;
const LONGEST_REST = 5 * 60_000;
/** A refusal is dealt with and not retried, so a few in a row are no reason to slow down. */
const FREE_REFUSALS = 5;
/** When this many queues fail with no success between, the fault is not theirs. */
const OUTAGE_QUEUES = 5;
const LONGEST_PAUSE = 15_000;
const LONGEST_HALT = 10 * 60_000;

interface Backoff {
  readonly failures: number;
  readonly until: number;
}

const NONE: Backoff = { failures: 0, until: 0 };

/** A rest that would outlast the longest was set by a clock that has since been put back. */
const lasts = (until: number, now: number): boolean => now < until && until - now <= LONGEST_HALT;

function lengthened({ failures }: Backoff, now: number, longest: number, free = 0): Backoff {
  const rest = failures < free ? 0 : Math.min(FIRST_REST * 2 ** (failures - free), longest);
  return { failures: failures + 1, until: now + rest };
}

/** Keeps the outbox from flooding Discord with requests that fail: a failing queue rests, and in an outage all do. */
export class Brakes {
  private readonly queues = new Map<string, Backoff>();
  private readonly unanswered = new Set<string>();
  private outage = NONE;
  private haltedUntil = 0;

  constructor(private readonly now: () => number) {}

  /** How many deliveries may be under way: in an outage, one now and then, to learn whether it is over. */
  allowance(usual: number): number {
    if (lasts(this.outage.until, this.now()) || lasts(this.haltedUntil, this.now())) return 0;
    return this.outage === NONE ? usual : 1;
  }

  isResting(queue: string): boolean {
    return lasts(this.queues.get(queue)?.until ?? 0, this.now());
  }

  resting(): string[] {
    for (const [queue, { until }] of this.queues) if (until + LONGEST_REST < this.now()) this.queues.delete(queue);
    return [...this.queues.keys()].filter((queue) => this.isResting(queue));
  }

  halt(ms: number): void {
    this.haltedUntil = this.now() + ms;
  }

  record(queue: string, failure: Failure | null): void {
    const now = this.now();
    const free = failure?.of === 'moment' ? 0 : FREE_REFUSALS;
    if (failure) this.queues.set(queue, lengthened(this.queues.get(queue) ?? NONE, now, LONGEST_REST, free));
    else this.queues.delete(queue);

    if (failure?.of !== 'moment' || failure.wasAnswered) {
      this.unanswered.clear();
      this.outage = NONE;
    } else if (this.unanswered.add(queue).size >= OUTAGE_QUEUES && !lasts(this.outage.until, now)) {
      this.outage = lengthened(this.outage, now, LONGEST_PAUSE);
    }
  }
}
