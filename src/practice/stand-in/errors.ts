import type { z } from 'zod';

const EXPECTED = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  pinsFull: [400, 30003, 'Maximum number of pins reached (250)'],
  webhooksFull: [400, 30007, 'Maximum number of webhooks reached (15)'],
  guildWebhooksFull: [400, 30058, 'Maximum number of webhooks per guild reached (1000)'],
  repeatedDelivery: [400, 40060, 'Interaction has already been acknowledged.'],
  tagRequired: [400, 40067, 'A tag is required to create a forum post in this channel'],
  missingAccess: [403, 50001, 'Missing Access'],
  closedDms: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  badWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  threadArchived: [400, 50083, 'Thread is archived'],
  noSharedGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
} as const;

/** Refusals that a correct bot never meets. */
const FAULTS = {
  unknownRoute: [404, 0, '404: Not Found'],
  tooLarge: [413, 40005, 'Request entity too large'],
  postInForum: [400, 40058, 'Cannot send a message in a forum channel'],
  acknowledgedTwice: [400, 40060, 'Interaction has already been acknowledged.'],
  followUpsUsedUp: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  forumNeedsThread: [400, 220001, 'Webhooks posted to forum channels must have a thread_name or thread_id'],
  threadNamedTwice: [400, 220002, 'Webhooks posted to forum channels cannot have both a thread_name and thread_id'],
  threadOutsideForum: [400, 220003, 'Webhooks can only create threads in forum channels'],
} as const;

const REFUSALS = { ...EXPECTED, ...FAULTS };

export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly isFault: boolean;

  constructor(kind: keyof typeof REFUSALS, detail?: string) {
    const [status, code, message] = REFUSALS[kind];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
    this.isFault = kind in FAULTS;
  }
}

export function refuse(kind: keyof typeof REFUSALS, detail?: string): never {
  throw new DiscordError(kind, detail);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const issues = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  return refuse('invalidBody', issues.join('; '));
}
