import type { Post } from '../../text/post.js';
import { strong, text } from '../../text/text.js';
import { type Draft, send } from '../core/draft.js';
import { channelOf, directLane, fightIdOf } from '../core/lanes.js';

function copy(draft: Draft, post: Post | null, channel: string): void {
  const { campaign, subscribers } = draft.state;
  const { content, ping = [] } = post ?? {};
  for (const { userId } of subscribers.values()) {
    if (!content || !ping.includes(userId)) continue;
    const outgoing = send(
      draft,
      directLane(userId),
      { content: text`${strong(campaign.name)}, in ${{ channel }}\n${content}` },
      'direct',
    );
    outgoing.copiedFrom = channel;
  }
}

/** Whoever has asked for direct messages gets the words of each post that pings them, and a link to its place. */
export function copyToSubscribers(draft: Draft): void {
  for (const { lane, post } of [...draft.outgoing]) {
    const channel = linkFor(draft, lane);
    if (channel) copy(draft, post, channel);
  }
}

/** Null for a fight whose thread is still to be opened. The GM's may never be, so its notices do not wait. */
const linkFor = ({ state }: Draft, lane: string): string | null =>
  channelOf(state, lane) ?? (fightIdOf(lane) === null ? state.campaign.homeChannelId : null);

/** The copies that waited for a fight's thread, so as to link to it. */
export async function copyFirstPosts(draft: Draft, lane: string, threadId: string): Promise<void> {
  const { state, queries } = draft;
  if (state.subscribers.size === 0) return;
  const waiting = await queries.message.findMany({
    where: { campaignId: state.campaign.id, lane, channelId: null, dueAt: { not: null }, undone: false },
    orderBy: { id: 'asc' },
  });
  for (const { post } of waiting) copy(draft, post as Post | null, threadId);
}
