/**
 * A piece of a message with no markup in it. Every string is shown exactly as it stands, because each view
 * escapes it for its own medium: that is what keeps users' text as text.
 */
export type Span =
  | string
  | { readonly strong: string }
  | { readonly struck: string }
  /** With `command`, such as `combat start`, a view that can draws that command to be tapped. */
  | { readonly code: string; readonly command?: string }
  /** A user's narration, which keeps its own emphasis. */
  | { readonly prose: string }
  | { readonly link: string; readonly url: string }
  | { readonly user: string }
  | { readonly channel: string }
  /** Milliseconds since 1970, shown in each reader's own time. */
  | { readonly time: number }
  /** `secret` is for a GM's eyes; everyone else gets `cover`. */
  | { readonly secret: Text; readonly cover: Text };

export type Text = readonly Span[];

export type Phrase = Span | Text | number;

export function text(strings: TemplateStringsArray, ...values: readonly Phrase[]): Text {
  return strings.flatMap((literal, index) => [literal, ...toText(values[index] ?? '')]).filter((span) => span !== '');
}

export function toText(phrase: Phrase): Text {
  if (typeof phrase === 'number') return [String(phrase)];
  return Array.isArray(phrase) ? phrase : [phrase as Span];
}

export function joinText(phrases: readonly Phrase[], separator: string): Text {
  return phrases.flatMap((phrase, index) => (index === 0 ? toText(phrase) : [separator, ...toText(phrase)]));
}

export const mentions = (userIds: readonly string[]): Text =>
  joinText(
    userIds.map((user) => ({ user })),
    ' ',
  );

export const strong = (value: string | number): Span => ({ strong: String(value) });
export const struck = (value: string | number): Span => ({ struck: String(value) });
export const code = (value: string): Span => ({ code: value });
export const command = (name: string): Span => ({ code: `/${name}`, command: name });
export const secret = (forGm: Phrase, cover: Phrase = []): Span => ({ secret: toText(forGm), cover: toText(cover) });

/** The words alone, as a player may see them. */
export function plain(phrase: Phrase): string {
  return toText(phrase).map(plainSpan).join('');
}

function plainSpan(span: Span): string {
  if (typeof span === 'string') return span;
  if ('strong' in span) return span.strong;
  if ('struck' in span) return span.struck;
  if ('code' in span) return span.code;
  if ('link' in span) return span.link;
  if ('secret' in span) return plain(span.cover);
  if ('time' in span) return new Date(span.time).toISOString();
  return Object.values(span).join('');
}
