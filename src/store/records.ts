import type { Change } from '../rules/changes.js';
import type { Post } from '../text/post.js';

/** One input in the log. */
export interface Entry {
  readonly id: number;
  readonly interactionId: string | null;
  readonly userId: string | null;
  readonly channelId: string;
  /** Whoever can see this channel can see where it was typed. */
  readonly audienceId?: string | null;
  readonly at: number;
  readonly summary: string;
  readonly dice: readonly (readonly [sides: number, face: number])[];
  readonly changes: readonly Change[];
  readonly messageIds: readonly number[];
  /** Only a GM may learn that it happened. */
  readonly secret: boolean;
  readonly undoable: boolean;
  readonly undone: boolean;
}

/**
 * A `result` is drawn from the result with its id, and a `tracker` from its fight; the others hold their post.
 * An `ask` is drawn from the ask with its id, and a `direct` is a copy of a post for one person's direct messages.
 * A `notice` is for the GM but no secret, so it may be said in public when the GM's thread cannot be had.
 * A `say` is a post in character, kept as it was typed.
 */
export type MessageKind = 'result' | 'tracker' | 'post' | 'call' | 'notice' | 'ask' | 'direct' | 'say';

export interface Message {
  readonly id: number;
  readonly lane: string;
  readonly kind: MessageKind;
  readonly post: Post | null;
  readonly at: number;
  /** Null until the lane's thread exists. */
  readonly channelId: string | null;
  readonly discordId: string | null;
  readonly webhookId?: string | null;
  readonly replyToken: string | null;
  readonly undone: boolean;
  readonly parked: boolean;
  /** Goes up whenever it has to be drawn again. */
  readonly version: number;
  readonly dueAt: number | null;
  readonly leasedUntil: number;
  readonly attempts: number;
  /** It came from a file, and never goes to Discord. */
  readonly imported?: boolean | null;
  /** For a `direct`: the channel or thread that its reader must be able to view. */
  readonly copiedFrom?: string | null;
}
