import { type Passage, parkedPassages } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import type { Button, Card } from '../../text/post.js';
import type { Text } from '../../text/text.js';
import type { Visit } from '../core/look.js';
import { digestOf, excerptOf, sizeOf } from './digest.js';
import { mayRead } from './passages.js';

export const UNDELIVERED_DAYS = 14;

const MOST_READ = 400;
const DAY = 24 * 60 * 60 * 1000;

const isOwnPost = ({ caller }: Visit, { kind, userId }: Passage): boolean => kind === 'say' && userId === caller.userId;

/** For a GM, all that Discord did not take; for a player, their own posts. The newest before `start` that fit in `room`. */
export async function undeliveredBefore(
  queries: Queries,
  visit: Visit,
  start: number,
  room: number,
): Promise<{ cards: Card[]; controls: Button[] }> {
  const { id, guildId } = visit.state.campaign;
  const since = visit.now - UNDELIVERED_DAYS * DAY;
  const parked = await parkedPassages(queries, id, { before: start, since, most: MOST_READ });
  const wanted = parked.filter((one) => (visit.isGm ? mayRead(visit, one) && !one.undone : isOwnPost(visit, one)));
  const lines: Text[] = [];
  const controls: Button[] = [];
  let own: Passage | undefined;
  for (const passage of wanted) {
    const digest = digestOf(guildId, passage);
    if (!digest) continue;
    if (lines.length > 0 && sizeOf([...lines, excerptOf(digest)].flat()) > room) {
      controls.push({ label: 'More undelivered', route: ['recap-unsaid', passage.id + 1] });
      break;
    }
    lines.unshift(excerptOf(digest));
    own ??= isOwnPost(visit, passage) ? passage : undefined;
  }
  if (own) controls.push({ label: 'Get my post back', route: ['say-back', own.id] });
  const footer = '/campaign check names any missing permission.';
  return {
    cards: lines.length > 0 ? [{ title: 'Could not be delivered', tone: 'dire', lines, footer }] : [],
    controls,
  };
}
