import type { Campaign } from '../rules/state.js';
import type { Queries } from './store.js';

type Founding = Pick<Campaign, 'guildId' | 'name' | 'ruleset' | 'homeChannelId'> & { readonly gmId: string };

const FIRST_MORNING = 8;

export async function insertCampaign(queries: Queries, { gmId, ...campaign }: Founding): Promise<number> {
  const data = { ...campaign, gmIds: [gmId], settings: {}, hour: FIRST_MORNING, adventure: 1, nextId: 1 };
  return (await queries.campaign.create({ data, select: { id: true } })).id;
}

/** False when the channel already belongs to a campaign. */
export async function claimChannel(queries: Queries, campaignId: number, id: string): Promise<boolean> {
  return (await queries.channel.createMany({ data: [{ id, campaignId }], skipDuplicates: true })).count === 1;
}

export async function releaseChannel(queries: Queries, campaignId: number, id: string): Promise<void> {
  await queries.channel.deleteMany({ where: { id, campaignId } });
}

export async function channelsOf(queries: Queries, campaignId: number): Promise<string[]> {
  return (await queries.channel.findMany({ where: { campaignId }, orderBy: { id: 'asc' } })).map(({ id }) => id);
}

export function campaignsIn(queries: Queries, guildId: string): Promise<Pick<Campaign, 'id' | 'name' | 'gmIds'>[]> {
  return queries.campaign.findMany({
    where: { guildId },
    select: { id: true, name: true, gmIds: true },
    orderBy: { id: 'asc' },
  });
}
