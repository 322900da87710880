import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RepliableInteraction,
  Routes,
} from 'discord.js';
import { words } from '../service/core/look.js';
import type { Answer, Asker, Service } from '../service/core/request.js';
import { delivered, handOver } from '../service/delivery/deliveries.js';
import type { Post } from '../text/post.js';
import { channelFacts } from './channels.js';
import { named } from './names.js';
import { failedWith } from './outbox/failures.js';
import { welcomeIn } from './pings.js';
import { modalOf } from './view/controls.js';
import { messageBody } from './view/message.js';

type Said = Extract<Answer, { post: unknown }>;
type Unsent = Exclude<Answer, { kind: 'sent' }>;
/** `taken`: something else answered first, be it another process or a try whose answer was lost. */
type Deferral = 'accepted' | 'taken' | 'refused' | 'unanswered';

/** Discord drops an interaction that has no answer within three seconds. */
export const DEFER_AFTER = 2000;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

export const notice = (what: string): Said => ({ kind: 'private', post: words(what) });

const filesOf = ({ files = [] }: Said): { name: string; data: Buffer }[] =>
  files.map(({ name, bytes }) => ({ name, data: bytes }));

const isTaken = (error: unknown): boolean => failedWith(error, Code.InteractionHasAlreadyBeenAcknowledged);

/** Discord would not have this answer, but would take another. */
const isUnwelcome = (error: unknown): boolean =>
  error instanceof DiscordAPIError && !isTaken(error) && error.code !== Code.UnknownInteraction;

const unshown = (answer: Answer): Said =>
  notice(
    'wrote' in answer
      ? 'That counted, but Discord refused Edda’s reply. /recap shows what happened.'
      : 'Discord refused Edda’s reply.',
  );

/** Answers one interaction: directly if the answer comes in time, and otherwise through a private deferral. */
export class Responder implements Asker {
  hasGone = false;
  private hasAnswered = false;
  private deferral: Promise<Deferral> | undefined;
  private readonly timer: NodeJS.Timeout;

  /** `lateRest` is for what follows a deferral. */
  constructor(
    private readonly service: Service,
    private readonly interaction: RepliableInteraction,
    private readonly lateRest: REST,
    age: number,
  ) {
    this.timer = setTimeout(() => this.expectDelay(), Math.max(DEFER_AFTER - age, 0));
  }

  get wasDeferred(): boolean {
    return this.deferral !== undefined;
  }

  /** Never rejects. */
  expectDelay(): Promise<Deferral> {
    const data = { flags: MessageFlags.Ephemeral };
    this.deferral ??= this.callBack(InteractionResponseType.DeferredChannelMessageWithSource, data).then(
      () => 'accepted',
      (error: unknown) => {
        if (isTaken(error)) return 'taken';
        this.hasGone = true;
        return error instanceof DiscordAPIError ? 'refused' : 'unanswered';
      },
    );
    return this.deferral;
  }

  async send(answer: Answer): Promise<void> {
    if (answer.kind === 'sent') return clearTimeout(this.timer);
    const isFirst = !this.hasAnswered;
    this.hasAnswered = true;
    if (!('post' in answer)) return isFirst ? this.sendFirst(answer) : undefined;
    const said = { ...answer, post: await this.postOf(answer) };
    return isFirst ? this.sendFirst(said) : this.followUp(said, MessageFlags.Ephemeral);
  }

  /** If Discord is slow to say who is meant, the answer is deferred meanwhile. */
  private async postOf({ post, campaignId }: Said): Promise<Post> {
    const { client, guildId, channelId } = this.interaction;
    let { ping = [] } = post;
    if (ping.length > 0 && channelFacts(this.interaction).inPrivateThread)
      ping = await welcomeIn(this.service, client.rest, { campaignId, threadId: channelId ?? '' }, ping).catch(
        () => [],
      );
    return named(client.rest, { ...post, ping }, () => guildId);
  }

