import {
  type APIChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Destination, Posted } from '../../service/delivery/deliveries.js';
import { shorten } from '../../text/phrases.js';
import { failedWith, UnfitChannel } from './failures.js';

type Opening<Kind> = Extract<Destination, { open: Kind }>;

type OnGone = (channelId: string) => Promise<void>;

const threadBody = (name: string): object => ({
  name: shorten(name, 100),
  auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
});

async function idOf(creating: Promise<unknown>): Promise<string> {
  return ((await creating) as APIChannel).id;
}

/** A thread takes the id of the message it grows from, so opening it twice does no harm. */
async function openFightThread(rest: REST, { name, parentId, fromId }: Opening<'fight'>): Promise<string> {
  try {
    if (fromId) return await idOf(rest.post(Routes.threads(parentId, fromId), { body: threadBody(name) }));
  } catch (error) {
    if (fromId && failedWith(error, Code.ThreadAlreadyCreatedForMessage)) return fromId;
    if (!failedWith(error, Code.UnknownMessage)) throw error;
  }
  return idOf(rest.post(Routes.threads(parentId), { body: { ...threadBody(name), type: ChannelType.PublicThread } }));
}

/** The first of the campaign's channels, or of their parents, that can hold a private thread. */
async function textChannelNear(rest: REST, nearIds: readonly string[], onGone: OnGone): Promise<APIChannel> {
  const channel = async (id: string): Promise<APIChannel> => (await rest.get(Routes.channel(id))) as APIChannel;
  for (const id of nearIds) {
    try {
      const near = await channel(id);
      const parent = 'thread_metadata' in near ? await channel(near.parent_id ?? '') : near;
      if (parent.type === ChannelType.GuildText) return parent;
    } catch (error) {
      if (!failedWith(error, Code.UnknownChannel)) throw error;
      await onGone(id);
    }
  }
  throw new UnfitChannel('only a text channel can hold a private thread, and /campaign channel adds one');
}

async function openGmThread(rest: REST, { name, nearIds, memberIds }: Opening<'gm'>, onGone: OnGone): Promise<string> {
  const parent = await textChannelNear(rest, nearIds, onGone);
  const body = { ...threadBody(name), type: ChannelType.PrivateThread, invitable: false };
  const threadId = await idOf(rest.post(Routes.threads(parent.id), { body }));
  // A GM who has left the server must not keep the others from their thread.
  await Promise.allSettled(memberIds.map((userId) => rest.put(Routes.threadMembers(threadId, userId))));
  return threadId;
}

export const openThread = (rest: REST, opening: Opening<string>, onGone: OnGone): Promise<string> =>
  opening.open === 'fight' ? openFightThread(rest, opening) : openGmThread(rest, opening, onGone);

export const openConversation = (rest: REST, userId: string): Promise<string> =>
  idOf(rest.post(Routes.userChannels(), { body: { recipient_id: userId } }));

/** Nothing is left that could try again, and a message that stays does no harm. */
export async function takeDown(rest: REST, messages: readonly Posted[]): Promise<void> {
  await Promise.allSettled(messages.map((one) => rest.delete(Routes.channelMessage(one.channelId, one.discordId))));
}

/** Discord refuses edits and pins in an archived thread. */
export async function reopening<T>(rest: REST, channelId: string, call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (!failedWith(error, Code.InvalidActionOnArchivedThread)) throw error;
    await rest.patch(Routes.channel(channelId), { body: { archived: false } });
    return call();
  }
}
