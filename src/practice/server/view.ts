import { ApplicationCommandType, ComponentType, InteractionType } from 'discord.js';
import { RULESETS } from '../../rules/registry.js';
import type { ChannelView, MessageView, View } from '../protocol.js';
import type { World } from '../stand-in/model/world.js';
import type { Channel, Message } from '../stand-in/stand-in.js';
import type { Member } from './arena.js';
import type { Sitting, Table } from './table.js';

const MOST_MESSAGES = 200;

function pingsIn({ messages }: Channel, { person, seenUpTo }: Member): number {
  return messages.filter(({ id, pinged }) => pinged.includes(person.id) && BigInt(id) > seenUpTo).length;
}

function channelView(channel: Channel, member: Member): ChannelView {
  const common = { id: channel.id, pings: pingsIn(channel, member) };
  if (!channel.guild) return { ...common, name: 'Direct messages', kind: 'direct' };
  return { ...common, name: channel.name, kind: channel.isThread ? 'thread' : 'channel' };
}

function commandsAnswered({ interactions }: World): Map<Message | undefined, MessageView['used']> {
  const commands = [...interactions.values()].filter(({ seed }) => seed.type === InteractionType.ApplicationCommand);
  return new Map(commands.map(({ original, seed }) => [original, { by: seed.user.name, command: seed.label }]));
}

function messageView(message: Message, reader: Member, used: MessageView['used']): MessageView {
  const thread = message.channel.threads.find(({ id }) => id === message.id);
  return {
    id: message.id,
    author: message.authorName,
    byBot: message.author.bot === true || message.webhookId !== undefined,
    at: message.createdAt,
    used,
    content: message.content,
    embeds: message.embeds,
    rows: message.components.flatMap((row) => (row.type === ComponentType.ActionRow ? [row.components] : [])),
    files: message.files.map(({ id, name, bytes }) => ({ id, name, size: bytes.length })),
    thread: thread && { id: thread.id, name: thread.name, messages: thread.visibleTo(reader.person).length },
    private: message.private,
    loading: message.loading,
    edited: message.edits > 0,
    pingsReader: message.pinged.includes(reader.person.id),
  };
}

function tipsFor({ member, channel }: Sitting): string[] {
  const { called = [], fight = [], elsewhere = [] } = member.tips;
  if (!channel.guild) return [];
  // A fight is known by its pinned tracker.
  if (channel.pins.length === 0) return elsewhere;
  return channel.messages.findLast(({ pinged }) => pinged.length > 0)?.pinged.includes(member.person.id)
    ? [...called, ...fight]
    : fight;
}

export function viewOf(table: Table, { member, channel }: Sitting): View {
  const { world } = table.discord;
  const answered = commandsAnswered(world);
  const show = (message: Message): MessageView => messageView(message, member, answered.get(message));
  return {
    seat: { personId: member.person.id, channelId: channel.id },
    now: world.now(),
    ruleset: table.arena.rules.id,
    rulesets: RULESETS.map(({ id, name }) => ({ id, name })),
    people: table.arena.members.map((one) => ({
      id: one.person.id,
      name: one.person.name,
      role: one.role,
      pings: table.channelsOf(one).reduce((sum, each) => sum + pingsIn(each, one), 0),
    })),
    channels: table.channelsOf(member).map((each) => channelView(each, member)),
    messages: channel.visibleTo(member.person).slice(-MOST_MESSAGES).map(show),
    pins: channel.pins.map(show),
    messageCommands: world.commands
      .filter(({ type }) => type === ApplicationCommandType.Message)
      .map(({ name }) => name),
    tips: tipsFor({ member, channel }),
  };
}
