import { rulesetOf } from '../../rules/registry.js';
import { campaignIdsOf } from '../../store/history.js';
import { loadState } from '../../store/load.js';
import type { Button, Card } from '../../text/post.js';
import { text } from '../../text/text.js';
import { words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { fieldsOf, standingOf } from './standing.js';

export const CAMPAIGNS_A_PAGE = 5;

const NONE = 'You have no hero in any campaign, and run none. In a campaign’s channel, /help shows how to join.';

async function campaignCard({ store, now, caller }: Request, campaignId: number): Promise<Card[]> {
  const state = (await loadState(store, { campaignId }))?.state;
  if (!state) return [];
  const { name, guildId, homeChannelId, ruleset } = state.campaign;
  const situation = { state, rules: rulesetOf(ruleset), now: now() };
  const isGm = state.campaign.gmIds.includes(caller.userId);
  const standing = await standingOf(store, {
    ...situation,
    isGm,
    caller: { userId: caller.userId, channelId: homeChannelId },
  });
  const isAwaited = standing.waiting.length > 0;
  const link = { link: name, url: `https://discord.com/channels/${guildId}/${homeChannelId}` };
  const lines = [text`${link}${isAwaited ? '' : ' · Nothing waits for you.'}`];
  const fields = fieldsOf({ ...standing, heroes: [], fights: isAwaited ? [] : standing.fights.slice(0, 2) });
  return [{ tone: isAwaited ? 'great' : 'plain', lines, fields }];
}

/** What waits for the caller in each of their campaigns, on any server. */
export async function recapEverywhere(request: Request, wanted: number): Promise<Answer> {
  const ids = await campaignIdsOf(request.store, request.caller.userId);
  const kind = request.caller.control?.isPrivate ? 'update' : 'private';
  const pages = Math.ceil(ids.length / CAMPAIGNS_A_PAGE);
  const page = Math.min(Math.max(wanted, 1), pages);
  const cards: Card[] = [];
  for (const id of ids.slice((page - 1) * CAMPAIGNS_A_PAGE, page * CAMPAIGNS_A_PAGE))
    cards.push(...(await campaignCard(request, id)));
  if (cards.length === 0) return { kind, post: words(NONE) };
  const controls: Button[] = [];
  if (page > 1) controls.push({ label: 'Previous', route: ['recap-all', page - 1] });
  if (page < pages) controls.push({ label: 'Next', route: ['recap-all', page + 1] });
  const content = [`Your campaigns${pages > 1 ? `, page ${page} of ${pages}` : ''}. /recap in one tells its story.`];
  return { kind, post: { content, cards, controls } };
}
