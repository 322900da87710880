import { fold } from '../../text/names.js';

export interface Token {
  /** As it was typed. */
  readonly typed: string;
  /** Where it starts in the box. */
  readonly at: number;
  /** What it is compared by. */
  readonly key: string;
  readonly number: number | null;
  readonly signed: boolean;
}

const MINUS = String.raw`\-\u2010-\u2015\u2212\uff0d`;
const APOSTROPHE = "'’‘ʼ`´′";
const SIGN = new RegExp(`^[+\uff0b${MINUS}]`, 'u');
const NEGATIVE = new RegExp(`^[${MINUS}]`, 'u');
const TOKEN = new RegExp(
  [
    String.raw`(?<number>(?:[+\uff0b${MINUS}]\s*)?[\d\uff10-\uff19]+(?:\.\d+)?)`,
    String.raw`(?<feet>(?<=[\d\uff10-\uff19]\s?)[${APOSTROPHE}])`,
    String.raw`(?!ʼ)\p{L}[\p{L}\p{M}\p{Cf}${APOSTROPHE}]*`,
    // Whatever is neither a word nor a separator is kept, so that it is refused and not dropped.
    String.raw`[^\s\p{L}\p{Cf}\d,;:=.&/|_()[\]"“”+\uff0b${MINUS}${APOSTROPHE}]+`,
  ].join('|'),
  'gu',
);

/** The words and numbers in a box, however they are spaced or separated. The mark in `30'` is the word `ft`. */
export function tokensOf(box: string): Token[] {
  return [...box.matchAll(TOKEN)].map(({ 0: typed, index: at, groups }) => {
    if (!groups?.number) return { typed, at, key: groups?.feet ? 'ft' : fold(typed), number: null, signed: false };
    const size = Number(typed.replace(SIGN, '').normalize('NFKC'));
    const number = NEGATIVE.test(typed) ? 0 - size : size;
    return { typed, at, key: String(number), number, signed: SIGN.test(typed) };
  });
}

export const keyOf = (tokens: readonly Token[]): string => tokens.map(({ key }) => key).join('');