  private async sendFirst(answer: Unsent): Promise<void> {
    clearTimeout(this.timer);
    if (this.deferral) return this.sendLate(answer, await this.deferral);
    try {
      await this.sendNow(answer);
    } catch (error) {
      if (isTaken(error)) return this.followOn(answer);
      // After any other failure the reply may have arrived, and the outbox asks before it posts.
      if (error instanceof DiscordAPIError) await this.leaveToOutbox(answer);
      if (isUnwelcome(error)) await this.reply(unshown(answer));
      throw error;
    }
  }

  private async sendNow(answer: Unsent): Promise<void> {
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
    const { resource } = response as RESTPostAPIInteractionCallbackWithResponseResult;
    await this.settle(answer, resource?.message as APIMessage);
  }

  private async settle({ settles }: Said, message: APIMessage): Promise<void> {
    const posted = { channelId: message.channel_id, discordId: message.id };
    if (settles) await delivered(this.service, { ...settles, version: 0 }, posted);
  }

  /** A message in an archived thread cannot be rewritten; the outbox reopens the thread and does it. */
  private async update(answer: Said): Promise<void> {
    // Without the empty list, the message would keep its old files.
    const data = { ...messageBody(answer.post, answer), ...(!answer.files?.length && { attachments: [] }) };
    try {
      await this.callBack(InteractionResponseType.UpdateMessage, data, answer);
    } catch (error) {
      if (!isUnwelcome(error)) throw error;
      await this.reply(answer);
    }
  }

  /** If this fails, the outbox only takes a few seconds longer. */
  private async leaveToOutbox(answer: Answer): Promise<void> {
    if ('settles' in answer && answer.settles) await handOver(this.service, answer.settles).catch(() => {});
  }

  /** What answered first was either this same answer, or a deferral that is still to be filled in. */
  private async followOn(answer: Answer): Promise<void> {
    if (!('post' in answer)) return;
    const first = await this.original();
    if ((first.flags ?? 0) & MessageFlags.Loading) return this.sendLate(answer, 'taken');
    if (!((first.flags ?? 0) & MessageFlags.Ephemeral)) await this.settle(answer, first);
  }

  private async sendLate(answer: Unsent, deferral: Deferral): Promise<void> {
    await this.leaveToOutbox(answer);
    if (deferral === 'refused') return;
    if (answer.kind === 'repeat') return deferral === 'accepted' ? this.confirmRepeat() : undefined;
    if (answer.kind === 'form') return this.fillIn(notice('Edda was too slow to open the form. Try again.'));
    if (answer.kind !== 'public') {
      return this.fillIn(answer).catch(async (error: unknown) => {
        if (error instanceof DiscordAPIError && error.status === 400) await this.fillIn(unshown(answer));
        throw error;
      });
    }
    await this.fillIn(notice('Done. That took a while, so the result is posted apart.'));
    if (!answer.settles) await this.followUp(answer);
  }

  private async followUp(answer: Said, flags = 0): Promise<void> {
    const { applicationId, token } = this.interaction;
    await this.lateRest.post(Routes.webhook(applicationId, token), {
      auth: false,
      body: { ...messageBody(answer.post, answer), flags },
      files: filesOf(answer),
    });
  }

  /** The process that made the change may have died, and this deferral must not spin for ever. */
  private async confirmRepeat(): Promise<void> {
    const { flags = 0 } = await this.original();
    if (flags & MessageFlags.Loading) await this.fillIn(notice('Done. /recap shows what happened.'));
  }

  private async original(): Promise<APIMessage> {
    const { applicationId, token } = this.interaction;
    return (await this.lateRest.get(Routes.webhookMessage(applicationId, token), { auth: false })) as APIMessage;
  }

  private async fillIn(answer: Said): Promise<void> {
    const { applicationId, token } = this.interaction;
    const body = messageBody(answer.post, answer);
    await this.lateRest.patch(Routes.webhookMessage(applicationId, token), {
      auth: false,
      body,
      files: filesOf(answer),
    });
  }
}
