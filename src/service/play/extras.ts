import type { ExtraVerb } from '../../rules/ruleset/play.js';
import { Refusal } from '../../text/refusal.js';
import { actorsOf } from '../core/actors.js';
import { look, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { write } from '../core/write.js';
import { actFor, type TypedAction } from './act.js';
import { suggestionsFor, suggestTargets } from './suggest.js';

const hasVerb = ({ rules }: Visit, verb: ExtraVerb): boolean => rules.play.extraVerbs?.includes(verb) ?? false;

/** An action that not every ruleset has. */
export function takeExtra(request: Request, verb: ExtraVerb, typed: TypedAction): Promise<Answer> {
  return write(request, { summary: verb }, (input) => {
    if (!hasVerb(input, verb)) throw new Refusal(`${input.rules.name} has no use for that command.`);
    return actFor(input, actorsOf(input, typed.as), verb, typed);
  });
}

export async function suggestExtra(
  request: Request,
  verb: ExtraVerb,
  box: 'what' | 'target',
  typed: TypedAction,
): Promise<Suggestion[]> {
  const visit = await look(request);
  if (!hasVerb(visit, verb)) return [];
  return box === 'target' ? suggestTargets(request, verb, typed) : suggestionsFor(visit, verb, box, typed);
}
