import { randomBytes, randomInt } from 'node:crypto';
import { ApplicationIntegrationType } from 'discord.js';
import type { Command } from '../schemas/command.js';
import type { Channel } from './channel.js';
import type { Guild } from './guild.js';
import type { Interaction } from './interaction.js';
import type { Message, Upload } from './message.js';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
  /** The direct messages between this person and the bot. */
  readonly dms?: Channel;
}

export interface Webhook {
  readonly id: string;
  readonly token: string;
  readonly channel: Channel;
  name: string;
}

export type RegisteredCommand = Command & { id: string };

/** Whether the connection that an event went down is still the open one. */
export type StillConnected = () => boolean;

interface Outlet {
  dispatch(event: string, data: object, guildId?: string): StillConnected;
  changed(): void;
}

const DISCORD_EPOCH = 1_420_070_400_000;
const DIVISIBLE_BY_ANY_SHARD_COUNT = 720_720;

/** Everything that the stand-in knows, by id. It outlives any one bot process. */
export class World {
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly people = new Map<string, User>();
  readonly webhooks = new Map<string, Webhook>();
  readonly interactions = new Map<string, Interaction>();
  readonly uploads = new Map<string, Upload>();
  readonly nonces = new Map<string, Message>();
  readonly faults: string[] = [];
  readonly bot: User;
  readonly token: string;
  commands: RegisteredCommand[] = [];
  /** What is ticked under Installation in the developer portal. A new application has only the first. */
  installs = [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall];
  /** How many of the day's logins are spent. */
  logins = 0;
  /** While it is false, the gateway takes no connection. */
  gatewayIsUp = true;
  origin = '';
  skippedMs = 0;
  #lastId = 0n;
  readonly #worker = BigInt(randomInt(1 << 22));
  readonly #firstGuildTime = randomInt(40_000, 400_000) * DIVISIBLE_BY_ANY_SHARD_COUNT;

  constructor(
    readonly outlet: Outlet,
    readonly patienceMs: number,
    readonly firstAnswerMs: number,
  ) {
    this.bot = { id: this.newId(), name: 'Edda', bot: true };
    this.token = [btoa(this.bot.id), 'standin', randomBytes(20).toString('hex')].join('.');
  }

  now(): number {
    return Date.now() + this.skippedMs;
  }

  newId(): string {
    const fromClock = (BigInt(this.now() - DISCORD_EPOCH) << 22n) + this.#worker;
    this.#lastId = fromClock > this.#lastId ? fromClock : this.#lastId + 1n;
    return String(this.#lastId);
  }

  /** The first guild falls on shard 0, the next on shard 1, and so on round. */
  newGuildId(): string {
    return String((BigInt(this.#firstGuildTime + this.guilds.size) << 22n) + this.#worker);
  }

  fault(description: string): void {
    this.faults.push(description);
    this.outlet.changed();
  }
}
