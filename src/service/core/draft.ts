import type { Dice } from '../../dice/dice.js';
import { type Change, changesSince, isIncidental, isPlanning, type Snapshot, snapshotOf } from '../../rules/changes.js';
import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import type { Fact, Scene } from '../../rules/scene.js';
import { newId, type State } from '../../rules/state.js';
import type { Entry, Message, MessageKind } from '../../store/records.js';
import { saveWork } from '../../store/save.js';
import type { Queries } from '../../store/store.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { channelOf } from './lanes.js';
import { patchesFor, staleMessages } from './stale.js';

/** Edits wait this long, so that a burst of changes makes one. */
export const EDIT_DELAY = 500;

/** Far more than any input needs. Only figures from an altered file could ask for them. */
const MOST_DICE = 100_000;

export interface Outgoing {
  readonly id: number;
  lane: string;
  readonly kind: MessageKind;
  post: Post | null;
  /** Set when it does not go to its lane's thread. */
  channelId?: string;
  /** Set on a copy for direct messages. */
  copiedFrom?: string;
  /** Set on the message that goes out as the direct reply: the outbox waits before it steps in. */
  direct?: { readonly replyToken: string; readonly dueAt: number };
}

/** One change to a campaign in the making, inside its transaction. */
export interface Draft extends Scene {
  readonly queries: Queries;
  readonly outgoing: Outgoing[];
  /** Messages to draw again, besides the results and trackers that the change makes stale. */
  readonly redraw: number[];
  /** New parts for stored posts, by the message's id. */
  readonly patches: Map<number, Post>;
  /** An undone entry's messages, which count again and are now this one's. */
  readonly redone: number[];
  /** What the log will say. With `channelId` and `audienceId`, it belongs there and not where it was typed. */
  readonly entry: { id: number; summary: string; secret: boolean; undoable: boolean } & Partial<
    Pick<Entry, 'channelId' | 'audienceId'>
  >;
  readonly before: Snapshot;
  readonly rolled: [sides: number, face: number][];
}

export function draftOf(queries: Queries, state: State, rules: Ruleset, now: number, source: Dice): Draft {
  const rolled: Draft['rolled'] = [];
  const roll = (sides: number): number => {
    if (rolled.length >= MOST_DICE) throw new Refusal('That would roll far too many dice.');
    const face = source.roll(sides);
    rolled.push([sides, face]);
    return face;
  };
  const facts: Fact[] = [];
  const before = snapshotOf(state);
  const entry = { id: newId(state), summary: '', secret: false, undoable: true };
  return {
    state,
    rules,
    now,
    dice: { roll },
    facts,
    queries,
    outgoing: [],
    redraw: [],
    patches: new Map(),
    redone: [],
    entry,
    before,
    rolled,
  };
}

export function send(draft: Draft, lane: string, post: Post | null, kind: MessageKind = 'post'): Outgoing {
  const outgoing = { id: newId(draft.state), lane, kind, post };
  draft.outgoing.push(outgoing);
  return outgoing;
}

function messageOf({ state, now }: Draft, { direct, channelId, ...outgoing }: Outgoing): Message {
  return {
    ...outgoing,
    at: now,
    channelId: channelId ?? channelOf(state, outgoing.lane),
    discordId: null,
    replyToken: direct?.replyToken ?? null,
    undone: false,
    parked: false,
    version: 0,
    dueAt: direct?.dueAt ?? now,
    leasedUntil: 0,
    attempts: 0,
  };
}

export type Origin = Pick<Entry, 'interactionId' | 'userId' | 'channelId' | 'audienceId'>;

/** Some are named in the log without ever giving a command, and `/privacy` has to find them. */
function notePeople({ campaign, characters, absences }: State): void {
  const owners = [...characters.values()].flatMap(({ ownerId }) => ownerId ?? []);
  const absent = [...absences.values()].map(({ userId }) => userId);
  campaign.peopleIds = [...new Set([...(campaign.peopleIds ?? []), ...campaign.gmIds, ...owners, ...absent])];
}

/**
 * `/undo` passes over an input that changed nothing, or only a player's private plans. Going away, or coming back,
 * counts only if it was announced.
 */
function matters({ state, outgoing }: Draft, { userId }: Origin, change: Change): boolean {
  if (isPlanning(change)) return userId === null || state.campaign.gmIds.includes(userId);
  return !isIncidental(change) || (change.table === 'absences' && outgoing.length > 0);
}

export async function saveDraft(draft: Draft, origin: Origin): Promise<void> {
  const { state, now, outgoing } = draft;
  const changes = changesSince(draft.before, state);
  draft.entry.undoable &&= draft.redone.length > 0 || changes.some((change) => matters(draft, origin, change));
  notePeople(state);
  const sentIds = outgoing.map(({ id }) => id);
  const patches = new Map([...draft.patches, ...patchesFor(draft, changes)]);
  const stale = [...draft.redraw, ...draft.redone, ...staleMessages(state, changes), ...patches.keys()];
  const messageIds = [...sentIds, ...draft.redone];
  await saveWork(draft.queries, {
    state,
    entry: { ...origin, ...draft.entry, at: now, dice: draft.rolled, changes, messageIds, undone: false },
    messages: outgoing.map((one) => messageOf(draft, one)),
    redraw: { ids: stale.filter((id) => !sentIds.includes(id)), at: now + EDIT_DELAY, patches },
  });
}
