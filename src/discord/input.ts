import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import { brokenPreviewAt, withoutPreview } from '../service/core/suggest.js';
import { Refusal } from '../text/refusal.js';
import { LONGEST_TEXT, type Option, type Press, type SlashCommand, type Typed, type Upload } from './handlers.js';
import { withStraysMoved } from './stray-options.js';
import { readCustomId } from './view/controls.js';

const FETCH_PATIENCE = 60_000;

/** Without what Postgres cannot store. Blank text counts as none. */
function storable(typed: string): string | undefined {
  return typed.replace(/[\0\p{Cs}]/gu, '').trim() || undefined;
}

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
  if (type === 'file') return typeof value === 'object';
  if (typeof value !== 'string') return false;
  if (type === 'user') return /^\d{1,20}$/.test(value);
  return choices ? choices.some((choice) => choice.value === value) : [...value].length <= (max ?? LONGEST_TEXT);
}

/** What was put in one of a command's boxes. */
type Given = (name: string, option: Option) => { value?: unknown; attachment?: Omit<Upload, 'read'> } | null;

function typedText(name: string, { suggest }: Option, typed: string): string | undefined {
  if (!suggest) return storable(typed);
  if (brokenPreviewAt(typed) >= 0)
    throw new Refusal(`Part of a suggestion’s preview is left in “${name}”. Delete it, from the ⟨ on.`);
  return storable(withoutPreview(typed));
}

function requireAllowed(name: string, option: Option, value: unknown): void {
  if (value === undefined && option.required) throw new Refusal(`Fill in the “${name}” option.`);
  if (value === undefined || isAllowed(option, value)) return;
  const limit =
    option.type === 'text' && !option.choices ? ` It takes at most ${option.max ?? LONGEST_TEXT} characters.` : '';
  throw new Refusal(`The “${name}” option does not take that value.${limit}`);
}

export function valuesOf(command: SlashCommand, givenFor: Given): Record<string, unknown> {
  const options = Object.entries(command.options);
  const given = options.map(([name, option]) => {
    const { value, attachment } = givenFor(name, option) ?? {};
    if (attachment) return [name, uploadOf(attachment)];
    return [name, typeof value === 'string' ? typedText(name, option, value) : value];
  });
  const values = withStraysMoved(command, Object.fromEntries(given));
  for (const [name, option] of options) requireAllowed(name, option, values[name]);
  return values;
}

export function typedIn(interaction: AutocompleteInteraction, command: SlashCommand): Typed {
  const entries = Object.entries(command.options).map(([name, { max = LONGEST_TEXT }]) => {
    const { value } = interaction.options.get(name) ?? {};
    if (typeof value !== 'string') return [name, value?.toString()];
    const broken = brokenPreviewAt(value);
    return [name, storable(withoutPreview(broken < 0 ? value : value.slice(0, broken)).slice(0, max))];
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
