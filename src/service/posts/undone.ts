import type { Post } from '../../text/post.js';
import { plain, type Span, struck, type Text, text } from '../../text/text.js';
import { struckOut } from './result.js';

/** Discord draws these for each reader, so they cannot be put into words. */
const isDrawn = (span: Span): boolean =>
  typeof span === 'object' && ('user' in span || 'time' in span || 'channel' in span);

function struckThrough(content: Text): Text {
  const at = content.findIndex(isDrawn);
  const run = plain(at < 0 ? content : content.slice(0, at)).replace(/\s+/g, ' ');
  const [, before = '', words = '', after = ''] = /^( ?)(.*?)( ?)$/.exec(run) ?? [];
  const line = words ? [before, struck(words), after] : [run];
  return at < 0 ? line : [...line, ...content.slice(at, at + 1), ...struckThrough(content.slice(at + 1))];
}

/** The post as it was, marked as undone. It has no controls, and pings nobody. */
export function undonePost({ content, cards }: Post): Post {
  return {
    ...(content?.length && { content: text`Undone: ${struckThrough(content)}` }),
    ...(cards && { cards: cards.map((card) => struckOut(card, 'Undone')) }),
  };
}
