import { type Named, namesAmong } from '../../rules/combat/names.js';
import { isStanding, orderOf } from '../../rules/combat/order.js';
import { healthFigures } from '../../rules/pools.js';
import type { Verb } from '../../rules/ruleset/play.js';
import { type Character, characterOf, fightOf, heroesOf } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import { plain } from '../../text/text.js';
import { type Actors, actorsOf, namesKnownTo, namesPlayedBy } from '../core/actors.js';
import { look, type Visit } from '../core/look.js';
import type { Request, Suggestion } from '../core/request.js';
import { explained, lastItem, suggestion, suggestNamed } from '../core/suggest.js';
import { readAction, type TypedAction } from './act.js';

/** Working out odds is the dear part of a suggestion, and a phone shows only the first few. */
const MOST_PREVIEWED = 8;

/** What the action would roll, or the reason why it would be refused. */
function preview(visit: Visit, actors: Actors, verb: Verb, typed: TypedAction): string | Refusal {
  try {
    return visit.rules.play.plan(visit, actors, readAction(visit, actors, verb, typed)).preview;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const legal = (previewed: string | Refusal): string | undefined =>
  typeof previewed === 'string' ? previewed : undefined;

/** What is typed in a box with its exact chance, then ways to go on from it. */
export function suggestionsFor(
  visit: Visit,
  verb: Verb,
  box: 'what' | 'how' | 'weapon',
  typed: TypedAction,
): Suggestion[] {
  const actors = actorsOf(visit, typed.as);
  const untargeted = readAction(visit, actors, verb, { ...typed, target: undefined });
  const completions = visit.rules.play.complete(visit, actors[0], untargeted, box);
  const next = completions.map((value, index) =>
    suggestion(
      value,
      index < MOST_PREVIEWED ? legal(preview(visit, actors, verb, { ...typed, [box]: value })) : undefined,
    ),
  );
  const value = typed[box];
  if (value === undefined || (box === 'weapon' && next.length > 0)) return next;
  const own = preview(visit, actors, verb, typed);
  if (own instanceof Refusal && next.length > 0) return next;
  return [explained(value, own), ...next.filter((one) => one.value !== value)];
}

export async function suggestBox(
  request: Request,
  verb: Verb,
  box: 'what' | 'how' | 'weapon',
  typed: TypedAction,
): Promise<Suggestion[]> {
  return suggestionsFor(await look(request), verb, box, typed);
}

function stateOf(visit: Visit, { members }: Named): string {
  if (members.length === 1) return plain(healthFigures(visit, members[0]));
  return `${members.filter((member) => isStanding(visit, member)).length} of ${members.length} standing`;
}

/** The likeliest come first: for an attack, opponents who are up; otherwise, friends. */
function targetsFor(visit: Visit, [actor]: Actors, verb: Verb): Named[] {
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
  const others = orderOf(state, fight)
    .map(({ id }) => characterOf(state, id))
    .filter((one) => verb !== 'attack' || one !== actor);
  const ranked = namesAmong(state, others).map((named) => ({ named, rank: unlikeliness(named) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ named }) => named);
}

export async function suggestTargets(request: Request, verb: Verb, typed: TypedAction): Promise<Suggestion[]> {
  const visit = await look(request);
  const actors = actorsOf(visit, typed.as);
  const { before, last } = lastItem(typed.target ?? '');
  let previewed = 0;
  const about = (named: Named): string => {
    const odds =
      previewed++ < MOST_PREVIEWED && legal(preview(visit, actors, verb, { ...typed, target: named.names[0] }));
    return [stateOf(visit, named), odds].filter(Boolean).join(' · ');
  };
  const names = suggestNamed(last, targetsFor(visit, actors, verb), about, before);
  const mayShare =
    verb === 'attack' && actors[0].ownerId === null && 'all'.startsWith(typed.target?.toLowerCase() ?? '');
  const all = mayShare ? [suggestion('all', 'spread evenly')] : [];
  if (names.length > 0 || typed.target === undefined) return [...names.slice(0, 24), ...all];
  return mayShare ? all : [suggestion(typed.target, legal(preview(visit, actors, verb, typed)))];
}

export async function suggestActors(request: Request, typed: string): Promise<Suggestion[]> {
  return suggestNamed(typed, namesPlayedBy(await look(request)));
}

/** Anyone whom the caller may know of. The box may hold a list. */
export async function suggestCharacters(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  const { before, last } = lastItem(typed);
  return suggestNamed(last, namesKnownTo(visit), (named) => stateOf(visit, named), before);
}
