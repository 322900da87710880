import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ChannelType } from 'discord.js';
import { Person } from './client/person.js';
import { Gateway } from './gateway.js';
import { Channel } from './model/channel.js';
import { Guild, type GuildOptions } from './model/guild.js';
import { type RegisteredCommand, World } from './model/world.js';
import { type Failure, type LoggedRequest, Rest, type RestOptions } from './rest/rest.js';

export type { Message, Upload } from './model/message.js';
export type { Choice, Modal, Reply } from './model/reply.js';
export type { ApiRequest, Inspect } from './rest/rest.js';
export type { Channel, Failure, Guild, LoggedRequest, Person };

export interface StandInOptions extends RestOptions {
  /** How long to wait for a condition, or for a deferred answer to be filled in. */
  patienceMs?: number;
  /** How long the bot has to answer an interaction, if not Discord's three seconds. */
  firstAnswerMs?: number;
}

/** A strict stand-in for Discord on loopback, which an unmodified discord.js client logs in to. */
export class StandIn extends EventEmitter<{ change: [] }> {
  /** All of its state, by id. */
  readonly world: World;
  readonly #server = createServer({ keepAliveTimeout: 600_000 });
  readonly #gateway: Gateway;
  readonly #rest: Rest;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const standIn = new StandIn(options);
    await once(standIn.#server.listen(0, '127.0.0.1'), 'listening');
    standIn.world.origin = `http://127.0.0.1:${(standIn.#server.address() as AddressInfo).port}`;
    return standIn;
  }

  private constructor({ patienceMs = 30_000, firstAnswerMs = 3000, ...options }: StandInOptions) {
    super();
    this.setMaxListeners(0);
    this.world = new World(
      {
        dispatch: (event, data, guildId) => this.#gateway.dispatch(event, data, guildId),
        changed: () => this.emit('change'),
      },
      patienceMs,
      firstAnswerMs,
    );
    this.#gateway = new Gateway(this.world, this.#server);
    this.#rest = new Rest(this.world, options);
    this.#server.on('request', (request, response) => this.#rest.serve(request, response));
  }

  /** The value for discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.world.origin}/api`;
  }

  get token(): string {
    return this.world.token;
  }

  /** Also the bot's user id. */
  get applicationId(): string {
    return this.world.bot.id;
  }

  /** Each refusal or silence that shows a fault in the bot. */
  get faults(): string[] {
    return this.world.faults;
  }

  get requests(): LoggedRequest[] {
    return this.#rest.requests;
  }

  get commands(): RegisteredCommand[] {
    return this.world.commands;
  }

  /** Whether every shard has a bot on it. */
  get botConnected(): boolean {
    return this.#gateway.connected;
  }

  addGuild(name: string, options: GuildOptions = {}): Guild {
    return new Guild(this.world, name, options);
  }

  /** Someone who is in no server yet. */
  addPerson(name: string): Person {
    return new Person(this.world, name);
  }

  /** A conversation that the bot is not in, where only user-installed commands work. */
  addGroup(...people: Person[]): Channel {
    const memberIds = people.map(({ id }) => id);
    return new Channel(this.world, { name: 'a group', type: ChannelType.GroupDM, memberIds });
  }

  /** Resolves when a bot is connected, has been sent its guilds, and has commands registered. */
  async botReady(): Promise<void> {
    do {
      await this.until(() => this.botConnected && this.commands.length > 0, 'the bot to log in and register commands');
      await this.#gateway.flush();
    } while (!this.botConnected);
  }

  /** Resolves to the condition's first truthy value. It is checked now and after each change. */
  async until<T>(condition: () => T, what = 'a condition', timeoutMs = this.world.patienceMs): Promise<NonNullable<T>> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const value = condition();
      if (value) return value;
      if (signal.aborted) throw new Error([`Gave up waiting for ${what}.`, ...this.faults].join('\n'));
      await once(this, 'change', { signal }).catch(() => undefined);
    }
  }

  /** Stages a failure for the next matching requests, and returns a function that calls it off. */
  failNext(failure: Failure): () => void {
    return this.#rest.failNext(failure);
  }

  /** Cuts every gateway connection. Events are kept for a bot that resumes. */
  dropGateway({ resumable = true } = {}): void {
    this.#gateway.drop(resumable);
  }

  /** Moves Discord's clock on, which ages interaction tokens and nonces. */
  passTime(milliseconds: number): void {
    this.world.skippedMs += milliseconds;
  }

  async stop(): Promise<void> {
    for (const interaction of this.world.interactions.values()) interaction.abandon();
    this.#gateway.drop(false);
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
