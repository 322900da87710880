import { writerOf } from '../../store/writers.js';
import { Refusal } from '../../text/refusal.js';
import { code, text } from '../../text/text.js';
import { words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';

/** Anyone who can read a post in character may learn who wrote it. The id is for moderators, since names can be copied. */
export async function showWriter({ store, caller }: Request, discordId: string): Promise<Answer> {
  const writer = await writerOf(store, caller.channelId, discordId);
  if (!writer)
    throw new Refusal('Edda has no record of that as a post in character. This works on posts made with /say.');
  if (!writer.userId) throw new Refusal('Edda no longer knows who wrote that.');
  return {
    kind: 'private',
    post: words(text`${{ user: writer.userId }} wrote that.\nUser ID: ${code(writer.userId)}`),
  };
}
