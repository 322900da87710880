import {
  type APIChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Destination } from '../../service/delivery/deliveries.js';
import { shorten } from '../../text/phrases.js';
import { failedWith, UnfitChannel } from './failures.js';

type Opening<Kind> = Extract<Destination, { open: Kind }>;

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

async function openGmThread(rest: REST, { name, nearId, memberIds }: Opening<'gm'>): Promise<string> {
  const near = (await rest.get(Routes.channel(nearId))) as APIChannel;
  const parent =
    'thread_metadata' in near ? ((await rest.get(Routes.channel(near.parent_id ?? ''))) as APIChannel) : near;
  if (parent.type !== ChannelType.GuildText) throw new UnfitChannel('only a text channel can hold a private thread');
  const body = { ...threadBody(name), type: ChannelType.PrivateThread, invitable: false };
  const threadId = await idOf(rest.post(Routes.threads(parent.id), { body }));
  // A GM who has left the server must not keep the others from their thread.
  await Promise.allSettled(memberIds.map((userId) => rest.put(Routes.threadMembers(threadId, userId))));
  return threadId;
}

export const openThread = (rest: REST, opening: Opening<string>): Promise<string> =>
  opening.open === 'fight' ? openFightThread(rest, opening) : openGmThread(rest, opening);

export const openConversation = (rest: REST, userId: string): Promise<string> =>
  idOf(rest.post(Routes.userChannels(), { body: { recipient_id: userId } }));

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
