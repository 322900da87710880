import { existsSync, readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt({ html: true });

/** As GitHub makes them. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

export function readPage(file: string) {
  const tokens = markdown.parse(readFileSync(file, 'utf8'), {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const html = [...tokens, ...inline].filter(({ type }) => type.startsWith('html'));
  return {
    file,
    /** Every line of its code blocks. */
    fenced: tokens
      .filter(({ type }) => type === 'fence' || type === 'code_block')
      .flatMap(({ content }) => content.split('\n').map((line) => line.trim())),
    inline: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
    links: [
      ...inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []).map(String),
      ...html.flatMap(({ content }) => content.match(/(?<=\b(?:href|src)=")[^"]+/g) ?? []),
    ],
    anchors: tokens.filter((_, at) => tokens[at - 1]?.type === 'heading_open').map(({ content }) => anchorOf(content)),
  };
}

export type Page = ReturnType<typeof readPage>;

export const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((file) => file.endsWith('.md') && existsSync(file))
  .map(readPage);

export const isSlashCommand = (line: string) => /^\/[a-z]+(?: |$)/.test(line);
