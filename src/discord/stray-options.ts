import { Refusal } from '../text/refusal.js';
import type { Option, SlashCommand } from './handlers.js';

const SECRECY = ['secret', 'hidden', 'private'];
/** Where a command has no such option, these would pass for words, and it would act in public or for someone else. */
const NEVER_WORDS = [...SECRECY, 'as'];
const YES = /^(?:true|yes|on|1)$/i;
const FLAG_VALUE = String.raw`\s*[:=]\s*(?:true|yes|on|1|false|no|off|0)(?![\p{L}\p{N}])`;

/** An option and its value, typed inside another option's box. A phone leaves a pasted command so. */
interface Stray {
  readonly name: string;
  readonly typed: string;
}

/** In a box of names or rules, `as: Bo` is an option. In free words it is grammar, and only `as:Bo` is one. */
function markIn({ options }: SlashCommand, key: string): RegExp {
  const box = options[key];
  const names = Object.keys(options);
  const flags = [...SECRECY, ...names.filter((name) => options[name]?.type === 'flag')];
  const others = [...NEVER_WORDS, ...names].filter((name) => name !== key && !flags.includes(name));
  const colon = box?.suggest ? ':' : String.raw`:(?=\S)`;
  const mark = `(?:${flags.join('|')})(?=${FLAG_VALUE})\\s*[:=]|(?:${others.join('|')})${colon}`;
  return new RegExp(String.raw`(?<=^|[\s,;])(${mark})`, box?.prose ? 'u' : 'iu');
}

export const holdsStrayOption = (command: SlashCommand, key: string, typed: string): boolean =>
  markIn(command, key).test(typed);

/** What is left of the box, and the options that were in it. A flag takes one word, and any other all up to the next. */
function split(command: SlashCommand, key: string, typed: string): { own: string; strays: Stray[] } {
  const [first = '', ...rest] = typed.split(markIn(command, key));
  const own = [first];
  const strays: Stray[] = [];
  for (let at = 0; at < rest.length; at += 2) {
    const name = (rest[at] ?? '').replace(/\s*[:=]$/, '').toLowerCase();
    const after = (rest[at + 1] ?? '').trim();
    const isFlag = SECRECY.includes(name) || command.options[name]?.type === 'flag';
    const [value = ''] = isFlag ? after.split(/\b/) : [after];
    strays.push({ name, typed: value });
    own.push(after.slice(value.length));
  }
  const words = own.map((part) => part.replace(/^[\s,;.]+|[\s,;]+$/g, '')).filter(Boolean);
  return { own: strays.length > 0 ? words.join(' ') : typed, strays };
}

function optionMeant({ name: command, options }: SlashCommand, { name, typed }: Stray): [string, Option] {
  const key = [name, ...(SECRECY.includes(name) ? SECRECY : [])].find((one) => one in options) ?? '';
  const option = options[key];
  if (!option) throw new Refusal(`/${command} has no “${name}” option. Take out “${name}:${typed}”.`);
  return [key, option];
}

function readValue({ type, choices }: Option, typed: string): unknown {
  if (type === 'flag') return YES.test(typed);
  if (type === 'integer') return typed === '' ? undefined : Number(typed);
  return (
    choices?.find(({ value, label }) => [value, label].some((one) => one.toLowerCase() === typed.toLowerCase()))
      ?.value ?? typed
  );
}

/** The command's values, with each option that was typed in another's box moved to its own. */
export function withStraysMoved(command: SlashCommand, given: Record<string, unknown>): Record<string, unknown> {
  const values = { ...given };
  const found = Object.entries(command.options).flatMap(([key, box]) => {
    const typed = given[key];
    if (box.type !== 'text' || box.choices || typeof typed !== 'string') return [];
    const { own, strays } = split(
      command,
      key,
      box.suggest ? typed.replace(new RegExp(`^${key}:\\s*`, 'i'), '') : typed,
    );
    values[key] = own || undefined;
    return strays.map((stray) => ({ stray, key, box }));
  });
  for (const { stray, key, box } of found) {
    const [name, option] = optionMeant(command, stray);
    const inside = `“${stray.name}:” is inside the “${key}” box`;
    // In someone's writing there is no telling where the value ends, and only Discord can pick a person or a file.
    if (box.prose || option.type === 'user' || option.type === 'file')
      throw new Refusal(`${inside}. Choose “${name}” from the command’s options.`);
    const value = readValue(option, stray.typed);
    if (values[name] !== undefined && values[name] !== value)
      throw new Refusal(`${inside}, and is also given apart. Keep one.`);
    values[name] = value === '' ? undefined : value;
  }
  return values;
}
