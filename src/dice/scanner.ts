import { shorten } from '../text/phrases.js';
import { Refusal } from '../text/refusal.js';
import { code, text } from '../text/text.js';
import { grouped, LIMITS } from './limits.js';
import type { Range } from './range.js';

const UNUSUAL = /[^ -~]/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Lower case, with what phones type turned into its plain sign. Every character keeps its place. */
function plainSigns(visible: string): string {
  return visible
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/\s/g, ' ')
    .replace(/[‐-―−➖]/g, '-')
    .replace(/➕/g, '+')
    .replace(/[×✕✖∗]/g, '*')
    .replace(/[÷∕⁄➗]/g, '/');
}

/** What comes along when a roll is typed by habit or pasted: `!r 2d6`, `/roll 2d6`, `[[2d6]]`, or code marks. */
const WRAPPED = /^(?:[!/.]?r(?:oll)?\s+(?:what:\s*)?(.+)|\[\[(.+)\]\]|`([^`]+)`)$/is;

function unwrapped(visible: string): string {
  const found = WRAPPED.exec(visible);
  return found ? (found[1] ?? found[2] ?? found[3] ?? '').trim() : visible;
}

const COMPARISON = /(>=|<=|==?|[<>≥≤]) *(?=-?\d)/y;
const SIGNS: Readonly<Record<string, string>> = { '≥': '>=', '≤': '<=', '==': '=' };
const CONTEXT = 20;

export interface Comparison {
  readonly text: string;
  readonly range: Range;
}

export function comparison(sign: string, value: number): Comparison {
  const low = sign.startsWith('<') ? -Infinity : value + (sign === '>' ? 1 : 0);
  const high = sign.startsWith('>') ? Infinity : value - (sign === '<' ? 1 : 0);
  return { text: `${sign}${value}`, range: { low, high } };
}

/** A place in typed notation. Syntax is read from `plain`; labels and comments keep the spelling of `typed`. */
export class Scanner {
  readonly typed: string;
  readonly plain: string;
  at = 0;

  constructor(input: string) {
    const unusual = UNUSUAL.test(input);
    this.typed = unwrapped((unusual ? input.replace(INVISIBLE, '') : input).trim());
    this.plain = unusual ? plainSigns(this.typed) : this.typed.toLowerCase();
  }

  /** The next character, or '' at the end. */
  get next(): string {
    return this.plain.charAt(this.at);
  }

  get afterSpace(): boolean {
    return this.plain.charAt(this.at - 1) === ' ';
  }

  skipSpaces(): void {
    while (this.next === ' ') this.at++;
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.at++;
    return true;
  }

  /** `pattern` must be sticky. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.plain);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** As large as it was typed: the caller knows which limit to name. */
  digits(): number | undefined {
    const start = this.at;
    let value = 0;
    for (; this.next >= '0' && this.next <= '9'; this.at++) value = value * 10 + this.plain.charCodeAt(this.at) - 48;
    return this.at === start ? undefined : value;
  }

  bounded(value: number, at: number): number {
    if (value > LIMITS.number) this.refuse(`A number can be at most ${grouped(LIMITS.number)}.`, at);
    return value;
  }

  signedNumber(): number {
    const start = this.at;
    const negative = this.take('-');
    const value = this.bounded(this.digits() ?? this.refuse('A number is missing.'), start);
    return negative ? 0 - value : value;
  }

  comparison(): Comparison | undefined {
    const sign = this.match(COMPARISON)?.[1];
    return sign === undefined ? undefined : comparison(SIGNS[sign] ?? sign, this.signedNumber());
  }

  words(from: number, to?: number): string {
    return this.typed.slice(from, to).replace(/\s+/g, ' ').trim();
  }

  refuse(why: string, at = this.at): never {
    const nearby = this.typed.slice(Math.max(0, at - CONTEXT), at).replace(/^[\udc00-\udfff]/, '');
    const place = `${at > CONTEXT ? '…' : ''}${nearby}▸${shorten(this.typed.slice(at), CONTEXT)}`;
    throw new Refusal(text`${why} See ${code(place.replace(/\s/g, ' '))}`);
  }
}
