import type { Passage } from '../../store/history.js';
import { shorten } from '../../text/phrases.js';
import type { Card } from '../../text/post.js';
import { joinText, plain, type Span, strong, type Text, text } from '../../text/text.js';
import { isForGm, linesOf, storyIn } from './passages.js';

const LONGEST_EXCERPT = 140;
const LONGEST_NOTE = 300;

export const linkTo = (guildId: string, { channelId, discordId }: Passage, label: string): Span | null =>
  discordId ? { link: label, url: `https://discord.com/channels/${guildId}/${channelId}/${discordId}` } : null;

/** At least what a line takes up once it is escaped. */
export function sizeOf(line: Text): number {
  const json = JSON.stringify(line);
  return json.length + (json.match(/[*_~`|<]/g)?.length ?? 0);
}

/** The start of some narration, without its emphasis, and giving away no spoiler. */
function excerptOf(prose: string): string {
  const bare = prose.replace(/\|\|[\s\S]*?\|\|/g, '(spoiler)').replace(/[*~`]|\b_+|_+\b/g, '');
  return shorten(bare.replace(/\s+/g, ' ').trim(), LONGEST_EXCERPT);
}

function abridged(line: Text, limit: number): Text {
  const spans = line.map((span) => (typeof span === 'object' && 'prose' in span ? excerptOf(span.prose) : span));
  return sizeOf(spans) > limit * 2 ? [shorten(plain(spans), limit)] : spans;
}

const headingOf = ({ author, title }: Card): string => [author, title].filter(Boolean).join(': ');

/** A passage in a line or two, led by a link to its message. */
export function digestOf(guildId: string, passage: Passage): Text | null {
  const post = storyIn(passage);
  if (!post) return null;
  const [card] = post.cards ?? [];
  const heading = card && shorten(headingOf(card), LONGEST_EXCERPT);
  const lead = linkTo(guildId, passage, heading || '»') ?? (heading ? strong(heading) : '»');
  const details = [...(card?.lines.slice(0, 1) ?? []), ...linesOf(post.content ?? [])];
  const said = abridged(joinText(details, ' · '), card ? LONGEST_EXCERPT : LONGEST_NOTE);
  return text`${isForGm(passage) ? '🔒 ' : ''}${lead} ${said}`;
}
