import type { Fight } from '../../rules/state.js';
import { claimChannel, releaseChannel } from '../../store/campaigns.js';
import { parkLane, reschedule } from '../../store/outbox.js';
import { mentions, type Phrase, strong, text } from '../../text/text.js';
import { fightsIn, leaveChannel, playedIn } from '../campaign/channels.js';
import { type Draft, send } from '../core/draft.js';
import { fightIdOf, GM_LANE, laneOf } from '../core/lanes.js';
import type { Service } from '../core/request.js';
import { writeUnasked } from '../core/write.js';
import { copyFirstPosts } from '../pace/direct.js';
import { type Delivery, delivered } from './deliveries.js';

export function notifyGm(draft: Draft, what: Phrase): void {
  const ping = draft.state.campaign.gmIds;
  send(draft, GM_LANE, { content: text`${mentions(ping)} ${what}`, ping }, 'notice');
}

/** Changes the campaign that a delivery belongs to. `decide` returns false when there is nothing to change. */
function onDelivery(
  service: Service,
  { campaignId, lane }: Delivery,
  summary: string,
  decide: (draft: Draft, fight: Fight | undefined) => Promise<boolean> | boolean,
): Promise<void> {
  const fightId = fightIdOf(lane) ?? 0;
  return writeUnasked(service, { campaignId }, { summary, extras: { ids: [fightId] } }, async (draft) => {
    const changed = await decide(draft, draft.state.fights.get(fightId));
    return changed ? { channelId: draft.state.campaign.homeChannelId } : null;
  });
}

export function threadOpened(service: Service, delivery: Delivery, threadId: string): Promise<void> {
  return onDelivery(service, delivery, 'A thread was opened', async (draft, fight) => {
    const { state, queries } = draft;
    if (fight?.threadId === null) await copyFirstPosts(draft, delivery.lane, threadId);
    if (fight) fight.threadId ??= threadId;
    if (delivery.lane !== GM_LANE) return true;
    state.campaign.gmThreadId = threadId;
    // Its parent need not be one of the campaign's channels.
    return claimChannel(queries, state.campaign.id, threadId);
  });
}

async function pauseUnreachable(draft: Draft, fight: Fight, why: string): Promise<void> {
  await parkLane(draft.queries, draft.state.campaign.id, laneOf(fight));
  if (fight.paused === 'unreachable') return;
  fight.paused = 'unreachable';
  notifyGm(
    draft,
    text`${strong(fight.name)} is paused, because Edda cannot post there: ${why}. Nothing is lost. Mend that and use /combat resume in its thread, or use /combat resume in the campaign’s channel or another thread to move the fight.`,
  );
}

/** A channel or thread is gone: its fights pause, it leaves the campaign's list, and another becomes the home. */
export function channelDeleted(service: Service, where: { channelId: string; parentId: string | null }): Promise<void> {
  const gone = where.channelId;
  return writeUnasked(service, where, { summary: 'A channel was deleted' }, async (draft) => {
    const { campaign } = draft.state;
    const fights = fightsIn(draft.state, gone);
    for (const fight of fights)
      await pauseUnreachable(draft, fight, `the ${fight.threadId === gone ? 'thread' : 'channel'} was deleted`);
    const wasListed = (await playedIn(draft.queries, campaign)).includes(gone);
    if (wasListed) await leaveChannel(draft.queries, campaign, gone);
    return wasListed || fights.length > 0 ? { channelId: campaign.homeChannelId } : null;
  });
}

export function warnGm(service: Service, delivery: Delivery, what: string): Promise<void> {
  return onDelivery(service, delivery, 'The GM was warned', (draft) => {
    notifyGm(draft, what);
    return true;
  });
}

/** Discord will not take messages in this channel until a person does something. `why` says what is wrong. */
export function channelFailed(
  service: Service,
  delivery: Delivery,
  channelId: string | null,
  why: string,
): Promise<void> {
  return onDelivery(service, delivery, 'A channel could not be reached', async (draft, fight) => {
    const { state, queries, now } = draft;
    const { campaign } = state;
    const isFightsThread = channelId === null || channelId === (fight?.threadId ?? fight?.channelId);
    if (fight && !fight.ended && isFightsThread) {
      await pauseUnreachable(draft, fight, why);
    } else if (delivery.lane === GM_LANE && channelId !== null && channelId === campaign.gmThreadId) {
      campaign.gmThreadId = null;
      await releaseChannel(queries, campaign.id, channelId);
      // A second thread that fails at once would fail for ever.
      await reschedule(queries, delivery, {
        dueAt: delivery.attempts > 2 ? null : now,
        channelId: null,
        discordId: null,
      });
    } else if (delivery.kind === 'notice' && delivery.lane !== campaign.homeChannelId) {
      await reschedule(queries, delivery, {
        dueAt: now,
        lane: campaign.homeChannelId,
        channelId: campaign.homeChannelId,
      });
    } else {
      await reschedule(queries, delivery, { dueAt: null, parked: true });
      if (delivery.discordId || delivery.kind === 'notice') return false;
      const what =
        delivery.lane === GM_LANE ? 'Edda has no private thread for the GM' : 'Edda could not post a message';
      notifyGm(draft, `${what}: ${why}. /campaign check shows what it lacks, and /recap what went unsaid.`);
    }
    return true;
  });
}

/** Discord refuses this one message, whatever the channel. */
export async function messageRefused(service: Service, delivery: Delivery, why: string): Promise<void> {
  if (delivery.discordId) await delivered(service, delivery, null);
  else await reschedule(service.store, delivery, { dueAt: null, parked: true });
  if (delivery.kind !== 'notice' && delivery.kind !== 'say')
    await warnGm(service, delivery, `Discord refused a message: ${why}. What it reported still counts.`);
}
