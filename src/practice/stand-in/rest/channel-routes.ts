import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { parseBody, refuse } from '../errors.js';
import type { Channel, ThreadOptions } from '../model/channel.js';
import { Message, type MessageSeed } from '../model/message.js';
import { channelPayload, messagePayload } from '../model/payloads.js';
import type { World } from '../model/world.js';
import { filled, snowflake } from '../schemas/basics.js';
import { firstPost } from '../schemas/message.js';
import { demand, demandToPost, demandUnlocked, findMessage, openChannel } from './access.js';
import { type Call, type Route, route } from './route.js';

const flag = z.boolean().optional();
const appliedTags = z.array(snowflake).max(5).optional();
const threadFields = z.strictObject({
  name: filled(100),
  auto_archive_duration: z
    .literal([60, 1440, 4320, 10080])
    .nullish()
    .transform((minutes) => minutes ?? undefined),
  rate_limit_per_user: z.int().min(0).max(21_600).nullish(),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).optional(),
  invitable: flag,
});
const newPost = threadFields.extend({ message: firstPost, applied_tags: appliedTags });
const threadChange = threadFields
  .omit({ type: true })
  .partial()
  .extend({ archived: flag, locked: flag, applied_tags: appliedTags });

function startThread(
  world: World,
  parent: Channel,
  fields: z.output<typeof threadFields>,
  options: ThreadOptions,
): object {
  if (parent.type !== ChannelType.GuildText) refuse('wrongChannelType');
  demand(world, parent, options.isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
  const settings = { invitable: fields.invitable, autoArchiveMinutes: fields.auto_archive_duration };
  return channelPayload(world, parent.addThread(fields.name, { ...settings, ...options, owner: world.bot }));
}

/** Opens a forum post, and returns its first message. */
export function startPost(world: World, forum: Channel, name: string, tags: unknown[], seed: MessageSeed): Message {
  if (forum.requiresTag && tags.length === 0) refuse('tagRequired');
  const post = forum.addThread(name, { owner: seed.author });
  try {
    return new Message(world, post, { ...seed, id: post.id });
  } catch (error) {
    post.delete();
    throw error;
  }
}

function postInForum({ world, body, files }: Call, forum: Channel): object {
  const { name, message, applied_tags = [] } = parseBody(newPost, body);
  demandToPost(world, forum, message, files);
  const first = startPost(world, forum, name, applied_tags, { author: world.bot, body: message, files });
  return { ...channelPayload(world, first.channel), message: messagePayload(world, first) };
}

function openThread(world: World, id: string): Channel {
  const thread = openChannel(world, id);
  return thread.isThread ? thread : refuse('wrongChannelType');
}

function activeThread(world: World, id: string): Channel {
  const thread = openThread(world, id);
  return thread.archived ? refuse('threadArchived') : thread;
}

export const channelRoutes: Route[] = [
  route('GET', '/channels/:channel', ({ world }, id) => channelPayload(world, openChannel(world, id))),

  route('PATCH', '/channels/:channel', ({ world, body }, id) => {
    const thread = openThread(world, id);
    const { auto_archive_duration, ...change } = parseBody(threadChange, body);
    if (thread.archived && change.archived !== false) refuse('threadArchived');
    demandUnlocked(world, thread);
    const onlyReopens = change.archived === false && !change.name && !auto_archive_duration;
    if (change.locked || (!onlyReopens && thread.ownerId !== world.bot.id)) demand(world, thread, 'ManageThreads');
    if (thread.archived) demand(world, thread, 'SendMessages');
    thread.update({ ...change, autoArchiveMinutes: auto_archive_duration });
    return channelPayload(world, thread);
  }),

  route('DELETE', '/channels/:channel', ({ world }, id) => {
    const channel = openChannel(world, id);
    demand(world, channel, channel.isThread ? 'ManageThreads' : 'ManageChannels');
    channel.delete();
    return channelPayload(world, channel);
  }),

  route('POST', '/channels/:channel/threads', (call, id) => {
    const parent = openChannel(call.world, id);
    if (parent.isForum) return postInForum(call, parent);
    const fields = parseBody(threadFields, call.body);
    return startThread(call.world, parent, fields, { isPrivate: fields.type !== ChannelType.PublicThread });
  }),

  route('POST', '/channels/:channel/messages/:message/threads', ({ world, body }, channelId, messageId) => {
    const fields = parseBody(threadFields, body);
    const parent = openChannel(world, channelId);
    const { id } = findMessage(world, parent, messageId);
    if (!parent.isThread && world.channels.has(id)) refuse('threadExists');
    return startThread(world, parent, fields, { id });
  }),

  route('GET', '/channels/:channel/thread-members/:user', ({ world }, id, userId) => {
    if (!openThread(world, id).memberIds.includes(userId)) refuse('unknownMember');
    return { id, user_id: userId, join_timestamp: new Date(world.now()).toISOString(), flags: 0 };
  }),

  route('PUT', '/channels/:channel/thread-members/:user', ({ world }, id, userId) => {
    const thread = activeThread(world, id);
    const user = userId === '@me' ? world.bot : (thread.guild?.members.get(userId) ?? refuse('unknownMember'));
    if (user !== world.bot) demand(world, thread, 'SendMessagesInThreads');
    if (!thread.invitable && thread.ownerId !== world.bot.id) demand(world, thread, 'ManageThreads');
    if (!thread.permits(user, 'ViewChannel')) refuse('missingAccess');
    thread.addMember(user);
  }),

  route('DELETE', '/channels/:channel/thread-members/:user', ({ world }, id, userId) => {
    const thread = activeThread(world, id);
    const isOwn = thread.isPrivate && thread.ownerId === world.bot.id;
    if (userId !== '@me' && !isOwn) demand(world, thread, 'ManageThreads');
    thread.removeMember(userId === '@me' ? world.bot : { id: userId });
  }),
];
