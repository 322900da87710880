import { ApplicationCommandType, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Completion, Completions } from '../protocol.js';
import { hasBranches, optionsOf } from '../stand-in/client/command-input.js';
import { readLine, type SplitLine, splitLine } from '../stand-in/client/typed-line.js';
import type { World } from '../stand-in/model/world.js';
import type { Option } from '../stand-in/schemas/command.js';
import type { Choice } from '../stand-in/stand-in.js';
import type { Sitting } from './table.js';

function leavesOf(path: string, about: string, options: Option[] = []): Completion[] {
  if (!hasBranches(options)) return [{ label: path, about, line: `${path} ` }];
  return options.flatMap((branch) => leavesOf(`${path} ${branch.name}`, branch.description, optionsOf(branch)));
}

/** Every slash command that the bot has registered. */
function commandsOf({ commands }: World): Completion[] {
  return commands
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .flatMap(({ name, description, options }) => leavesOf(`/${name}`, description, options));
}

function fixedChoices(option: Option, { channel }: Sitting): Choice[] {
  if ('choices' in option) return option.choices ?? [];
  const people = [...(channel.guild?.members.values() ?? [])].map(({ name }) => name);
  const words = option.type === Type.Boolean ? ['True', 'False'] : option.type === Type.User ? people : [];
  return words.map((word) => ({ name: word, value: word }));
}

async function choicesFor(world: World, sitting: Sitting, line: string, option: Option): Promise<Choice[]> {
  const { path, values } = readLine(world, sitting.channel, line);
  if ('autocomplete' in option && option.autocomplete) {
    return sitting.member.person.suggest(sitting.channel, path, values, option.name);
  }
  const typed = splitLine(world, line).boxes.at(-1)?.[1].toLowerCase() ?? '';
  return fixedChoices(option, sitting).filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(typed));
}

const lineOf = (path: string, boxes: SplitLine['boxes']): string =>
  [`/${path}`, ...boxes.map(([name, text]) => `${name}:${text}`)].join(' ');

/** What Discord's client would offer for a line that is being typed at its end. */
export async function complete(world: World, sitting: Sitting, line: string): Promise<Completions> {
  const { path, options, boxes } = splitLine(world, line);
  const commands = commandsOf(world);
  const command = commands.find(({ label }) => label === `/${path}`);
  if (!command) {
    const typed = line.trim().toLowerCase();
    const starting = commands.filter(({ label }) => label.startsWith(typed));
    const holding = commands.filter(({ label }) => label.includes(typed.slice(1)));
    return { choices: [...new Set([...starting, ...holding])], options: [] };
  }

  const typable = options.filter(({ type }) => type !== Type.Attachment);
  if (boxes.length === 0 && typable[0]?.required) boxes.push([typable[0].name, '']);
  const focused = typable.find(({ name }) => name === boxes.at(-1)?.[0]);
  const unused = typable.filter((option) => !boxes.some(([name]) => name === option.name));
  const next = unused.filter(({ required }) => required).slice(0, 1);
  const chosen = (option: Option, value: Choice['value']): string =>
    lineOf(path, [
      ...boxes.slice(0, -1),
      [option.name, String(value)],
      ...next.map(({ name }): [string, string] => [name, '']),
    ]);
  const choices = focused
    ? (await choicesFor(world, sitting, line, focused)).map(({ name, value }) => ({
        label: name,
        line: chosen(focused, value),
      }))
    : [];
  return {
    heading: { label: focused?.name ?? command.label, about: focused?.description ?? command.about ?? '' },
    choices,
    options: unused.map(({ name, description }) => ({
      label: name,
      about: description,
      line: lineOf(path, [...boxes, [name, '']]),
    })),
    takesFile: typable.length < options.length,
  };
}
