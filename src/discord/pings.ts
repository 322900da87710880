import { type APIChannel, ChannelType, type Client, type REST, Routes } from 'discord.js';
import type { Post } from '../text/post.js';

export async function isPrivateThread({ channels, rest }: Client, channelId: string): Promise<boolean> {
  const channel = channels.cache.get(channelId) ?? ((await rest.get(Routes.channel(channelId))) as APIChannel);
  return channel.type === ChannelType.PrivateThread;
}

/** False too when Discord will not say. */
export const isInThread = (rest: REST, threadId: string, userId: string): Promise<boolean> =>
  rest.get(Routes.threadMembers(threadId, userId)).then(
    () => true,
    () => false,
  );

/** A ping lets someone into a private thread, and so into all that was said there. This pings only those known to be in it. */
export async function pingingMembers(rest: REST, threadId: string, post: Post): Promise<Post> {
  const { ping = [] } = post;
  const found = await Promise.all(ping.map((userId) => isInThread(rest, threadId, userId)));
  return { ...post, ping: ping.filter((_, index) => found[index]) };
}
