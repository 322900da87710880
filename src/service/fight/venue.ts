import type { Fight } from '../../rules/state.js';
import { andList } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { send } from '../core/draft.js';
import { laneOf } from '../core/lanes.js';
import { requireLetIn } from '../core/let-in.js';
import type { Visit } from '../core/look.js';
import { type Permission, permissionName } from '../core/permissions.js';
import { audienceOf } from '../core/sight.js';
import type { Input } from '../core/write.js';

/** Where a fight that is started or moved here will run: in a new thread, or in this one. */
export function venueHere({ caller, state }: Visit): Pick<Fight, 'channelId' | 'threadId' | 'audienceId'> {
  const { channelId, canHoldThreads, parentId, lacking } = caller;
  if (channelId === state.campaign.gmThreadId)
    throw new Refusal('The players cannot see this thread. Use the campaign’s channel.');
  requireLetIn(caller);
  const posting: Permission = canHoldThreads || parentId ? 'SendMessagesInThreads' : 'SendMessages';
  const opening: Permission[] = canHoldThreads ? ['CreatePublicThreads', 'ReadMessageHistory'] : [];
  const missing = lacking.filter((permission) =>
    ['ViewChannel', 'EmbedLinks', posting, ...opening].includes(permission),
  );
  if (missing.length > 0) {
    throw new Refusal(
      `Edda cannot run a fight here without ${andList(missing.map(permissionName))}. Grant that, and try again.`,
    );
  }
  return {
    channelId: parentId ?? channelId,
    threadId: canHoldThreads ? null : channelId,
    audienceId: audienceOf(caller),
  };
}

/** Posts the message that the fight's thread grows from, then its tracker. */
export function openVenue(input: Input, fight: Fight, opening: Post): void {
  const lane = laneOf(fight);
  const first = send(input, lane, opening);
  first.channelId = input.caller.channelId;
  fight.openingId = first.id;
  fight.trackerId = send(input, lane, null, 'tracker').id;
}
