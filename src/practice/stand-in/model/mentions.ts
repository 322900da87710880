import type { MessageBody } from '../schemas/message.js';

const MENTION = /<@([!&]?)(\d+)>|@(?:everyone|here)/g;

/** The users whom a text mentions. */
export const mentionedIn = (text: string): string[] => allowedMentions(text, { parse: ['users'] });

/** The user and role ids, and 'everyone', that a new message's text may ping. Embeds never ping. */
export function allowedMentions(text: string, allowed: NonNullable<MessageBody['allowed_mentions']>): string[] {
  const pinged = new Set<string>();
  for (const [, sigil, id] of text.matchAll(MENTION)) {
    if (id === undefined) {
      if (allowed.parse?.includes('everyone')) pinged.add('everyone');
      continue;
    }
    const kind = sigil === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pinged.add(id);
  }
  return [...pinged];
}
