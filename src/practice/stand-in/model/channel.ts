import { ChannelType, PermissionsBitField } from 'discord.js';
import type { Guild } from './guild.js';
import { Message } from './message.js';
import { announcedPayload } from './payloads.js';
import { bitsOf, holds, IN_DIRECT_MESSAGES, type Permission } from './permissions.js';
import type { User, Webhook, World } from './world.js';

export interface ThreadSettings {
  name: string;
  archived: boolean;
  locked: boolean;
  invitable: boolean;
  autoArchiveMinutes: number;
}

interface ChannelSeed extends Partial<ThreadSettings> {
  name: string;
  type: ChannelType;
  id?: string;
  guild?: Guild;
  parent?: Channel;
  ownerId?: string;
  memberIds?: string[];
}

export interface ThreadOptions extends Partial<Pick<ChannelSeed, 'id' | 'invitable' | 'autoArchiveMinutes'>> {
  isPrivate?: boolean;
  owner?: User;
}

/** A text channel, forum, thread, forum post or direct conversation. */
export class Channel {
  readonly id: string;
  readonly type: ChannelType;
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly ownerId: string | undefined;
  /** Oldest first, private replies included. */
  readonly messages: Message[] = [];
  /** Discord's own lines, such as the one for each pin. */
  readonly notices: string[] = [];
  readonly threads: Channel[] = [];
  readonly pins: Message[] = [];
  readonly webhooks: Webhook[] = [];
  readonly memberIds: string[];
  readonly overwrites = new Map<string, { allow: bigint; deny: bigint }>();
  name: string;
  archived = false;
  locked = false;
  deleted = false;
  invitable: boolean;
  autoArchiveMinutes: number;
  /** For direct messages: the person does not accept them. */
  closed = false;
  /** For a forum: each post needs a tag. */
  requiresTag = false;
  readonly #world: World;

  constructor(world: World, seed: ChannelSeed) {
    this.#world = world;
    this.id = seed.id ?? world.newId();
    this.name = seed.name;
    this.type = seed.type;
    this.guild = seed.guild;
    this.parent = seed.parent;
    this.ownerId = seed.ownerId;
    this.memberIds = seed.memberIds ?? [];
    this.invitable = seed.invitable ?? true;
    this.autoArchiveMinutes = seed.autoArchiveMinutes ?? 4320;
    world.channels.set(this.id, this);
    this.#siblings?.push(this);
    this.#announce('CREATE', { newly_created: true });
  }

  get isThread(): boolean {
    return this.parent !== undefined;
  }

  get isForum(): boolean {
    return this.type === ChannelType.GuildForum;
  }

  get isPrivate(): boolean {
    return this.type === ChannelType.PrivateThread;
  }

