import { type Campaign, type Fight, openFights, type State } from '../../rules/state.js';
import { channelsOf, releaseChannel } from '../../store/campaigns.js';
import type { Queries } from '../../store/store.js';

/** The channels where the table plays, its home first. The GM's thread is not one of them. */
export async function playedIn(queries: Queries, { id, homeChannelId, gmThreadId }: Campaign): Promise<string[]> {
  const channels = (await channelsOf(queries, id)).filter((one) => one !== gmThreadId);
  return channels.sort((a, b) => Number(b === homeChannelId) - Number(a === homeChannelId));
}

/** A campaign that leaves its home makes another channel its home, if it has one. */
export async function leaveChannel(queries: Queries, campaign: Campaign, channelId: string): Promise<void> {
  await releaseChannel(queries, campaign.id, channelId);
  campaign.homeChannelId = (await playedIn(queries, campaign))[0] ?? campaign.homeChannelId;
}

export const fightsIn = (state: State, channelId: string): Fight[] =>
  openFights(state).filter((fight) => fight.channelId === channelId || fight.threadId === channelId);
