import type { APIAllowedMentions, APIEmbed } from 'discord.js';
import type { Post } from '../../text/post.js';
import { rowsOf } from './controls.js';
import { embedsOf } from './embeds.js';
import { toMarkdown } from './markdown.js';

export interface MessageBody {
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: ReturnType<typeof rowsOf>;
  readonly allowed_mentions: APIAllowedMentions;
}

export interface Reader {
  readonly campaignId?: number | undefined;
  readonly forGm?: boolean | undefined;
}

export const LONGEST_CONTENT = 2000;
const MOST_PINGED = 100;

/** A post as Discord's API takes it. Every part is given, so that an edit replaces all that was there. */
export function messageBody(post: Post, { campaignId = 0, forGm = false }: Reader): MessageBody {
  return {
    content: toMarkdown([post.content ?? []], forGm, LONGEST_CONTENT),
    embeds: embedsOf(post.cards ?? [], forGm),
    components: rowsOf(post.controls ?? [], campaignId),
    allowed_mentions: { parse: [], users: [...new Set(post.ping)].slice(0, MOST_PINGED) },
  };
}
