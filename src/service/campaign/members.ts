import { openFights, type State } from '../../rules/state.js';
import { campaignsIn, releaseChannel } from '../../store/campaigns.js';
import { deleteCampaign } from '../../store/data/purges.js';
import { loadState } from '../../store/load.js';
import { findMessage, type Posted } from '../../store/outbox.js';
import type { Queries } from '../../store/store.js';
import { pickName } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { send } from '../core/draft.js';
import { GM_LANE } from '../core/lanes.js';
import { look, privately, requireGm, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestWords } from '../core/suggest.js';
import { type Input, sayHere, write } from '../core/write.js';
import { fightsIn, leaveChannel, playedIn } from './channels.js';
import { channelTaken, claimHome, requireManager } from './create.js';

export const MOST_GMS = 10;
export const MOST_CHANNELS = 50;

function addGm(input: Input, user: string): void {
  const { campaign } = input.state;
  if (campaign.gmIds.includes(user)) throw new Refusal(text`${{ user }} is already a GM.`);
  if (campaign.gmIds.length >= MOST_GMS) throw new Refusal(`A campaign has at most ${MOST_GMS} GMs.`);
  campaign.gmIds = [...campaign.gmIds, user];
  sayHere(input, words(text`${{ user }} is now a GM of ${strong(campaign.name)}.`));
  // A mention is what lets someone into a private thread.
  if (campaign.gmThreadId)
    send(input, GM_LANE, { content: text`${{ user }} This thread is for the GMs.`, ping: [user] });
}

async function removeGm(input: Input, user: string): Promise<void> {
  const { campaign } = input.state;
  if (!campaign.gmIds.includes(user)) throw new Refusal(text`${{ user }} is not a GM.`);
  if (campaign.gmIds.length === 1) throw new Refusal('A campaign needs a GM. Add another before this one steps down.');
  campaign.gmIds = campaign.gmIds.filter((id) => id !== user);
  // They can still read the old thread, so later secrets go to a new one.
  if (campaign.gmThreadId) await releaseChannel(input.queries, campaign.id, campaign.gmThreadId);
  campaign.gmThreadId = null;
  sayHere(input, words(text`${{ user }} is no longer a GM of ${strong(campaign.name)}.`));
}

export function changeGm(
  request: Request,
  { user, remove }: { user: string; remove?: boolean | undefined },
): Promise<Answer> {
  return write(request, { summary: 'The GMs changed' }, (input) => {
    if (!input.caller.managesServer) requireGm(input, 'choose its GMs, or someone with Manage Server');
    input.entry.undoable = false;
    return (remove ? removeGm : addGm)(input, user);
  });
}

async function campaignsRunBy(queries: Queries, { caller }: Request): Promise<{ id: number; name: string }[]> {
  return (await campaignsIn(queries, caller.guildId ?? '')).filter(({ gmIds }) => gmIds.includes(caller.userId));
}

async function requireUnclaimed(queries: Queries, { caller }: Request): Promise<void> {
  const present = await loadState(queries, caller);
  if (present) throw channelTaken(present.state.campaign.name);
}

export async function suggestCampaigns(request: Request, typed: string): Promise<Suggestion[]> {
  requireManager(request.caller, 'extend a campaign');
  await requireUnclaimed(request.store, request);
  return suggestWords(
    typed,
    (await campaignsRunBy(request.store, request)).map(({ name }) => name),
  );
}

export function addChannel(request: Request, typed: string | undefined): Promise<Answer> {
  const { caller } = request;
  requireManager(caller, 'extend a campaign');
  const where = async (queries: Queries): Promise<{ campaignId: number }> => {
    const own = await campaignsRunBy(queries, request);
    const [only] = own;
    if (!only) throw new Refusal('Only a GM can extend a campaign, and you run none in this server.');
    if (typed === undefined && own.length > 1) throw new Refusal('You run several campaigns. Name one in “campaign”.');
    return {
      campaignId: typed === undefined ? only.id : pickName(typed, own, ({ name }) => [name], 'campaign of yours').id,
    };
  };
  return write(request, { summary: 'A channel was added', where }, async (input) => {
    const { queries, state } = input;
    requireGm(input, 'extend it');
    await requireUnclaimed(queries, request);
    const channels = await playedIn(queries, state.campaign);
    if (channels.length >= MOST_CHANNELS) throw new Refusal(`A campaign has at most ${MOST_CHANNELS} channels.`);
    if (channels.length === 0) state.campaign.homeChannelId = caller.channelId;
    await claimHome(queries, state.campaign.id, caller);
    input.entry.undoable = false;
    sayHere(input, words(text`${strong(state.campaign.name)} is now also played here.`));
  });
}

export function removeChannel(request: Request): Promise<Answer> {
  return write(request, { summary: 'A channel was removed' }, async (input) => {
    const { queries, state, caller } = input;
    const { campaign } = state;
    requireGm(input, 'remove its channels');
    const channels = await playedIn(queries, campaign);
    if (!channels.includes(caller.channelId)) throw new Refusal('A thread follows its channel. Use the command there.');
    if (channels.length === 1)
      throw new Refusal('This is the campaign’s only channel. Add another first, or use /campaign delete.');
    const [fight] = fightsIn(state, caller.channelId);
    if (fight) throw new Refusal(`${fight.name} is being fought here. End it first.`);
    await leaveChannel(queries, campaign, caller.channelId);
    input.entry.undoable = false;
    sayHere(input, words(text`${strong(campaign.name)} is no longer played here.`));
  });
}

export async function askToDelete(request: Request): Promise<Answer> {
  const visit = await look(request);
  requireGm(visit, 'delete it');
  return privately(visit, {
    content: text`Delete ${strong(visit.state.campaign.name)}, with all its heroes, fights and history? This cannot be undone.`,
    controls: [
      { label: 'Delete for good', route: ['delete-campaign', 'yes'], style: 'danger' },
      { label: 'Keep it', route: ['delete-campaign', 'no'] },
    ],
  });
}

async function pinnedTrackers(queries: Queries, state: State): Promise<Posted[]> {
  const keys = openFights(state).map(({ trackerId }) => ({ campaignId: state.campaign.id, id: trackerId ?? 0 }));
  const trackers = await Promise.all(keys.map((key) => findMessage(queries, key)));
  return trackers.flatMap((one) =>
    one?.channelId && one.discordId ? { channelId: one.channelId, discordId: one.discordId } : [],
  );
}

export async function confirmDelete(request: Request, confirmed: boolean): Promise<Answer> {
  const visit = await look(request);
  requireGm(visit, 'delete it');
  const { id, name } = visit.state.campaign;
  const said = words(text`${strong(name)} ${confirmed ? 'has been deleted' : 'is kept'}.`);
  const answer = privately(visit, said, { replace: true });
  if (!confirmed) return answer;
  const takeDown = await pinnedTrackers(request.store, visit.state);
  await deleteCampaign(request.store, id, visit.now);
  return { ...answer, takeDown };
}
