import { cleanName } from '../../rules/characters.js';
import { RULESETS } from '../../rules/registry.js';
import { campaignsIn, claimChannel, insertCampaign } from '../../store/campaigns.js';
import { loadState } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import { pickName } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { code, strong, text } from '../../text/text.js';
import { requireLetIn } from '../core/let-in.js';
import { NoCampaign } from '../core/look.js';
import type { Answer, Caller, Request, Suggestion } from '../core/request.js';
import { sayHere, write } from '../core/write.js';
import { lackingLines } from './check.js';

export const MOST_CAMPAIGNS = 100;

export const RULESET_CHOICES: readonly Suggestion[] = RULESETS.map(({ id, name }) => ({ value: id, label: name }));

/** `what` completes "You need … to". */
export function requireManager(caller: Caller, what: string): void {
  if (!caller.guildId) throw new NoCampaign(caller);
  if (!caller.managesChannel) throw new Refusal(`You need Manage Channels or Manage Threads here to ${what}.`);
}

export const channelTaken = (name = 'another campaign'): Refusal =>
  new Refusal(`This channel already belongs to ${name}. Use another channel, or have its GM free this one.`);

/** Refuses unless a campaign can be made here. An interaction that is repeated gets the id of the one that it made. */
export async function requireVacancy(queries: Queries, caller: Caller): Promise<number | null> {
  const present = await loadState(queries, caller, {}, caller.interactionId);
  if (present?.repeated) return present.state.campaign.id;
  if (present) throw channelTaken(present.state.campaign.name);
  if ((await campaignsIn(queries, caller.guildId ?? '')).length >= MOST_CAMPAIGNS) {
    throw new Refusal(`A server holds at most ${MOST_CAMPAIGNS} campaigns. Delete one first.`);
  }
  return null;
}

export async function claimHome(queries: Queries, campaignId: number, caller: Caller): Promise<void> {
  requireLetIn(caller);
  if (!(await claimChannel(queries, campaignId, caller.channelId))) throw channelTaken();
}

/** Makes a campaign whose GM is the caller, in a channel that has none. */
export async function foundCampaign(queries: Queries, caller: Caller, name: string, ruleset: string): Promise<number> {
  const repeated = await requireVacancy(queries, caller);
  if (repeated !== null) return repeated;
  const id = await insertCampaign(queries, {
    guildId: caller.guildId ?? '',
    name,
    ruleset,
    homeChannelId: caller.channelId,
    gmId: caller.userId,
  });
  await claimHome(queries, id, caller);
  return id;
}

export function createCampaign(request: Request, typed: { name: string; ruleset: string }): Promise<Answer> {
  const { caller } = request;
  requireManager(caller, 'create a campaign');
  const name = cleanName(typed.name);
  const { id } = pickName(typed.ruleset, RULESETS, (ruleset) => [ruleset.id, ruleset.name], 'ruleset');
  const where = async (queries: Queries): Promise<{ campaignId: number }> => ({
    campaignId: await foundCampaign(queries, caller, name, id),
  });
  return write(request, { summary: 'The campaign began', where }, (input) => {
    input.entry.undoable = false;
    const lines = [
      text`${input.rules.name}, with ${{ user: caller.userId }} as GM, in this channel and its threads.`,
      text`\n${strong('Players')}: take a hero with ${code('/character pregen')} or ${code('/character create')}, then try ${code('/roll')}.`,
      text`\n${strong('GM')}: open a fight with ${code('/combat start')}. ${code('/help')} has the rest.`,
      ...lackingLines(caller),
    ];
    sayHere(input, { cards: [{ title: name, lines, footer: input.rules.credit }] });
  });
}
