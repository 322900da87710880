import { type Passage, passagesNamed, rewritePost } from '../../store/history.js';
import { findMessage } from '../../store/outbox.js';
import type { Queries } from '../../store/store.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { fightIdOf } from '../core/lanes.js';
import { look, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { write } from '../core/write.js';
import { inlineRollsIn, POST_FIELD, requirePostable, typedIn, undeliveredBack } from './speech.js';

async function ownPost(queries: Queries, { state, caller }: Visit, id: number): Promise<Passage & { post: Post }> {
  const [passage] = await passagesNamed(queries, state.campaign.id, [id]);
  if (passage?.kind !== 'say' || !passage.post || passage.userId !== caller.userId)
    throw new Refusal('You can edit only a post that you wrote with /say.');
  if (typedIn(passage.post) === '') throw new Refusal('That post has been removed.');
  return { ...passage, post: passage.post };
}

/** `which` is the post's id, or its message's on Discord. */
export async function openRewordForm(request: Request, which: number | string): Promise<Answer> {
  const visit = await look(request);
  const campaignId = visit.state.campaign.id;
  const id =
    typeof which === 'number' ? which : ((await findMessage(request.store, { campaignId, discordId: which }))?.id ?? 0);
  const value = typedIn((await ownPost(request.store, visit, id)).post);
  const hasRolls = inlineRollsIn(value).length > 0;
  const about = hasRolls ? 'Leave each [[roll]] as it is.' : 'Empty the box to remove the post.';
  const fields = [{ ...POST_FIELD, value, about, optional: !hasRolls }];
  return { kind: 'form', form: { title: 'Edit post', route: ['say-save', id], fields }, campaignId };
}

function requireSameRolls(before: string, after: string): void {
  const [made, typed] = [before, after].map((one) =>
    inlineRollsIn(one)
      .map((roll) => `[[${roll}]]`)
      .join(', '),
  );
  if (made === typed) return;
  throw new Refusal(
    made
      ? `The words can change, but never the rolls. Keep exactly these, in order: ${made}.`
      : 'An edit cannot add a roll. Make it in a new post, or with /roll.',
  );
}

export async function reword(request: Request, id: number, typed: string | undefined): Promise<Answer> {
  requirePostable(typed ?? '');
  return write(request, { summary: 'A post was edited' }, async (input) => {
    const { post } = await ownPost(input.queries, input, id);
    requireSameRolls(typedIn(post), typed ?? '');
    const key = { campaignId: input.state.campaign.id, id };
    await rewritePost(input.queries, key, { ...post, content: [{ prose: typed ?? '' }] }, input.caller.replyToken);
    input.redraw.push(id);
    input.entry.undoable = false;
    return { private: words(typed ? 'Your post is edited.' : 'Your post is removed.') };
  });
}

export async function takePostBack(request: Request, id: number): Promise<Answer> {
  const visit = await look(request);
  const { post, parked, discordId, lane } = await ownPost(request.store, visit, id);
  const isKept = visit.state.fights.get(fightIdOf(lane) ?? 0)?.paused === 'unreachable';
  if (!parked || discordId) throw new Refusal('That post has gone out since.');
  return { kind: 'private', ...undeliveredBack('Discord did not take this post.', post, isKept) };
}
