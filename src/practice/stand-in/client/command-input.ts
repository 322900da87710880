import { ApplicationCommandType, ApplicationCommandOptionType as Type } from 'discord.js';
import { Channel } from '../model/channel.js';
import type { RegisteredCommand, World } from '../model/world.js';
import type { Option } from '../schemas/command.js';
import { isUpload, type Resolved, type Value } from './resolved.js';

export type Values = Record<string, Value | undefined>;

export interface Target {
  command: Pick<RegisteredCommand, 'id' | 'name' | 'type'> & Partial<RegisteredCommand>;
  /** The group and subcommand, where there are any. */
  branches: string[];
  options: Option[];
}

export function hasBranches(options: Option[]): boolean {
  return options.some(({ type }) => type <= Type.SubcommandGroup);
}

export function optionsOf(option: Option | undefined): Option[] {
  return option && 'options' in option ? (option.options ?? []) : [];
}

export function findCommand(world: World, name: string, type: ApplicationCommandType): RegisteredCommand | undefined {
  return world.commands.find((command) => command.name === name && command.type === type);
}

export function findTarget(world: World, path: string, forged = false): Target {
  const [name = '', ...branches] = path.replace(/^\//, '').split(' ');
  const type = ApplicationCommandType.ChatInput;
  const command = findCommand(world, name, type);
  let options = command?.options ?? [];
  let known = command !== undefined;
  for (const branch of branches) {
    const found = hasBranches(options) ? options.find((option) => option.name === branch) : undefined;
    known &&= found !== undefined;
    options = optionsOf(found);
  }
  if (!forged && (!known || hasBranches(options))) throw new Error(`/${path} is not a registered command.`);
  return { command: command ?? { id: world.newId(), name, type }, branches, options };
}

function typeOf(value: Value): Type {
  if (typeof value === 'string') return Type.String;
  if (typeof value === 'boolean') return Type.Boolean;
  if (typeof value === 'number') return Number.isInteger(value) ? Type.Integer : Type.Number;
  if (value instanceof Channel) return Type.Channel;
  if (isUpload(value)) return Type.Attachment;
  return 'permissions' in value ? Type.Role : Type.User;
}

const ALSO_TAKES: Partial<Record<Type, Type[]>> = {
  [Type.Number]: [Type.Integer],
  [Type.Mentionable]: [Type.User, Type.Role],
};

function withinLimits(option: Option, value: Value): boolean {
  if (option.type === Type.String) {
    const { length } = String(value);
    return length >= (option.min_length ?? 0) && length <= (option.max_length ?? 6000);
  }
  if (option.type === Type.Integer || option.type === Type.Number) {
    const most = Number.MAX_SAFE_INTEGER;
    return Number(value) >= (option.min_value ?? -most) && Number(value) <= (option.max_value ?? most);
  }
  return option.type !== Type.Channel || (option.channel_types?.includes((value as Channel).type) ?? true);
}

/** The value that Discord's client would send, or the error that it would show. */
function checked(name: string, option: Option | undefined, value: Value): Value {
  if (!option) throw new Error(`There is no option "${name}".`);
  if ('choices' in option && option.choices?.length) {
    const choice = option.choices.find((each) => each.value === value || each.name === value);
    if (choice) return choice.value;
    throw new Error(`"${name}" takes one of: ${option.choices.map((each) => each.value).join(', ')}.`);
  }
  if (typeOf(value) !== option.type && !ALSO_TAKES[option.type]?.includes(typeOf(value))) {
    throw new Error(`"${name}" takes a value of type ${Type[option.type]}.`);
  }
  if (!withinLimits(option, value)) throw new Error(`"${name}" is outside its declared limits.`);
  return value;
}

/** The `data` of a slash command, or of an autocomplete when an option is focused. */
export function commandData(
  { command, branches, options }: Target,
  values: Values,
  resolved: Resolved,
  { forged = false, focused }: { forged?: boolean; focused?: string },
): object {
  const declared = (name: string): Option | undefined => options.find((option) => option.name === name);
  const given = Object.entries(values).flatMap(([name, value]) => {
    if (name === focused || value === undefined || (value === '' && !forged)) return [];
    const sent = forged ? value : checked(name, declared(name), value);
    const type = forged ? typeOf(sent) : declared(name)?.type;
    const fits = declared(name)?.type === Type.Number && type === Type.Integer;
    return [{ name, type: fits ? Type.Number : type, value: resolved.add(sent) }];
  });
  let nested: object[] = given;
  if (focused === undefined) {
    const missing = options.find((option) => option.required && !given.some(({ name }) => name === option.name));
    if (missing && !forged) throw new Error(`"${missing.name}" is required.`);
  } else {
    const option = declared(focused);
    if (!(option && 'autocomplete' in option && option.autocomplete)) {
      throw new Error(`"${focused}" has no autocomplete.`);
    }
    nested = [...given, { name: focused, type: option.type, value: String(values[focused] ?? ''), focused: true }];
  }
  for (const [depth, name] of branches.toReversed().entries()) {
    nested = [{ name, type: depth === 0 ? Type.Subcommand : Type.SubcommandGroup, options: nested }];
  }
  return { id: command.id, name: command.name, type: command.type, options: nested, resolved: resolved.data };
}
