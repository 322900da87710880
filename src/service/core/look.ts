import { rulesetOf } from '../../rules/registry.js';
import type { Situation } from '../../rules/scene.js';
import { type Fight, openFights, type State } from '../../rules/state.js';
import { type Extras, loadState } from '../../store/load.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { type Phrase, toText } from '../../text/text.js';
import type { Answer, Caller, Request } from './request.js';

/** A campaign as one person finds it in one channel. */
export interface Visit extends Situation {
  readonly caller: Caller;
  readonly isGm: boolean;
  /** The fight that this thread holds. */
  readonly fight: Fight | undefined;
}

export class NoCampaign extends Refusal {
  constructor({ guildId }: Caller) {
    super(
      guildId
        ? 'No campaign is played in this channel. A GM can start one with /campaign create, or add this channel to theirs with /campaign channel.'
        : 'Campaigns are played in servers that have added Edda. Plain dice, such as /roll 2d6+1, work anywhere.',
    );
  }
}

export function visitOf({ caller, now }: Request, state: State): Visit {
  const drawnFor = caller.control?.campaignId;
  if (drawnFor && drawnFor !== state.campaign.id) {
    throw new Refusal('That belongs to a campaign that is not played in this channel.');
  }
  return {
    state,
    rules: rulesetOf(state.campaign.ruleset),
    now: now(),
    caller,
    isGm: state.campaign.gmIds.includes(caller.userId),
    fight: openFights(state).find(({ threadId }) => threadId === caller.channelId),
  };
}

/** The campaign played here, if any, to read and not to change. */
export async function lookIfPlayed(request: Request, extras?: Extras): Promise<Visit | null> {
  const loaded = request.caller.guildId ? await loadState(request.store, request.caller, extras) : null;
  return loaded && visitOf(request, loaded.state);
}

export async function look(request: Request, extras?: Extras): Promise<Visit> {
  const visit = await lookIfPlayed(request, extras);
  if (!visit) throw new NoCampaign(request.caller);
  return visit;
}

/** `what` completes "Only a GM can …". */
export function requireGm(visit: Visit, what: string): void {
  if (!visit.isGm) throw new Refusal(`Only a GM of ${visit.state.campaign.name} can ${what}.`);
}

export const words = (phrase: Phrase): Post => ({ content: toText(phrase) });

/** A private answer. With `replace`, it takes the place of the private message whose control was pressed. */
export function privately(visit: Visit, post: Post, { replace = false } = {}): Extract<Answer, { post: Post }> {
  const kind = replace && visit.caller.control?.isPrivate ? 'update' : 'private';
  return { kind, post, campaignId: visit.state.campaign.id, forGm: visit.isGm };
}
