import { type APIMessage, type REST, Routes } from 'discord.js';
import type { Service } from '../../service/core/request.js';
import { type Delivery, isOnRecord } from '../../service/delivery/deliveries.js';
import type { MessageBody } from '../view/message.js';
import { failureOf } from './failures.js';

/** How far Discord's clock may be behind Edda's. */
const CLOCK_SLACK = 60_000;
const RECENT = new URLSearchParams({ limit: '100' });
/** Discord honours a nonce for “a few minutes”. */
const NONCE_TRUSTED = 60_000;

/** The channel's messages that are new enough to be this delivery, newest first. None, if Edda may not read them. */
export async function postedSince(rest: REST, channelId: string, { at }: Delivery): Promise<APIMessage[]> {
  const recent = await rest.get(Routes.channelMessages(channelId), { query: RECENT }).catch((error: unknown) => {
    if (failureOf(error).of === 'moment') throw error;
    return [];
  });
  return (recent as APIMessage[]).filter(({ timestamp }) => Date.parse(timestamp) >= at - CLOCK_SLACK);
}

/** Whether a try may have reached Discord unheard, too long ago for its nonce or its reply's token to tell. */
export const mayBeForgotten = ({ now }: Service, { attempts, replyToken, at }: Delivery): boolean =>
  (attempts > 1 || replyToken !== null) && now() - at > NONCE_TRUSTED;

/** A tracker's lines move on between tries. */
function gistOf({ content, embeds }: Pick<MessageBody, 'content' | 'embeds'>, { kind }: Delivery): string {
  const cards = embeds.map(({ title, description }) => (kind === 'tracker' ? [title] : [title, description]));
  return [content, cards].flat(2).join('').replace(/\s/g, '');
}

/** The first of Edda's `messages` that says the same as `body`, and that no other row has claimed. */
export async function findTwin(
  service: Service,
  delivery: Delivery,
  body: MessageBody,
  messages: readonly APIMessage[],
): Promise<APIMessage | undefined> {
  const gist = gistOf(body, delivery);
  for (const message of messages.toReversed()) {
    if (gistOf(message, delivery) === gist && !(await isOnRecord(service, delivery, message.id))) return message;
  }
  return undefined;
}
