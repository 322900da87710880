import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import { fill } from './command-box.js';
import { move, state } from './state.js';

type Node = ReturnType<typeof parse>[number];
type Drawn = TemplateResult | string | Drawn[];

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?$/;

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

function moment(at: number, style = 'f'): string {
  if (style !== 'R') return new Date(at).toLocaleString(undefined, TIME_STYLES[style]);
  const hours = Math.round((at - (state.view?.now ?? at)) / 3_600_000);
  const relative = new Intl.RelativeTimeFormat(undefined, { numeric: 'auto' });
  return Math.abs(hours) < 36 ? relative.format(hours, 'hour') : relative.format(Math.round(hours / 24), 'day');
}

function jump(label: Drawn, channelId: string, messageId?: string): Drawn {
  return html`<button class="link" @click=${() => move({ channelId }, messageId)}>${label}</button>`;
}

function channel(id: string, messageId?: string): Drawn {
  const name = state.view?.channels.find((one) => one.id === id)?.name ?? 'No access';
  return jump(html`<span class="mention">#${name}</span>`, id, messageId);
}

function link({ type, target, content }: Node): Drawn {
  const [, channelId, messageId] = MESSAGE_LINK.exec(target) ?? [];
  if (channelId) return type === 'link' ? jump(draw(content), channelId, messageId) : channel(channelId, messageId);
  if (!/^https?:\/\//.test(target)) return draw(content);
  return html`<a href=${target} target="_blank" rel="noreferrer">${draw(content)}</a>`;
}

const mention = (name: string): Drawn => html`<span class="mention">${name}</span>`;

const DRAWERS: Record<string, (node: Node) => Drawn> = {
  br: () => html`<br>`,
  newline: () => html`<br>`,
  strong: ({ content }) => html`<b>${draw(content)}</b>`,
  em: ({ content }) => html`<i>${draw(content)}</i>`,
  underline: ({ content }) => html`<u>${draw(content)}</u>`,
  strikethrough: ({ content }) => html`<s>${draw(content)}</s>`,
  subtext: ({ content }) => html`<small>${draw(content)}</small>`,
  heading: ({ content, level }) => html`<discord-header level=${level}>${draw(content)}</discord-header>`,
  blockQuote: ({ content }) => html`<discord-quote>${draw(content)}</discord-quote>`,
  spoiler: ({ content }) => html`<discord-spoiler>${draw(content)}</discord-spoiler>`,
  inlineCode: ({ content }) => html`<code>${content}</code>`,
  codeBlock: ({ content }) => html`<pre>${content}</pre>`,
  timestamp: ({ timestamp, format }) => html`<time>${moment(timestamp * 1000, format)}</time>`,
  user: ({ id }) => mention(`@${state.view?.people.find((person) => person.id === id)?.name ?? 'unknown-user'}`),
  role: () => mention('@unknown-role'),
  everyone: () => '@everyone',
  here: () => '@here',
  channel: ({ id }) => channel(id),
  slashCommand: ({ fullName }) =>
    html`<button class="link" @click=${() => fill(`/${fullName} `)}>${mention(`/${fullName}`)}</button>`,
  link,
  url: link,
  autolink: link,
};

function draw(content: Node[] | string): Drawn {
  if (typeof content === 'string') return content;
  return content.map((node) => DRAWERS[node.type]?.(node) ?? draw(node.content ?? node.name ?? ''));
}

/** Discord's markdown as elements. Words only ever become text nodes, so no message can add HTML of its own. */
export const markdown = (source: string): Drawn => draw(parse(source, 'extended'));
