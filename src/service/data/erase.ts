import { leaveFight } from '../../rules/combat/roster.js';
import { rulesetOf } from '../../rules/registry.js';
import { closeOffers } from '../../rules/results.js';
import { fightOf, heroesOf } from '../../rules/state.js';
import { deleteMessages, deleteOwnRows, forgetIn, type Part, partsOf } from '../../store/data/people.js';
import { HISTORY_MODELS, readStretch, readWhole, updateRows } from '../../store/data/rows.js';
import { lockCampaign } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import { andList } from '../../text/phrases.js';
import { type Draft, send } from '../core/draft.js';
import { directLane } from '../core/lanes.js';
import { words } from '../core/look.js';
import type { Service } from '../core/request.js';
import { writeUnasked } from '../core/write.js';
import { Scrubber } from './scrub.js';
import { inOrder } from './snapshot.js';

/** The table goes on without them, and nothing from before can be undone, since that could bring them back. */
function withdraw(draft: Draft, userId: string): { channelId: string } {
  const { state } = draft;
  const { campaign } = state;
  const heroes = heroesOf(state).filter(({ ownerId }) => ownerId === userId);
  for (const hero of heroes) {
    if (fightOf(state, hero)) leaveFight(draft, hero);
    closeOffers(state, [hero.id]);
    Object.assign(hero, { retired: true, active: false });
  }
  for (const table of [state.absences, state.subscribers]) {
    for (const row of table.values()) if (row.userId === userId) table.delete(row.id);
  }
  const news =
    heroes.length > 0 ? [`A player has left, and so ${andList(heroes.map(({ name }) => name))} must retire.`] : [];
  if (campaign.gmIds.includes(userId)) {
    Object.assign(campaign, { gmIds: campaign.gmIds.filter((id) => id !== userId), gmThreadId: null });
    const vacancy = 'The GM has left. Someone with Manage Server can name another with /campaign gm.';
    news.push(campaign.gmIds.length > 0 ? 'One of the GMs has left.' : vacancy);
  }
  if (news.length > 0) send(draft, campaign.homeChannelId, words(news.join('\n')));
  campaign.undoFloor = campaign.nextId;
  return { channelId: campaign.homeChannelId };
}

async function scrubStretch(
  queries: Queries,
  { campaignId, userId, scrubber }: { campaignId: number; userId: string; scrubber: Scrubber },
  from: number,
  end: number,
): Promise<number> {
  await lockCampaign(queries, { campaignId });
  const { rows, to } = await readStretch(queries, campaignId, from, end);
  const scrubbed = inOrder((model) => rows[model]).map(([model, row]) => ({ model, row: scrubber.scrub(model, row) }));
  for (const model of HISTORY_MODELS) {
    await updateRows(
      queries,
      campaignId,
      model,
      scrubbed.flatMap((one) => (one.model === model && one.row ? [one.row] : [])),
    );
  }
  const directMessages = rows.Message.filter(({ lane }) => lane === directLane(userId));
  await deleteMessages(
    queries,
    campaignId,
    directMessages.map(({ id }) => Number(id)),
  );
  return to;
}

/** What leads to the campaign goes last, so that an erasure that is cut off can be asked for again. */
async function eraseFrom(service: Service, { id: campaignId, ruleset, heroes }: Part, userId: string): Promise<void> {
  const { store } = service;
  const rules = rulesetOf(ruleset);
  await writeUnasked(service, { campaignId }, { summary: 'Someone erased their data' }, (draft) =>
    withdraw(draft, userId),
  );
  const end = Number((await readWhole(store, campaignId, [])).Campaign?.[0]?.nextId);
  const job = { campaignId, userId, scrubber: new Scrubber(rules, userId, heroes) };
  for (let from = 1; from < end; ) from = await store.$transaction((queries) => scrubStretch(queries, job, from, end));
  await store.$transaction(async (queries) => {
    await lockCampaign(queries, { campaignId });
    const bare = heroes.map((hero) => ({
      id: hero.id,
      ownerId: null,
      portrait: null,
      sheet: rules.creation.describe(hero, '').sheet,
    }));
    await updateRows(queries, campaignId, 'Character', bare);
    const narration = [...job.scrubber.narration];
    await forgetIn(queries, campaignId, { userId, heroIds: heroes.map(({ id }) => id), narration });
  });
}

export async function erasePerson(service: Service, userId: string): Promise<void> {
  for (const part of await partsOf(service.store, userId)) await eraseFrom(service, part, userId);
  await deleteOwnRows(service.store, userId);
}
