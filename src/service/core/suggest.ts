import type { Named } from '../../rules/combat/names.js';
import { suggestNames } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import type { Suggestion } from './request.js';

/** Stands between a suggestion's value and what it says about it. */
export const PREVIEW_MARK = ' → ';

export const MOST_SUGGESTIONS = 25;

export const LONGEST_SUGGESTION = 100;

/** A label that is too long loses its middle, since the chance comes at its end. */
export function suggestion(value: string, about?: string): Suggestion {
  const label = about ? `${value}${PREVIEW_MARK}${about}` : value;
  const chance = /: [^:]{0,20}%$/.exec(label)?.[0] ?? '';
  const head = label.slice(0, label.length - chance.length);
  const room = LONGEST_SUGGESTION - chance.length;
  return { value, label: value.length + PREVIEW_MARK.length < room ? shorten(head, room) + chance : value };
}

export const suggestWords = (typed: string, names: readonly string[]): Suggestion[] =>
  suggestNames(typed, names, (name) => [name]).map((name) => suggestion(name));

/** `about` is asked only of those that will be shown. */
export function suggestNamed(
  typed: string,
  among: readonly Named[],
  about?: (named: Named) => string,
  before = '',
): Suggestion[] {
  return suggestNames(typed, among, ({ names }) => names)
    .slice(0, MOST_SUGGESTIONS)
    .map((named) => suggestion(`${before}${named.names[0]}`, about?.(named)));
}

/** A list that is being typed: the items that are done, and the one that is not. */
export function lastItem(typed: string): { before: string; last: string } {
  const at = typed.lastIndexOf(',') + 1;
  return { before: at > 0 ? `${typed.slice(0, at)} ` : '', last: typed.slice(at).trim() };
}
