import pLimit, { type LimitFunction } from 'p-limit';

/** A queue for each key, which is forgotten when it is empty. */
export class Queues {
  private readonly open = new Map<string, { readonly limit: LimitFunction; length: number }>();

  constructor(private readonly atOnce: number) {}

  lengthOf(key: string): number {
    return this.open.get(key)?.length ?? 0;
  }

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const queue = this.open.get(key) ?? { limit: pLimit(this.atOnce), length: 0 };
    this.open.set(key, queue);
    queue.length++;
    return queue.limit(work).finally(() => {
      if (--queue.length === 0) this.open.delete(key);
    });
  }
}