  addThread(name: string, { isPrivate, owner, ...settings }: ThreadOptions = {}): Channel {
    return new Channel(this.#world, {
      ...settings,
      name,
      type: isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread,
      guild: this.guild,
      parent: this,
      ownerId: owner?.id,
      memberIds: owner ? [owner.id] : [],
    });
  }

  addPost(title: string, author: User = { id: this.#world.newId(), name: 'Someone' }): Channel {
    const post = this.addThread(title, { owner: author });
    new Message(this.#world, post, { id: post.id, author, body: { content: title } });
    return post;
  }

  addMember(user: Pick<User, 'id'>): void {
    if (this.memberIds.includes(user.id)) return;
    this.memberIds.push(user.id);
    if (user.id === this.#world.bot.id) this.#announce('CREATE');
    else this.#world.outlet.changed();
  }

  removeMember({ id }: Pick<User, 'id'>): void {
    if (!this.memberIds.includes(id)) return;
    this.memberIds.splice(this.memberIds.indexOf(id), 1);
    const change = { id: this.id, guild_id: this.guild?.id, member_count: this.memberIds.length };
    // Without a privileged intent, a bot hears only of its own removal.
    if (id === this.#world.bot.id)
      this.guild?.announce('THREAD_MEMBERS_UPDATE', { ...change, removed_member_ids: [id] });
    else this.#world.outlet.changed();
  }

  archive(): void {
    this.update({ archived: true });
  }

  lock(): void {
    this.update({ locked: true });
  }

  update(settings: Partial<ThreadSettings>): void {
    this.name = settings.name ?? this.name;
    this.archived = settings.archived ?? this.archived;
    this.locked = settings.locked ?? this.locked;
    this.invitable = settings.invitable ?? this.invitable;
    this.autoArchiveMinutes = settings.autoArchiveMinutes ?? this.autoArchiveMinutes;
    this.#announce('UPDATE');
  }

  delete(): void {
    if (this.deleted) return;
    for (const thread of [...this.threads]) thread.delete();
    for (const webhook of [...this.webhooks]) this.deleteWebhook(webhook);
    for (const message of this.messages) this.#world.messages.delete(message.id);
    this.deleted = true;
    this.#world.channels.delete(this.id);
    this.#siblings?.splice(this.#siblings.indexOf(this), 1);
    this.#announce('DELETE');
  }

  deleteWebhook(webhook: Webhook): void {
    if (this.#world.webhooks.delete(webhook.id)) this.webhooks.splice(this.webhooks.indexOf(webhook), 1);
  }

  allowBot(...permissions: Permission[]): void {
    this.allow(this.#world.bot, ...permissions);
  }

  denyBot(...permissions: Permission[]): void {
    this.deny(this.#world.bot, ...permissions);
  }

  allow(user: User, ...permissions: Permission[]): void {
    this.#overwrite(user, bitsOf(permissions), 0n);
  }

  deny(user: User, ...permissions: Permission[]): void {
    this.#overwrite(user, 0n, bitsOf(permissions));
  }

  permissionsOf(user: User): bigint {
    if (this.parent) return this.parent.permissionsOf(user);
    if (!this.guild) return this.memberIds.includes(user.id) ? IN_DIRECT_MESSAGES : 0n;
    const granted = this.guild.permissionsOf(user);
    if (holds(granted, 'Administrator')) return PermissionsBitField.All;
    const overwrite = granted === 0n ? undefined : this.overwrites.get(user.id);
    const bits = overwrite ? (granted & ~overwrite.deny) | overwrite.allow : granted;
    return holds(bits, 'ViewChannel') ? bits : 0n;
  }

  permits(user: User, permission: Permission): boolean {
    return holds(this.permissionsOf(user), permission);
  }

  admits(user: User): boolean {
    if (!this.permits(user, 'ViewChannel')) return false;
    return !this.isPrivate || this.memberIds.includes(user.id) || this.permits(user, 'ManageThreads');
  }

  locksOut(user: User): boolean {
    return this.locked && !this.permits(user, 'ManageThreads');
  }

  visibleTo(user: User): Message[] {
    if (!this.admits(user)) return [];
    return this.messages.filter((message) => !message.private || message.viewerId === user.id);
  }

  get #siblings(): Channel[] | undefined {
    return this.parent?.threads ?? this.guild?.channels;
  }

  /** Threads have no permissions of their own, so a change to one is made to its parent. */
  #overwrite(user: User, allow: bigint, deny: bigint): void {
    const channel = this.parent ?? this;
    const before = channel.overwrites.get(user.id) ?? { allow: 0n, deny: 0n };
    channel.overwrites.set(user.id, { allow: (before.allow & ~deny) | allow, deny: (before.deny & ~allow) | deny });
    channel.#announce('UPDATE');
  }

  #announce(change: 'CREATE' | 'UPDATE' | 'DELETE', extra?: object): void {
    if (this.isThread && !this.admits(this.#world.bot)) {
      this.#world.outlet.changed();
      return;
    }
    const event = `${this.isThread ? 'THREAD' : 'CHANNEL'}_${change}`;
    this.guild?.announce(event, { ...announcedPayload(this.#world, this), ...extra });
  }
}
