import { ComponentType, MessageFlags } from 'discord.js';
import { DiscordError } from '../errors.js';
import { type Component, type Control, displayedTexts, flatten } from '../schemas/components.js';
import { checkWhole, type Embed, embedTexts, type MessageBody } from '../schemas/message.js';
import type { Channel } from './channel.js';
import { withoutMarkdown } from './markdown.js';
import { allowedMentions, mentionedIn } from './mentions.js';
import type { User, World } from './world.js';

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly url: string;
}

export interface MessageSeed {
  id?: string;
  author: User;
  body: MessageBody;
  files?: Upload[];
  /** The webhook that posted it; for an answer to an interaction, the application. */
  webhookId?: string;
  /** The person whose interaction it answers. */
  viewerId?: string;
  interactionId?: string;
}

const EDITABLE_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.IsComponentsV2;

/** Keeps a file and serves it from the stand-in's own address. */
export function attach(world: World, { name, bytes }: Upload): Attachment {
  const id = world.newId();
  world.uploads.set(id, { name, bytes });
  return { id, name, bytes, url: `${world.origin}/attachments/${id}/${encodeURIComponent(name)}` };
}

export class Message {
  readonly id: string;
  readonly author: User;
  readonly webhookId: string | undefined;
  readonly viewerId: string | undefined;
  readonly interactionId: string | undefined;
  readonly avatarUrl: string | undefined;
  readonly replyToId: string | undefined;
  readonly createdAt: number;
  /** Who was notified when it was posted. Edits notify nobody. */
  readonly pinged: string[];
  /** Those whom the text may name for a reader: see `rawIds`. */
  #resolved: string[];
  content: string;
  embeds: Embed[];
  components: Component[];
  files: Attachment[];
  flags: number;
  edits = 0;
  editedAt: number | undefined;
  deleted = false;
  readonly #world: World;
  readonly #channel: Channel;

  constructor(world: World, channel: Channel, { body, files = [], ...seed }: MessageSeed) {
    this.#world = world;
    this.#channel = channel;
    this.id = seed.id ?? world.newId();
    this.author = seed.author;
    this.webhookId = seed.webhookId;
    this.viewerId = seed.viewerId;
    this.interactionId = seed.interactionId;
    this.avatarUrl = body.avatar_url ?? undefined;
    this.replyToId = body.message_reference?.message_id;
    this.createdAt = world.now();
    this.content = body.content?.trim() ?? '';
    this.embeds = body.embeds ?? [];
    this.components = body.components ?? [];
    this.flags = body.flags ?? 0;
    if (!this.loading) checkWhole({ ...this, files });
    this.files = files.map((file) => attach(world, file));
    this.#resolved = this.#ping(body);
    this.pinged = this.private ? [] : this.#resolved;
    world.messages.set(this.id, this);
    channel.messages.push(this);
    if (channel.isThread && !this.private) this.#stirThread();
    world.outlet.changed();
  }

  get channel(): Channel {
    return this.#channel;
  }

  get authorName(): string {
    return this.author.name;
  }

  get private(): boolean {
    return (this.flags & MessageFlags.Ephemeral) !== 0;
  }

  /** The placeholder of a deferred answer. */
  get loading(): boolean {
    return (this.flags & MessageFlags.Loading) !== 0;
  }

  get pinned(): boolean {
    return this.channel.pins.includes(this);
  }

  /** The content and all embed text, as raw markdown. */
  get text(): string {
    return this.#join((markdown) => markdown);
  }

  /** The text as a reader sees it. */
  get shown(): string {
    return this.#join(withoutMarkdown);
  }

  /** The mentions that a phone may show as a number: those in embeds, and those that `allowed_mentions` left out. */
  get rawIds(): string[] {
    const inEmbeds = mentionedIn(this.embeds.flatMap((embed) => embedTexts(embed)).join('\n'));
    return [...mentionedIn(this.content).filter((id) => !this.#resolved.includes(id)), ...inEmbeds];
  }

  get controls(): Control[] {
    return flatten(this.components).filter((part) => 'custom_id' in part || part.type === ComponentType.Button);
  }

  /** Those that can be pressed. */
  get buttons(): string[] {
    return this.controls.flatMap((part) =>
      part.type === ComponentType.Button && !part.disabled ? [part.label ?? ''] : [],
    );
  }

  /** Every button in its place, the greyed out in brackets. */
  get buttonRow(): string[] {
    return this.controls.flatMap((part) => {
      if (part.type !== ComponentType.Button) return [];
      return part.disabled ? `(${part.label})` : (part.label ?? '');
    });
  }

  get customIds(): string[] {
    return this.controls.flatMap((part) => (part.disabled ? [] : (part.custom_id ?? [])));
  }

  edit(body: MessageBody, uploads: Upload[]): void {
    if (this.channel.archived && !this.private) throw new DiscordError('threadArchived');
    const kept = this.files.filter((file) => body.attachments?.some(({ id }) => String(id) === file.id) ?? true);
    const next = {
      content: body.content === undefined ? this.content : (body.content?.trim() ?? ''),
      embeds: body.embeds === undefined ? this.embeds : (body.embeds ?? []),
      components: body.components === undefined ? this.components : (body.components ?? []),
      flags: (this.flags & ~MessageFlags.Loading) | ((body.flags ?? 0) & EDITABLE_FLAGS),
    };
    checkWhole({ ...next, files: [...kept, ...uploads] });
    if (!this.loading) {
      this.edits += 1;
      this.editedAt = this.#world.now();
    }
    Object.assign(this, next);
    this.#resolved = this.#ping(body);
    this.files = [...kept, ...uploads.map((file) => attach(this.#world, file))];
  }

  unpin(): void {
    if (this.pinned) this.channel.pins.splice(this.channel.pins.indexOf(this), 1);
  }

  delete(): void {
    if (this.deleted) return;
    this.deleted = true;
    this.unpin();
    this.#world.messages.delete(this.id);
    this.channel.messages.splice(this.channel.messages.lastIndexOf(this), 1);
    this.#world.outlet.changed();
  }

  #join(draw: (markdown: string) => string): string {
    const body = [this.content, ...displayedTexts(this.components)].map(draw);
    return [...body, ...this.embeds.flatMap((embed) => embedTexts(embed, draw))].filter(Boolean).join('\n');
  }

  #ping(body: MessageBody): string[] {
    const text = [this.content, ...displayedTexts(this.components)].join('\n');
    const allowed = body.allowed_mentions ?? { parse: this.webhookId ? ['users'] : ['users', 'roles', 'everyone'] };
    const repliedTo = this.#world.messages.get(this.replyToId ?? '');
    const pingsReplied = repliedTo && (body.allowed_mentions ? allowed.replied_user : true);
    return [...new Set([...allowedMentions(text, allowed), ...(pingsReplied ? [repliedTo.author.id] : [])])];
  }

  /** A post reopens its thread and draws in those it pings, even when the thread is private. */
  #stirThread(): void {
    if (this.channel.archived) this.channel.update({ archived: false });
    if (!this.webhookId) this.channel.addMember(this.author);
    for (const id of this.pinged) {
      if (this.channel.guild?.members.has(id)) this.channel.addMember({ id });
    }
  }
}
