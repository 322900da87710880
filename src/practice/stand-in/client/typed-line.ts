import { ApplicationCommandType, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Channel } from '../model/channel.js';
import type { World } from '../model/world.js';
import type { Option } from '../schemas/command.js';
import { findCommand, hasBranches, optionsOf, type Values } from './command-input.js';
import type { Value } from './resolved.js';

function firstWord(text: string): [word: string, rest: string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

function named(text: string, candidates: Iterable<Value & { id: string; name: string }>): Value | undefined {
  const wanted = text.replace(/^<?[@#]|>$/g, '').toLowerCase();
  return [...candidates].find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
}

/** Text that does not fit the option's type is left as text, for the option's own check to refuse. */
function typed(text: string, option: Option | undefined, { guild }: Channel): Value {
  switch (option?.type) {
    case Type.Integer:
    case Type.Number:
      return text === '' || Number.isNaN(Number(text)) ? text : Number(text);
    case Type.Boolean:
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
    case Type.User:
    case Type.Mentionable:
      return named(text, guild?.members.values() ?? []) ?? text;
    case Type.Channel:
      return named(text, guild?.channels.flatMap((channel) => [channel, ...channel.threads]) ?? []) ?? text;
    default:
      return text;
  }
}

export interface SplitLine {
  path: string;
  /** What the command at `path` declares. */
  options: Option[];
  /** Each option's name and text, in the order typed. */
  boxes: [name: string, text: string][];
}

/** Splits `/attack target:jemadar how:long range`. Words before any option's name go to the first option. */
export function splitLine(world: World, line: string): SplitLine {
  let [path, rest] = firstWord(line.trim().replace(/^\//, ''));
  let options = findCommand(world, path, ApplicationCommandType.ChatInput)?.options ?? [];
  while (hasBranches(options)) {
    const [branch, after] = firstWord(rest);
    options = optionsOf(options.find(({ name }) => name === branch));
    path = `${path} ${branch}`.trim();
    rest = after;
  }
  const names = options.map(({ name }) => name);
  const [leading = '', ...pieces] = rest.split(new RegExp(`(?:^|\\s)(${names.join('|') || '(?!)'}):`));
  const boxes: SplitLine['boxes'] = leading
    ? [[/^([\w-]+):/.exec(leading)?.[1] ?? names[0] ?? leading, leading.trim()]]
    : [];
  for (let at = 0; at < pieces.length; at += 2) boxes.push([pieces[at] ?? '', pieces[at + 1]?.trim() ?? '']);
  return { path, options, boxes };
}

export function readLine(world: World, channel: Channel, line: string): { path: string; values: Values } {
  const { path, options, boxes } = splitLine(world, line);
  const values: Values = {};
  for (const [name, text] of boxes) {
    if (name in values) throw new Error(`"${name}" is given twice.`);
    values[name] = typed(
      text,
      options.find((option) => option.name === name),
      channel,
    );
  }
  return { path, values };
}
