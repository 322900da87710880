import type { Named } from '../../rules/combat/names.js';
import { fold, suggestNames } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { type Phrase, plain, type Span, toText } from '../../text/text.js';
import type { Suggestion } from './request.js';

export const MOST_SUGGESTIONS = 25;

export const LONGEST_SUGGESTION = 100;

/** Past this length, a phone may not show the end of a suggestion. */
export const SEEN_ON_A_PHONE = 75;

/**
 * Discord at times sends a label in place of its value, with whatever was typed after it. So a label is its value and
 * then a preview, between brackets that no keyboard has.
 */
const PREVIEW = /\s*⟨[^⟨⟩]*⟩/g;
const BRACKETS = ' ⟨⟩'.length;
const WARNING = '⚠';

function labelOf(value: string, about: string): string {
  const room = LONGEST_SUGGESTION - value.length - BRACKETS;
  const preview = shorten(about.replace(/[⟨⟩]/g, '').replace(/\s+/g, ' '), room);
  return room < 2 ? value : `${value} ⟨${preview}⟩`.trimStart();
}

export const withoutPreview = (typed: string): string =>
  typed.replace(PREVIEW, (preview, at: number) => (/[\p{L}\p{N}]/u.test(typed[at + preview.length] ?? '') ? ' ' : ''));

/** Where a preview starts whose end has been deleted, or -1. What follows may be the preview's or the typist's. */
export const brokenPreviewAt = (typed: string): number => typed.search(/(?:^|\s)⟨[^⟩]*$/);

/** The chance ends a preview, unless it would be out of sight there: then it leads. */
export function suggestion(value: string, about?: string): Suggestion {
  if (!about) return { value, label: value };
  const isLong = value.length + BRACKETS + about.length > SEEN_ON_A_PHONE;
  const [, rest, chance] = (isLong && /^(.*): ([^:]{0,20}%)$/.exec(about)) || [];
  return { value, label: labelOf(value, chance ? `${chance} · ${rest}` : about) };
}

/** A list draws no mention. */
function withoutMention(span: Span): Span {
  if (typeof span === 'string') return span;
  if ('user' in span) return 'someone';
  return 'channel' in span ? 'another channel' : span;
}

/** A line that is no suggestion, and says why what is typed will not do. Choosing it leaves the box as it is. */
export function objection(typed: string, why: Phrase): Suggestion {
  const label = labelOf(typed, `${WARNING} ${plain(toText(why).map(withoutMention))}`);
  // With no room for the warning it would pass for a suggestion, and a line with no value is not shown.
  return { label, value: label === typed ? '' : typed || label };
}

export const isObjection = ({ label }: Pick<Suggestion, 'label'>): boolean => label.includes(`⟨${WARNING}`);

/** `typed` with the preview that `tried` gave, or with why it was refused. */
export const explained = (typed: string, tried: string | undefined | Refusal): Suggestion =>
  tried instanceof Refusal ? objection(typed, tried.text) : suggestion(typed, tried);

/**
 * A suggestion is a promise. Of `values`, this offers those that `attempt` does not refuse, each with the preview that
 * it gives. If it refuses them all, the one line says why it refused the first.
 */
export function suggestAccepted(
  typed: string,
  values: readonly string[],
  attempt: (value: string) => string | undefined | Refusal,
): Suggestion[] {
  const accepted: Suggestion[] = [];
  let refusal: Refusal | undefined;
  for (const value of new Set(values)) {
    const tried = orRefusal(() => attempt(value));
    if (tried instanceof Refusal) refusal ??= tried;
    else if (accepted.push(suggestion(value, tried)) === MOST_SUGGESTIONS) break;
  }
  return refusal && accepted.length === 0 ? [objection(typed, refusal.text)] : accepted;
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

/** The ways to end a list of names that is being typed, each with the name that ends it. Nobody is listed twice. */
export function listsEndingIn(typed: string, among: readonly Named[]): Map<string, Named> {
  const { before, last } = lastItem(typed);
  const listed = before.split(',').map(fold);
  const found = suggestNames(last, among, ({ names }) => names).filter(
    ({ names }) => !listed.includes(fold(names[0] ?? '')),
  );
  return new Map(found.map((one) => [`${before}${one.names[0]}`, one]));
}

/** The preview of a line that is accepted only once another box is filled. */
export const thenFillIn = (box: string): string => `then fill in “${box}”`;
