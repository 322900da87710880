import { type Act, lastAct, type Passage, parkedPassages, passagesIn } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import type { Button, Card } from '../../text/post.js';
import { type Text, text } from '../../text/text.js';
import { look, lookIfPlayed, privately, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { digestOf, sizeOf } from './digest.js';
import { recapEverywhere } from './everywhere.js';
import { isForGm, mayRead, readerOf, wentUnsaid } from './passages.js';
import { fieldsOf, standingOf } from './standing.js';

export const UNDELIVERED_DAYS = 14;
export const MOST_EVENTS = 12;

/** Shares of a message's 6,000 characters. The rest is for how things stand. */
const ROOM = { events: 3000, undelivered: 1000 };
const BATCH = 40;
/** Bounds a batch's cost whatever plan the database picks. */
const IDS_AT_ONCE = 300;
/** A page reads no more than this many batches, however much of them is hidden from its reader. */
const MOST_BATCHES = 10;
const DAY = 24 * 60 * 60 * 1000;

interface Page {
  /** Newest first. */
  readonly passages: readonly Passage[];
  /** Oldest first, as a chat reads. */
  readonly lines: readonly Text[];
  /** Where the page before it ends, if there is one. */
  readonly before: number | null;
}

interface Batch {
  readonly passages: readonly Passage[];
  /** Where to go on from, if this batch is not full. Null at the start of the record. */
  readonly rest: number | null;
}

/** The newest passages before `start` that fit in `room`. */
async function pageOf(
  { state }: Visit,
  start: number,
  room: number,
  read: (before: number) => Promise<Batch>,
  isWanted: (passage: Passage) => boolean,
): Promise<Page> {
  const passages: Passage[] = [];
  const lines: Text[] = [];
  let [before, left] = [start, room];
  for (let batches = 0; batches < MOST_BATCHES; batches++) {
    const { passages: batch, rest } = await read(before);
    for (const passage of batch) {
      const line = isWanted(passage) ? digestOf(state.campaign.guildId, passage) : null;
      if (line) {
        left -= sizeOf(line);
        if (lines.length === MOST_EVENTS || (left < 0 && lines.length > 0)) return { passages, lines, before };
        passages.push(passage);
        lines.unshift(line);
      }
      before = passage.id;
    }
    if (batch.length === BATCH) continue;
    if (rest === null) return { passages, lines, before: null };
    before = rest;
  }
  return { passages, lines, before };
}

/** One input may set off others' held actions, so only the reader's own part of it is left out. */
function isOwnDoing({ state, caller, isGm }: Visit, act: Act | undefined, passage: Passage): boolean {
  if (!act?.messageIds.includes(passage.id) || isForGm(passage)) return false;
  if (!passage.result) return passage.id === act.messageIds[0];
  const { actorId } = passage.result;
  const ownerId = state.characters.get(actorId ?? 0)?.ownerId;
  return ownerId ? ownerId === caller.userId : actorId === null || isGm;
}

function eventsBefore(queries: Queries, visit: Visit, act: Act | undefined, start: number): Promise<Page> {
  const reader = readerOf(visit);
  const floor = act?.id ?? 0;
  const read = async (before: number): Promise<Batch> => {
    const after = Math.max(floor, before - IDS_AT_ONCE);
    const stretch = { after, before, most: BATCH, newestFirst: true };
    const passages = await passagesIn(queries, visit.state.campaign.id, stretch);
    return { passages, rest: after > floor ? after + 1 : null };
  };
  return pageOf(
    visit,
    start,
    ROOM.events,
    read,
    (one) => mayRead(reader, one) && !one.undone && !(visit.isGm && wentUnsaid(one)) && !isOwnDoing(visit, act, one),
  );
}

const isOwnPost = ({ caller }: Visit, { kind, userId }: Passage): boolean => kind === 'say' && userId === caller.userId;

/** For a GM, all that Discord did not take; for a player, their own posts. */
function undeliveredBefore(queries: Queries, visit: Visit, start: number, room: number): Promise<Page> {
  const since = visit.now - UNDELIVERED_DAYS * DAY;
  const reader = readerOf(visit);
  return pageOf(
    visit,
    start,
    room,
    async (before) => ({
      passages: await parkedPassages(queries, visit.state.campaign.id, { before, since, most: BATCH }),
      rest: null,
    }),
    (passage) => (visit.isGm ? mayRead(reader, passage) && !passage.undone : isOwnPost(visit, passage)),
  );
}

function undeliveredParts(visit: Visit, { passages, lines, before }: Page): { cards: Card[]; controls: Button[] } {
  const own = passages.find((passage) => isOwnPost(visit, passage));
  if (lines.length === 0) return { cards: [], controls: [] };
  const controls: Button[] = [];
  if (before) controls.push({ label: 'More undelivered', route: ['recap-unsaid', before] });
  if (own) controls.push({ label: 'Get my post back', route: ['say-back', own.id] });
  const footer = '/campaign check names any missing permission.';
  return { cards: [{ title: 'Could not be delivered', tone: 'dire', lines, footer }], controls };
}

const LATEST: Button = { label: 'Latest', route: ['recap'] };

const earlierButton = (before: number): Button => ({ label: 'Earlier', route: ['recap-earlier', before] });

/** With all that is new on one page, the button leads to what came before. */
function eventParts(act: Act | undefined, { lines, before }: Page): { card: Card; controls: Button[] } {
  const since = act ? [text`You last acted ${{ time: act.at }}.`] : [];
  const quiet = act ? 'Nothing has happened since.' : 'Nothing has happened yet.';
  const told = before ? [['…'], ...lines] : lines;
  const earlier = before ?? (act && (act.messageIds[0] ?? act.id) + 1);
  return {
    card: {
      title: act ? 'Since you last acted' : 'The story so far',
      lines: [...since, ...(told.length > 0 ? told : [[quiet]])],
    },
    controls: earlier ? [earlierButton(earlier)] : [],
  };
}

export async function recap(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  if (!visit) return recapEverywhere(request, 1);
  const { store, caller } = request;
  const { id, name, nextId } = visit.state.campaign;
  const reader = readerOf(visit);
  const act = await lastAct(store, id, caller.userId);
  const events = eventParts(act, await eventsBefore(store, visit, act, nextId));
  const unsaid = undeliveredParts(visit, await undeliveredBefore(store, visit, nextId, ROOM.undelivered));
  const sees = (passage: Passage): boolean => mayRead(reader, passage);
  const standing = await standingOf(store, visit, caller.userId, { sees, here: visit.fight });
  const fields = fieldsOf(standing);
  const now: Card[] =
    fields.length > 0 ? [{ lines: [], fields, tone: standing.waiting.length ? 'great' : 'plain' }] : [];
  const cards = [{ ...events.card, author: name }, ...unsaid.cards, ...now];
  const controls = [...events.controls, ...unsaid.controls, ...standing.buttons];
  return privately(visit, { cards, controls }, { replace: true });
}

export async function recapEarlier(request: Request, start: number): Promise<Answer> {
  const visit = await look(request);
  const { lines, before, passages } = await eventsBefore(request.store, visit, undefined, start);
  const from = passages.slice(-1).map(({ at }) => text`From ${{ time: at }}:`);
  const card = { title: 'Earlier', lines: [...from, ...lines], ...(!before && { footer: 'The record starts here.' }) };
  const controls = [...(before ? [earlierButton(before)] : []), LATEST];
  return privately(visit, { cards: [card], controls }, { replace: true });
}

export async function recapUndelivered(request: Request, before: number): Promise<Answer> {
  const visit = await look(request);
  const { cards, controls } = undeliveredParts(
    visit,
    await undeliveredBefore(request.store, visit, before, ROOM.events),
  );
  const content = cards.length === 0 ? ['Nothing else went undelivered.'] : [];
  return privately(visit, { content, cards, controls: [...controls, LATEST] }, { replace: true });
}
