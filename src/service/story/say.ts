import { andList } from '../../text/phrases.js';
import type { Button, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { joinText, strong, text } from '../../text/text.js';
import { send } from '../core/draft.js';
import { requireLetIn } from '../core/let-in.js';
import { look } from '../core/look.js';
import { type Permission, permissionName } from '../core/permissions.js';
import type { Answer, Caller, Request } from '../core/request.js';
import { type Input, REPLY_GRACE, type Reply, write } from '../core/write.js';
import { makeInlineRolls } from './inline.js';
import { speakerOf } from './speaker.js';
import { inlineRollsIn, requirePostable, sayForm, speechPost } from './speech.js';

export async function openSayForm(request: Request, as: string | undefined): Promise<Answer> {
  const visit = await look(request, { foes: true });
  const { name } = speakerOf(visit, as);
  return { kind: 'form', form: sayForm(as ?? name), campaignId: visit.state.campaign.id };
}

/** Results follow the post as messages of Edda's own. */
function requireRoomForResults(caller: Caller): void {
  requireLetIn(caller);
  const { parentId, lacking } = caller;
  const needed: Permission[] = ['ViewChannel', 'EmbedLinks', parentId ? 'SendMessagesInThreads' : 'SendMessages'];
  const missing = needed.filter((permission) => lacking.includes(permission)).map(permissionName);
  if (missing.length > 0) throw new Refusal(`Edda cannot show a post’s rolls here without ${andList(missing)}.`);
}

function receipt(name: string, id: number, told: Post | undefined): Post {
  const edit: Button = { label: 'Edit post', route: ['say-edit', id] };
  const lines = [text`Posted as ${strong(name)}.`, ...(told?.content ? [told.content] : [])];
  return { ...told, content: joinText(lines, '\n'), controls: [...(told?.controls ?? []), edit] };
}

async function speak(input: Input, typed: string, as: string | undefined): Promise<Reply> {
  const { caller, state, now } = input;
  const voice = speakerOf(input, as);
  const { name, portrait } = voice;
  const rolls = inlineRollsIn(typed);
  if (rolls.length > 0) requireRoomForResults(caller);
  const mayUseWebhook = !caller.lacking.includes('ManageWebhooks') && !caller.lacking.includes('ViewChannel');
  const speaker = { name, portrait, via: mayUseWebhook ? (caller.parentId ?? caller.channelId) : null };
  const post = { content: [{ prose: typed }], speaker };
  const outgoing = send(input, input.lane, post, 'say');
  const reply = await makeInlineRolls(input, voice, rolls);
  const told = reply && 'private' in reply ? reply.private : undefined;
  const summary = rolls.length > 0 ? `The rolls in ${name}’s post` : `${name} posted`;
  // `/undo` takes back rolls, and passes over mere words.
  Object.assign(input.entry, { summary, secret: false, undoable: rolls.length > 0 });
  const isDirect = !mayUseWebhook && !reply;
  outgoing.direct = { replyToken: caller.replyToken, dueAt: isDirect ? now + REPLY_GRACE : now };
  if (reply && 'answer' in reply) return reply;
  if (!isDirect) return { private: receipt(name, outgoing.id, told) };
  // A direct reply needs no permission at all.
  const campaignId = state.campaign.id;
  return { answer: { kind: 'public', post: speechPost(post), campaignId, settles: { campaignId, id: outgoing.id } } };
}

export async function say(request: Request, typed: string | undefined, as: string | undefined): Promise<Answer> {
  if (typed === undefined) throw new Refusal('That post is empty.');
  const plan = { summary: 'A post', extras: { foes: true } };
  requirePostable(typed);
  return write(request, plan, (input) => speak(input, typed, as));
}
