import type { Passage } from '../../store/history.js';
import { shorten } from '../../text/phrases.js';
import type { Card } from '../../text/post.js';
import { joinText, plain, type Span, strong, type Text, text } from '../../text/text.js';
import { isForGm, linesOf, storyIn } from './passages.js';

const LONGEST_EXCERPT = 140;
const LONGEST_NOTE = 240;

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
  const spans: Span[] = [];
  let room = limit;
  for (const whole of line) {
    if (room <= 0) return [...spans, '…'];
    const words = typeof whole === 'object' && 'prose' in whole ? excerptOf(whole.prose) : whole;
    const isLong = typeof words === 'string' || plain(words).length > LONGEST_EXCERPT;
    const span = isLong ? shorten(plain(words), Math.max(room, 2)) : words;
    spans.push(span);
    room -= plain(span).length;
    if (isLong && span !== plain(words)) break;
  }
  return spans;
}

/** What the card is about, and each line that sums it up for someone, but not its dice. */
function gistOf({ lines }: Card): Text[] {
  const told = lines.filter((line) => !plain(line).startsWith('Dice:'));
  return told.filter(([first], index) => index === 0 || (typeof first === 'object' && 'strong' in first));
}

const headingOf = ({ author, title }: Card): string => [author, title].filter(Boolean).join(': ');

/** A passage in a line or two, led by a link to its message. */
export function digestOf(guildId: string, passage: Passage): Text | null {
  const post = storyIn(passage);
  if (!post) return null;
  const [card] = post.cards ?? [];
  const heading = card && shorten(headingOf(card), LONGEST_EXCERPT);
  const lead = linkTo(guildId, passage, heading || '»') ?? (heading ? strong(heading) : '»');
  const [gist, words] = [card ? gistOf(card) : [], linesOf(post.content ?? [])];
  const details = heading ? [...gist, ...words] : [...words, ...gist];
  const said = abridged(joinText(details, ' · '), LONGEST_NOTE);
  return text`${isForGm(passage) ? '🔒 ' : ''}${lead} ${said}`;
}
