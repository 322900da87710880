import { randomUUID } from 'node:crypto';
import { ChannelType, InteractionContextType, type InteractionType } from 'discord.js';
import { FILE_LIMIT } from '../schemas/message.js';
import type { Channel } from './channel.js';
import type { Message } from './message.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import { WITHOUT_A_BOT } from './permissions.js';
import { Reply } from './reply.js';
import type { StillConnected, User, World } from './world.js';

export const TOKEN_LIFE_MS = 15 * 60_000;

export interface InteractionSeed {
  id?: string;
  type: InteractionType;
  /** What the person did, for the wording of a fault. */
  label: string;
  user: User;
  channel: Channel;
  data: object;
  /** The message whose component was used. */
  source?: Message;
}

/** One thing that a person did, from its delivery to the bot until it is answered. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly createdAt: number;
  readonly answer: Promise<Reply>;
  acknowledged = false;
  deferred = false;
  expired = false;
  /** A staged failure touched it, so a missing or repeated answer is not the bot's fault. */
  excused = false;
  original: Message | undefined;
  readonly followUpIds: string[] = [];
  readonly #world: World;
  readonly #repeats: (() => void)[] = [];
  #resolve!: (reply: Reply) => void;
  #reject!: (error: Error) => void;
  #timer: NodeJS.Timeout | undefined;
  readonly #stillConnected: StillConnected;

  /** Sends it to the bot. An id that is known already is delivered again, token and all. */
  static deliver(world: World, seed: InteractionSeed): Promise<Reply> {
    const earlier = world.interactions.get(seed.id ?? '');
    return earlier && !earlier.expired ? earlier.#repeat() : new Interaction(world, seed).answer;
  }

  static withToken(world: World, token: string): Interaction | undefined {
    const interaction = world.interactions.get(token.slice(token.indexOf('_') + 1));
    return interaction?.token === token ? interaction : undefined;
  }

  private constructor(
    world: World,
    readonly seed: InteractionSeed,
  ) {
    this.#world = world;
    this.id = seed.id ?? world.newId();
    this.token = `${randomUUID()}_${this.id}`;
    this.createdAt = world.now();
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    world.interactions.set(this.id, this);
    this.#stillConnected = this.#send();
    // The extra turn lets an answer that has already reached the socket be read first.
    this.#timer = setTimeout(() => setImmediate(() => this.expire()), this.#world.firstAnswerMs);
  }

  /** Only the person has installed the app: the bot is not in this server or conversation. */
  get userInstalled(): boolean {
    const { guild, type } = this.seed.channel;
    return guild ? !guild.hasBot : type !== ChannelType.DM;
  }

  defer(original: Message): void {
    this.acknowledged = true;
    this.deferred = true;
    this.original = original;
    clearTimeout(this.#timer);
    // Acknowledging a component and then changing nothing is allowed; a placeholder left spinning is not.
    this.#timer = setTimeout(() => {
      if (original.loading) this.#fail('was deferred and never filled in');
      else this.settleWith(original);
    }, this.#world.patienceMs);
  }

  settleWith(message: Message): void {
    this.settle(new Reply(message === this.seed.source ? 'update' : 'message', this, { message }));
  }

  settle(reply: Reply): void {
    this.acknowledged = true;
    clearTimeout(this.#timer);
    this.#resolve(reply);
  }

  expire(): void {
    if (this.acknowledged || this.expired) return;
    this.expired = true;
    this.#fail('was not answered within three seconds');
  }

  /** Whether a second acknowledgement has a cause other than a fault in the bot. */
  explainsRepeat(): boolean {
    const waiting = this.#repeats.shift();
    waiting?.();
    return waiting !== undefined || this.excused;
  }

  /** Stops waiting, and leaves the answer unsettled. */
  abandon(): void {
    this.excused = true;
    clearTimeout(this.#timer);
  }

  #fail(what: string): void {
    clearTimeout(this.#timer);
    const description = `${this.seed.label} ${what}`;
    const earlier = this.#world.faults.slice(-3);
    if (!this.excused && this.#stillConnected()) this.#world.fault(description);
    this.#reject(new Error([description, ...earlier].join('\n')));
  }

  /** Resolves to the one answer, once the bot has tried to answer again or has let the time pass. */
  async #repeat(): Promise<Reply> {
    await new Promise<void>((resolve) => {
      this.#repeats.push(resolve);
      setTimeout(resolve, this.#world.firstAnswerMs).unref();
      this.#send();
    });
    return this.answer;
  }

  #send(): StillConnected {
    const world = this.#world;
    const { type, user, channel, data, source } = this.seed;
    const { guild } = channel;
    const permissions = String(channel.permissionsOf(user));
    const place = guild
      ? { guild_id: guild.id, guild_locale: 'en-GB', member: { ...memberPayload(guild, user), permissions } }
      : { user: userPayload(user) };
    const payload = {
      ...place,
      id: this.id,
      token: this.token,
      application_id: world.bot.id,
      version: 1,
      type,
      data,
      context: contextOf(channel),
      channel_id: channel.id,
      channel: { ...channelPayload(world, channel), permissions },
      message: source && messagePayload(world, source),
      app_permissions: String(this.userInstalled ? WITHOUT_A_BOT : channel.permissionsOf(world.bot)),
      authorizing_integration_owners: this.userInstalled ? { 1: user.id } : { 0: guild?.id ?? '0' },
      attachment_size_limit: FILE_LIMIT,
      entitlements: [],
      locale: 'en-GB',
    };
    return world.outlet.dispatch('INTERACTION_CREATE', payload, guild?.id);
  }
}

export function contextOf(channel: Channel): InteractionContextType {
  if (channel.guild) return InteractionContextType.Guild;
  return channel.type === ChannelType.DM ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}
