import type { Named } from '../../rules/combat/names.js';
import { suggestNames } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import type { Suggestion } from './request.js';

/** Stands between a suggestion's value and what it says about it. */
export const PREVIEW_MARK = ' → ';

export const MOST_SUGGESTIONS = 25;

export const LONGEST_SUGGESTION = 100;

/** Past this length, a phone may not show the end of a suggestion. */
export const SEEN_ON_A_PHONE = 75;

/** The chance ends a preview, unless it would be out of sight there: then it leads. */
export function suggestion(value: string, about?: string): Suggestion {
  if (!about) return { value, label: value };
  const head = `${value}${PREVIEW_MARK}`;
  const [, rest, chance] = (head.length + about.length > SEEN_ON_A_PHONE && /^(.*): ([^:]{0,20}%)$/.exec(about)) || [];
  const room = LONGEST_SUGGESTION - (chance?.length ?? 0) - 1;
  return {
    value,
    label: head.length < room ? shorten(head + (chance ? `${chance} · ${rest}` : about), LONGEST_SUGGESTION) : value,
  };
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
