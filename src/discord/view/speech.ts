import type { Post, Speaker } from '../../text/post.js';
import { lasting } from './embeds.js';
import { toMarkdown } from './markdown.js';
import { LONGEST_CONTENT, type MessageBody, messageBody } from './message.js';

const HAIR_SPACE = '\u200a';
const RESERVED = /(?<=c)(?=lyde)|(?<=d)(?=iscord)|(?<=^e)(?=veryone$)|(?<=^h)(?=ere$)/gi;

/** Discord bars some words from a webhook's name. */
export const personaOf = ({ name, portrait }: Speaker): { username: string; avatar_url?: string } => ({
  username: name.replace(RESERVED, HAIR_SPACE),
  ...(portrait && { avatar_url: lasting(portrait) }),
});

/** A post that is too long for a plain message goes in one embed, so that no emphasis is cut in two. */
export function speechBody({ cards = [] }: Post): MessageBody {
  const { lines = [], footer } = cards[0] ?? {};
  const content = `${toMarkdown(lines, false)}${footer ? `\n-# ${footer}` : ''}`;
  const boxed = messageBody({ cards: [{ lines, ...(footer && { footer }) }] }, {});
  return content.length <= LONGEST_CONTENT ? { ...boxed, content, embeds: [] } : boxed;
}
