import { RESTJSONErrorCodes as Code, DiscordAPIError, type RateLimitData, RateLimitError } from 'discord.js';

/** What is wrong with a channel, when trying again will not help. */
const CHANNEL_FAULTS = new Map<number | string, string>([
  [Code.UnknownChannel, 'the channel or thread was deleted'],
  [
    Code.MissingAccess,
    'it may not see the channel (View Channel), or needs a mention to let it into that private thread',
  ],
  [Code.MissingPermissions, 'it lacks a permission, which /campaign check names'],
  [Code.ThreadLocked, 'the thread is locked'],
  [Code.InvalidActionOnArchivedThread, 'the thread is archived, and would not reopen'],
  [Code.MaximumActiveThreads, 'the server has as many open threads as Discord allows'],
  [Code.CannotExecuteActionOnThisChannelType, 'this kind of channel cannot hold such a thread'],
]);

/**
 * Too many edits of old messages (30046) comes as a 429 outside the route's own limit. discord.js would wait it out,
 * and hold the channel's other edits behind it.
 */
export const isEditLimit = ({ method, sublimitTimeout }: RateLimitData): boolean =>
  method.toUpperCase() === 'PATCH' && sublimitTimeout > 0;

/** Edda's own finding that a channel will not do. */
export class UnfitChannel extends Error {}

export const failedWith = (error: unknown, code: Code): boolean =>
  error instanceof DiscordAPIError && error.code === code;

const MODERATED: readonly (number | string)[] = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
];

export const isModerated = (error: unknown): boolean =>
  error instanceof DiscordAPIError && MODERATED.includes(error.code);

export type Failure =
  | { readonly of: 'channel' | 'message'; readonly why: string }
  /** `wasAnswered`: Discord is at work, and only said to come back later. */
  | { readonly of: 'moment'; readonly wasAnswered: boolean; readonly retryAfter?: number };

export function failureOf(error: unknown): Failure {
  if (error instanceof UnfitChannel) return { of: 'channel', why: error.message };
  if (isModerated(error)) return { of: 'message', why: 'AutoMod or the link filter stopped it' };
  if (error instanceof RateLimitError) return { of: 'moment', wasAnswered: true, retryAfter: error.retryAfter };
  if (!(error instanceof DiscordAPIError) || error.status === 401) return { of: 'moment', wasAnswered: false };
  const why = CHANNEL_FAULTS.get(error.code);
  return why ? { of: 'channel', why } : { of: 'message', why: `error ${error.code}` };
}
