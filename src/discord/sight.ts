import {
  type Client,
  DiscordAPIError,
  type Guild,
  type Interaction,
  type NonThreadGuildBasedChannel,
  PermissionFlagsBits,
} from 'discord.js';

const { ViewChannel } = PermissionFlagsBits;

function channelOf({ guild }: Interaction, id: string): NonThreadGuildBasedChannel | undefined {
  const channel = guild?.channels.cache.get(id);
  return channel && !channel.isThread() ? channel : undefined;
}

export function canView(interaction: Interaction, channelId: string): boolean {
  if (!interaction.inCachedGuild()) return false;
  return channelOf(interaction, channelId)?.permissionsFor(interaction.member).has(ViewChannel) ?? false;
}

/** The roles and members whom a channel shuts out, or lets in, by name. */
const named = (channel: NonThreadGuildBasedChannel | undefined, how: 'deny' | 'allow'): string[] =>
  [...(channel?.permissionOverwrites.cache.values() ?? [])]
    .filter((one) => one[how].has(ViewChannel))
    .map(({ id }) => id);

const within = (some: readonly string[], all: readonly string[]): boolean => some.every((id) => all.includes(id));

export function isAsOpen(interaction: Interaction, channelId: string, asId: string): boolean {
  const [channel, other] = [channelOf(interaction, channelId), channelOf(interaction, asId)];
  // What Edda cannot view arrives with its true permissions masked.
  if (!channel?.viewable) return channelId === asId;
  const denied = named(channel, 'deny');
  if (denied.length === 0 && channel.guild.roles.everyone.permissions.has(ViewChannel)) return true;
  return (
    !!other?.viewable && within(denied, named(other, 'deny')) && within(named(other, 'allow'), named(channel, 'allow'))
  );
}

/** Null where Discord says that there is no such thing, or that Edda may not look. */
const ifThere = <T>(fetching: Promise<T>): Promise<T | null> =>
  fetching.catch((error: unknown) => {
    if (error instanceof DiscordAPIError) return null;
    throw error;
  });

async function channelOrParent({ channels }: Guild, id: string): Promise<NonThreadGuildBasedChannel | null> {
  const channel = await ifThere(channels.fetch(id, { cache: false }));
  if (!channel?.isThread()) return channel as NonThreadGuildBasedChannel | null;
  return channel.parentId ? channelOrParent(channel.guild, channel.parentId) : null;
}

/** Those of a server's channels that someone can view now, asked from anywhere. A thread goes by its parent. */
export async function viewsOf(
  client: Client,
  guildId: string,
  userId: string,
  channelIds: readonly string[],
): Promise<string[]> {
  const guild = await ifThere(client.guilds.fetch({ guild: guildId, cache: false }));
  const member = guild && (await ifThere(guild.members.fetch({ user: userId, force: true, cache: false })));
  if (!guild || !member) return [];
  const channels = await Promise.all(channelIds.map((id) => channelOrParent(guild, id)));
  return channelIds.filter((_, index) => channels[index]?.permissionsFor(member).has(ViewChannel));
}
