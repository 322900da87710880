import type { Post } from '../../text/post.js';
import type { Span, Text } from '../../text/text.js';

type NameOf = (userId: string) => string | undefined;

function textWithNames(line: Text, nameOf: NameOf): Text {
  return line.map((span): Span => {
    if (typeof span === 'string') return span;
    if ('secret' in span)
      return { secret: textWithNames(span.secret, nameOf), cover: textWithNames(span.cover, nameOf) };
    const name = 'user' in span && (span.user === '' ? 'nobody' : nameOf(span.user));
    return name ? `@${name}` : span;
  });
}

/**
 * Discord sends a reader the names of only those whom a message pings, so a phone may show any other mention as a
 * number. Pinging them silently would still mark them, and let them into a private thread. A card pings nobody.
 */
export function withNames(post: Post, nameOf: NameOf): Post {
  const inCard = (lines: readonly Text[]): Text[] => lines.map((line) => textWithNames(line, nameOf));
  const unlessPinged: NameOf = (userId) => (post.ping?.includes(userId) ? undefined : nameOf(userId));
  const cards = (post.cards ?? []).map((card) => ({
    ...card,
    lines: inCard(card.lines),
    fields: (card.fields ?? []).map((field) => ({ ...field, lines: inCard(field.lines) })),
  }));
  return { ...post, content: textWithNames(post.content ?? [], unlessPinged), cards };
}

export function unpingedIn(post: Post): string[] {
  const userIds = new Set<string>();
  withNames(post, (userId) => void userIds.add(userId));
  return [...userIds];
}
