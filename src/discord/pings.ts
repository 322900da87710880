import { type APIChannel, ChannelType, type Client, type REST, Routes } from 'discord.js';
import type { Service } from '../service/core/request.js';
import { inviteesTo } from '../service/delivery/invites.js';

export async function isPrivateThread({ channels, rest }: Client, channelId: string): Promise<boolean> {
  const channel = channels.cache.get(channelId) ?? ((await rest.get(Routes.channel(channelId))) as APIChannel);
  return channel.type === ChannelType.PrivateThread;
}

/** False too when Discord will not say. */
const isInThread = (rest: REST, threadId: string, userId: string): Promise<boolean> =>
  rest.get(Routes.threadMembers(threadId, userId)).then(
    () => true,
    () => false,
  );

/** A ping lets someone into a private thread, and so into all that was said there. These are in it, or belong there. */
export async function welcomeIn(
  service: Service,
  rest: REST,
  { campaignId, threadId }: { readonly campaignId: number | undefined; readonly threadId: string },
  userIds: readonly string[],
): Promise<string[]> {
  const invited = campaignId === undefined ? [] : await inviteesTo(service, campaignId, threadId);
  const found = await Promise.all(userIds.map((id) => invited.includes(id) || isInThread(rest, threadId, id)));
  return userIds.filter((_, index) => found[index]);
}
