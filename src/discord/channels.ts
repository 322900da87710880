import {
  type APIInteraction,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  type GatewayThreadMembersUpdateDispatchData,
  type Interaction,
  PermissionFlagsBits,
} from 'discord.js';
import QuickLRU from 'quick-lru';
import type { Caller } from '../service/core/request.js';

const THREAD_HOLDERS: readonly (ChannelType | undefined)[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const THREADS: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

interface Described {
  readonly type: ChannelType;
  readonly parent_id?: string | null;
  readonly thread_metadata?: { readonly archived: boolean };
}

/** What each interaction said of its channel. discord.js drops that, and caches no archived or unjoined thread. */
const described = new QuickLRU<string, Described>({ maxSize: 1000 });

export function watchChannels(client: Client): void {
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: APIInteraction) => {
    if (channel) described.set(channel.id, channel);
  });
  client.ws.on(GatewayDispatchEvents.ThreadMembersUpdate, (change: GatewayThreadMembersUpdateDispatchData) => {
    if (change.removed_member_ids?.includes(client.user?.id ?? '')) client.channels.cache.delete(change.id);
  });
}

type Whereabouts = Pick<Caller, 'parentId' | 'inPrivateThread' | 'needsLettingIn' | 'canHoldThreads'>;

export function channelFacts({ channelId, channel: cached, appPermissions }: Interaction): Whereabouts {
  const channel = described.get(channelId ?? '');
  const inPrivateThread = channel?.type === ChannelType.PrivateThread;
  // Discord announces every open thread that a bot can enter.
  const isUnannounced = !cached && !channel?.thread_metadata?.archived;
  return {
    parentId: (THREADS.includes(channel?.type) && channel?.parent_id) || null,
    inPrivateThread,
    needsLettingIn: inPrivateThread && isUnannounced && !appPermissions.has(PermissionFlagsBits.ManageThreads),
    canHoldThreads: THREAD_HOLDERS.includes(channel?.type),
  };
}
