import MarkdownIt from 'markdown-it';
import type { Card } from '../../text/post.js';
import { plain, type Span, type Text } from '../../text/text.js';
import { bodyOf, captionOf, type Format } from './format.js';

/** With only these rules, narration can make no tag, link or picture of its own. */
const emphasis = new MarkdownIt('zero').enable(['emphasis', 'strikethrough', 'backticks', 'escape']);
const { escapeHtml } = emphasis.utils;

const STYLE = `:root{color-scheme:light dark;--dim:#80848e;--edge:#8a6d4b}
body{max-width:42rem;margin:0 auto;padding:1rem;font:1.05rem/1.5 Georgia,serif;overflow-wrap:anywhere}
h2{margin-top:2.5rem;border-bottom:1px solid var(--dim)}
h3{color:var(--dim);font-size:1rem;letter-spacing:.05em;text-transform:uppercase}
article{margin:1rem 0;break-inside:avoid}
p{margin:.2rem 0;white-space:pre-wrap}
small{color:var(--dim);font:.75rem system-ui,sans-serif}
.card{margin:.3rem 0;padding:.4rem .8rem;border-left:4px solid var(--edge);background:#80848e1a;font:.9rem/1.4 system-ui,sans-serif}
.great{--edge:#e3b341}.good{--edge:#3ba55d}.bad{--edge:#80848e}.dire{--edge:#da373c}
.secret{padding:.4rem;border:1px dashed var(--dim)}`;

const tagged = (tag: string, words: string): string => `<${tag}>${escapeHtml(words)}</${tag}>`;

function spanOf(span: Span): string {
  if (typeof span === 'string') return escapeHtml(span);
  if ('strong' in span) return tagged('b', span.strong);
  if ('struck' in span) return tagged('s', span.struck);
  if ('code' in span) return tagged('code', span.code);
  return 'prose' in span ? emphasis.renderInline(span.prose) : escapeHtml(plain(span));
}

const linesOf = (lines: readonly Text[]): string => lines.map((line) => `<p>${line.map(spanOf).join('')}</p>`).join('');

function cardOf(card: Card, isSpeech: boolean): string {
  const heading = [card.author, card.title].filter(Boolean).join(': ');
  const inside = linesOf([...(heading ? [[{ strong: heading }]] : []), ...bodyOf(card)]);
  return isSpeech ? inside : `<div class="card ${escapeHtml(card.tone ?? 'plain')}">${inside}</div>`;
}

export const HTML: Format = {
  extension: 'html',
  open: (title, about) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${tagged('title', title)}
<style>${STYLE}</style>
</head>
<body>
${tagged('h1', title)}
${tagged('p', about)}
`,
  heading: (level, words) => `${tagged(`h${level}`, words)}\n`,
  leaf: (leaf) => {
    const inside = [linesOf(leaf.lines), ...leaf.cards.map((card) => cardOf(card, leaf.isSpeech))].join('');
    return `<article${leaf.secret ? ' class="secret"' : ''}>${tagged('small', captionOf(leaf))}${inside}</article>\n`;
  },
  close: '</body>\n</html>\n',
};
