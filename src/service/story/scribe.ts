import { heroesOf, type State } from '../../rules/state.js';
import type { FightOnRecord, Passage } from '../../store/history.js';
import type { Card } from '../../text/post.js';
import type { Text } from '../../text/text.js';
import { fightIdOf } from '../core/lanes.js';
import type { Attachment } from '../core/request.js';
import { type Spool, withSpool } from '../data/spool.js';
import { roundName } from '../posts/call.js';
import { HTML } from './as-html.js';
import { MARKDOWN } from './as-markdown.js';
import type { Format, Leaf } from './format.js';
import { isForGm, linesOf, storyIn } from './passages.js';

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
const BETWEEN_FIGHTS = 'The story';

export interface Commission {
  readonly title: string;
  readonly about: string;
  readonly forGm: boolean;
  /** Those that the reader may know of. */
  readonly fights: readonly FightOnRecord[];
  /** A transcript of one fight needs no heading for it. */
  readonly onlyFightId: number | undefined;
  /** The bytes that each file may hold. */
  readonly room: number;
}

interface File {
  readonly format: Format;
  readonly spool: Spool;
}

/** Writes passages into a file of each format, until one is full. */
export class Scribe {
  count = 0;
  private readonly fights: ReadonlyMap<number | string | null, FightOnRecord>;
  private scene: number | null | undefined;
  private round: number | null = null;

  constructor(
    private readonly state: State,
    private readonly commission: Commission,
    private readonly files: readonly File[],
  ) {
    const { fights, onlyFightId } = commission;
    this.fights = new Map(fights.flatMap((fight) => [fight.id, fight.threadId ?? ''].map((key) => [key, fight])));
    this.scene = onlyFightId;
  }

  get size(): number {
    return this.files.reduce((sum, { spool }) => sum + spool.size, 0);
  }

  async open(): Promise<void> {
    const { title, about } = this.commission;
    for (const { format, spool } of this.files) await spool.add(Buffer.from(format.open(title, about)));
  }

  /** False, with nothing written, when it does not fit. */
  async add(passage: Passage): Promise<boolean> {
    const leaf = this.leafOf(passage);
    if (!leaf) return true;
    const headings = this.headingsFor(passage);
    const pieces = this.files.map(({ format, spool }) => {
      const piece = Buffer.from(headings.map((one) => format.heading(...one)).join('') + format.leaf(leaf));
      return { spool, piece, size: spool.size + piece.length + format.close.length };
    });
    if (this.count > 0 && pieces.some(({ size }) => size > this.commission.room)) return false;
    for (const { spool, piece } of pieces) await spool.add(piece);
    this.count += 1;
    return true;
  }

  finish(name: string): Promise<Attachment[]> {
    return Promise.all(
      this.files.map(async ({ format, spool }) => {
        await spool.add(Buffer.from(format.close));
        return { name: `${name}.${format.extension}`, bytes: await spool.read() };
      }),
    );
  }

  private headingsFor(passage: Passage): [2 | 3, string][] {
    const headings: [2 | 3, string][] = [];
    if (isForGm(passage)) return headings;
    const scene = fightIdOf(passage.lane);
    if (scene !== this.scene) {
      headings.push([2, (scene !== null && this.fights.get(scene)?.name) || BETWEEN_FIGHTS]);
      [this.scene, this.round] = [scene, null];
    }
    const round = scene === null || passage.undone ? null : (passage.result?.round ?? null);
    if (round !== null && round !== this.round) headings.push([3, roundName({ round })]);
    this.round = round ?? this.round;
    return headings;
  }

  private leafOf(passage: Passage): Leaf | null {
    const post = storyIn(passage);
    if (!post) return null;
    const inWords = (lines: readonly Text[]): Text[] => lines.map((line) => this.inWords(line));
    const cardOf = (card: Card): Card => ({
      ...card,
      lines: inWords(card.lines),
      fields: (card.fields ?? []).map((field) => ({ ...field, lines: inWords(field.lines) })),
    });
    return {
      time: MOMENT.format(passage.at),
      secret: isForGm(passage),
      isSpeech: passage.kind === 'say',
      lines: linesOf(this.inWords(post.content ?? [])),
      cards: (post.cards ?? []).map(cardOf),
    };
  }

  private inWords(line: Text): Text {
    return line.flatMap((span): Text => {
      if (typeof span === 'string') return [span];
      if ('secret' in span) return this.inWords(this.commission.forGm ? span.secret : span.cover);
      if ('user' in span) return [`@${this.personCalled(span.user)}`];
      if ('channel' in span) return [this.fights.get(span.channel)?.name ?? 'another channel'];
      return 'time' in span ? [`${MOMENT.format(span.time)} UTC`] : [span];
    });
  }

  /** Edda keeps nobody's own name, so people go by their part at the table. */
  private personCalled(userId: string): string {
    if (this.state.campaign.gmIds.includes(userId)) return 'GM';
    return heroesOf(this.state).find(({ ownerId, active }) => ownerId === userId && active)?.name ?? 'a player';
  }
}

export function withScribe<T>(state: State, commission: Commission, work: (scribe: Scribe) => Promise<T>): Promise<T> {
  return withSpool((markdown) =>
    withSpool(async (html) => {
      const scribe = new Scribe(state, commission, [
        { format: MARKDOWN, spool: markdown },
        { format: HTML, spool: html },
      ]);
      await scribe.open();
      return work(scribe);
    }),
  );
}
