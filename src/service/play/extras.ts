import type { ExtraVerb, Verb } from '../../rules/ruleset/play.js';
import { Refusal } from '../../text/refusal.js';
import { actorsOf } from '../core/actors.js';
import type { Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { write } from '../core/write.js';
import { actFor, type TypedAction } from './act.js';

const IN_EVERY_GAME: readonly Exclude<Verb, ExtraVerb>[] = [
  'roll',
  'attack',
  'defend',
  'cast',
  'heal',
  'spend',
  'rest',
];

export function requireVerb({ rules }: Visit, verb: Verb): void {
  const verbs: readonly Verb[] = [...IN_EVERY_GAME, ...(rules.play.extraVerbs ?? [])];
  if (!verbs.includes(verb)) throw new Refusal(`${rules.name} has no use for that command.`);
}

/** An action that not every ruleset has. */
export function takeExtra(request: Request, verb: ExtraVerb, typed: TypedAction): Promise<Answer> {
  return write(request, { summary: verb }, (input) => {
    requireVerb(input, verb);
    return actFor(input, actorsOf(input, typed.as), verb, typed);
  });
}
