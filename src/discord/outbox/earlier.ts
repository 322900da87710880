import { type APIMessage, MessageType, type REST, Routes, SnowflakeUtil } from 'discord.js';
import type { Service } from '../../service/core/request.js';
import { type Delivery, interactionBehind, isOnRecord } from '../../service/delivery/deliveries.js';
import type { MessageBody } from '../view/message.js';
import { failureOf } from './failures.js';

/** How far Discord's clock may be behind Edda's. */
const CLOCK_SLACK = 60_000;
const PAGE = 100;
/** Discord honours a nonce for “a few minutes”. */
const NONCE_TRUSTED = 60_000;

/** The channel's messages that are new enough to be this delivery, oldest first. None, if Edda may not read them. */
export async function postedSince(rest: REST, channelId: string, { at }: Delivery): Promise<APIMessage[]> {
  const found: APIMessage[] = [];
  const start = String(SnowflakeUtil.generate({ timestamp: at - CLOCK_SLACK }));
  for (let more = true; more; ) {
    const query = new URLSearchParams({ limit: String(PAGE), after: found.at(-1)?.id ?? start });
    const page = (await rest.get(Routes.channelMessages(channelId), { query }).catch((error: unknown) => {
      if (failureOf(error).of === 'moment') throw error;
      return [];
    })) as APIMessage[];
    found.push(...page.toReversed());
    more = page.length === PAGE;
  }
  return found;
}

/** Whether a try may have reached Discord unheard, too long ago for its nonce or its reply's token to tell. */
export const mayBeForgotten = ({ now }: Service, { attempts, replyToken, at }: Delivery): boolean =>
  (attempts > 1 || replyToken !== null) && now() - at > NONCE_TRUSTED;

type Likeness = Pick<MessageBody, 'content' | 'embeds'>;

/** A reminder's time moves on between tries. */
const wordsOf = ({ content, embeds }: Likeness): string =>
  [content, embeds.map(({ title, description }) => [title, description])]
    .flat(2)
    .join('')
    .replace(/\s|<t:\d+/g, '');

/** What no redrawing changes: how many cards it has, and whose they are. */
const shapeOf = ({ embeds }: Likeness): string => JSON.stringify(embeds.map(({ author }) => author?.name));

/** Which of Edda's own `messages` is an earlier try at this delivery. It may show what has since changed. */
export async function findTwin(
  service: Service,
  delivery: Delivery,
  body: MessageBody,
  messages: readonly APIMessage[],
): Promise<APIMessage | undefined> {
  if (messages.length === 0) return undefined;
  const inputId = delivery.replyToken && (await interactionBehind(service, delivery));
  const posts = messages.filter((one) => !one.interaction_metadata && one.type === MessageType.Default);
  const mayHaveChanged = delivery.version > 0 || delivery.kind === 'tracker';
  const candidates = [
    ...messages.filter((one) => inputId && one.interaction_metadata?.id === inputId),
    ...posts.filter((one) => wordsOf(one) === wordsOf(body)),
    ...posts.filter((one) => mayHaveChanged && shapeOf(one) === shapeOf(body)),
  ];
  for (const message of candidates) if (!(await isOnRecord(service, delivery, message.id))) return message;
  return undefined;
}
