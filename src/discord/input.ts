import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import { PREVIEW_MARK } from '../service/core/suggest.js';
import { Refusal } from '../text/refusal.js';
import { LONGEST_TEXT, type Option, type Press, type SlashCommand, type Typed, type Upload } from './handlers.js';
import { readCustomId } from './view/controls.js';

const FETCH_PATIENCE = 60_000;

/** Without what Postgres cannot store. Blank text counts as none. */
function storable(typed: string): string | undefined {
  return typed.replace(/[\0\p{Cs}]/gu, '').trim() || undefined;
}

/** On a phone, touching a box after choosing a suggestion sends its label in place of its value. */
const withoutPreview = (typed: string): string => typed.split(PREVIEW_MARK)[0] ?? '';

export function commandNameOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string {
  const subcommand = options.getSubcommand(false);
  return subcommand ? `${commandName} ${subcommand}` : commandName;
}

function uploadOf({ name, size, url }: Omit<Upload, 'read'>): Upload {
  const read = async (): Promise<Uint8Array> => {
    const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_PATIENCE) }).catch(() => undefined);
    if (!response?.ok) throw new Refusal(`Discord did not hand over ${name}. Attach it again.`);
    return new Uint8Array(await response.arrayBuffer());
  };
  return { name, size, url, read };
}

/** Discord's client checks all this too, but an old or altered client may not. */
function isAllowed(option: Option, value: unknown): boolean {
  const { type, choices, min = Number.MIN_SAFE_INTEGER, max } = option;
  if (type === 'flag') return typeof value === 'boolean';
  if (type === 'integer') return Number.isInteger(value) && Number(value) >= min && Number(value) <= (max ?? 1e9);
  if (typeof value !== 'string') return false;
  if (type !== 'text') return /^\d{1,20}$/.test(value);
  return choices ? choices.some((choice) => choice.value === value) : [...value].length <= (max ?? LONGEST_TEXT);
}

/** What was put in one of a command's boxes. */
type Given = (name: string, option: Option) => { value?: unknown; attachment?: Omit<Upload, 'read'> } | null;

export function valuesOf(command: SlashCommand, givenFor: Given): Record<string, unknown> {
  const entries = Object.entries(command.options).map(([name, option]) => {
    const given = givenFor(name, option);
    if (given?.value !== undefined && !isAllowed(option, given.value)) {
      const limit =
        option.type === 'text' && !option.choices ? ` It takes at most ${option.max ?? LONGEST_TEXT} characters.` : '';
      throw new Refusal(`The “${name}” option does not take that value.${limit}`);
    }
    const raw = given?.attachment ? uploadOf(given.attachment) : given?.value;
    const value = typeof raw === 'string' ? storable(option.suggest ? withoutPreview(raw) : raw) : raw;
    if (value === undefined && option.required) throw new Refusal(`Fill in the “${name}” option.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

export function typedIn(interaction: AutocompleteInteraction, command: SlashCommand): Typed {
  const entries = Object.entries(command.options).map(([name, { max = LONGEST_TEXT }]) => {
    const { value } = interaction.options.get(name) ?? {};
    return [name, typeof value === 'string' ? storable(withoutPreview(value).slice(0, max)) : value?.toString()];
  });
  return Object.fromEntries(entries);
}

export function pressOf(interaction: MessageComponentInteraction | ModalSubmitInteraction): Press {
  const fields = interaction.isModalSubmit() ? [...interaction.fields.fields] : [];
  const file = interaction.message?.attachments.first();
  return {
    ...(file && { file: uploadOf(file) }),
    uploads: fields.flatMap(([, field]) =>
      'attachments' in field ? [...field.attachments.values()].map(uploadOf) : [],
    ),
    args: readCustomId(interaction.customId).args.map((arg) => storable(arg) ?? ''),
    chosen: interaction.isAnySelectMenu() ? interaction.values.map((value) => storable(value) ?? '') : [],
    fields: Object.fromEntries(
      fields.flatMap(([key, field]) => ('value' in field ? [[key, storable(String(field.value))]] : [])),
    ),
  };
}
