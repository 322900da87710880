import { refuse } from '../errors.js';
import type { Channel } from '../model/channel.js';
import type { Message, Upload } from '../model/message.js';
import type { Permission } from '../model/permissions.js';
import type { World } from '../model/world.js';
import type { MessageBody } from '../schemas/message.js';

/** The channel, if the bot can see it and holds these permissions there. */
export function openChannel(world: World, id: string, ...needed: Permission[]): Channel {
  const channel = world.channels.get(id) ?? refuse('unknownChannel');
  if (!channel.admits(world.bot)) refuse('missingAccess');
  demand(world, channel, ...needed);
  return channel;
}

export function demand(world: World, channel: Channel, ...needed: Permission[]): void {
  if (!needed.every((permission) => channel.permits(world.bot, permission))) refuse('missingPermissions');
}

export function demandUnlocked(world: World, channel: Channel): void {
  if (channel.locksOut(world.bot)) refuse('threadLocked');
}

export function demandToPost(world: World, channel: Channel, body: MessageBody, files: Upload[]): void {
  demand(world, channel, channel.isThread ? 'SendMessagesInThreads' : 'SendMessages');
  if (body.embeds?.length) demand(world, channel, 'EmbedLinks');
  if (files.length > 0) demand(world, channel, 'AttachFiles');
  if (body.message_reference) demand(world, channel, 'ReadMessageHistory');
  demandUnlocked(world, channel);
}

/** Private replies do not exist on the channel routes. */
export function findMessage(world: World, channel: Channel, id: string): Message {
  const message = world.messages.get(id);
  return message?.channel === channel && !message.private ? message : refuse('unknownMessage');
}
