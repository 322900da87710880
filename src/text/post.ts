import type { Text } from './text.js';

export type Tone = 'great' | 'good' | 'bad' | 'dire' | 'plain';

export interface Field {
  readonly name: string;
  readonly lines: readonly Text[];
  readonly inline?: boolean;
}

/** A boxed part of a message. It is plain data with no markup, and may be stored. */
export interface Card {
  readonly author?: string;
  readonly title?: string;
  readonly tone?: Tone;
  readonly lines: readonly Text[];
  readonly fields?: readonly Field[];
  readonly footer?: string;
  readonly portrait?: string;
}

/** A control's name, then its arguments. It is all that comes back with a press, so it must be short. */
export type Route = readonly [name: string, ...args: (string | number)[]];

export interface Button {
  readonly label: string;
  readonly route: Route;
  readonly style?: 'primary' | 'danger';
  /** It is greyed out, and only keeps its place. */
  readonly disabled?: boolean;
}

export interface Choice {
  readonly label: string;
  readonly value: string;
  readonly about?: string;
  readonly chosen?: boolean;
}

export interface Menu {
  readonly placeholder: string;
  readonly route: Route;
  readonly choices: readonly Choice[];
  /** How many may be chosen at once; exactly one unless given. */
  readonly between?: readonly [least: number, most: number];
}

export type Control = Button | Menu;

/** Whose name and portrait a post in character goes under. */
export interface Speaker {
  readonly name: string;
  readonly portrait: string | null;
  /** The channel or forum whose webhook posts it; null where Edda may not use one. */
  readonly via: string | null;
}

/** One message. Its view escapes it, and shortens it to fit. */
export interface Post {
  readonly content?: Text;
  readonly cards?: readonly Card[];
  readonly controls?: readonly Control[];
  /** The only users whom it notifies. */
  readonly ping?: readonly string[];
  readonly speaker?: Speaker;
}

export interface FormField {
  readonly key: string;
  readonly label: string;
  readonly about?: string;
  readonly value?: string;
  readonly long?: boolean;
  readonly optional?: boolean;
  readonly maxLength?: number;
  /** It takes up to this many files, ten at most, and no text. */
  readonly files?: number;
}

export interface Form {
  readonly title: string;
  readonly route: Route;
  readonly fields: readonly FormField[];
}
