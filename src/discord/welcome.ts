import { ChannelType, type Guild, type GuildBasedChannel, Routes } from 'discord.js';
import { WELCOME } from '../service/posts/welcome.js';
import { messageBody } from './view/message.js';

/** Says how to begin, in the server's system channel or else the first text channel that Edda may write in. */
export async function welcome({ id, client, channels, members: { me }, systemChannel }: Guild): Promise<void> {
  const inOrder = [...channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .sort((a, b) => a.rawPosition - b.rawPosition);
  const isOpen = (channel: GuildBasedChannel | null): boolean =>
    !!me && !!channel?.permissionsFor(me).has(['ViewChannel', 'SendMessages']);
  const channel = [systemChannel, ...inOrder].find(isOpen);
  if (!channel) return;
  // The nonce makes a retry harmless.
  const body = { ...messageBody(WELCOME, {}), nonce: id, enforce_nonce: true };
  await client.rest.post(Routes.channelMessages(channel.id), { body });
}
