import { type Named, namesAmong } from '../../rules/combat/names.js';
import { isStanding, orderOf } from '../../rules/combat/order.js';
import type { Verb } from '../../rules/ruleset/play.js';
import { type Character, characterOf, fightOf, heroesOf } from '../../rules/state.js';
import { Undecided } from '../../rules/undecided.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import type { Actors } from '../core/actors.js';
import type { Visit } from '../core/look.js';
import { charactersSeenBy } from '../core/sight.js';
import { thenFillIn } from '../core/suggest.js';
import { planFor, readAction, type TypedAction } from './act.js';

const BOXES = ['what', 'target', 'weapon', 'how'] as const;
export type Box = (typeof BOXES)[number];

/** A command's options. */
export type Boxes = Readonly<Record<string, { readonly required?: boolean }>>;

/** An action that is still being typed. */
export interface Unfinished {
  readonly visit: Visit;
  readonly actors: Actors;
  readonly verb: Verb;
  readonly boxes: Boxes;
}

/** The likeliest come first: for an attack, opponents who are up; otherwise, friends. */
export function targetsFor({ visit, actors: [actor], verb }: Unfinished): Named[] {
  const { state } = visit;
  const fight = fightOf(state, actor);
  if (!fight) return verb === 'attack' ? [] : namesAmong(state, heroesOf(state));
  const isFriend = ({ id }: Character): boolean =>
    state.combatants.get(id)?.side === state.combatants.get(actor.id)?.side;
  const isHostile = verb === 'attack' || verb === 'cast';
  const unlikeliness = ({ members }: Named): number => {
    const isUp = members.some((member) => isStanding(visit, member));
    return isHostile
      ? Number(isFriend(members[0])) * 2 + Number(!isUp)
      : Number(!isFriend(members[0])) * 2 + Number(isUp);
  };
  const seen = new Set(charactersSeenBy(visit));
  const others = orderOf(state, fight)
    .map(({ id }) => characterOf(state, id))
    .filter((one) => seen.has(one) && (verb !== 'attack' || one !== actor));
  const ranked = namesAmong(state, others).map((named) => ({ named, rank: unlikeliness(named) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ named }) => named);
}

/** What could go in a box, best first, whether or not it would be accepted. */
export function candidatesFor(unfinished: Unfinished, box: Box, typed: TypedAction): string[] {
  const { visit, actors, verb } = unfinished;
  if (box !== 'target') {
    const untargeted = readAction(visit, actors, verb, { ...typed, target: undefined });
    return visit.rules.play.complete(visit, actors[0], untargeted, box);
  }
  const names = targetsFor(unfinished).map(({ names: [name = ''] }) => name);
  // Outside a fight, a blow falls on whatever the story names.
  return verb === 'attack' && !fightOf(visit.state, actors[0]) ? ['someone'] : names;
}

/** In a fight, an action that needs a choice made is answered with a question, and so is not refused. */
function preview({ visit, actors, verb }: Unfinished, typed: TypedAction): string | Refusal {
  const plan = orRefusal(() => planFor(visit, actors, verb, typed));
  if (plan instanceof Undecided && fightOf(visit.state, actors[0])) return plan.message;
  return plan instanceof Refusal ? plan : plan.preview;
}

/**
 * What the action would roll, or why it would be refused. It is not refused for a box that is still empty, if
 * something in that box would do: then it says which box to fill.
 */
export function prospectOf(unfinished: Unfinished, typed: TypedAction): string | Refusal {
  const asTyped = preview(unfinished, typed);
  const empty = BOXES.filter((box) => box in unfinished.boxes && typed[box] === undefined);
  const required = empty.find((box) => unfinished.boxes[box]?.required);
  if (!required && !(asTyped instanceof Refusal)) return asTyped;
  let refusal = asTyped instanceof Refusal ? asTyped : undefined;
  for (const box of required ? [required] : empty) {
    for (const value of candidatesFor(unfinished, box, typed)) {
      const filled = (required ? prospectOf : preview)(unfinished, { ...typed, [box]: value });
      if (!(filled instanceof Refusal)) return asTyped instanceof Refusal ? thenFillIn(box) : asTyped;
      // This box makes no difference to what is wrong.
      if (filled.message === refusal?.message) break;
      if (required) refusal = filled;
    }
  }
  return refusal ?? new Refusal(`There is nothing to put in “${required}”.`);
}
