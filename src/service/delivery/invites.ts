import { openFights } from '../../rules/state.js';
import { findMessage } from '../../store/outbox.js';
import { fightIdOf, GM_LANE } from '../core/lanes.js';
import type { Service } from '../core/request.js';
import { type Delivery, type MessageKey, stateBehind } from './deliveries.js';

/** A fight's thread and the GM's are for those whom Edda pings there, so a ping may let them in. */
export const invitesIn = (lane: string): boolean => lane === GM_LANE || fightIdOf(lane) !== null;

/** Whether a ping in this thread of the delivery's campaign lets this person in. */
export async function invitesTo(
  service: Service,
  delivery: Delivery,
  threadId: string,
  userId: string,
): Promise<boolean> {
  const state = await stateBehind(service, delivery);
  if (state?.campaign.gmThreadId === threadId) return state.campaign.gmIds.includes(userId);
  return !!state && openFights(state).some((fight) => fight.threadId === threadId);
}

/** Whether a ping in this message may let someone in. */
export const isInvitation = async ({ store }: Service, key: MessageKey | undefined): Promise<boolean> =>
  !!key && invitesIn((await findMessage(store, key))?.lane ?? '');
