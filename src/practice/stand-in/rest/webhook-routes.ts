import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { parseBody, refuse } from '../errors.js';
import type { Channel } from '../model/channel.js';
import { Interaction } from '../model/interaction.js';
import { Message } from '../model/message.js';
import { messagePayload, webhookPayload } from '../model/payloads.js';
import type { Webhook, World } from '../model/world.js';
import { webhookName } from '../schemas/basics.js';
import { answerMessage, webhookMessage } from '../schemas/message.js';
import { findMessage, openChannel } from './access.js';
import { startPost } from './channel-routes.js';
import { findAnswer, followUp } from './interaction-routes.js';
import { type Call, type Route, route } from './route.js';

const MOST_IN_A_CHANNEL = 15;
const MOST_IN_A_GUILD = 1000;

const newWebhook = z.strictObject({ name: webhookName, avatar: z.string().nullish() });

function webhookChannel(world: World, id: string): Channel {
  const channel = openChannel(world, id);
  if (channel.isThread || !channel.guild) refuse('wrongChannelType');
  return openChannel(world, id, 'ManageWebhooks');
}

function managedWebhook(world: World, id: string): Webhook {
  const webhook = world.webhooks.get(id) ?? refuse('unknownWebhook');
  webhookChannel(world, webhook.channel.id);
  return webhook;
}

function findWebhook(world: World, id: string, token: string): Webhook {
  const webhook = world.webhooks.get(id);
  if (!webhook?.channel.guild?.hasBot) return refuse('unknownWebhook');
  return webhook.token === token ? webhook : refuse('badWebhookToken');
}

function rename({ world, body }: Call, webhook: Webhook): object {
  webhook.name = parseBody(newWebhook.partial(), body).name ?? webhook.name;
  return webhookPayload(world, webhook);
}

function destination({ world, query }: Call, webhook: Webhook): Channel {
  const threadId = query.get('thread_id');
  if (threadId === null) return webhook.channel;
  const thread = world.channels.get(threadId);
  return thread?.parent === webhook.channel ? thread : refuse('unknownChannel');
}

function execute(call: Call, webhook: Webhook): Message {
  const body = parseBody(webhookMessage, call.body);
  const channel = destination(call, webhook);
  const author = { id: webhook.id, name: body.username ?? webhook.name, bot: true };
  const seed = { author, webhookId: webhook.id, body, files: call.files };
  if (body.thread_name) {
    if (!channel.isForum) refuse(webhook.channel.isForum ? 'threadNamedTwice' : 'threadOutsideForum');
    return startPost(call.world, channel, body.thread_name, body.applied_tags ?? [], seed);
  }
  if (channel.isForum) refuse('forumNeedsThread');
  if (channel.locked) refuse('threadLocked');
  return new Message(call.world, channel, seed);
}

/** An interaction's token is a webhook too, under the application's id. */
function ownMessage(call: Call, id: string, token: string, messageId: string): Message {
  if (id === call.world.bot.id) return findAnswer(call, token, messageId);
  const message = findMessage(call.world, destination(call, findWebhook(call.world, id, token)), messageId);
  return message.webhookId === id ? message : refuse('unknownMessage');
}

export const webhookRoutes: Route[] = [
  route('POST', '/webhooks/:webhook/:token', (call, id, token) => {
    if (id === call.world.bot.id) return followUp(call, token);
    const message = execute(call, findWebhook(call.world, id, token));
    return call.query.get('wait') === 'true' ? messagePayload(call.world, message) : undefined;
  }),

  route('GET', '/webhooks/:webhook/:token/messages/:message', (call, id, token, messageId) =>
    messagePayload(call.world, ownMessage(call, id, token, messageId)),
  ),

  route('PATCH', '/webhooks/:webhook/:token/messages/:message', (call, id, token, messageId) => {
    const message = ownMessage(call, id, token, messageId);
    message.edit(parseBody(id === call.world.bot.id ? answerMessage : webhookMessage, call.body), call.files);
    Interaction.withToken(call.world, token)?.settleWith(message);
    return messagePayload(call.world, message);
  }),

  route('DELETE', '/webhooks/:webhook/:token/messages/:message', (call, id, token, messageId) => {
    const message = ownMessage(call, id, token, messageId);
    message.delete();
    Interaction.withToken(call.world, token)?.settleWith(message);
  }),

  route('GET', '/channels/:channel/webhooks', ({ world }, id) =>
    webhookChannel(world, id).webhooks.map((webhook) => webhookPayload(world, webhook)),
  ),

  route('POST', '/channels/:channel/webhooks', ({ world, body }, id) => {
    const { name } = parseBody(newWebhook, body);
    const channel = webhookChannel(world, id);
    const inGuild = channel.guild?.channels.flatMap(({ webhooks }) => webhooks) ?? [];
    if (channel.webhooks.length >= MOST_IN_A_CHANNEL) refuse('webhooksFull');
    if (inGuild.length >= MOST_IN_A_GUILD) refuse('guildWebhooksFull');
    const webhook = { id: world.newId(), token: randomUUID(), name, channel };
    world.webhooks.set(webhook.id, webhook);
    channel.webhooks.push(webhook);
    return webhookPayload(world, webhook);
  }),

  route('GET', '/webhooks/:webhook/:token', ({ world }, id, token) =>
    webhookPayload(world, findWebhook(world, id, token)),
  ),

  route('PATCH', '/webhooks/:webhook/:token', (call, id, token) => rename(call, findWebhook(call.world, id, token))),

  route('GET', '/webhooks/:webhook', ({ world }, id) => webhookPayload(world, managedWebhook(world, id))),

  route('PATCH', '/webhooks/:webhook', (call, id) => rename(call, managedWebhook(call.world, id))),

  route('DELETE', '/webhooks/:webhook', ({ world }, id) => {
    const webhook = managedWebhook(world, id);
    webhook.channel.deleteWebhook(webhook);
  }),

  route('DELETE', '/webhooks/:webhook/:token', ({ world }, id, token) => {
    const webhook = findWebhook(world, id, token);
    webhook.channel.deleteWebhook(webhook);
  }),
];
