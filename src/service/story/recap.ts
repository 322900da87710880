import type { Act, Passage } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import type { Button, Card } from '../../text/post.js';
import { strong, type Text, text } from '../../text/text.js';
import { look, lookIfPlayed, privately, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { sizeOf } from './digest.js';
import { recapEverywhere } from './everywhere.js';
import { lastSeen } from './last-seen.js';
import { isForGm } from './passages.js';
import { type Page, pageOf } from './recap-page.js';
import { fieldsOf, standingOf } from './standing.js';
import { undeliveredBefore } from './undelivered.js';

/** Shares of a message's 6,000 characters. */
const ROOM = { all: 6000, story: 4000, undelivered: 1000 };

const LATEST: Button = { label: 'Latest', route: ['recap'] };

/** Every page has the same three places for turning it, so that a second tap never lands on a spend. */
const earlierButton = ({ after }: Pick<Page, 'after'>): Button => ({
  label: after > 0 ? 'Earlier' : 'The start',
  route: ['recap-earlier', after + 1],
  disabled: after <= 0,
});

/** One input may set off others' held actions, so only the reader's own part of it is left out. */
function isOwnDoing({ state, caller, isGm }: Visit, act: Act | undefined, passage: Passage): boolean {
  if (!act?.messageIds.includes(passage.id) || isForGm(passage)) return false;
  if (!passage.result) return passage.id === act.messageIds[0];
  const { actorId } = passage.result;
  const ownerId = state.characters.get(actorId ?? 0)?.ownerId;
  return ownerId ? ownerId === caller.userId : actorId === null || isGm;
}

interface News {
  readonly heading: Text;
  /** The reader's input that it follows. */
  readonly since: Act | undefined;
  /** The newest of it. */
  readonly page: Page;
}

const hasMore = ({ since, page }: News): boolean => page.after > (since?.id ?? 0);

const isQuiet = (news: News): boolean => news.page.cards.length === 0 && !hasMore(news);

/** What followed the reader's last input. If they are just back, or nothing did, what followed their previous visit. */
async function newsFor(queries: Queries, visit: Visit, room: number): Promise<News> {
  const newsSince = async (since: Act | undefined, opening: string): Promise<News> => {
    const reach = { after: since?.id ?? 0, before: visit.state.campaign.nextId, newestFirst: true };
    const page = await pageOf(queries, visit, reach, room, (one) => !isOwnDoing(visit, since, one));
    return { since, page, heading: since ? text`${opening}, ${{ time: since.at }}:` : ['The story so far:'] };
  };
  const { last, gap } = await lastSeen(queries, visit);
  const latest = await newsSince(last, 'Since you last acted');
  if (gap && (gap.isJustBack || isQuiet(latest))) {
    const missed = await newsSince(gap.leftAfter, 'Since your previous visit');
    const heading = text`${gap.isJustBack ? '' : 'Nothing is new since your last input. '}${missed.heading}`;
    if (!isQuiet(missed)) return { ...missed, heading };
  }
  const nothing = last
    ? text`You last acted ${{ time: last.at }}. Nothing has happened since.`
    : ['Nothing has happened yet.'];
  return isQuiet(latest) ? { ...latest, heading: nothing } : latest;
}

export async function recap(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  if (!visit) return recapEverywhere(request, 1);
  const { store } = request;
  const { name, nextId } = visit.state.campaign;
  const unsaid = await undeliveredBefore(store, visit, nextId, ROOM.undelivered);
  const standing = await standingOf(store, visit, visit.fight);
  const fields = fieldsOf(standing);
  const now: Card[] =
    fields.length > 0 ? [{ lines: [], fields, tone: standing.waiting.length ? 'great' : 'plain' }] : [];
  const below = [...unsaid.cards, ...now];
  const news = await newsFor(store, visit, Math.min(ROOM.story, ROOM.all - sizeOf(below)));
  const { heading, since, page } = news;
  const more = hasMore(news)
    ? text`\nThis is only the end of it. ${strong('First unread')} goes to where it starts.`
    : [];
  const controls: Button[] = [
    // With all that is new on this page, it leads to the reader's own input and what came before.
    earlierButton(hasMore(news) || !since ? page : { after: Math.max(since.id, ...since.messageIds) }),
    { label: 'First unread', route: ['recap-later', since?.id ?? 0], disabled: !hasMore(news) },
    { ...LATEST, label: 'Refresh' },
    ...unsaid.controls,
    ...standing.buttons,
  ];
  const content = text`${strong(name)}\n${heading}${more}`;
  return privately(visit, { content, cards: [...page.cards, ...below], controls }, { replace: true });
}

/** The page that ends before an id, or starts after one. */
export async function recapPage(request: Request, from: { before: number } | { after: number }): Promise<Answer> {
  const visit = await look(request);
  const { name, nextId } = visit.state.campaign;
  const reach = { after: 0, before: nextId, ...from, newestFirst: 'before' in from };
  const page = await pageOf(request.store, visit, reach, ROOM.story);
  // What follows may be hidden from the reader, and a button that led on would give it away.
  const rest = await pageOf(request.store, visit, { after: page.before - 1, before: nextId, newestFirst: false }, 0);
  const isLast = rest.cards.length === 0 && rest.before >= nextId;
  const when = page.at === undefined ? ['Nothing here.'] : text`From ${{ time: page.at }}:`;
  const content = text`${strong(name)}\n${page.after > 0 ? '' : 'The record starts here. '}${when}`;
  const later = {
    label: isLast ? 'The end' : 'Later',
    route: ['recap-later', page.before - 1],
    disabled: isLast,
  } as const;
  const controls = [earlierButton(page), later, LATEST];
  return privately(visit, { content, cards: page.cards, controls }, { replace: true });
}

export async function recapUndelivered(request: Request, before: number): Promise<Answer> {
  const visit = await look(request);
  const { cards, controls } = await undeliveredBefore(request.store, visit, before, ROOM.story);
  const content = cards.length === 0 ? ['Nothing else went undelivered.'] : [];
  return privately(visit, { content, cards, controls: [LATEST, ...controls] }, { replace: true });
}
