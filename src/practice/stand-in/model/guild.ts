import { ChannelType, type PermissionResolvable, PermissionsBitField } from 'discord.js';
import { Person } from '../client/person.js';
import { Channel } from './channel.js';
import { joinedGuildPayload, rolePayload } from './payloads.js';
import { bitsOf, EVERYONE, type Permission, USUAL_BOT } from './permissions.js';
import type { User, World } from './world.js';

export interface GuildOptions {
  /** What the bot's role grants, as chosen by an invite link. */
  botPermissions?: PermissionResolvable;
  /** False for a server where people can use only the commands installed to their own accounts. */
  withBot?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
}

export class Guild {
  readonly id: string;
  /** Text channels and forums; threads hang from their parents. */
  readonly channels: Channel[] = [];
  readonly members = new Map<string, User>();
  /** Each member has one role of their own, here by the member's id. */
  readonly roles = new Map<string, Role>();
  hasBot = false;
  readonly #world: World;

  constructor(
    world: World,
    readonly name: string,
    { botPermissions = USUAL_BOT, withBot = true }: GuildOptions,
  ) {
    this.#world = world;
    this.id = world.newGuildId();
    world.guilds.set(this.id, this);
    this.#grant(world.bot, PermissionsBitField.resolve(botPermissions));
    if (withBot) this.addBot();
  }

  addChannel(name: string): Channel {
    return new Channel(this.#world, { name, type: ChannelType.GuildText, guild: this });
  }

  addForum(name: string): Channel {
    return new Channel(this.#world, { name, type: ChannelType.GuildForum, guild: this });
  }

  addPerson(name: string, permissions: readonly Permission[] = []): Person {
    return this.addMember(new Person(this.#world, name), permissions);
  }

  /** Adds someone who is already known, or replaces a member's permissions. */
  addMember(person: Person, permissions: readonly Permission[] = []): Person {
    this.members.set(person.id, person);
    this.#grant(person, bitsOf(permissions));
    return person;
  }

  removeMember(person: Person): void {
    this.members.delete(person.id);
    this.#world.outlet.changed();
  }

  addBot(): void {
    this.hasBot = true;
    this.members.set(this.#world.bot.id, this.#world.bot);
    this.announce('GUILD_CREATE', joinedGuildPayload(this.#world, this));
  }

  removeBot(): void {
    this.members.delete(this.#world.bot.id);
    this.announce('GUILD_DELETE', { id: this.id });
    this.hasBot = false;
  }

  permissionsOf(user: User): bigint {
    return this.members.has(user.id) ? EVERYONE | (this.roles.get(user.id)?.permissions ?? 0n) : 0n;
  }

  announce(event: string, data: object): void {
    if (this.hasBot) this.#world.outlet.dispatch(event, data, this.id);
    this.#world.outlet.changed();
  }

  #grant(user: User, permissions: bigint): void {
    const earlier = this.roles.get(user.id);
    const role = { id: earlier?.id ?? this.#world.newId(), name: user.name, permissions };
    this.roles.set(user.id, role);
    this.announce(earlier ? 'GUILD_ROLE_UPDATE' : 'GUILD_ROLE_CREATE', { guild_id: this.id, role: rolePayload(role) });
  }
}
