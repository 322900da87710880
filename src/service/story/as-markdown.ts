import type { Card } from '../../text/post.js';
import { plain, type Span, type Text } from '../../text/text.js';
import { bodyOf, captionOf, type Format } from './format.js';

const MARKUP = /[\\`*_~[\]<>&|#$]/g;
/** Narration keeps its emphasis and its own escapes, and can make no tag, link, picture, heading or code block. */
const MARKUP_IN_PROSE = /\\[*_~]|[\\`[\]<>&|#$]|~{3,}/g;
const ROLL_MARK = /`(🎲 [^`\n]*)`/g;
const BLOCK_START = /^[ \t]*(?:([-+=]|\*(?=\s|$))|(\d+)(?=[.)]))?/gm;

/** A backslash would become part of an address, which holds nothing that could make a tag. */
const ADDRESS = /(https?:\/\/[\w./?=&#%~:+@-]+)/;

const aroundAddresses = (words: string, change: (part: string) => string): string =>
  words
    .split(ADDRESS)
    .map((part, index) => (index % 2 === 1 ? part : change(part)))
    .join('');

const escaped = (words: string): string => aroundAddresses(words, (part) => part.replace(MARKUP, '\\$&'));

const marked = (mark: string, words: string): string =>
  words.trim() === '' ? words : `${mark}${escaped(words.trim())}${mark}`;

function spanOf(span: Span): string {
  if (typeof span === 'string') return escaped(span);
  if ('strong' in span) return marked('**', span.strong);
  if ('struck' in span) return marked('~~', span.struck);
  if (!('prose' in span)) return escaped(plain(span));
  const prose = span.prose.replace(ROLL_MARK, '($1)');
  return aroundAddresses(prose, (part) =>
    part.replace(MARKUP_IN_PROSE, (found) => (/^\\./.test(found) ? found : escaped(found))),
  );
}

/** Two spaces at its end keep a line from running into the next. */
const linesOf = (lines: readonly Text[]): string =>
  lines
    .map((line) => line.map(spanOf).join(''))
    .join('\n')
    .replace(/\r\n?/g, '\n')
    .replace(BLOCK_START, (_, mark, number) => (mark ? `\\${mark}` : number ? `${number}\\` : ''))
    .replace(/(?<=.)\n(?=.)/g, '  \n');

function cardOf(card: Card, isSpeech: boolean): string {
  const heading: Text = [{ strong: [card.author, card.title].filter(Boolean).join(': ') }];
  const words = linesOf(plain(heading) ? [heading, ...bodyOf(card)] : bodyOf(card));
  return isSpeech ? words : words.replace(/^/gm, '> ');
}

export const MARKDOWN: Format = {
  extension: 'md',
  open: (title, about) => `# ${escaped(title)}\n\n${escaped(about)}\n\n`,
  heading: (level, words) => `${'#'.repeat(level)} ${escaped(words)}\n\n`,
  leaf: (leaf) => {
    const parts = [linesOf(leaf.lines), ...leaf.cards.map((card) => cardOf(card, leaf.isSpeech))];
    return `*${captionOf(leaf)}*  \n${parts.filter(Boolean).join('\n\n')}\n\n`;
  },
  close: '',
};
