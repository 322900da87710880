import type { Passage } from '../../store/history.js';
import { shorten } from '../../text/phrases.js';
import type { Card } from '../../text/post.js';
import { joinText, plain, type Span, strong, type Text, text } from '../../text/text.js';
import { isForGm, linesOf, storyIn } from './passages.js';

const LONGEST_HEADING = 140;
/** For what Edda itself said. People's own writing is never cut. */
const LONGEST_NOTE = 400;
const LONGEST_EXCERPT = 140;
/** The lines of one card. */
const CARD_ROOM = 4096;

/** A passage as a recap tells it. */
export interface Digest {
  readonly at: number;
  readonly heading: string;
  /** A link to its message, then the gist of what Edda said. */
  readonly line: Text;
  /** What a person wrote in it. */
  readonly prose: string;
}

export const linkTo = (guildId: string, { channelId, discordId }: Passage, label: string): Span | null =>
  discordId ? { link: label, url: `https://discord.com/channels/${guildId}/${channelId}/${discordId}` } : null;

/** At least what these take up once they are escaped. */
export function sizeOf(shown: Text | readonly Card[]): number {
  const json = JSON.stringify(shown);
  return json.length + (json.match(/[*_~`|<[]/g)?.length ?? 0);
}

function abridged(line: Text): Text {
  const spans: Span[] = [];
  let room = LONGEST_NOTE;
  for (const span of line) {
    const words = plain(span);
    if (words.length > room) return [...spans, shorten(words, Math.max(room, 2))];
    spans.push(span);
    room -= words.length;
  }
  return spans;
}

/** What the card is about, and each line that sums it up for someone, but not its dice. */
function gistOf({ lines }: Card): Text[] {
  const told = lines.filter((line) => !plain(line).startsWith('Dice:'));
  return told.filter(([first], index) => index === 0 || (typeof first === 'object' && 'strong' in first));
}

const isProse = (span: Span): boolean => typeof span === 'object' && 'prose' in span;

export function digestOf(guildId: string, passage: Passage): Digest | null {
  const post = storyIn(passage);
  if (!post) return null;
  const [card] = post.cards ?? [];
  const heading = shorten([card?.author, card?.title].filter(Boolean).join(': '), LONGEST_HEADING);
  const lead = linkTo(guildId, passage, heading || '»') ?? (heading ? strong(heading) : '»');
  const [gist, words] = [card ? gistOf(card) : [], linesOf(post.content ?? [])];
  const details = heading ? [...gist, ...words] : [...words, ...gist];
  const notes = details.map((line) => line.filter((span) => !isProse(span))).filter((line) => line.length > 0);
  return {
    at: passage.at,
    heading,
    line: text`${isForGm(passage) ? '🔒 ' : ''}${lead}${notes.length > 0 ? ' ' : ''}${abridged(joinText(notes, ' · '))}`,
    prose: details.flat().filter(isProse).map(plain).join('\n'),
  };
}

/** One line for a list, with the start of any writing: no emphasis, and no spoiler given away. */
export function excerptOf({ line, prose }: Digest): Text {
  const bare = prose.replace(/\|\|[\s\S]*?\|\|/g, '(spoiler)').replace(/[*~`]|\b_+|_+\b/g, '');
  return text`${line} ${shorten(bare.replace(/\s+/g, ' ').trim(), LONGEST_EXCERPT)}`;
}

/** The longest posts fill a card's lines by themselves. */
function writtenCard({ heading, line, prose }: Digest): Card {
  const card = { lines: [line, [{ prose }]] };
  if (sizeOf([card]) <= CARD_ROOM) return card;
  return { author: heading, lines: [[{ prose }]], fields: [{ name: '', lines: [line] }] };
}

/** Each piece of writing has a card of its own, so that its markup cannot run on. The lines between share one. */
export function cardsOf(digests: readonly Digest[]): Card[] {
  const cards: Card[] = [];
  let shared: Text[] | null = null;
  for (const digest of digests) {
    if (digest.prose) {
      cards.push(writtenCard(digest));
      shared = null;
    } else if (shared) {
      shared.push(digest.line);
    } else {
      shared = [digest.line];
      cards.push({ lines: shared });
    }
  }
  return cards;
}
