import { buildsOn, revert, subjectOf } from '../../rules/changes.js';
import { resumeFight } from '../../rules/combat/fight.js';
import { openFights } from '../../rules/state.js';
import { entriesAfter, forgetPosted, lastUndoable, markUndone } from '../../store/log.js';
import type { Entry } from '../../store/records.js';
import { Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { requireGm, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, type Plan, sayHere, write } from '../core/write.js';
import { restorePace } from '../pace/undoing.js';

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

/** A fight that is brought back may find that another has taken its thread. */
function requireOneFightAThread({ state }: Input): void {
  const threadIds = openFights(state).flatMap(({ threadId }) => threadId ?? []);
  const channel = threadIds.find((id, index) => threadIds.indexOf(id) < index);
  if (channel) throw new Refusal(text`That cannot be undone, because another fight now runs in ${{ channel }}.`);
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
  const revived = entry.changes.filter(({ table, after }) => table === 'fights' && after?.ended === true);
  for (const { key } of revived) await forgetPosted(queries, state.campaign.id, state.fights.get(key)?.trackerId ?? 0);
}

export function undo(request: Request): Promise<Answer> {
  const find: Plan<{ entry: Entry | undefined }>['find'] = async (queries, campaignId) => {
    const entry = await lastUndoable(queries, campaignId, request.caller.channelId);
    const ids = entry?.changes.flatMap((change) => [subjectOf(change), Number(change.before?.fightId)]) ?? [];
    return { entry, ids: ids.filter(Number.isInteger) };
  };
  return write(request, { summary: 'Undo', find, undoing: true }, async (input, { entry }) => {
    requireGm(input, 'undo');
    if (!entry) throw new Refusal('Nothing has been done in this channel that could be undone.');
    requireAboveFloor(input, entry.id);
    await requireUntouched(input, entry);
    revert(input.state, entry.changes);
    requireOneFightAThread(input);
    await markUndone(input.queries, input.state.campaign.id, entry, input.entry.id);
    input.redraw.push(...entry.messageIds);
    await repostTrackers(input, entry);
    Object.assign(input.entry, { summary: `Undid: ${entry.summary}`, secret: entry.secret, undoable: false });
    const post = words(`Undone: ${entry.summary}.`);
    if (!entry.secret) sayHere(input, post);
    restorePace(input, entry);
    callAgain(input, entry);
    return entry.secret ? { private: post } : undefined;
  });
}
