import { changesSince } from '../../rules/changes.js';
import { welcomeBack } from '../../rules/pace/absence.js';
import { beginInput } from '../../rules/play.js';
import { rulesetOf } from '../../rules/registry.js';
import type { Result } from '../../rules/state.js';
import { type Extras, type Loaded, loadState, lockCampaign, type Whereabouts } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import type { Post } from '../../text/post.js';
import { text } from '../../text/text.js';
import { notePresence } from '../pace/presence.js';
import { resultPost } from '../posts/result.js';
import { announce } from './announce.js';
import { commit } from './commit.js';
import { type Draft, draftOf, type Origin, type Outgoing, saveDraft, send } from './draft.js';
import { channelOf, laneOf } from './lanes.js';
import { NoCampaign, privately, type Visit, visitOf, words } from './look.js';
import type { Answer, Request, Service } from './request.js';
import { audienceOf } from './sight.js';
import { transactUnasked } from './turnstile.js';

/** How long the outbox leaves a direct reply to arrive before it posts the message itself. */
export const REPLY_GRACE = 6000;

/** A draft made for a person's input. */
export interface Input extends Draft, Visit {
  /** The lane of the channel it came from. */
  readonly lane: string;
}

/**
 * What the caller is shown. With none, it is the first message that the input put in their own lane.
 * `update` rewrites the result whose button was pressed, and `show` shows one privately.
 */
export type Reply =
  | { readonly private: Post; readonly replace?: boolean }
  | { readonly update: Result }
  | { readonly show: Result }
  | { readonly answer: Answer }
  // biome-ignore lint/suspicious/noConfusingVoidType: a decision with no reply of its own just returns
  | void;

export interface Plan<Found> {
  /** For the log, and for `/undo` to name it. */
  readonly summary: string;
  readonly extras?: Extras;
  /** It puts back an earlier state, which must not then play on by itself. */
  readonly undoing?: boolean;
  /** It does not end an absence that the caller announced. */
  readonly staysAway?: boolean;
  /** Runs under the lock before the state is loaded, for whatever decides what to load. */
  readonly find?: (queries: Queries, campaignId: number) => Promise<Found & Extras>;
  /** For a campaign that is not the one played in the caller's channel. */
  readonly where?: (queries: Queries) => Promise<Whereabouts>;
}

/** Says something to the table in the caller's channel. Said first, it is the direct reply. */
export function sayHere(input: Input, post: Post): Outgoing {
  return send(input, input.lane, post);
}

function directReply(input: Input): Answer {
  const { state, caller } = input;
  const isHere = (one: Outgoing): boolean => (one.channelId ?? channelOf(state, one.lane)) === caller.channelId;
  const first = input.outgoing.find((one) => one.kind !== 'tracker' && isHere(one));
  const result = first && state.results.get(first.id);
  const post = result ? resultPost(result) : first?.post;
  if (!first || !post) {
    const channel = input.outgoing.map((one) => channelOf(state, one.lane)).find(Boolean);
    return privately(input, words(channel ? text`Done. See ${{ channel }}.` : 'Done.'));
  }
  first.direct = { replyToken: caller.replyToken, dueAt: input.now + REPLY_GRACE };
  const campaignId = state.campaign.id;
  return { kind: 'public', post, campaignId, settles: { campaignId, id: first.id } };
}

function answerOf(input: Input, reply: Reply): Answer {
  if (!reply) return directReply(input);
  if ('answer' in reply) return reply.answer;
  if ('private' in reply) return privately(input, reply.private, reply);
  if ('show' in reply) return privately(input, resultPost(reply.show));
  const post = resultPost(reply.update);
  if (input.caller.control?.isPrivate !== false || reply.update.secret)
    return privately(input, post, { replace: true });
  return { kind: 'update', post, campaignId: input.state.campaign.id };
}

/** If what cannot be undone has set off turns, `/undo` must not reach past them. */
function guardPlayedTurns({ entry, before, state }: Draft): void {
  if (entry.undoable || !changesSince(before, state).some(({ table }) => table === 'combatants')) return;
  state.campaign.undoFloor = entry.id;
}

async function lockAndLoad<Found>(
  queries: Queries,
  where: Whereabouts,
  plan: Plan<Found>,
  interactionId: string | null,
): Promise<(Loaded & { found: Found }) | null> {
  const campaignId = await lockCampaign(queries, where);
  if (campaignId === null) return null;
  const found = await plan.find?.(queries, campaignId);
  const loaded = await loadState(queries, { campaignId }, { ...plan.extras, ...found }, interactionId);
  return loaded && { ...loaded, found: found as Found };
}

/**
 * The one way in which a person changes a campaign: lock, load, decide, save with the log entry and the outbox rows,
 * commit. A Refusal from `decide` leaves no trace.
 */
export async function write<Found = unknown>(
  request: Request,
  plan: Plan<Found>,
  decide: (input: Input, found: Found) => Reply | Promise<Reply>,
): Promise<Answer> {
  const { caller } = request;
  if (!caller.guildId) throw new NoCampaign(caller);
  return commit(request, async (queries) => {
    const loaded = await lockAndLoad(queries, (await plan.where?.(queries)) ?? caller, plan, caller.interactionId);
    if (!loaded) throw new NoCampaign(caller);
    if (loaded.repeated) return { answer: { kind: 'repeat' } };
    const visit = visitOf(request, loaded.state);
    const draft = draftOf(queries, visit.state, visit.rules, visit.now, request.dice);
    const input: Input = { ...visit, ...draft, lane: visit.fight ? laneOf(visit.fight) : caller.channelId };
    input.entry.summary = plan.summary;
    const playOut = beginInput(input, plan);
    if (!plan.undoing) welcomeBack(input, caller.userId, plan.staysAway ?? false);
    const reply = await decide(input, loaded.found);
    notePresence(input, plan);
    playOut();
    if (!plan.undoing) guardPlayedTurns(input);
    announce(input, input.lane);
    const answer = answerOf(input, reply);
    const { interactionId, userId, channelId } = caller;
    await saveDraft(input, { interactionId, userId, channelId, audienceId: audienceOf(caller) });
    const logged = { campaignId: input.state.campaign.id, at: input.now };
    return { answer: 'post' in answer ? { ...answer, wrote: true } : answer, logged };
  });
}

/** The same for a change that no person asked for. It cannot be undone, unless `decide` says otherwise. */
export function writeUnasked<Found = unknown>(
  service: Service,
  where: Whereabouts,
  plan: Plan<Found>,
  decide: (draft: Draft, found: Found) => Promise<Pick<Origin, 'channelId'> | null> | Pick<Origin, 'channelId'> | null,
): Promise<void> {
  return transactUnasked(service, where, async (queries) => {
    const loaded = await lockAndLoad(queries, where, plan, null);
    if (!loaded) return;
    const { state } = loaded;
    const draft = draftOf(queries, state, rulesetOf(state.campaign.ruleset), service.now(), service.dice);
    Object.assign(draft.entry, { summary: plan.summary, undoable: false });
    const playOut = beginInput(draft);
    const happened = await decide(draft, loaded.found);
    if (!happened) return;
    playOut();
    announce(draft, happened.channelId);
    await saveDraft(draft, { interactionId: null, userId: null, channelId: happened.channelId });
  });
}
