import { parseBody, refuse } from '../errors.js';
import type { Channel } from '../model/channel.js';
import { Message } from '../model/message.js';
import { messagePayload } from '../model/payloads.js';
import type { World } from '../model/world.js';
import { channelMessage } from '../schemas/message.js';
import { demand, demandToPost, demandUnlocked, findMessage, openChannel } from './access.js';
import { type Call, type Route, route } from './route.js';

const NONCE_LIFE_MS = 3 * 60_000;
const MOST_PINS = 250;
const PINS_PER_PAGE = 50;

function demandOpenDms(world: World, dms: Channel): void {
  if (dms.closed) refuse('closedDms');
  const shares = [...world.guilds.values()].some((guild) => dms.memberIds.every((id) => guild.members.has(id)));
  if (!shares) refuse('noSharedGuild');
}

function createMessage({ world, body: raw, files }: Call, channelId: string): object {
  const body = parseBody(channelMessage, raw);
  const channel = openChannel(world, channelId);
  if (channel.isForum) refuse('postInForum');
  if (!channel.guild) demandOpenDms(world, channel);
  demandToPost(world, channel, body, files);
  const nonce = String(body.nonce ?? '');
  const earlier = body.enforce_nonce ? world.nonces.get(nonce) : undefined;
  if (earlier && world.now() - earlier.createdAt < NONCE_LIFE_MS) return { ...messagePayload(world, earlier), nonce };
  const reference = body.message_reference;
  if (reference && world.messages.get(reference.message_id)?.channel !== channel) {
    if (reference.fail_if_not_exists !== false) refuse('invalidBody', 'message_reference: Unknown message');
    body.message_reference = undefined;
  }
  const message = new Message(world, channel, { author: world.bot, body, files });
  if (nonce) world.nonces.set(nonce, message);
  return { ...messagePayload(world, message), nonce: body.nonce };
}

function pinnable(world: World, channelId: string, messageId: string): Message {
  const channel = openChannel(world, channelId, 'PinMessages');
  const message = findMessage(world, channel, messageId);
  return channel.archived ? refuse('threadArchived') : message;
}

/** Without the Message Content intent, other people's words are withheld. */
function fetched(world: World, message: Message): object {
  const readable = message.author.bot || !message.channel.guild || message.pinged.includes(world.bot.id);
  return { ...messagePayload(world, message), ...(readable ? {} : { content: '' }) };
}

export const messageRoutes: Route[] = [
  route('POST', '/channels/:channel/messages', createMessage),

  route('GET', '/channels/:channel/messages', ({ world, query }, id) => {
    const channel = openChannel(world, id);
    const history = channel.permits(world.bot, 'ReadMessageHistory') ? channel.messages : [];
    const [limit, after] = [Number(query.get('limit') ?? 50), query.get('after')];
    const open = history.filter((message) => !message.private && BigInt(message.id) > BigInt(after ?? 0));
    const page = after === null ? open.slice(-limit) : open.slice(0, limit);
    return page.reverse().map((message) => fetched(world, message));
  }),

  route('GET', '/channels/:channel/messages/pins', ({ world }, id) => {
    const { pins } = openChannel(world, id, 'ReadMessageHistory');
    const items = pins.slice(-PINS_PER_PAGE).map((message) => ({
      pinned_at: new Date(message.createdAt).toISOString(),
      message: messagePayload(world, message),
    }));
    return { items: items.reverse(), has_more: pins.length > PINS_PER_PAGE };
  }),

  route('PUT', '/channels/:channel/messages/pins/:message', ({ world }, channelId, messageId) => {
    const message = pinnable(world, channelId, messageId);
    if (message.pinned) return;
    if (message.channel.pins.length >= MOST_PINS) refuse('pinsFull');
    message.channel.pins.push(message);
    message.channel.notices.push(`${world.bot.name} pinned a message to this channel.`);
  }),

  route('DELETE', '/channels/:channel/messages/pins/:message', ({ world }, channelId, messageId) => {
    pinnable(world, channelId, messageId).unpin();
  }),

  route('GET', '/channels/:channel/messages/:message', ({ world }, channelId, messageId) => {
    const channel = openChannel(world, channelId, 'ReadMessageHistory');
    return fetched(world, findMessage(world, channel, messageId));
  }),

  route('PATCH', '/channels/:channel/messages/:message', ({ world, body, files }, channelId, messageId) => {
    const change = parseBody(channelMessage, body);
    const channel = openChannel(world, channelId);
    const message = findMessage(world, channel, messageId);
    if (message.author !== world.bot) refuse('notTheAuthor');
    if (!channel.archived) demandUnlocked(world, channel);
    message.edit(change, files);
    return messagePayload(world, message);
  }),

  route('DELETE', '/channels/:channel/messages/:message', ({ world }, channelId, messageId) => {
    const channel = openChannel(world, channelId);
    const message = findMessage(world, channel, messageId);
    if (message.author !== world.bot) demand(world, channel, 'ManageMessages');
    message.delete();
  }),
];
