import { ATTACK_SAME, ATTACK_WEAKEST, ordersOf, possibleOrders } from '../../rules/pace/orders.js';
import type { Situation } from '../../rules/scene.js';
import { type Character, fightOf, livingCast, newId, type State } from '../../rules/state.js';
import { pickName, suggestNames } from '../../text/names.js';
import type { Post } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { actorsOf, knownTo, mayPlay, namesPlayedBy, pickKnown, requireMayPlay } from '../core/actors.js';
import { look, privately, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestAccepted, thenFillIn } from '../core/suggest.js';
import { write } from '../core/write.js';
import { linesFor, type Ruling } from '../gm/subjects.js';
import { heldLine, holderOf, narrationButtons, withdrawButton } from '../posts/held.js';
import { awayLines, holdsOf } from './waiting.js';

export interface TypedOrders {
  readonly what?: string | undefined;
  /** `late` or `now`. */
  readonly when?: string | undefined;
  readonly defy?: boolean | undefined;
  readonly dm?: boolean | undefined;
  readonly as?: string | undefined;
}

const DEFAULT = 'default';
const ALSO: Readonly<Record<string, readonly string[]>> = {
  [ATTACK_SAME]: ['attack', 'attack same', 'attack the same'],
  [ATTACK_WEAKEST]: ['attack weakest', 'attack the weakest'],
  [DEFAULT]: ['none', 'clear', 'off', 'reset'],
};

const choicesOf = (situation: Situation): string[] => [...possibleOrders(situation), DEFAULT];

const subscriptionsOf = (state: State, userId: string): number[] =>
  [...state.subscribers.values()].filter((one) => one.userId === userId).map(({ id }) => id);

function ordersRuling(situation: Situation, character: Character): Ruling {
  const { orders, ownerId } = character;
  const { lastResort } = situation.rules.play;
  const does = ordersOf(situation, character);
  const isAtOnce = orders?.atOnce || (ownerId === null && fightOf(situation.state, character)?.fightOn);
  const what = does === null ? 'wait for the GM' : `${does}, ${isAtOnce ? 'at once' : 'when late or away'}`;
  return { about: character, ruled: [`${what}.${orders?.defy && lastResort ? ` ${lastResort} unasked.` : ''}`] };
}

function overview(visit: Visit, named: readonly Character[]): Post {
  const { state, caller, isGm } = visit;
  const own = livingCast(state).filter(({ ownerId }) => ownerId === caller.userId);
  const foes = isGm ? knownTo(visit).filter((one) => one.ownerId === null && ordersOf(visit, one) !== null) : [];
  const holds = holdsOf(visit);
  const shown = named.length > 0 ? named : [...own, ...foes];
  const lines = [
    ...linesFor(
      visit,
      shown.map((character) => ordersRuling(visit, character)),
    ),
    ...holds.map((held) => heldLine(visit, held)),
    ...awayLines(visit, caller.userId),
    [`Direct messages are ${subscriptionsOf(state, caller.userId).length > 0 ? 'on' : 'off'}.`],
  ];
  const controls = holds.map((held) => withdrawButton(held, holds.length > 1 ? holderOf(state, held) : undefined));
  return { cards: [{ title: 'Standing orders', lines }], controls };
}

function subjectsFor(visit: Visit, as: string | undefined): readonly Character[] {
  if (as === undefined) return actorsOf(visit, as);
  const [actor] = actorsOf(visit, as);
  // Orders outlast the turn, so they go to all of a group and not just to those who are ready.
  const members = actor.ownerId === null ? pickKnown(visit, as) : [actor];
  for (const member of members) requireMayPlay(visit, member);
  return members;
}

function giveOrders(visit: Visit, character: Character, { what, when, defy }: TypedOrders): void {
  if (defy && !visit.rules.play.lastResort)
    throw new Refusal(`${visit.rules.name} has no way to escape death, so leave out “defy”.`);
  const was = character.orders;
  const chosen = what && pickName(what, choicesOf(visit), (one) => [one, ...(ALSO[one] ?? [])], 'order');
  const does = chosen === DEFAULT ? null : (chosen ?? was?.does ?? null);
  const isFoe = character.ownerId === null;
  if (when !== undefined && does === null && isFoe) throw new Refusal(`Say in “what” what ${character.name} is to do.`);
  const usually = isFoe && !was?.does ? true : (was?.atOnce ?? false);
  const atOnce = when === undefined ? chosen !== DEFAULT && usually : when === 'now';
  character.orders = { does, atOnce, defy: defy ?? was?.defy ?? false };
}

function subscribe(state: State, userId: string, on: boolean): void {
  for (const id of subscriptionsOf(state, userId)) state.subscribers.delete(id);
  const id = newId(state);
  if (on) state.subscribers.set(id, { id, userId });
}

export async function setOrders(request: Request, typed: TypedOrders): Promise<Answer> {
  const { what, when, defy, dm, as } = typed;
  const givesOrders = [what, when, defy].some((one) => one !== undefined);
  if (!givesOrders && dm === undefined) {
    const visit = await look(request);
    return privately(visit, overview(visit, as === undefined ? [] : subjectsFor(visit, as)));
  }
  return write(request, { summary: 'Direct messages changed', staysAway: true }, (input) => {
    Object.assign(input.entry, { secret: true, undoable: givesOrders });
    if (dm !== undefined) subscribe(input.state, input.caller.userId, dm);
    const subjects = givesOrders ? subjectsFor(input, as) : [];
    for (const character of subjects) giveOrders(input, character, typed);
    // Of a player's orders, /undo meets only the turns that they play at once, which are no secret.
    const summary = input.isGm ? `${subjects[0]?.name}’s orders changed` : 'Standing orders acted';
    if (givesOrders) Object.assign(input.entry, { summary, secret: input.isGm });
    return { private: overview(input, subjects) };
  });
}

/** The orders are tried on copies. */
function tryOrders(visit: Visit, typed: TypedOrders): undefined {
  for (const character of subjectsFor(visit, typed.as)) giveOrders(visit, { ...character }, typed);
}

export async function suggestOrders(request: Request, typed: TypedOrders): Promise<Suggestion[]> {
  const visit = await look(request);
  const { what: box = '' } = typed;
  return suggestAccepted(
    box,
    suggestNames(box, choicesOf(visit), (one) => [one]),
    (what) => tryOrders(visit, { ...typed, what }),
  );
}

export async function suggestOrdered(request: Request, typed: TypedOrders): Promise<Suggestion[]> {
  const visit = await look(request);
  const { as: box = '' } = typed;
  const names = suggestNames(box, namesPlayedBy(visit), (named) => named.names).map(({ names: [name = ''] }) => name);
  return suggestAccepted(box, names, (as) => {
    const refusal = orRefusal(() => tryOrders(visit, { ...typed, as }));
    return refusal && typed.what === undefined ? thenFillIn('what') : refusal;
  });
}

export function withdraw(request: Request, holdId: number): Promise<Answer> {
  return write(request, { summary: 'A held action was withdrawn' }, (input) => {
    const held = input.state.holds.get(holdId);
    const actor = input.state.characters.get(held?.actorIds[0] ?? 0);
    // A forged id must not learn that someone else holds an action.
    if (!held || !actor || !mayPlay(input, actor))
      throw new Refusal('That action is no longer held: it has been rolled, changed or withdrawn.');
    input.state.holds.delete(held.id);
    input.entry.secret = true;
    const post = words(`${holderOf(input.state, held)}: the held action is withdrawn.`);
    return { private: { ...post, controls: narrationButtons(held) }, replace: true };
  });
}
