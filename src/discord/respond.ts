import {
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RepliableInteraction,
  Routes,
} from 'discord.js';
import { words } from '../service/core/look.js';
import type { Answer, Service } from '../service/core/request.js';
import { delivered, handOver } from '../service/delivery/deliveries.js';
import { modalOf } from './view/controls.js';
import { messageBody } from './view/message.js';

type Said = Extract<Answer, { post: unknown }>;

/** Discord drops an interaction that has no answer within three seconds. */
const DEFER_AFTER = 2000;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

const filesOf = ({ files = [] }: Said): { name: string; data: Buffer }[] =>
  files.map(({ name, bytes }) => ({ name, data: bytes }));

/** Answers one interaction: directly if the answer comes in time, and otherwise through a private deferral. */
export class Responder {
  private deferral: Promise<unknown> | undefined;
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly service: Service,
    private readonly interaction: RepliableInteraction,
  ) {
    this.timer = setTimeout(() => {
      const data = { flags: MessageFlags.Ephemeral };
      this.deferral = this.callBack(InteractionResponseType.DeferredChannelMessageWithSource, data).catch(() => {});
    }, DEFER_AFTER);
  }

  async send(answer: Answer): Promise<void> {
    clearTimeout(this.timer);
    if (this.deferral) return this.sendLate(answer);
    if (answer.kind === 'repeat') return;
    if (answer.kind === 'form')
      await this.callBack(InteractionResponseType.Modal, modalOf(answer.form, answer.campaignId ?? 0));
    else if (answer.kind === 'update') await this.update(answer);
    else await this.reply(answer);
  }

  private callBack(type: InteractionResponseType, data: object, answer?: Said): Promise<unknown> {
    const { client, id, token } = this.interaction;
    return client.rest.post(Routes.interactionCallback(id, token), {
      auth: false,
      body: { type, data },
      ...(answer?.files && { files: filesOf(answer) }),
      ...(answer?.settles && { query: WITH_RESPONSE }),
    });
  }

  /** If a public reply is lost, its outbox row stays due, and the outbox posts it. */
  private async reply(answer: Said): Promise<void> {
    const data = {
      ...messageBody(answer.post, answer),
      ...(answer.kind !== 'public' && { flags: MessageFlags.Ephemeral }),
    };
    const response = await this.callBack(InteractionResponseType.ChannelMessageWithSource, data, answer);
    if (!answer.settles) return;
    const message = (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message as APIMessage;
    await delivered(
      this.service,
      { ...answer.settles, version: 0 },
      { channelId: message.channel_id, discordId: message.id },
    );
  }

  /** A message in an archived thread cannot be rewritten; the outbox reopens the thread and does it. */
  private async update(answer: Said): Promise<void> {
    try {
      await this.callBack(InteractionResponseType.UpdateMessage, messageBody(answer.post, answer), answer);
    } catch {
      await this.reply(answer);
    }
  }

  private async sendLate(answer: Answer): Promise<void> {
    await this.deferral;
    if (answer.kind === 'repeat') return;
    if (answer.kind === 'form')
      return this.fillIn({ kind: 'private', post: words('Edda was too slow to open the form. Try again.') });
    if (answer.kind !== 'public') return this.fillIn(answer);
    if (answer.settles) await handOver(this.service, answer.settles);
    await this.fillIn({ kind: 'private', post: words('Done. That took a while, so the result is posted apart.') });
    if (answer.settles) return;
    const { client, applicationId, token } = this.interaction;
    await client.rest.post(Routes.webhook(applicationId, token), {
      auth: false,
      body: messageBody(answer.post, answer),
      files: filesOf(answer),
    });
  }

  private async fillIn(answer: Said): Promise<void> {
    const { client, applicationId, token } = this.interaction;
    const body = messageBody(answer.post, answer);
    await client.rest.patch(Routes.webhookMessage(applicationId, token), { auth: false, body, files: filesOf(answer) });
  }
}
