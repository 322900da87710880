import type { Named } from '../../rules/combat/names.js';
import { isStanding } from '../../rules/combat/order.js';
import { healthFigures } from '../../rules/pools.js';
import type { Verb } from '../../rules/ruleset/play.js';
import { fightOf, heroesOf } from '../../rules/state.js';
import { suggestNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { plain } from '../../text/text.js';
import { type Actors, actorsOf, namesKnownTo, namesPlayedBy } from '../core/actors.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Request, Suggestion } from '../core/request.js';
import { listsEndingIn, suggestAccepted, suggestNamed } from '../core/suggest.js';
import type { TypedAction } from './act.js';
import { requireVerb } from './extras.js';
import { type Box, type Boxes, candidatesFor, prospectOf, targetsFor, type Unfinished } from './prospect.js';

function stateOf(visit: Visit, { members }: Named): string {
  if (members.length === 1) return plain(healthFigures(visit, members[0]));
  return `${members.filter((member) => isStanding(visit, member)).length} of ${members.length} standing`;
}

/** What is typed in a box with its exact chance, then ways to go on from it. */
export function suggestWordsFor(unfinished: Unfinished, box: Exclude<Box, 'target'>, typed: TypedAction): Suggestion[] {
  const value = typed[box];
  const next = candidatesFor(unfinished, box, typed);
  const own = value === undefined || (box === 'weapon' && next.length > 0) ? [] : [value];
  // Half a word is refused for being half a word, which is not the reason to show.
  const isHalfTyped = next.length > 0 && !next.includes(value ?? '');
  const attempt = (one: string): string | Refusal => prospectOf(unfinished, { ...typed, [box]: one });
  const isOwnFirst = !isHalfTyped || own.some((one) => !(attempt(one) instanceof Refusal));
  return suggestAccepted(value ?? '', isOwnFirst ? [...own, ...next] : next, attempt);
}

/** Outside a fight any name will do, but a hero's or a stock foe's brings their figures. */
function storyTargets({ state, rules }: Visit, typed: string): string[] {
  const known = [...heroesOf(state), ...rules.characters.foes];
  return [...suggestNames(typed, known, ({ name }) => [name]).map(({ name }) => name), typed];
}

function suggestTargets(unfinished: Unfinished, typed: TypedAction): Suggestion[] {
  const { visit, actors, verb } = unfinished;
  const { target = '' } = typed;
  const named = listsEndingIn(target, targetsFor(unfinished));
  const isInFight = fightOf(visit.state, actors[0]) !== undefined;
  const mayShare = verb === 'attack' && isInFight && 'all'.startsWith(target.toLowerCase());
  const values = [...named.keys(), ...(mayShare && actors[0].ownerId === null ? ['all'] : [])];
  if (verb === 'attack' && !isInFight && target !== '') values.push(...storyTargets(visit, target));
  return suggestAccepted(target, values.length > 0 || target === '' ? values : [target], (value) => {
    // “all” is for those who have several attacks as they stand.
    const prospect = prospectOf(value === 'all' ? { ...unfinished, boxes: {} } : unfinished, {
      ...typed,
      target: value,
    });
    const one = named.get(value);
    if (prospect instanceof Refusal) return prospect;
    if (value === 'all') return `spread evenly · ${prospect}`;
    return one ? `${stateOf(visit, one)} · ${prospect}` : prospect;
  });
}

/** Those whom the caller plays, less any whom `attempt` refuses. */
export function suggestWhoCan(
  visit: Visit,
  typed: string,
  attempt: (actors: Actors) => string | undefined | Refusal,
): Suggestion[] {
  const names = suggestNames(typed, namesPlayedBy(visit), (named) => named.names).map(({ names: [name = ''] }) => name);
  return suggestAccepted(typed, names, (name) => attempt(actorsOf(visit, name)));
}

/** For one box of an action's command. Every line has been put to the code that would refuse it. */
export async function suggestAction(
  request: Request,
  verb: Verb,
  box: Box | 'as',
  typed: TypedAction,
  boxes: Boxes,
): Promise<Suggestion[]> {
  const visit = await look(request);
  requireVerb(visit, verb);
  if (box === 'as')
    return suggestWhoCan(visit, typed.as ?? '', (actors) => prospectOf({ visit, actors, verb, boxes }, typed));
  const unfinished = { visit, actors: actorsOf(visit, typed.as), verb, boxes };
  return box === 'target' ? suggestTargets(unfinished, typed) : suggestWordsFor(unfinished, box, typed);
}

export async function suggestActors(request: Request, typed: string): Promise<Suggestion[]> {
  return suggestNamed(typed, namesPlayedBy(await look(request)));
}

/** Anyone whom the caller may know of, as the last of a list, less any for whom `check` throws a Refusal. */
export function suggestKnown(visit: Visit, typed: string, check?: (list: string) => unknown): Suggestion[] {
  const named = listsEndingIn(typed, namesKnownTo(visit));
  return suggestAccepted(typed, [...named.keys()], (list) => {
    check?.(list);
    return stateOf(visit, named.get(list) as Named);
  });
}

/** For a GM's ruling. */
export async function suggestSubjects(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  requireGm(visit, 'use that command');
  return suggestKnown(visit, typed);
}
