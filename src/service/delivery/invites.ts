import { fightOf, heroesOf, openFights } from '../../rules/state.js';
import { loadState } from '../../store/load.js';
import type { Service } from '../core/request.js';

/** Whom a ping may let into a private thread: the GMs into theirs, and a fight's GMs and players into its own. */
export async function inviteesTo({ store }: Service, campaignId: number, threadId: string): Promise<readonly string[]> {
  const state = (await loadState(store, { campaignId }))?.state;
  if (!state) return [];
  const { gmIds, gmThreadId } = state.campaign;
  const fight = openFights(state).find((one) => one.threadId === threadId);
  if (!fight) return threadId === gmThreadId ? gmIds : [];
  const fighters = heroesOf(state).filter((hero) => fightOf(state, hero) === fight);
  return [...gmIds, ...fighters.flatMap(({ ownerId }) => ownerId ?? [])];
}
