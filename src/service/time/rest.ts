import { planAction } from '../../rules/act.js';
import { Refusal } from '../../text/refusal.js';
import { type Actors, actorsOf } from '../core/actors.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { write } from '../core/write.js';
import { actFor, readAction } from '../play/act.js';
import { suggestionsFor } from '../play/suggest.js';
import { heroesAtLeisure, recordForParty } from './pass.js';

function partyOf(visit: Visit): Actors {
  const [first, ...others] = heroesAtLeisure(visit).filter(({ active }) => active);
  if (!first) throw new Refusal('No hero is out of a fight, and free to rest.');
  return [first, ...others];
}

/** A GM who names nobody rests the whole party. */
export function takeRest(request: Request, kind: string, as: string | undefined): Promise<Answer> {
  return write(request, { summary: 'rest' }, (input) => {
    const isParty = input.isGm && as === undefined;
    const actors = isParty ? partyOf(input) : actorsOf(input, as);
    const plan = planAction(input, actors, readAction(input, actors, 'rest', { what: kind }));
    if (plan.passesTime) requireGm(input, 'pass days');
    return isParty ? recordForParty(input, actors, plan.perform(input)) : actFor(input, actors, 'rest', { what: kind });
  });
}

export async function suggestRests(
  request: Request,
  kind: string | undefined,
  as: string | undefined,
): Promise<Suggestion[]> {
  const visit = await look(request);
  const who = as ?? (visit.isGm ? partyOf(visit)[0].name : undefined);
  return suggestionsFor(visit, 'rest', 'what', { what: kind, as: who });
}
