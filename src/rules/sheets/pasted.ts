import { Refusal } from '../../text/refusal.js';

export const LONGEST_BLOCK = 20_000;

const tag = (names: string): RegExp => new RegExp(`\\[(?:${names})(?:[= ][^\\][\\n]{0,200})?\\]`, 'gi');

export type Rewrite = readonly [pattern: RegExp, replacement: string];

const CHARACTERS: readonly Rewrite[] = [
  [/\r\n?|[\u0085\u2028\u2029]/g, '\n'],
  [/[^\S\n]/g, ' '],
  // The colours of Discord's `ansi` code blocks.
  [/(?!\n)\p{Cc}\[[\d;]{0,20}m/gu, ''],
  [/(?![\n\u200d])[\p{Cc}\p{Cf}]/gu, ''],
  [/[‘’ʼ´]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[−‐‑–]/g, '-'],
  [/ ?— ?(?!\d)/g, ' - '],
  [/—/g, '-'],
];

const BBCODE: readonly Rewrite[] = [
  [/\[img[^\][\n]{0,40}\]([^[\n]{1,500})\[\/img\]|!\[[^\][\n]{0,100}\]\(([^()\s]{1,500})\)/gi, '\nPortrait: $1$2\n'],
  [/\[(?:spoiler|sblock)="?([^\][\n"]{1,100})"?\]/gi, '\n$1\n'],
  [/\s{0,20}\[\/t[dh]\]\s{0,20}/gi, ' | '],
  [tag('\\*|/?(?:br|hr|li|tr|list|ul|ol|table|quote|code|spoiler|sblock|h[1-6])'), '\n'],
  [tag('/?(?:[bius]|t[dh]|size|colou?r|font|url|center|left|right|indent|strike|highlight)'), ''],
];

const MARKDOWN: readonly Rewrite[] = [
  [/^```\w*$|^[-=_*~|:+ ]*$/g, ''],
  [/\[([^\][]{1,200})\]\(https?:[^()\s]{1,500}\)/g, '$1'],
  [/[*`]|'{2,}|~~|\|\||(?<![\p{L}\p{N}/_])_{1,3}|_{1,3}(?![\p{L}\p{N}_])/gu, ''],
  [/^(?:[#>=|•·◦▪●‣ ]|[-+](?!\d)|\d{1,2}[.)] )+/, ''],
  [/(?<![#=| ])[#=| ]+$/, ''],
  [/(?<!\.)\.{3,} ?(?=[+-]?\d)/g, ' '],
  [/ {2,}/g, ' '],
];

export const rewrite = (words: string, rewrites: readonly Rewrite[]): string =>
  rewrites.reduce((done, [pattern, replacement]) => done.replace(pattern, replacement), words);

const cellsOf = (line: string): string[] =>
  line
    .split(line.includes('|') ? '|' : /[ ,;](?!\()/)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== '');

/** A row of names over a row of numbers becomes `Strength 3, Agility 1`. */
function zipTables(lines: readonly string[]): string[] {
  const zipped: string[] = [];
  for (const line of lines) {
    const above = zipped.at(-1) ?? '';
    const isNumbers = /^[-+\d][-+\d ()|/,;]*$/.test(line) && !/\d/.test(above);
    const [names, numbers] = isNumbers ? [cellsOf(above), cellsOf(line)] : [[], []];
    if (!isNumbers || (numbers.length > 1 && names.length !== numbers.length) || above === '') zipped.push(line);
    else if (numbers.length === 1) zipped[zipped.length - 1] = `${above} ${line}`;
    else zipped[zipped.length - 1] = names.map((name, index) => `${name} ${numbers[index]}`).join(', ');
  }
  return zipped;
}

/** The lines of a pasted sheet without BBCode, Markdown, bullets, typographic marks or blank lines. */
export function plainLines(pasted: string): string[] {
  if (pasted.length > LONGEST_BLOCK) {
    throw new Refusal(`That is too long for a sheet. The most is ${LONGEST_BLOCK.toLocaleString('en-GB')} characters.`);
  }
  const lines = rewrite(rewrite(pasted.normalize('NFC'), CHARACTERS), BBCODE).split('\n');
  return zipTables(lines.map((line) => rewrite(line.trim(), MARKDOWN).trim()).filter((line) => line !== ''));
}
