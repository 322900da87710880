import { correctResult, voidResult } from '../../rules/results.js';
import type { Result } from '../../rules/state.js';
import type { Extras } from '../../store/load.js';
import { askAnsweredBy } from '../../store/log.js';
import { findMessage } from '../../store/outbox.js';
import type { Queries } from '../../store/store.js';
import { signed } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { look, privately, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { write } from '../core/write.js';
import { summaryOf } from '../play/act.js';

const MODIFIERS = [1, 2, 3, 4, 5, 6, 7, 8, -1, -2, -3, -4, -5, -6, -7, -8];

function correctable(visit: Visit, resultId: number): Result {
  requireGm(visit, 'correct a result');
  const result = visit.state.results.get(resultId);
  if (!result) throw new Refusal('That message is not one of this campaign’s results.');
  if (result.voided) throw new Refusal('That result has already been voided or undone.');
  return result;
}

export async function offerCorrection(request: Request, discordId: string): Promise<Answer> {
  const campaignId = (await look(request)).state.campaign.id;
  const id = (await findMessage(request.store, { campaignId, discordId }))?.id ?? 0;
  const visit = await look(request, { ids: [id] });
  const result = correctable(visit, id);
  const choices = MODIFIERS.map((modifier) => ({ label: signed(modifier), value: String(modifier) }));
  const route = ['correct', id, result.presses.length] as const;
  return privately(visit, {
    content: ['Change its modifier, keeping the dice, or void it. Whatever happened since stands.'],
    cards: [result.card],
    controls: [
      { placeholder: 'Change the modifier by', route, choices },
      { label: 'Void', route: [...route, 'void'], style: 'danger' },
    ],
  });
}

/** `seen` is how many presses the result had when the GM opened it. */
export function correct(request: Request, resultId: number, seen: number, how: string): Promise<Answer> {
  const find = async (queries: Queries, campaignId: number): Promise<Extras> => ({
    ids: [resultId, await askAnsweredBy(queries, campaignId, resultId)],
  });
  return write(request, { summary: 'A correction', find }, (input) => {
    const result = correctable(input, resultId);
    if (result.presses.length !== seen)
      throw new Refusal('That result has changed since you opened it. Use Correct on it again.');
    const done = how === 'void' ? 'Voided' : 'Corrected';
    Object.assign(input.entry, { summary: `${done} ${summaryOf(result)}`, secret: result.secret });
    if (how === 'void') voidResult(input, result);
    else if (MODIFIERS.includes(Number(how))) correctResult(input, result, Number(how));
    else throw new Refusal('Choose a modifier from the menu.');
    result.presses = [...result.presses, { kind: 'correction', characterId: 0 }];
    return { update: result };
  });
}
