import { type APIMessage, type Client, RESTJSONErrorCodes as Code, MessageFlags, Routes } from 'discord.js';
import { fightIdOf } from '../../service/core/lanes.js';
import type { Service } from '../../service/core/request.js';
import type { HandedBack } from '../../service/core/unsent.js';
import { type Delivery, type Drawn, delivered, isOnRecord } from '../../service/delivery/deliveries.js';
import { undeliveredBack } from '../../service/story/speech.js';
import type { Post, Speaker } from '../../text/post.js';
import { messageBody } from '../view/message.js';
import { personaOf, speechBody } from '../view/speech.js';
import { postedSince } from './earlier.js';
import { type Failure, failedWith, failureOf, isModerated } from './failures.js';
import { reopening } from './threads.js';
import { type Hook, isHookGone, type Place, threadQuery, type Webhooks } from './webhooks.js';

/** Takes one post in character to Discord. */
export class Mouthpiece {
  constructor(
    private readonly service: Service,
    private readonly client: Client<true>,
    private readonly webhooks: Webhooks,
    private readonly delivery: Delivery,
  ) {}

  /** False when it is left for Edda to post or edit under its own name. */
  async deliver(channelId: string, drawn: Drawn): Promise<boolean> {
    const { discordId, webhookId } = this.delivery;
    const { speaker } = drawn.post;
    const place = { via: speaker?.via ?? channelId, channelId };
    if (!discordId) return !!speaker?.via && this.post(place, speaker, drawn.post);
    if (!webhookId && !drawn.removed) return false;
    await this.amend(place, discordId, drawn);
    await delivered(this.service, this.delivery, null);
    return true;
  }

  /** A writer who is not reached this way finds the text in `/recap`. */
  async reportFailure({ of, why }: Extract<Failure, { why: string }>): Promise<void> {
    const { post, discordId, lane } = this.delivery;
    if (!post) return;
    if (discordId) return this.tellWriter({ post: { content: [`The message could not be changed: ${why}.`] } });
    const kept = of === 'channel' && fightIdOf(lane) !== null;
    return this.tellWriter(undeliveredBack(`Your post did not go out: ${why}.`, post, kept));
  }

  private async post(place: Place, speaker: Speaker, post: Post, mayRenew = true): Promise<boolean> {
    const { service, delivery, webhooks } = this;
    const body = { ...speechBody(post), ...personaOf(speaker) };
    try {
      const hook = await webhooks.of(place.via);
      const earlier = delivery.attempts > 1 ? await this.findEarlierTry(hook, place) : undefined;
      const { id } = earlier ?? (await webhooks.execute(hook, place, body));
      const posted = { channelId: place.channelId, discordId: id, webhookId: hook.id };
      await delivered(service, earlier ? { ...delivery, version: 0 } : delivery, posted);
      return true;
    } catch (error) {
      if (isHookGone(error)) {
        webhooks.forget(place.via);
        return mayRenew && this.post(place, speaker, post, false);
      }
      // What the server's filters stop is not tried again under another name.
      if (failureOf(error).of === 'moment' || isModerated(error)) throw error;
      return false;
    }
  }

  /** Posts keep their order, so if the webhook's latest is not on record, it is this one, and its answer was lost. */
  private async findEarlierTry(hook: Hook, { channelId }: Place): Promise<APIMessage | undefined> {
    const { service, delivery, client } = this;
    const recent = await postedSince(client.rest, channelId, delivery);
    const latest = recent.findLast(({ webhook_id }) => webhook_id === hook.id);
    if (!latest) return undefined;
    return (await isOnRecord(service, delivery, latest.id)) ? undefined : latest;
  }

  private async amend(place: Place, discordId: string, { post, removed }: Drawn): Promise<void> {
    const { rest } = this.client;
    const { webhookId } = this.delivery;
    try {
      const hook = webhookId ? await this.webhooks.named(place.via, webhookId) : null;
      if (hook === undefined) return await this.reportOrphan();
      const route = hook
        ? Routes.webhookMessage(hook.id, hook.token, discordId)
        : Routes.channelMessage(place.channelId, discordId);
      const how = { auth: !hook, query: threadQuery(hook ? place : { ...place, via: place.channelId }) };
      if (removed) await rest.delete(route, how);
      else await reopening(rest, place.channelId, () => rest.patch(route, { ...how, body: speechBody(post) }));
    } catch (error) {
      if (isHookGone(error)) this.webhooks.forget(place.via);
      if (isHookGone(error) || failedWith(error, Code.MissingPermissions)) await this.reportOrphan();
      else if (!failedWith(error, Code.UnknownMessage)) throw error;
    }
  }

  private reportOrphan(): Promise<void> {
    const why = 'Edda no longer has the webhook that posted it. Recaps and transcripts follow your edit';
    return this.reportFailure({ of: 'message', why });
  }

  private async tellWriter({ post, files = [] }: Pick<HandedBack, 'post'> & Partial<HandedBack>): Promise<void> {
    const { client, delivery } = this;
    if (!delivery.replyToken) return;
    const body = { ...messageBody(post, { campaignId: delivery.campaignId }), flags: MessageFlags.Ephemeral };
    const how = { auth: false, body, files: files.map(({ name, bytes }) => ({ name, data: bytes })) };
    await client.rest.post(Routes.webhook(client.application.id, delivery.replyToken), how).catch(() => {});
  }
}
