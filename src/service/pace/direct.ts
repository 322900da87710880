import { strong, text } from '../../text/text.js';
import { type Draft, send } from '../core/draft.js';
import { channelOf, directLane, fightIdOf } from '../core/lanes.js';

/** Whoever has asked for direct messages gets the words of each post that pings them, and a link to its place. */
export function copyToSubscribers(draft: Draft): void {
  const { state } = draft;
  for (const { lane, post } of [...draft.outgoing]) {
    const { content, ping = [] } = post ?? {};
    const channel =
      channelOf(state, lane) ?? state.fights.get(fightIdOf(lane) ?? 0)?.channelId ?? state.campaign.homeChannelId;
    for (const { userId } of state.subscribers.values()) {
      if (!content || !ping.includes(userId)) continue;
      const copy = text`${strong(state.campaign.name)}, in ${{ channel }}\n${content}`;
      send(draft, directLane(userId), { content: copy }, 'direct');
    }
  }
}
