import { shorten } from '../../text/phrases.js';
import type { Span, Text } from '../../text/text.js';
import { commandMention } from './commands.js';

const MARKUP = /[\\*_~`|[<]/g;
const LINE_MARKUP = /^([ \t]*)(?:([#>-])(?=[\s#>])|(\d+)(?=\.\s))/gm;
/** In narration, emphasis stays; a masked link or a mention would pass for Edda's own. */
const DECEPTIVE = /\\*(\[(?=[\s\S]*\]\()|<(?=[@/]))/g;

/** Brackets count in pairs. A doubled mark ends it, since that could close Edda's own emphasis. */
const ADDRESS = /(https?:\/\/(?:(?!\*\*|~~)[^\s<>`|\\"()[\]]|\([^\s<>`|\\()*~]*\)|\[\w*\])+(?<![.,:;!?'*…”’]))/;

const escapedMarks = (words: string): string => words.replace(MARKUP, '\\$&');

/** Discord would take a backslash for part of a link. In angle brackets, nothing in a link is markup. */
export const escaped = (words: string): string =>
  words
    .split(ADDRESS)
    .map((part, index) => (index % 2 === 1 ? `<${part}>` : escapedMarks(part)))
    .join('');

function wrapped(mark: string, words: string): string {
  return words.trim() === '' ? words : `${mark}${escaped(words)}${mark}`;
}

const asCode = (words: string): string => (words === '' ? '' : `\`${words.replaceAll('`', 'ˋ')}\``);

function spanMarkdown(span: Span, forGm: boolean): string {
  if (typeof span === 'string') return escaped(span);
  if ('strong' in span) return wrapped('**', span.strong);
  if ('struck' in span) return wrapped('~~', span.struck);
  if ('code' in span) return commandMention(span.command) ?? asCode(span.code);
  if ('prose' in span) return span.prose.replace(DECEPTIVE, '\\$1');
  if ('link' in span) return `[${escapedMarks(span.link).replaceAll(']', '\\]')}](${span.url})`;
  if ('user' in span) return `<@${span.user}>`;
  if ('channel' in span) return `<#${span.channel}>`;
  if ('time' in span) return `<t:${Math.floor(span.time / 1000)}:f>`;
  return (forGm ? span.secret : span.cover).map((inner) => spanMarkdown(inner, forGm)).join('');
}

function lineMarkdown(line: Text, forGm: boolean): string {
  const markdown = line.map((span) => spanMarkdown(span, forGm)).join('');
  if (line.some((span) => typeof span === 'object' && 'prose' in span)) return markdown;
  return markdown.replace(LINE_MARKUP, (_, indent, mark, number) =>
    mark ? `${indent}\\${mark}` : `${indent}${number}\\`,
  );
}

/** Cuts markdown to fit, never between a backslash and what it escapes. */
export const cut = (markdown: string, limit: number): string =>
  markdown.length <= limit ? markdown : shorten(markdown, limit).replace(/(?<!\\)((?:\\\\)*)\\…$/, '$1…');

/** Whole lines while they fit in `limit` characters. */
export function toMarkdown(lines: readonly Text[], forGm: boolean, limit = Number.POSITIVE_INFINITY): string {
  const whole = lines.map((line) => lineMarkdown(line, forGm)).join('\n');
  if (whole.length <= limit) return whole;
  const lastBreak = whole.lastIndexOf('\n', limit - 2);
  return lastBreak > limit / 2 ? `${whole.slice(0, lastBreak)}\n…` : cut(whole, limit);
}
