import { planAction } from '../../rules/act.js';
import { whicheverWork } from '../../rules/attempts.js';
import type { Plan } from '../../rules/ruleset/play.js';
import { Refusal } from '../../text/refusal.js';
import { type Actors, actorsOf } from '../core/actors.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestAccepted } from '../core/suggest.js';
import { write } from '../core/write.js';
import { actFor } from '../play/act.js';
import { suggestWhoCan } from '../play/suggest.js';
import { heroesAtLeisure, recordForParty } from './pass.js';

function partyOf(visit: Visit): Actors {
  const [first, ...others] = heroesAtLeisure(visit).filter(({ active }) => active);
  if (!first) throw new Refusal('No hero is out of a fight, and free to rest.');
  return [first, ...others];
}

const isForParty = ({ isGm }: Visit, as: string | undefined): boolean => isGm && as === undefined;

/** A GM who names nobody rests the whole party. */
const restersOf = (visit: Visit, as: string | undefined): Actors =>
  isForParty(visit, as) ? partyOf(visit) : actorsOf(visit, as);

function planRest(visit: Visit, actors: Actors, kind: string): Plan {
  const plan = planAction(visit, actors, { verb: 'rest', what: kind, targets: [] });
  if (plan.passesTime) requireGm(visit, 'pass days');
  return plan;
}

export function takeRest(request: Request, kind: string, as: string | undefined): Promise<Answer> {
  return write(request, { summary: 'rest' }, (input) => {
    const actors = restersOf(input, as);
    const plan = planRest(input, actors, kind);
    if (!isForParty(input, as)) return actFor(input, actors, 'rest', { what: kind });
    return recordForParty(input, actors, plan.perform(input));
  });
}

const kindsFor = (visit: Visit, [actor]: Actors, kind: string): string[] =>
  visit.rules.play.complete(visit, actor, { verb: 'rest', what: kind, targets: [] }, 'what');

export async function suggestRests(request: Request, kind = '', as?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  const actors = restersOf(visit, as);
  const kinds = kindsFor(visit, actors, kind);
  return suggestAccepted(kind, kinds.length > 0 ? kinds : [kind], (one) => planRest(visit, actors, one).preview);
}

/** Those who can take this kind of rest or, until one is given, any. */
export async function suggestResters(request: Request, typed: string, kind?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  return suggestWhoCan(visit, typed, (actors) => {
    whicheverWork(kind === undefined ? kindsFor(visit, actors, '') : [kind], (one) => planRest(visit, actors, one));
    return undefined;
  });
}
