import { rulesetOf } from '../../rules/registry.js';
import type { State } from '../../rules/state.js';
import { loadState } from '../../store/load.js';
import {
  type Claimed,
  claimDue,
  extendLeases,
  findMessage,
  type MessageKey,
  markDelivered,
  type Posted,
  reschedule,
} from '../../store/outbox.js';
import { USUAL_DELAY } from '../../store/uptime.js';
import { inputBehind } from '../../store/writers.js';
import type { Post } from '../../text/post.js';
import type { Span } from '../../text/text.js';
import { playedIn } from '../campaign/channels.js';
import { EDIT_DELAY } from '../core/draft.js';
import { channelOf, fightIdOf, GM_LANE } from '../core/lanes.js';
import type { Service } from '../core/request.js';
import { askTally } from '../posts/ask.js';
import { resultPost } from '../posts/result.js';
import { trackerPost } from '../posts/tracker.js';
import { undonePost } from '../posts/undone.js';
import { speechPost, typedIn } from '../story/speech.js';

export type { MessageKey, Posted };
export type Delivery = Claimed;

/** A process that dies leaves its deliveries to others after this long. */
export const LEASE = 9000;
const LONGEST_WAIT = 5 * 60 * 1000;

/** Takes messages that are due. With `hurry`, edits do not wait to be merged. */
export function claimDeliveries(
  { store, now }: Service,
  most: number,
  hurry: boolean,
  except: readonly string[],
): Promise<Delivery[]> {
  return claimDue(store, { now: now(), dueBy: now() + (hurry ? EDIT_DELAY : 0), until: now() + LEASE, most, except });
}

export const keepDeliveries = ({ store, now }: Service, held: readonly MessageKey[]): Promise<void> =>
  extendLeases(store, held, now() + LEASE);

export const releaseDeliveries = ({ store }: Service, held: readonly MessageKey[]): Promise<void> =>
  extendLeases(store, held, 0);

export const delivered = (
  { store, now }: Service,
  message: MessageKey & { version: number },
  posted: Posted | null,
): Promise<void> => markDelivered(store, message, posted, now());

/** The direct reply will not be made, so the outbox need not wait for it. */
export const handOver = ({ store, now }: Service, key: MessageKey): Promise<void> =>
  reschedule(store, key, { dueAt: now(), replyToken: null });

export const tryLater = ({ store, now }: Service, delivery: Delivery, atLeast = 0): Promise<void> =>
  reschedule(store, delivery, {
    dueAt: now() + Math.min(Math.max(500 * 2 ** delivery.attempts, atLeast), LONGEST_WAIT),
  });

export const postAfresh = ({ store, now }: Service, key: MessageKey): Promise<void> =>
  reschedule(store, key, { dueAt: now(), discordId: null, at: now() });

export async function stateBehind({ store }: Service, { campaignId, lane, id }: Delivery): Promise<State | undefined> {
  return (await loadState(store, { campaignId }, { ids: [fightIdOf(lane) ?? 0, id] }))?.state;
}

export const serverOf = async ({ store }: Service, { campaignId }: MessageKey): Promise<string | null> =>
  (await store.campaign.findUnique({ where: { id: campaignId }, select: { guildId: true } }))?.guildId ?? null;

export const interactionBehind = async ({ store }: Service, key: MessageKey): Promise<string | null> =>
  (await inputBehind(store, key))?.interactionId ?? null;

export const isOnRecord = async ({ store }: Service, { campaignId }: MessageKey, discordId: string): Promise<boolean> =>
  (await findMessage(store, { campaignId, discordId })) !== null;

export interface Drawn {
  readonly post: Post;
  readonly forGm: boolean;
  readonly pinned: boolean;
  /** Its writer has taken it down. */
  readonly removed?: boolean;
}

/** A warning runs from when its reminder goes out, so one that was held up gives a later time. */
async function asOfNow(service: Service, delivery: Delivery, call: Post): Promise<Post> {
  const delay = service.now() - delivery.at;
  if (delay < USUAL_DELAY) return call;
  const fight = (await stateBehind(service, delivery))?.fights.get(fightIdOf(delivery.lane) ?? 0);
  if (fight?.reminderId !== delivery.id) return call;
  const later = (span: Span): Span => (typeof span === 'object' && 'time' in span ? { time: span.time + delay } : span);
  return { ...call, content: (call.content ?? []).map(later) };
}

/** The message as it should be now; null when there is no longer anything to post. */
export async function draw(service: Service, delivery: Delivery): Promise<Drawn | null> {
  if (delivery.imported) return null;
  const { result, post, undone, lane, discordId } = delivery;
  const forGm = lane === GM_LANE;
  if (result) return { post: resultPost(result, undone, post?.content), forGm, pinned: false };
  if (post?.speaker) {
    const removed = typedIn(post) === '';
    return removed && !discordId ? null : { post: speechPost(post, undone), forGm, pinned: false, removed };
  }
  if (undone && !discordId) return null;
  const ask = delivery.kind === 'ask' && !undone && (await stateBehind(service, delivery))?.asks.get(delivery.id);
  if (ask) return { post: { ...post, ...askTally(ask) }, forGm, pinned: false };
  if (post && delivery.kind === 'call' && !discordId)
    return { post: await asOfNow(service, delivery, post), forGm, pinned: false };
  if (post) return { post: undone ? undonePost(post) : post, forGm, pinned: false };
  const state = await stateBehind(service, delivery);
  const fight = state?.fights.get(fightIdOf(lane) ?? 0);
  if (state && fight?.trackerId === delivery.id) {
    const situation = { state, rules: rulesetOf(state.campaign.ruleset), now: service.now() };
    return { post: trackerPost(situation, fight), forGm, pinned: !fight.ended };
  }
  const content = [fight ? 'This fight has moved to another thread.' : 'Undone: this fight is off.'];
  return discordId ? { post: { content }, forGm, pinned: false } : null;
}

/** Where a message goes, or the thread that has to be opened for it first. */
export type Destination =
  | { readonly channelId: string }
  | { readonly open: 'fight'; readonly name: string; readonly parentId: string; readonly fromId: string | null }
  | {
      readonly open: 'gm';
      readonly name: string;
      readonly nearIds: readonly string[];
      readonly memberIds: readonly string[];
    };

export async function destinationOf(service: Service, delivery: Delivery): Promise<Destination | null> {
  const { campaignId, lane } = delivery;
  // The GM's thread is looked up afresh, since it is replaced when a GM steps down.
  if (delivery.channelId && (lane !== GM_LANE || delivery.discordId)) return { channelId: delivery.channelId };
  const state = await stateBehind(service, delivery);
  if (!state) return null;
  const channelId = channelOf(state, lane);
  if (channelId) return { channelId };
  const { name, gmIds } = state.campaign;
  if (lane === GM_LANE)
    return {
      open: 'gm',
      name: `GM: ${name}`,
      nearIds: await playedIn(service.store, state.campaign),
      memberIds: gmIds,
    };
  const fight = state.fights.get(fightIdOf(lane) ?? 0);
  if (!fight) return null;
  const opening = await findMessage(service.store, { campaignId, id: fight.openingId ?? 0 });
  return { open: 'fight', name: fight.name, parentId: fight.channelId, fromId: opening?.discordId ?? null };
}
