import { type Passage, passagesIn } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import type { Card } from '../../text/post.js';
import type { Visit } from '../core/look.js';
import { cardsOf, type Digest, digestOf, sizeOf } from './digest.js';
import { mayRead, wentUnsaid } from './passages.js';

export const MOST_EVENTS = 12;

/** A message holds ten cards. One is for how things stand, and one for what went undelivered. */
const MOST_CARDS = 8;
const BATCH = 40;
/** Bounds a batch's cost whatever plan the database picks. */
const IDS_AT_ONCE = 300;
/** A page reads no more than this many batches, however much of them is hidden from its reader. */
const MOST_BATCHES = 10;

/** The messages between two ids, both left out, and the end from which the page is filled. */
export interface Reach {
  readonly after: number;
  readonly before: number;
  readonly newestFirst: boolean;
}

export interface Page {
  /** Oldest first, as a chat reads. */
  readonly cards: readonly Card[];
  /** When its first message was sent. */
  readonly at: number | undefined;
  /** The page covers all that lies between these ids. */
  readonly after: number;
  readonly before: number;
}

/** An undo leaves a post’s words. What Discord did not take has a card of its own. */
const isTold = (visit: Visit, passage: Passage): boolean =>
  mayRead(visit, passage) && (!passage.undone || passage.kind === 'say') && !(visit.isGm && wentUnsaid(passage));

/** As much of the story as fits in `room` characters, and always one message whole. */
export async function pageOf(
  queries: Queries,
  visit: Visit,
  reach: Reach,
  room: number,
  isWanted: (passage: Passage) => boolean = () => true,
): Promise<Page> {
  const { id, guildId } = visit.state.campaign;
  const { newestFirst } = reach;
  const step = newestFirst ? -1 : 1;
  const digests: Digest[] = [];
  /** The first id that the page does not cover. */
  let next = (newestFirst ? reach.before : reach.after) + step;
  const page = (): Page => ({
    cards: cardsOf(newestFirst ? digests.toReversed() : digests),
    at: digests.at(newestFirst ? -1 : 0)?.at,
    after: newestFirst ? next : reach.after,
    before: newestFirst ? reach.before : next,
  });
  for (let batches = 0; batches < MOST_BATCHES && next > reach.after && next < reach.before; batches++) {
    const after = newestFirst ? Math.max(reach.after, next - IDS_AT_ONCE) : next - 1;
    const before = newestFirst ? next + 1 : Math.min(reach.before, next + IDS_AT_ONCE);
    const batch = await passagesIn(queries, id, { after, before, most: BATCH, newestFirst });
    for (const passage of batch) {
      const digest = isTold(visit, passage) && isWanted(passage) ? digestOf(guildId, passage) : null;
      const cards = digest ? cardsOf([...digests, digest]) : [];
      const isFull = digests.length === MOST_EVENTS || cards.length > MOST_CARDS || sizeOf(cards) > room;
      if (digest && isFull && digests.length > 0) return page();
      if (digest) digests.push(digest);
      next = passage.id + step;
    }
    if (batch.length < BATCH) next = newestFirst ? after : before;
  }
  return page();
}
