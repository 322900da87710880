import type { Hold } from '../../rules/pace/rows.js';
import { entryThatMade } from '../../store/log.js';
import { Refusal } from '../../text/refusal.js';
import { look } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { sayForm } from './speech.js';

/** Opens the narration of a held action as a post. The log keeps it, however the hold ended. */
export async function openNarration(request: Request, holdId: number): Promise<Answer> {
  const { state } = await look(request);
  const campaignId = state.campaign.id;
  const entry = await entryThatMade(request.store, campaignId, holdId);
  const held = entry?.changes.find(({ table, key }) => table === 'holds' && key === holdId)?.after as Hold | undefined;
  if (entry?.userId !== request.caller.userId || !held?.say)
    throw new Refusal('Only whoever wrote that narration can open it.');
  const speaker = state.characters.get(held.actorIds[0] ?? 0);
  return { kind: 'form', form: sayForm(speaker?.name, held.say), campaignId };
}
