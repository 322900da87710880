import { matchNamed, namesAmong, pickNamed } from '../../rules/combat/names.js';
import { readTargets } from '../../rules/combat/targets.js';
import { actOrHold } from '../../rules/pace/holds.js';
import type { Action, Verb } from '../../rules/ruleset/play.js';
import { fightOf, heroesOf, type Result } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import { type Actors, actorsOf, fightingElsewhere } from '../core/actors.js';
import type { Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, type Reply, write } from '../core/write.js';
import { heldPost } from '../posts/held.js';

/** An action's boxes, as they were typed. */
export type TypedAction = {
  readonly [Box in 'target' | 'what' | 'how' | 'weapon' | 'note' | 'as' | 'say']?: string | undefined;
};

function targetsOf(
  visit: Visit,
  actors: Actors,
  verb: Verb,
  typed: string | undefined,
): Pick<Action, 'targets' | 'targetName'> {
  const { state } = visit;
  if (typed === undefined) return { targets: [] };
  const fight = fightOf(state, actors[0]);
  if (fight) return { targets: readTargets(visit, fight, actors, typed, verb === 'attack') };
  // Outside a fight, a blow falls on whatever the story names, and changes nobody's sheet.
  if (verb === 'attack') return { targets: [], targetName: typed };
  const heroes = namesAmong(state, heroesOf(state));
  if (verb === 'cast' && matchNamed(typed, heroes).length === 0) return { targets: [], targetName: typed };
  const [target] = pickNamed(typed, heroes, 'hero').members;
  const busy = fightOf(state, target);
  if (busy)
    throw new Refusal(`${target.name} is in ${busy.name}, and ${actors[0].name} is not. Use /combat join there first.`);
  return { targets: [{ id: target.id, count: null }] };
}

export function readAction(
  visit: Visit,
  actors: Actors,
  verb: Verb,
  { target, what, how, weapon, note }: TypedAction,
): Action {
  return {
    verb,
    ...(what !== undefined && { what }),
    ...(how !== undefined && { how }),
    ...(weapon !== undefined && { weapon }),
    ...(note !== undefined && { note }),
    ...targetsOf(visit, actors, verb, target),
  };
}

export const summaryOf = ({ card }: Result): string => [card.author, card.title].filter(Boolean).join(': ');

/** A fight's actions belong in its thread, and a thread with a fight is for those who are in it. */
function requireRightPlace(visit: Visit, [actor]: Actors, verb: Verb): void {
  const fight = fightOf(visit.state, actor);
  if (fight && fight !== visit.fight && verb !== 'spend') throw fightingElsewhere(visit, actor);
  if (!fight && visit.fight && verb === 'attack')
    throw new Refusal(`${actor.name} is not in this fight. Use /combat join first.`);
}

/** Takes an action for characters whom the caller may play. Out of turn it is held, and the reply is private. */
export function actFor(input: Input, actors: Actors, verb: Verb, typed: TypedAction): Reply {
  requireRightPlace(input, actors, verb);
  return actOn(input, actors, readAction(input, actors, verb, typed), typed.say);
}

export function actOn(input: Input, actors: Actors, action: Action, say?: string): Reply {
  const taken = actOrHold(input, actors, action, say);
  if ('hold' in taken) {
    Object.assign(input.entry, { summary: `${actors[0].name} held an action`, secret: true });
    return { private: heldPost(input, taken.hold, taken.preview) };
  }
  Object.assign(input.entry, { summary: summaryOf(taken.result), secret: taken.result.secret });
  return undefined;
}

export function takeAction(request: Request, verb: Verb, typed: TypedAction): Promise<Answer> {
  return write(request, { summary: verb }, (input) => actFor(input, actorsOf(input, typed.as), verb, typed));
}
