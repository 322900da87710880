import type { Whereabouts } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import { Refusal } from '../../text/refusal.js';
import { Queues } from './queues.js';
import type { Request, Service } from './request.js';

/** With this many changes ahead, an answer will not be ready in time for a direct reply. */
const LONG_QUEUE = 50;
/** After this, whoever asked has stopped watching, and may have asked again. */
export const LONGEST_QUEUEING = 120_000;

// Changes to one campaign would only queue for its lock, each holding one of the pool's ten connections.
const channels = new Queues(1);
const servers = new Queues(3);
const unasked = new Queues(1);

/** Runs a person's transaction after the earlier ones of their channel. */
export function transactInTurn<T>(
  { store, now, caller, asker }: Request,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  const joinedAt = now();
  if (channels.lengthOf(caller.channelId) >= LONG_QUEUE) asker?.expectDelay();
  return channels.run(caller.channelId, () =>
    servers.run(caller.guildId ?? caller.channelId, async () => {
      if (now() - joinedAt > LONGEST_QUEUEING || asker?.hasGone) throw tooLate();
      return store.$transaction(work);
    }),
  );
}

export function transactUnasked<T>(
  { store }: Service,
  where: Whereabouts,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  return unasked.run('campaignId' in where ? String(where.campaignId) : where.channelId, () =>
    store.$transaction(work),
  );
}

export const tooLate = (): Refusal =>
  new Refusal('Edda could not get to that in time, and nothing was changed. Try again in a moment.');
