import type { Button, Card, Post, Route } from '../../text/post.js';
import { plain, type Span, type Text } from '../../text/text.js';

/** Half of what an embed holds, so that a page fits even if every character needs escaping. */
const ROOM = 2000;

const sizeOf = (line: Text): number =>
  line.reduce((sum: number, span: Span) => {
    const isSecret = typeof span === 'object' && 'secret' in span;
    return sum + plain(isSecret ? span.secret : span).length + 2;
  }, 1);

/** Both are always there, so that neither slides under a finger. They come back on `route`, with a page's number added. */
export const pageButtons = (route: Route, page: number, pages: number): Button[] => [
  { label: 'Previous', route: [...route, page - 1], disabled: page <= 1 },
  { label: 'Next', route: [...route, page + 1], disabled: page >= pages },
];

/** One page of a long card. */
export function paged(card: Card, wanted: number, route: Route): Post {
  const pages: Text[][] = [[]];
  let room = ROOM;
  for (const line of card.lines) {
    if (sizeOf(line) > room && room < ROOM) {
      pages.push([]);
      room = ROOM;
    }
    room -= sizeOf(line);
    pages.at(-1)?.push(line);
  }
  if (pages.length === 1) return { cards: [card] };
  const page = Math.min(Math.max(wanted, 1), pages.length);
  const controls = pageButtons(route, page, pages.length);
  const footer = [`Page ${page} of ${pages.length}`, card.footer].filter(Boolean).join(' · ');
  return { cards: [{ ...card, lines: pages[page - 1] ?? [], footer }], controls };
}
