import { planAction, requireRunning, usesTurn } from '../../rules/act.js';
import { conditionsAtTurn } from '../../rules/combat/conditions.js';
import { readStoryTargets, type Targeting } from '../../rules/combat/story-targets.js';
import { readTargets } from '../../rules/combat/targets.js';
import { actOrHold } from '../../rules/pace/holds.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Action, Plan, Verb } from '../../rules/ruleset/play.js';
import { characterOf, fightOf, type Result } from '../../rules/state.js';
import { loadState } from '../../store/load.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { type Actors, actorsOf, fightingElsewhere } from '../core/actors.js';
import type { Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { busy, seesFight } from '../core/sight.js';
import { type Input, type Reply, write } from '../core/write.js';
import { bestiaryOf } from '../fight/bestiary.js';
import { heldPost } from '../posts/held.js';
import { askAboutFallen, askHowElse, readAnswer } from './question.js';

/** An action's boxes, as they were typed. */
export type TypedAction = {
  readonly [Box in 'target' | 'what' | 'how' | 'weapon' | 'note' | 'as' | 'say']?: string | undefined;
};

/** A GM's own foes are the GM's secret. They count only where they have been loaded. */
const foesKnownTo = (visit: Visit): readonly Template[] =>
  visit.isGm ? bestiaryOf(visit) : visit.rules.characters.foes;

function targetsOf(visit: Visit, actors: Actors, verb: Verb, typed: string | undefined): Targeting {
  const { state } = visit;
  if (typed === undefined) return { targets: [] };
  const fight = fightOf(state, actors[0]);
  if (fight) {
    if (!seesFight(visit, fight)) throw fightingElsewhere(visit, actors[0]);
    const targets = readTargets(visit, fight, actors, typed, verb === 'attack');
    if (verb !== 'attack' && targets.some(({ count }) => count !== null))
      throw new Refusal('Only attacks are shared out. Name each target with no number.');
    return { targets };
  }
  const targeting = readStoryTargets(state, verb, typed, foesKnownTo(visit));
  const fighter = targeting.targets.find(({ id }) => state.combatants.has(id));
  if (fighter)
    throw busy(visit, characterOf(state, fighter.id), `${actors[0].name} is not. Use /combat join there first.`);
  return targeting;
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

/** All that `actFor` would refuse, with nothing rolled or changed. In a fight, it asks about what is `Undecided`. */
export function planFor(visit: Visit, actors: Actors, verb: Verb, typed: TypedAction): Plan {
  requireRightPlace(visit, actors, verb);
  const plan = planAction(visit, actors, readAction(visit, actors, verb, typed));
  const fight = fightOf(visit.state, actors[0]);
  if (fight && usesTurn(plan)) requireRunning(fight);
  return plan;
}

/** Takes an action for characters whom the caller may play. Out of turn it is held, and the reply is private. */
export function actFor(input: Input, actors: Actors, verb: Verb, typed: TypedAction): Reply {
  requireRightPlace(input, actors, verb);
  return actOn(input, actors, readAction(input, actors, verb, typed), typed.say);
}

/** A condition that ends as their turn opens will not count on the roll. */
function heldPreview(visit: Visit, actors: Actors, action: Action, now: string): string {
  const later = actors.map((actor) => ({ ...actor, conditions: conditionsAtTurn(visit.state, actor) }));
  const isSame = later.every(({ conditions }, at) => conditions.length === actors[at]?.conditions.length);
  return isSame ? now : planAction(visit, later, action).preview;
}

/** It asks first when there is a choice to make, or when the target has fallen and `isSure` is not set. */
export function actOn(input: Input, actors: Actors, action: Action, say?: string, isSure = false): Reply {
  const question = !isSure && askAboutFallen(input, actors, action, say);
  if (question) return { answer: question };
  const taken = orRefusal(() => actOrHold(input, actors, action, say));
  if (taken instanceof Refusal) return { answer: askHowElse(input, actors, taken, say) };
  if ('hold' in taken) {
    Object.assign(input.entry, { summary: `${actors[0].name} held an action`, secret: true });
    return { private: heldPost(input, { ...taken, preview: heldPreview(input, actors, action, taken.preview) }) };
  }
  Object.assign(input.entry, { summary: summaryOf(taken.result), secret: taken.result.secret });
  return undefined;
}

/** A GM's own foes are loaded only for a target outside a fight, so that an attack in one stays cheap. */
async function withOwnFoes(input: Input, [actor]: Actors, { target }: TypedAction): Promise<Visit> {
  const { state, isGm, queries } = input;
  if (!isGm || target === undefined || fightOf(state, actor)) return input;
  const loaded = await loadState(queries, { campaignId: state.campaign.id }, { foes: true });
  return { ...input, state: { ...state, foes: loaded?.state.foes ?? state.foes } };
}

export function takeAction(request: Request, verb: Verb, typed: TypedAction): Promise<Answer> {
  return write(request, { summary: verb }, async (input) => {
    const actors = actorsOf(input, typed.as);
    requireRightPlace(input, actors, verb);
    return actOn(input, actors, readAction(await withOwnFoes(input, actors, typed), actors, verb, typed), typed.say);
  });
}

/** A press on a question's button. `file` is the one on its message. */
export function answerQuestion(request: Request, file: Uint8Array, choice: number): Promise<Answer> {
  return write(request, { summary: 'An action' }, (input) => {
    const { actors, action, say, isSure } = readAnswer(input, file, choice);
    requireRightPlace(input, actors, action.verb);
    return actOn(input, actors, action, say, isSure);
  });
}
