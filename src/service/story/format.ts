import type { Card } from '../../text/post.js';
import type { Text } from '../../text/text.js';

/** One message of a transcript. Its text holds no secret, mention or time: those have been put into words. */
export interface Leaf {
  readonly time: string;
  /** Only a GM saw it. */
  readonly secret: boolean;
  readonly isSpeech: boolean;
  readonly lines: readonly Text[];
  readonly cards: readonly Card[];
}

/** A kind of file that a transcript is written as, piece by piece. */
export interface Format {
  readonly extension: string;
  open(title: string, about: string): string;
  heading(level: 2 | 3, words: string): string;
  leaf(leaf: Leaf): string;
  readonly close: string;
}

export const captionOf = ({ time, secret }: Leaf): string => (secret ? `${time} · GM only` : time);

/** A card's lines, with each of its fields as a name in bold and further lines. */
export const bodyOf = ({ lines, fields = [], footer }: Card): Text[] =>
  [...lines, ...fields.flatMap((field): Text[] => [[{ strong: field.name }], ...field.lines]), [footer ?? '']].filter(
    (line) => line.some((span) => span !== ''),
  );
