import { buildsOn, type Change, isPlanning, revert, stillHold, subjectOf } from '../../rules/changes.js';
import { requireFreeName } from '../../rules/characters.js';
import { resumeFight } from '../../rules/combat/fight.js';
import { isUnderWay } from '../../rules/combat/order.js';
import { restartClock } from '../../rules/pace/clock.js';
import { dropImpossibleHolds } from '../../rules/pace/holds.js';
import { fightOf, heroesOf, openFights } from '../../rules/state.js';
import {
  entriesAfter,
  forgetPosted,
  lastUndoable,
  markRedone,
  markUndone,
  type Undoing,
  undoingOf,
} from '../../store/log.js';
import type { Entry } from '../../store/records.js';
import type { Button, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { send } from '../core/draft.js';
import { channelOf } from '../core/lanes.js';
import { requireGm, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { readersOf, seesFight } from '../core/sight.js';
import { type Input, type Plan, type Reply, write } from '../core/write.js';

/** Past this many later entries, nobody could say what an undo would mean. */
const FURTHEST_BACK = 500;

export function requireAboveFloor({ state }: Input, entryId: number): void {
  if (entryId >= (state.campaign.undoFloor ?? 0)) return;
  throw new Refusal(
    'Nothing can be taken back from before an import, an erasure, or turns that were played as a fight moved or the GMs changed. Use /gm set.',
  );
}

async function requireUntouched({ queries, state }: Input, entry: Entry): Promise<void> {
  const later = await entriesAfter(queries, state.campaign.id, entry.id, FURTHEST_BACK);
  if (later.length === FURTHEST_BACK)
    throw new Refusal('Too much has happened in other channels since. Use Correct, or /gm set.');
  const clash = later.findLast(({ changes }) =>
    changes.some((change) => entry.changes.some((own) => buildsOn(own, change))),
  );
  if (!clash) return;
  throw new Refusal(
    text`“${entry.summary}” cannot be undone, because “${clash.summary}” in ${{ channel: clash.channelId }} has touched the same things since. Undo that first, or use Correct or /gm set.`,
  );
}

/** What is brought back may find its thread or its name taken, or its fight gone. */
function requireWhole({ state }: Input): void {
  const threadIds = openFights(state).flatMap(({ threadId }) => threadId ?? []);
  const channel = threadIds.find((id, index) => threadIds.indexOf(id) < index);
  if (channel) throw new Refusal(text`That cannot be taken back, because another fight now runs in ${{ channel }}.`);
  for (const hero of heroesOf(state)) requireFreeName(state, hero.name, hero);
  if (
    [...state.combatants.values()].some((one) => !state.characters.has(one.id) || fightOf(state, one)?.ended !== false)
  )
    throw new Refusal('That cannot be taken back, because its fight is over.');
}

/** The turn that was open before is called again, if the entry had moved it on. */
function callAgain(input: Input, entry: Entry): void {
  for (const fight of openFights(input.state)) {
    const moved = entry.changes.some(({ table, key, after }) =>
      table === 'fights'
        ? key === fight.id && Object.keys(after ?? {}).join() !== 'heardRound'
        : table === 'combatants' && fight.blockIds.includes(Number(key)) && (!after || 'actedRound' in after),
    );
    if (moved && !fight.paused) resumeFight(input, fight);
  }
}

/** The tracker of a fight that ended has lost its pin, so a fight that is brought back gets a new one. */
async function repostTrackers({ queries, state }: Input, entry: Entry): Promise<void> {
  const revived = entry.changes.filter(({ table, after }) => table === 'fights' && (!after || after.ended === true));
  for (const { key } of revived) await forgetPosted(queries, state.campaign.id, state.fights.get(key)?.trackerId ?? 0);
}

/** All that an entry's changes name, to be loaded with the state. */
function idsIn(entry: Entry | undefined): number[] {
  const ids = entry?.changes.flatMap((change) => [subjectOf(change), Number(change.before?.fightId)]) ?? [];
  return ids.filter(Number.isInteger);
}

/** A player's input may have made plans as well as set off turns. The plans stand. */
function withoutPlans({ state }: Input, { userId, changes }: Entry): readonly Change[] {
  if (userId === null || state.campaign.gmIds.includes(userId)) return changes;
  return changes
    .filter((change) => !(isPlanning(change) && change.before === null))
    .map((change) => {
      if (!change.before || !change.after || !('orders' in change.after)) return change;
      const { orders: _, ...before } = change.before;
      return { ...change, before };
    });
}

/** Whether everyone here may hear of it. A GM can act on a private fight from any channel. */
function isPublic(input: Input, entry: Entry): boolean {
  const { state } = input;
  const fights = idsIn(entry).flatMap((id) => state.fights.get(id) ?? fightOf(state, { id }) ?? []);
  return !entry.secret && fights.every((fight) => seesFight(readersOf(input), fight));
}

/** Reverts an entry's changes, and says so to those who may hear of it. */
function takeBack(input: Input, entry: Entry, changes: readonly Change[], post: Post): Reply {
  const wasPublic = isPublic(input, entry);
  revert(input.state, changes);
  requireWhole(input);
  const isSaid = wasPublic && isPublic(input, entry);
  input.entry.secret = !isSaid;
  // The fight whose lane this was may be gone.
  if (isSaid) send(input, channelOf(input.state, input.lane) ? input.lane : input.caller.channelId, post);
  dropImpossibleHolds(input);
  if (input.fight && isUnderWay(input.fight) && !entry.secret) restartClock(input, input.fight);
  return isSaid ? undefined : { private: post };
}

const redoButton = ({ id }: Entry): Button => ({ label: 'Redo', route: ['redo', id] });

export function undo(request: Request): Promise<Answer> {
  const find: Plan<{ entry: Entry | undefined }>['find'] = async (queries, campaignId) => {
    const entry = await lastUndoable(queries, campaignId, request.caller.channelId);
    return { entry, ids: idsIn(entry) };
  };
  return write(request, { summary: 'Undo', find, undoing: true }, async (input, { entry }) => {
    requireGm(input, 'undo');
    if (!entry) throw new Refusal('Nothing has been done in this channel that could be undone.');
    requireAboveFloor(input, entry.id);
    await requireUntouched(input, entry);
    Object.assign(input.entry, { summary: `Undid: ${entry.summary}`, undoable: false });
    const controls = [redoButton(entry)];
    const reply = takeBack(input, entry, withoutPlans(input, entry), {
      ...words(`Undone: ${entry.summary}.`),
      controls,
    });
    await markUndone(input.queries, input.state.campaign.id, entry, input.entry.id);
    input.redraw.push(...entry.messageIds);
    await repostTrackers(input, entry);
    callAgain(input, entry);
    return reply;
  });
}

/** Takes an undo back, with the same dice. It is a new entry, which can be undone in its turn. */
export function redo(request: Request, undoneId: number): Promise<Answer> {
  const find: Plan<{ undoing: Undoing | undefined }>['find'] = async (queries, campaignId) => {
    const undoing = await undoingOf(queries, campaignId, undoneId);
    return { undoing, ids: idsIn(undoing?.undo) };
  };
  return write(request, { summary: 'Redo', find, undoing: true }, async (input, { undoing }) => {
    const { queries, state, entry } = input;
    requireGm(input, 'redo');
    if (!undoing || undoing.undo.undone) throw new Refusal('That has been redone already.');
    const { undone, undo: undoEntry, isOvertaken } = undoing;
    requireAboveFloor(input, undoEntry.id);
    if (isOvertaken || !stillHold(state, undoEntry.changes)) {
      throw new Refusal(
        'That cannot be redone, because play has gone on since. After several undos, redo the latest first.',
      );
    }
    entry.summary = undone.summary;
    // Whoever lost a held action through the undo has been told so, and it stays lost.
    const isOwnDoing = ({ key }: Change): boolean => undone.changes.some((change) => change.key === key);
    const changes = undoEntry.changes.filter((change) => change.table !== 'holds' || isOwnDoing(change));
    const reply = takeBack(input, undoEntry, changes, words(`Redone: ${undone.summary}.`));
    await markRedone(queries, state.campaign.id, undoing, entry.id);
    const [saidId] = undoEntry.secret ? [] : undoEntry.messageIds;
    if (saidId) input.patches.set(saidId, { controls: [{ ...redoButton(undone), disabled: true }] });
    await repostTrackers(input, undoEntry);
    input.redone.push(...undone.messageIds);
    return reply;
  });
}
