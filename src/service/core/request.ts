import type { Dice } from '../../dice/dice.js';
import type { MessageKey, Posted } from '../../store/outbox.js';
import type { Store } from '../../store/store.js';
import type { Form, Post } from '../../text/post.js';
import type { Permission } from './permissions.js';

export interface Service {
  readonly store: Store;
  readonly dice: Dice;
  now(): number;
}

/** Who gave an input, and where. */
export interface Caller {
  readonly interactionId: string;
  readonly replyToken: string;
  readonly userId: string;
  /** Null in direct messages, and in a server where Edda is installed only for the user. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** The channel or forum that holds this thread; null outside threads. */
  readonly parentId: string | null;
  readonly inPrivateThread?: boolean;
  /** It is a private thread that Edda has not joined, where it can only reply. */
  readonly needsLettingIn?: boolean;
  /** Whether they can view another channel of this server. No thread counts. */
  readonly canView?: (channelId: string) => boolean;
  /** Whether a channel of this server shuts out nobody who can view `asId`. No thread counts. */
  readonly isAsOpen?: (channelId: string, asId: string) => boolean;
  /** Those of any server's channels that they can view: none, if they have left it. A thread goes by its parent. */
  readonly viewsIn?: (guildId: string, channelIds: readonly string[]) => Promise<string[]>;
  readonly canHoldThreads: boolean;
  /** They have Manage Channels or Manage Threads here. */
  readonly managesChannel: boolean;
  readonly managesServer: boolean;
  /** What Edda itself may not do here. */
  readonly lacking: readonly Permission[];
  readonly fileSizeLimit: number;
  /** For a button, menu or form: the campaign that drew it (0 for none), and whether its message is private. */
  readonly control: { readonly campaignId: number; readonly isPrivate: boolean } | null;
}

/** The person who is waiting for an answer. */
export interface Asker {
  /** Discord has told them that their input failed, so it must not count. */
  readonly hasGone: boolean;
  expectDelay(): void;
  /** Answers now. Each answer after the first is a further private message. */
  send(answer: Answer): Promise<void>;
}

export interface Request extends Service {
  readonly caller: Caller;
  readonly asker?: Asker;
}

export interface Attachment {
  readonly name: string;
  readonly bytes: Buffer;
}

/**
 * What the caller is shown. `update` rewrites the message whose control was pressed. `repeat` is for an interaction
 * that was delivered twice, and has been answered. `sent` is for what the service has given to `Asker.send` itself.
 */
export type Answer =
  | {
      readonly kind: 'private' | 'public' | 'update';
      readonly post: Post;
      /** The campaign that its controls belong to. */
      readonly campaignId?: number;
      /** Only a GM sees it, so its secrets are shown. */
      readonly forGm?: boolean;
      readonly files?: readonly Attachment[];
      /** The outbox row that a direct reply settles. */
      readonly settles?: MessageKey;
      /** It left messages in the outbox. */
      readonly wrote?: boolean;
      /** Messages of Edda's to delete, whose campaign and outbox are gone. */
      readonly takeDown?: readonly Posted[];
      /** Work that the caller need not wait for. It runs once the answer has been sent. */
      readonly afterwards?: () => Promise<void>;
    }
  | { readonly kind: 'form'; readonly form: Form; readonly campaignId?: number }
  | { readonly kind: 'repeat' }
  | { readonly kind: 'sent' };

/** One line of autocomplete. */
export interface Suggestion {
  readonly label: string;
  readonly value: string;
}
