import { setTimeout as sleep } from 'node:timers/promises';
import { lockCampaign } from '../../store/load.js';
import type { Queries, Store } from '../../store/store.js';
import { Refusal } from '../../text/refusal.js';
import { MaybeSaved, NotSaved } from './fault.js';
import type { Answer, Request } from './request.js';
import { tooLate, transactInTurn } from './turnstile.js';

/** How long a database that was lost in mid-commit is given to come back. */
export const LONGEST_DOUBT = 20_000;
const ASK_AGAIN_AFTER = 500;

export interface Decided {
  readonly answer: Answer;
  /** The log entry that it saved, if any. */
  readonly logged?: { readonly campaignId: number; readonly at: number };
}

/** When the interaction's entry was made, if it has one. The lock waits for a commit that is still under way. */
function loggedAt(store: Store, campaignId: number, interactionId: string): Promise<number | null> {
  return store.$transaction(async (queries) => {
    await lockCampaign(queries, { campaignId });
    const entry = await queries.entry.findUnique({ where: { interactionId }, select: { at: true } });
    return entry && Number(entry.at);
  });
}

/** A commit that was not answered may have happened all the same. The log knows. */
async function resolveDoubt({ store, caller, now }: Request, decided: Decided, cause: unknown): Promise<Answer> {
  const { answer, logged } = decided;
  if (!logged) return answer;
  for (const giveUpAt = now() + LONGEST_DOUBT; now() < giveUpAt; await sleep(ASK_AGAIN_AFTER)) {
    const at = await loggedAt(store, logged.campaignId, caller.interactionId).catch(() => undefined);
    if (at === null) throw new NotSaved(cause);
    if (at !== undefined) return at === logged.at ? answer : { kind: 'repeat' };
  }
  throw new MaybeSaved(cause);
}

/** Runs a person's change in its turn. If it fails, the error says what is known: see `faultText`. */
export async function commit(request: Request, decide: (queries: Queries) => Promise<Decided>): Promise<Answer> {
  let committing: Decided | undefined;
  try {
    return await transactInTurn(request, async (queries) => {
      const decided = await decide(queries);
      if (request.asker?.hasGone) throw tooLate();
      committing = decided;
      return decided.answer;
    });
  } catch (error) {
    if (committing) return resolveDoubt(request, committing, error);
    throw error instanceof Refusal ? error : new NotSaved(error);
  }
}
