import { InteractionResponseType as Answer, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { parseBody, refuse } from '../errors.js';
import { Interaction, TOKEN_LIFE_MS } from '../model/interaction.js';
import { Message } from '../model/message.js';
import { messagePayload } from '../model/payloads.js';
import { Reply } from '../model/reply.js';
import { suggestions } from '../schemas/command.js';
import { answerMessage, deferral, type MessageBody } from '../schemas/message.js';
import { form } from '../schemas/modal.js';
import { type Call, type Route, route } from './route.js';

const FOLLOW_UPS_WITHOUT_A_BOT = 5;

const callback = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(Answer.ChannelMessageWithSource), data: answerMessage }),
  z.strictObject({ type: z.literal(Answer.DeferredChannelMessageWithSource), data: deferral.nullish() }),
  z.strictObject({ type: z.literal(Answer.DeferredMessageUpdate), data: deferral.nullish() }),
  z.strictObject({ type: z.literal(Answer.UpdateMessage), data: answerMessage }),
  z.strictObject({ type: z.literal(Answer.ApplicationCommandAutocompleteResult), data: suggestions }),
  z.strictObject({ type: z.literal(Answer.Modal), data: form }),
]);

function post({ world, files }: Call, interaction: Interaction, body: MessageBody): Message {
  const { channel, user } = interaction.seed;
  if (channel.deleted) refuse('unknownChannel');
  const forcedPrivate = interaction.userInstalled && !channel.permits(user, 'UseExternalApps');
  const flags = (body.flags ?? 0) | (forcedPrivate ? MessageFlags.Ephemeral : 0);
  const sender = { author: world.bot, webhookId: world.bot.id, viewerId: user.id, interactionId: interaction.id };
  return new Message(world, channel, { ...sender, body: { ...body, flags }, files });
}

function sourceOf({ seed }: Interaction): Message {
  const source = seed.source ?? refuse('invalidBody', 'only a component has a message to update');
  return source.deleted ? refuse('unknownMessage') : source;
}

function acknowledge(call: Call, interaction: Interaction, answer: z.output<typeof callback>): void {
  const asked = interaction.seed.type;
  const suggests = answer.type === Answer.ApplicationCommandAutocompleteResult;
  if (suggests !== (asked === InteractionType.ApplicationCommandAutocomplete)) {
    refuse('invalidBody', 'suggestions answer an autocomplete, and nothing else does');
  }
  switch (answer.type) {
    case Answer.ChannelMessageWithSource:
      interaction.original = post(call, interaction, answer.data);
      interaction.settleWith(interaction.original);
      break;
    case Answer.DeferredChannelMessageWithSource:
      interaction.defer(post(call, interaction, { flags: (answer.data?.flags ?? 0) | MessageFlags.Loading }));
      break;
    case Answer.DeferredMessageUpdate:
      interaction.defer(sourceOf(interaction));
      break;
    case Answer.UpdateMessage:
      sourceOf(interaction).edit(answer.data, call.files);
      interaction.original = sourceOf(interaction);
      interaction.settleWith(interaction.original);
      break;
    case Answer.ApplicationCommandAutocompleteResult:
      interaction.settle(new Reply('choices', interaction, answer.data));
      break;
    case Answer.Modal:
      if (asked === InteractionType.ModalSubmit) refuse('invalidBody', 'a form cannot answer a form');
      interaction.settle(new Reply('modal', interaction, { modal: { ...answer.data, openedBy: interaction } }));
  }
}

function respond(call: Call, id: string, token: string): object | undefined {
  const interaction = Interaction.withToken(call.world, token);
  if (interaction?.id !== id) return refuse('unknownInteraction');
  if (interaction.acknowledged) refuse(interaction.explainsRepeat() ? 'repeatedDelivery' : 'acknowledgedTwice');
  if (call.receivedAt - interaction.createdAt > call.world.firstAnswerMs) interaction.expire();
  if (interaction.expired) refuse('unknownInteraction');
  const answer = parseBody(callback, call.body);
  acknowledge(call, interaction, answer);
  if (call.query.get('with_response') !== 'true') return undefined;
  const { original } = interaction;
  return {
    interaction: {
      id,
      type: interaction.seed.type,
      response_message_id: original?.id,
      response_message_loading: original?.loading,
      response_message_ephemeral: original?.private,
    },
    resource: { type: answer.type, message: original && messagePayload(call.world, original) },
  };
}

function answered({ world, receivedAt }: Call, token: string): Interaction {
  const interaction = Interaction.withToken(world, token) ?? refuse('badWebhookToken');
  if (!interaction.acknowledged) refuse('unknownWebhook');
  return receivedAt - interaction.createdAt > TOKEN_LIFE_MS ? refuse('badWebhookToken') : interaction;
}

export function followUp(call: Call, token: string): object {
  const interaction = answered(call, token);
  const body = parseBody(answerMessage, call.body);
  let message = interaction.original;
  if (message?.loading && !message.deleted) {
    message.edit(body, call.files);
  } else {
    if (interaction.userInstalled && interaction.followUpIds.length >= FOLLOW_UPS_WITHOUT_A_BOT) {
      refuse('followUpsUsedUp');
    }
    message = post(call, interaction, body);
    interaction.followUpIds.push(message.id);
  }
  interaction.settleWith(message);
  return messagePayload(call.world, message);
}

/** A message that an interaction's token can reach. */
export function findAnswer(call: Call, token: string, messageId: string): Message {
  const { original, followUpIds } = answered(call, token);
  const id = messageId === '@original' ? original?.id : messageId;
  const isOwn = id !== undefined && (id === original?.id || followUpIds.includes(id));
  return (isOwn ? call.world.messages.get(id) : undefined) ?? refuse('unknownMessage');
}

export const interactionRoutes: Route[] = [route('POST', '/interactions/:interaction/:token/callback', respond)];
