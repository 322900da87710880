import { rulesetOf } from '../../rules/registry.js';
import { openFights, type State } from '../../rules/state.js';
import { audienceIn, campaignIdsOf } from '../../store/history.js';
import { loadState } from '../../store/load.js';
import type { Card } from '../../text/post.js';
import { text } from '../../text/text.js';
import { playedIn } from '../campaign/channels.js';
import { words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { pageButtons } from '../posts/pages.js';
import { fieldsOf, standingOf } from './standing.js';

export const CAMPAIGNS_A_PAGE = 5;

const NONE =
  'You have no hero in any campaign that you can view, and run none. In a campaign’s channel, /help shows how to join.';

/** The campaign's channels that the caller can view now. Discord is asked, since they may have left its server. */
async function viewedBy({ store, caller }: Request, state: State): Promise<string[]> {
  const { campaign } = state;
  const places = await playedIn(store, campaign);
  const audiences = await Promise.all(places.map((id) => audienceIn(store, campaign.id, id)));
  const ids = new Set([...audiences, ...openFights(state).map(({ channelId }) => channelId)]);
  return (await caller.viewsIn?.(campaign.guildId, [...ids])) ?? [];
}

async function campaignCard(request: Request, campaignId: number): Promise<Card[]> {
  const { store, now, caller } = request;
  const state = (await loadState(store, { campaignId }))?.state;
  const viewed = state ? await viewedBy(request, state) : [];
  if (!state || viewed.length === 0) return [];
  const { name, guildId, homeChannelId, ruleset, gmIds } = state.campaign;
  const standing = await standingOf(store, {
    state,
    rules: rulesetOf(ruleset),
    now: now(),
    isGm: gmIds.includes(caller.userId),
    caller: { userId: caller.userId, channelId: caller.channelId, canView: (id) => viewed.includes(id) },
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
  const shown = ids.slice((page - 1) * CAMPAIGNS_A_PAGE, page * CAMPAIGNS_A_PAGE);
  const cards = (await Promise.all(shown.map((id) => campaignCard(request, id)))).flat();
  if (cards.length === 0 && pages <= 1) return { kind, post: words(NONE) };
  const controls = pages > 1 ? pageButtons(['recap-all'], page, pages) : [];
  const content = [`Your campaigns${pages > 1 ? `, page ${page} of ${pages}` : ''}. /recap in one tells its story.`];
  return { kind, post: { content, cards, controls } };
}
