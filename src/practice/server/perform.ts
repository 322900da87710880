import { ApplicationCommandOptionType } from 'discord.js';
import type { Input, Outcome, SentFile } from '../protocol.js';
import { readLine, splitLine } from '../stand-in/client/typed-line.js';
import type { Upload } from '../stand-in/model/message.js';
import type { World } from '../stand-in/model/world.js';
import type { Message, Reply } from '../stand-in/stand-in.js';
import type { Sitting, Table } from './table.js';

const uploadOf = ({ name, base64 }: SentFile): Upload => ({ name, bytes: Buffer.from(base64, 'base64') });

function messageAt({ member, channel }: Sitting, messageId: string): Message {
  const message = channel.visibleTo(member.person).find(({ id }) => id === messageId);
  if (!message) throw new Error('That message is gone.');
  return message;
}

async function type(
  world: World,
  { member: { person }, channel }: Sitting,
  { line, file }: Extract<Input, { kind: 'type' }>,
): Promise<Reply | undefined> {
  if (!line.trimStart().startsWith('/')) return void person.say(channel, line);
  const { path, values } = readLine(world, channel, line);
  const slot = splitLine(world, line).options.find((option) => option.type === ApplicationCommandOptionType.Attachment);
  if (file && slot) values[slot.name] = uploadOf(file);
  return person.run(channel, path, values);
}

async function replyTo(table: Table, sitting: Sitting, input: Input): Promise<Reply | undefined> {
  const { person } = sitting.member;
  switch (input.kind) {
    case 'type':
      return type(table.discord.world, sitting, input);
    case 'use':
      return person.pressId(messageAt(sitting, input.messageId), input.customId, input.values);
    case 'apply':
      return person.onMessage(messageAt(sitting, input.messageId), input.command);
    case 'submit': {
      const files = Object.entries(input.files ?? {}).map(([key, sent]) => [key, sent.map(uploadOf)]);
      return person.submit(table.forms.get(sitting.member), { ...input.answers, ...Object.fromEntries(files) });
    }
    case 'dismiss': {
      const message = messageAt(sitting, input.messageId);
      if (!message.private) throw new Error('Only a private message can be dismissed.');
      return void message.delete();
    }
    case 'wait':
      return void (await table.passHours(input.hours));
    case 'afresh':
      return void (await table.startAfresh(input.ruleset));
  }
}

/** Does what the person did on the page. What Discord's client would not allow is an error. */
export async function perform(table: Table, sitting: Sitting, input: Input): Promise<Outcome> {
  const before = BigInt(table.discord.world.newId());
  const reply = await replyTo(table, sitting, input);
  if (reply) sitting.member.seenUpTo = before;
  if (!reply?.modal) return {};
  table.forms.set(sitting.member, reply.modal);
  const { custom_id, title, components } = reply.modal;
  return { form: { custom_id, title, components } };
}
