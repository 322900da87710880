import { ApplicationCommandType as Kind, ApplicationCommandOptionType as Type } from 'discord.js';
import { z } from 'zod';
import { distinct, filled, snowflake } from './basics.js';

const localizations = z.record(z.string(), filled(100)).nullish();

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), 'Must be lower case');

const choice = z.strictObject({
  name: filled(100),
  name_localizations: localizations,
  value: z.union([z.string().max(100), z.number()]),
});

export const suggestions = z.strictObject({ choices: z.array(choice).max(25) });

const named = {
  name: slashName,
  name_localizations: localizations,
  description: filled(100),
  description_localizations: localizations,
  // Discord leaves a false flag out of what it returns.
  required: z
    .boolean()
    .transform((flag) => flag || undefined)
    .optional(),
};

const suggestible = { ...named, choices: z.array(choice).max(25).optional(), autocomplete: named.required };

const valueOption = z
  .discriminatedUnion('type', [
    z.strictObject({
      ...suggestible,
      type: z.literal(Type.String),
      min_length: z.int().min(0).max(6000).optional(),
      max_length: z.int().min(1).max(6000).optional(),
    }),
    z.strictObject({
      ...suggestible,
      type: z.literal([Type.Integer, Type.Number]),
      min_value: z.number().optional(),
      max_value: z.number().optional(),
    }),
    z.strictObject({ ...named, type: z.literal(Type.Channel), channel_types: z.array(z.int()).optional() }),
    z.strictObject({ ...named, type: z.literal(Type.Attachment), file_types: z.array(z.string()).optional() }),
    z.strictObject({ ...named, type: z.literal([Type.Boolean, Type.User, Type.Role, Type.Mentionable]) }),
  ])
  .refine((each) => !('choices' in each && each.choices?.length && each.autocomplete), 'Choices exclude autocomplete')
  .refine(
    (each) =>
      !('choices' in each) ||
      (each.choices ?? []).every(({ value }) => (typeof value === 'string') === (each.type === Type.String)),
    "A choice's value is not of the option's type",
  );

function level<Item extends { name: string; type: Type; required?: boolean }>(
  item: z.ZodType<Item>,
): z.ZodOptional<z.ZodType<Item[] | undefined>> {
  return z
    .array(item)
    .max(25)
    .refine((items) => distinct(items.map(({ name }) => name)), 'Names must differ')
    .refine(
      (items) => items.every((each, index) => !each.required || index === 0 || items[index - 1]?.required),
      'Required options must come first',
    )
    .refine(
      (items) => new Set(items.map(({ type }) => type <= Type.SubcommandGroup)).size <= 1,
      'Subcommands cannot be mixed with other options',
    )
    .transform((items) => (items.length > 0 ? items : undefined))
    .optional();
}

const subcommand = z.strictObject({ ...named, type: z.literal(Type.Subcommand), options: level(valueOption) });
const group = z.strictObject({ ...named, type: z.literal(Type.SubcommandGroup), options: level(subcommand) });
const option = z.discriminatedUnion('type', [valueOption, subcommand, group]);

interface Worded {
  name: string;
  name_localizations?: Record<string, string> | null;
  description?: string;
  description_localizations?: Record<string, string> | null;
  value?: string | number;
  options?: Worded[];
  choices?: Worded[];
}

function longest(text: string, translations?: Record<string, string> | null): number {
  return Math.max(...[text, ...Object.values(translations ?? {})].map(({ length }) => length));
}

function characters(each: Worded): number {
  const own =
    longest(each.name, each.name_localizations) +
    longest(each.description ?? String(each.value ?? ''), each.description_localizations);
  return [...(each.options ?? []), ...(each.choices ?? [])].reduce((sum, child) => sum + characters(child), own);
}

const command = z
  .strictObject({
    id: snowflake.optional(),
    type: z.literal([Kind.ChatInput, Kind.User, Kind.Message]).default(Kind.ChatInput),
    name: filled(32),
    name_localizations: localizations,
    description: z.string().max(100).default(''),
    description_localizations: localizations,
    options: level(option),
    default_member_permissions: z
      .union([snowflake, z.int().min(0).transform(String)])
      .nullable()
      .default(null),
    dm_permission: z.boolean().nullable().default(true),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .default([0]),
    nsfw: z.boolean().default(false),
  })
  .refine(
    (each) => each.type !== Kind.ChatInput || (slashName.safeParse(each.name).success && each.description !== ''),
    'A slash command needs a description, and a lower-case name with no spaces',
  )
  .refine(
    (each) => each.type === Kind.ChatInput || (each.description === '' && !each.options),
    'A context menu command takes no description or options',
  )
  .refine((each) => characters(each) <= 8000, 'A command totals more than 8000 characters');

const MOST = { [Kind.ChatInput]: 100, [Kind.User]: 15, [Kind.Message]: 15 };

export const commandList = z
  .array(command)
  .refine((all) => distinct(all.map(({ type, name }) => `${type} ${name}`)), 'Command names must differ')
  .refine(
    (all) => all.every(({ type }) => all.filter((other) => other.type === type).length <= MOST[type]),
    'Too many commands of one type',
  );

export type Command = z.output<typeof command>;
export type Option = z.output<typeof option>;
