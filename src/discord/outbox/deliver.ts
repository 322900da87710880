import {
  type APIMessage,
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  MessageFlags,
  Routes,
} from 'discord.js';
import type { Logger } from '../../process/logger.js';
import { recipientOf } from '../../service/core/lanes.js';
import type { Service } from '../../service/core/request.js';
import {
  type Delivery,
  type Drawn,
  delivered,
  destinationOf,
  draw,
  postAfresh,
  serverOf,
  tryLater,
} from '../../service/delivery/deliveries.js';
import { channelDeleted, channelFailed, messageRefused, threadOpened, warnGm } from '../../service/delivery/threads.js';
import { named } from '../names.js';
import { isPrivateThread, welcomeIn } from '../pings.js';
import { type MessageBody, messageBody } from '../view/message.js';
import { mayReadOriginal } from './copies.js';
import { findTwin, mayBeForgotten, postedSince } from './earlier.js';
import { type Failure, failedWith, failureOf } from './failures.js';
import { Mouthpiece } from './speak.js';
import { openConversation, openThread, reopening } from './threads.js';
import type { Webhooks } from './webhooks.js';

/** Takes one outbox row to Discord, and records what came of it. */
export class Courier {
  private channelId: string | null = null;
  private readonly mouthpiece: Mouthpiece | null;

  constructor(
    private readonly service: Service,
    private readonly client: Client<true>,
    private readonly delivery: Delivery,
    private readonly log: Logger,
    webhooks: Webhooks,
  ) {
    this.mouthpiece = delivery.kind === 'say' ? new Mouthpiece(service, client, webhooks, delivery) : null;
  }

  async deliver(): Promise<Failure | null> {
    const { service, delivery } = this;
    try {
      await this.attempt();
      return null;
    } catch (error) {
      const failure = failureOf(error);
      this.log.warn({ err: error, campaign: delivery.campaignId, message: delivery.id }, 'A message was not delivered');
      if (this.channelId && failedWith(error, Code.UnknownChannel)) await this.noteGone(this.channelId);
      if (failure.of === 'moment') await tryLater(service, delivery, failure.retryAfter);
      // Someone who takes no direct messages has still been pinged.
      else if (delivery.kind === 'direct') await delivered(service, delivery, null);
      else if (failure.of === 'channel') await channelFailed(service, delivery, this.channelId, failure.why);
      else await messageRefused(service, delivery, failure.why);
      if (failure.of !== 'moment') await this.mouthpiece?.reportFailure(failure);
      return failure;
    }
  }

  /** Edda may have been down when the channel was deleted. */
  private noteGone(channelId: string): Promise<void> {
    return channelDeleted(this.service, { channelId, parentId: null });
  }

  private async attempt(): Promise<void> {
    const { service, delivery } = this;
    const reply = await this.findDirectReply();
    if (reply)
      return delivered(service, { ...delivery, version: 0 }, { channelId: reply.channel_id, discordId: reply.id });
    const drawn = await draw(service, delivery);
    this.channelId = drawn && (await this.findChannel());
    if (!drawn || !this.channelId) return delivered(service, delivery, null);
    if (await this.mouthpiece?.deliver(this.channelId, drawn)) return;
    return delivery.discordId ? this.edit(this.channelId, delivery.discordId, drawn) : this.post(this.channelId, drawn);
  }

  /** The reply may have arrived even though its process never heard so. */
  private async findDirectReply(): Promise<APIMessage | null> {
    const { replyToken, discordId, post } = this.delivery;
    if (!replyToken || discordId || post?.speaker?.via) return null;
    try {
      const route = Routes.webhookMessage(this.client.application.id, replyToken);
      const message = (await this.client.rest.get(route, { auth: false })) as APIMessage;
      return (message.flags ?? 0) & MessageFlags.Ephemeral ? null : message;
    } catch (error) {
      if (error instanceof DiscordAPIError) return null;
      throw error;
    }
  }

  private async findChannel(): Promise<string | null> {
    const userId = recipientOf(this.delivery.lane);
    if (userId && !(await mayReadOriginal(this.service, this.client, this.delivery, userId))) return null;
    if (userId) return this.delivery.channelId ?? openConversation(this.client.rest, userId);
    const destination = await destinationOf(this.service, this.delivery);
    if (!destination || 'channelId' in destination) return destination?.channelId ?? null;
    const threadId = await openThread(this.client.rest, destination, (id) => this.noteGone(id));
    await threadOpened(this.service, this.delivery, threadId);
    return threadId;
  }

  private async bodyOf(channelId: string, { post, forGm }: Drawn): Promise<MessageBody> {
    const { service, delivery, client } = this;
    const { campaignId } = delivery;
    let { ping = [] } = post;
    if (ping.length > 0 && (await isPrivateThread(client, channelId)))
      ping = await welcomeIn(service, client.rest, { campaignId, threadId: channelId }, ping);
    const shown = await named(client.rest, { ...post, ping }, () => serverOf(service, delivery));
    return messageBody(shown, { campaignId, forGm });
  }

  private async post(channelId: string, drawn: Drawn): Promise<void> {
    const { service, delivery, client } = this;
    const { campaignId, id, at } = delivery;
    // The nonce makes a retry harmless. What is posted afresh has a new `at`, and so a new nonce.
    const nonce = [campaignId, id, at % 1e9].map((part) => part.toString(36)).join('-');
    const body = { ...(await this.bodyOf(channelId, drawn)), nonce, enforce_nonce: true };
    const recent = mayBeForgotten(service, delivery) ? await postedSince(client.rest, channelId, delivery) : [];
    const own = recent.filter(({ author }) => author.id === client.user.id);
    const earlier = await findTwin(service, delivery, body, own);
    const message = earlier ?? ((await client.rest.post(Routes.channelMessages(channelId), { body })) as APIMessage);
    if (drawn.pinned) await this.pin(channelId, message.id);
    // A retry may have been given the message as it was first drawn.
    await delivered(service, earlier || delivery.attempts > 1 ? { ...delivery, version: 0 } : delivery, {
      channelId,
      discordId: message.id,
    });
  }

  private async pin(channelId: string, messageId: string): Promise<void> {
    try {
      await this.client.rest.put(Routes.channelMessagesPin(channelId, messageId));
    } catch (error) {
      if (failureOf(error).of === 'moment') throw error;
      const why = failedWith(error, Code.MissingPermissions)
        ? 'Edda lacks the Pin Messages permission'
        : 'Discord refused';
      await warnGm(this.service, this.delivery, `A fight’s tracker could not be pinned: ${why}. The fight goes on.`);
    }
  }

  private async edit(channelId: string, discordId: string, drawn: Drawn): Promise<void> {
    const { service, delivery } = this;
    const { rest } = this.client;
    const body = await this.bodyOf(channelId, drawn);
    try {
      await reopening(rest, channelId, () => rest.patch(Routes.channelMessage(channelId, discordId), { body }));
    } catch (error) {
      if (!failedWith(error, Code.UnknownMessage)) throw error;
      return drawn.pinned ? postAfresh(service, delivery) : delivered(service, delivery, null);
    }
    if (delivery.kind === 'tracker' && !drawn.pinned) {
      // A pin left behind does no harm, so a failure here is not worth a retry.
      await rest.delete(Routes.channelMessagesPin(channelId, discordId)).catch(() => {});
    }
    await delivered(service, delivery, null);
  }
}
