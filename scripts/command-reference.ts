import { type Handler, LONGEST_TEXT, type Option, type SlashCommand } from '../src/discord/handlers.js';

export const REFERENCE_FILE = new URL('../docs/commands.md', import.meta.url);

const cell = (words: string): string => words.replace(/[|*_<]/g, '\\$&');

function takes({ type, choices, suggest, min, max }: Option): string {
  if (choices) return choices.map(({ label }) => cell(label)).join(' · ');
  if (type === 'text') return `Text, up to ${max ?? LONGEST_TEXT} characters${suggest ? ', with suggestions' : ''}`;
  if (type !== 'integer') return { flag: 'True or false', user: 'A member', file: 'A file' }[type];
  return ['A whole number', min !== undefined && `from ${min}`, max !== undefined && `up to ${max}`]
    .filter(Boolean)
    .join(' ');
}

function entry({ name, about, anywhere, options }: SlashCommand, heading: string): string[] {
  const boxes = Object.entries(options);
  const usage = [`/${name}`, ...boxes.map(([box, { required }]) => (required ? box : `[${box}]`))].join(' ');
  const rows = boxes.map(([box, option]) => `| \`${box}\` | ${cell(option.about)} | ${takes(option)} |`);
  return [
    `${heading} \`${usage}\``,
    `${cell(about)}${/[.?]$/.test(about) ? '' : '.'}${anywhere ? ' It also works in direct messages.' : ''}`,
    ...(rows.length > 0 ? [['| Option | For | Takes |', '| --- | --- | --- |', ...rows].join('\n')] : []),
  ];
}

/** The page that lists every command, from the declarations that Discord is given. */
export function commandReference(handlers: readonly Handler[]): string {
  const slashes = handlers.filter((handler) => handler.type === 'slash');
  const sections = handlers
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap((handler) => {
      if (handler.type === 'slash' && !handler.name.includes(' ')) return entry(handler, '##');
      if (handler.type !== 'group') return [];
      const members = slashes.filter(({ name }) => name.startsWith(`${handler.name} `));
      return [`## \`/${handler.name}\``, `${cell(handler.about)}.`, ...members.flatMap((one) => entry(one, '###'))];
    });
  const onMessages = handlers.filter(({ type }) => type === 'message').map(({ name }) => `\`${name}\``);
  return `${[
    '# Commands',
    '<!-- Written by `npm run docs` from the declarations in commands/. -->',
    'Options in brackets can be left out.',
    ...sections,
    '## On a message',
    `Hold or right-click one of Edda’s messages, and choose Apps: ${onMessages.join(', ')}.`,
  ].join('\n\n')}\n`;
}
