import type { Post, Speaker } from '../../text/post.js';
import { toMarkdown } from './markdown.js';
import { LONGEST_CONTENT, type MessageBody, messageBody } from './message.js';

const HAIR_SPACE = '\u200a';
const RESERVED = /(?<=c)(?=lyde)|(?<=d)(?=iscord)|(?<=^e)(?=veryone$)|(?<=^h)(?=ere$)/gi;
const SIGNED_ATTACHMENT = /^(https:\/\/(?:cdn\.discordapp\.com|media\.discordapp\.net)\/attachments\/[^?]+)\?.*/;

/** Discord bars some words from a webhook's name, and renews an attachment's link if it comes with no signature. */
export const personaOf = ({ name, portrait }: Speaker): { username: string; avatar_url?: string } => ({
  username: name.replace(RESERVED, HAIR_SPACE),
  ...(portrait && { avatar_url: portrait.replace(SIGNED_ATTACHMENT, '$1') }),
});

/** A post that is too long for a plain message goes in one embed, so that no emphasis is cut in two. */
export function speechBody({ cards = [] }: Post): MessageBody {
  const { lines = [], footer } = cards[0] ?? {};
  const content = `${toMarkdown(lines, false)}${footer ? `\n-# ${footer}` : ''}`;
  const boxed = messageBody({ cards: [{ lines, ...(footer && { footer }) }] }, {});
  return content.length <= LONGEST_CONTENT ? { ...boxed, content, embeds: [] } : boxed;
}
