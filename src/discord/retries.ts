import type { ChatInputCommandInteraction, ModalSubmitInteraction, RepliableInteraction } from 'discord.js';
import QuickLRU from 'quick-lru';
import { words } from '../service/core/look.js';
import type { Answer } from '../service/core/request.js';
import { withoutPreview } from '../service/core/suggest.js';
import { formBack, type HandedBack, reopenForm, textBack } from '../service/core/unsent.js';
import { capitalised } from '../text/phrases.js';
import type { Form, FormField } from '../text/post.js';
import { Refusal } from '../text/refusal.js';
import type { Phrase } from '../text/text.js';
import { type ControlHandler, control, LONGEST_TEXT, type Option, type SlashCommand } from './handlers.js';
import { commandNameOf, pressOf, valuesOf } from './input.js';
import { customIdOf, readCustomId } from './view/controls.js';

const MOST_FIELDS = 5;
const LONGEST_CUSTOM_ID = 100;
/** A box with more than this in it is tiresome to type twice. */
const QUICKLY_RETYPED = 60;

const isFreeText = ({ type, choices }: Option): boolean => type === 'text' && !choices;

/** A command as a form: its free text in the fields, and its other options in the route. Null if it does not fit. */
function commandForm(command: SlashCommand, given: ReadonlyMap<string, string>): Form | null {
  const options = Object.entries(command.options);
  const texts = options.filter(([, option]) => isFreeText(option));
  const held = options.filter(([key, option]) => given.has(key) && !isFreeText(option));
  const route = ['command', command.name, ...held.map(([key]) => `${key}=${given.get(key)}`)] as const;
  const spare = MOST_FIELDS - texts.filter(([key]) => given.has(key)).length;
  const hasFile = held.some(([, { type }]) => type === 'file');
  if (spare < 0 || hasFile || customIdOf(route, 0).length > LONGEST_CUSTOM_ID) return null;
  const leftOut = texts.filter(([key]) => !given.has(key)).slice(spare);
  const fields = texts
    .filter((entry) => !leftOut.includes(entry))
    .map(([key, { about, required, prose, max = LONGEST_TEXT }]) => ({
      key,
      label: capitalised(key),
      about,
      value: given.get(key),
      long: prose,
      optional: !required,
      maxLength: max,
    }));
  return { title: `/${command.name}`, route, fields };
}

function heldValue({ type }: Option, held: string): unknown {
  if (type === 'flag') return held === 'true';
  return type === 'integer' ? Number(held) : held;
}

/** Gives back whatever was typed in a form, or at length in a command, that did not go through. */
export class Retries {
  /** Discord sends a form's answers without its title and labels. */
  private readonly opened = new QuickLRU<string, Form>({ maxSize: 2000 });

  constructor(private readonly commandCalled: (name: string) => SlashCommand | undefined) {}

  readonly handlers: readonly ControlHandler[] = [
    control('form-again', async (_, { file }) => {
      if (!file) throw new Refusal('Discord no longer has what you typed.');
      return reopenForm(await file.read());
    }),
    control('command', async (request, { args: [name = '', ...held], fields }) => {
      const command = this.commandCalled(name);
      if (!command) throw new Refusal(`Edda no longer has /${name}.`);
      const values = valuesOf(command, (key, option) => {
        const value = held.find((one) => one.startsWith(`${key}=`))?.slice(key.length + 1);
        return { value: value === undefined ? fields[key] : heldValue(option, value) };
      });
      const answer = await command.run({ ...request, caller: { ...request.caller, control: null } }, values);
      if (answer.kind !== 'form') return answer;
      // Discord lets no form open another.
      return { kind: 'private', ...formBack('That goes on in a form.', answer.form, answer.campaignId) };
    }),
  ];

  noteOpened(userId: string, form: Form, campaignId = 0): void {
    const fields = form.fields.map(({ value: _, ...blank }) => blank);
    this.opened.set(`${userId} ${customIdOf(form.route, campaignId)}`, { ...form, fields });
  }

  /** The answer to an input that was refused, turned away or failed. */
  answer(interaction: RepliableInteraction, why: Phrase): Answer {
    const back = interaction.isModalSubmit()
      ? this.fromForm(interaction, why)
      : interaction.isChatInputCommand() && this.fromCommand(interaction, why);
    return { kind: 'private', ...(back || { post: words(why) }) };
  }

  private fromForm(interaction: ModalSubmitInteraction, why: Phrase): HandedBack | null {
    const typed = pressOf(interaction).fields;
    if (!Object.values(typed).some(Boolean)) return null;
    const { name, campaignId, args } = readCustomId(interaction.customId);
    // Only a restart since it was opened leaves a form without its wording.
    const bare = (key: string): FormField => ({ key, label: capitalised(key), long: true, optional: true });
    const form = this.opened.get(`${interaction.user.id} ${interaction.customId}`) ?? {
      title: 'Send again',
      route: [name, ...args],
      fields: Object.keys(typed).map(bare),
    };
    const fields = form.fields.map((field) => ({ ...field, value: typed[field.key] }));
    return formBack(why, { ...form, fields }, campaignId);
  }

  private fromCommand(interaction: ChatInputCommandInteraction, why: Phrase): HandedBack | null {
    const command = this.commandCalled(commandNameOf(interaction));
    const given = new Map<string, string>();
    let isWorthKeeping = false;
    for (const [key, { prose, suggest }] of Object.entries(command?.options ?? {})) {
      const { value } = interaction.options.get(key) ?? {};
      if (value === undefined) continue;
      const typed = suggest ? withoutPreview(String(value)) : String(value);
      given.set(key, typed);
      isWorthKeeping ||= prose === true || typed.length > QUICKLY_RETYPED;
    }
    if (!command || !isWorthKeeping) return null;
    const form = commandForm(command, given);
    const line = [`/${command.name}`, ...[...given].map(([key, value]) => `${key}:${value}`)].join(' ');
    return form ? formBack(why, form) : textBack(why, line);
  }
}
