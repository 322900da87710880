import { extname } from 'node:path';
import { ChannelFlags, MessageType, OverwriteType, SnowflakeUtil } from 'discord.js';
import type { Channel } from './channel.js';
import type { Guild, Role } from './guild.js';
import type { Attachment, Message } from './message.js';
import { bitsOf, EVERYONE } from './permissions.js';
import type { User, Webhook, World } from './world.js';

const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
};

function timeOf(id: string): string {
  return new Date(SnowflakeUtil.timestampFrom(id)).toISOString();
}

export function userPayload({ id, name, bot }: User): object {
  const username = bot ? name : name.toLowerCase().replaceAll(' ', '_');
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function memberPayload(guild: Guild, user: User): object {
  const role = guild.roles.get(user.id);
  return { user: userPayload(user), roles: role ? [role.id] : [], joined_at: timeOf(user.id), nick: null, flags: 0 };
}

export function rolePayload({ id, name, permissions }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { id, name, permissions: String(permissions), position: 0, color: 0, colors, flags: 0 };
}

export function channelPayload(world: World, channel: Channel): object {
  const { id, type, name, guild, parent } = channel;
  if (!guild) {
    const recipients = channel.memberIds.flatMap((member) => world.people.get(member) ?? []);
    return { id, type, recipients: recipients.map(userPayload) };
  }
  const common = { id, type, name, guild_id: guild.id, parent_id: parent?.id ?? null };
  if (parent) {
    const joined = channel.memberIds.includes(world.bot.id);
    return {
      ...common,
      owner_id: channel.ownerId,
      member: joined ? { id, user_id: world.bot.id, join_timestamp: timeOf(id), flags: 0 } : undefined,
      thread_metadata: {
        archived: channel.archived,
        locked: channel.locked,
        invitable: channel.invitable,
        auto_archive_duration: channel.autoArchiveMinutes,
        archive_timestamp: timeOf(id),
      },
    };
  }
  return {
    ...common,
    position: 0,
    flags: channel.requiresTag ? ChannelFlags.RequireTag : 0,
    permission_overwrites: [...channel.overwrites].map(([member, { allow, deny }]) => ({
      id: member,
      type: OverwriteType.Member,
      allow: String(allow),
      deny: String(deny),
    })),
  };
}

/** The gateway hides the name and permissions of a channel that the bot cannot view, and shows it as shut to all. */
export function announcedPayload(world: World, channel: Channel): object {
  const payload = channelPayload(world, channel);
  if (channel.isThread || channel.admits(world.bot)) return payload;
  const shut = { id: channel.guild?.id, type: OverwriteType.Role, allow: '0', deny: String(bitsOf(['ViewChannel'])) };
  return { ...payload, name: '___hidden___', permission_overwrites: [shut] };
}

export function guildPayload(guild: Guild): object {
  const everyone = { id: guild.id, name: '@everyone', permissions: EVERYONE };
  return {
    id: guild.id,
    name: guild.name,
    owner_id: guild.id,
    preferred_locale: 'en-GB',
    system_channel_id: guild.channels.find((channel) => !channel.isForum)?.id ?? null,
    features: [],
    emojis: [],
    stickers: [],
    roles: [everyone, ...guild.roles.values()].map(rolePayload),
  };
}

/** A server as the gateway sends it, which says more than the REST API does. */
export function joinedGuildPayload(world: World, guild: Guild): object {
  const threads = guild.channels.flatMap((channel) => channel.threads);
  return {
    ...guildPayload(guild),
    unavailable: false,
    joined_at: new Date(world.now()).toISOString(),
    member_count: guild.members.size,
    members: [memberPayload(guild, world.bot)],
    channels: guild.channels.map((channel) => announcedPayload(world, channel)),
    threads: threads
      .filter((thread) => !thread.archived && thread.admits(world.bot))
      .map((thread) => channelPayload(world, thread)),
  };
}

export function attachmentPayload({ id, name, bytes, url }: Attachment): object {
  const content_type = CONTENT_TYPES[extname(name).toLowerCase()];
  return { id, filename: name, size: bytes.length, url, proxy_url: url, content_type };
}

export function messagePayload(world: World, message: Message): object {
  const thread = message.channel.id === message.id ? undefined : world.channels.get(message.id);
  const answered = world.interactions.get(message.interactionId ?? '');
  return {
    id: message.id,
    type: message.replyToId ? MessageType.Reply : MessageType.Default,
    channel_id: message.channel.id,
    author: userPayload(message.author),
    webhook_id: message.webhookId,
    application_id: message.webhookId && world.bot.id,
    interaction_metadata: answered && {
      id: answered.id,
      type: answered.seed.type,
      user: userPayload(answered.seed.user),
      authorizing_integration_owners: {},
    },
    content: message.content,
    embeds: message.embeds.map((embed) => ({ type: 'rich', ...embed })),
    components: message.components,
    attachments: message.files.map(attachmentPayload),
    flags: message.flags,
    pinned: message.pinned,
    tts: false,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    mentions: message.pinged.flatMap((id) => world.people.get(id) ?? []).map(userPayload),
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    thread: thread && channelPayload(world, thread),
  };
}

export function webhookPayload(world: World, { id, token, name, channel }: Webhook): object {
  const owner = { application_id: world.bot.id, user: userPayload(world.bot) };
  return { id, token, name, type: 1, avatar: null, channel_id: channel.id, guild_id: channel.guild?.id, ...owner };
}
