import { type Interaction, type NonThreadGuildBasedChannel, PermissionFlagsBits } from 'discord.js';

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
  if (!channel) return false;
  const denied = named(channel, 'deny');
  if (denied.length === 0 && channel.guild.roles.everyone.permissions.has(ViewChannel)) return true;
  return !!other && within(denied, named(other, 'deny')) && within(named(other, 'allow'), named(channel, 'allow'));
}
