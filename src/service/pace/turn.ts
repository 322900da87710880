import { endTurn, firstLegal, passByChoice, planAction, requireRunning } from '../../rules/act.js';
import { nameOfPlace } from '../../rules/combat/names.js';
import { isStanding, isStopped, orderOf, placesOf, whoIsUp } from '../../rules/combat/order.js';
import { opponentsOf } from '../../rules/combat/targets.js';
import { PASS } from '../../rules/pace/orders.js';
import { END_TURN } from '../../rules/results.js';
import type { Action } from '../../rules/ruleset/play.js';
import { type Character, type Combatant, characterOf, type Fight } from '../../rules/state.js';
import { Undecided } from '../../rules/undecided.js';
import { andList, capitalised } from '../../text/phrases.js';
import type { Post, Route } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { type Actors, fightPressed, isAnothersHero, mayPlay, playedById } from '../core/actors.js';
import { type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, type Reply, sayHere, write } from '../core/write.js';
import { actOn } from '../play/act.js';
import { ATTACK, turnChoices } from '../posts/call.js';
import { forTheirHeroPost } from '../posts/confirm.js';

/** The turn that a button was drawn for. */
export interface Moment {
  readonly fightId: number;
  readonly round: number;
  readonly block: number;
}

export interface TurnPress extends Moment {
  readonly choice: string;
  /** From the second tap: who acts, how many actions they had taken by then, and at whom. 0 is all the opponents. */
  readonly picked?: { readonly actorId: number; readonly actions: number; readonly targetId: number } | undefined;
}

type Place = readonly [Combatant, ...Combatant[]];

const MOST_BUTTONS = 20;
const ACTED = 'That turn has been taken already. To hold an action for the next one, use /attack or /defend.';

function fightAt(visit: Visit, { fightId, round, block }: Moment): Fight {
  const fight = fightPressed(visit, fightId);
  if (fight.round !== round || fight.block !== block || isStopped(fight))
    throw new Refusal('That turn is over. Use the latest call, or act early with /attack or /defend.');
  requireRunning(fight);
  return fight;
}

const castOf = ({ state }: Visit, [first, ...others]: Place): Actors => [
  characterOf(state, first.id),
  ...others.map(({ id }) => characterOf(state, id)),
];

/** Those in the block whom a press is for: the caller's own, or for a GM who has none there, anyone. */
function pressedFor(visit: Visit, fight: Fight): Combatant[] {
  const { state, caller, isGm } = visit;
  const block = fight.blockIds.flatMap((id) => state.combatants.get(id) ?? []);
  const up = whoIsUp(visit, fight);
  const own = block.filter(({ id }) => {
    const { ownerId } = characterOf(state, id);
    return ownerId === null ? isGm : ownerId === caller.userId;
  });
  if (own.length === 0 && !isGm)
    throw new Refusal('This call is not for your hero. To act early, use /attack or /defend.');
  return (own.length > 0 ? own : block).filter((one) => up.includes(one));
}

const routeOf = ({ id, round, block }: Fight, choice: string, [actor]: Place, targetId = 0): Route => [
  'turn',
  ...[id, round, block, choice, actor.id, actor.actions, targetId],
];

const attackOn = (targets: readonly Pick<Character, 'id'>[]): Action => ({
  verb: 'attack',
  targets: targets.map(({ id }) => ({ id, count: null })),
});

/** The first of each opposing place who is still up. */
function marksFor(visit: Visit, fight: Fight, [{ side }]: Place): Combatant[] {
  const opposing = orderOf(visit.state, fight).filter((one) => one.side !== side && isStanding(visit, one));
  if (opposing.length === 0) throw new Refusal('Nobody on the other side is still up.');
  return placesOf(opposing).map(([first]) => first);
}

/** With an empty weapon the target is still chosen first, and the next tap asks what to do. */
function previewOn(visit: Visit, actors: Actors, mark: Character): string {
  const plan = orRefusal(() => planAction(visit, actors, attackOn([mark])));
  if (plan instanceof Undecided) return 'The weapon in hand is not ready: you choose another, or reload, next';
  if (plan instanceof Refusal) throw plan;
  return plan.preview;
}

function targetChooser(visit: Visit, fight: Fight, place: Place): Post {
  const actors = castOf(visit, place);
  const marks = marksFor(visit, fight, place);
  const shown = marks.slice(0, MOST_BUTTONS).map(({ id }) => characterOf(visit.state, id));
  const opponents = opponentsOf(visit, fight, place[0].side);
  const canSpread = (firstLegal(visit, actors, attackOn(opponents))?.action.targets.length ?? 0) > 1;
  const lines = shown.map((mark) => text`${strong(mark.name)}\n${previewOn(visit, actors, mark)}`);
  const footer = 'For another weapon or target, or to add narration, use /attack.';
  return {
    cards: [{ title: `${nameOfPlace(visit.state, place)}: attack whom?`, lines, footer }],
    controls: [
      ...shown.map(({ id, name }) => ({ label: name, route: routeOf(fight, ATTACK, place, id) })),
      ...(canSpread ? [{ label: 'All, spread evenly', route: routeOf(fight, ATTACK, place) }] : []),
    ],
  };
}

function actorChooser({ state }: Visit, fight: Fight, choice: string, places: readonly Place[]): Post {
  const controls = places.map((place) => ({ label: nameOfPlace(state, place), route: routeOf(fight, choice, place) }));
  return { content: [`${capitalised(choice)}: who?`], controls };
}

function takeTurn(input: Input, fight: Fight, place: Place, choice: string, targetId: number): Reply {
  const actors = castOf(input, place);
  if (choice === PASS) {
    input.entry.summary = `${nameOfPlace(input.state, place)} passed`;
    sayHere(input, words(text`${strong(nameOfPlace(input.state, place))} ${place.length > 1 ? 'pass' : 'passes'}.`));
    passByChoice(input, place);
    return undefined;
  }
  if (choice !== ATTACK) return actOn(input, actors, { verb: 'defend', how: choice, targets: [] });
  const targets = opponentsOf(input, fight, place[0].side).filter(({ id }) => targetId === 0 || id === targetId);
  if (targets.length === 0) throw new Refusal('That target is no longer up. Press Attack again.');
  return actOn(input, actors, attackOn(targets));
}

function secondTap(input: Input, fight: Fight, choice: string, picked: NonNullable<TurnPress['picked']>): Reply {
  const actor = playedById(input, picked.actorId);
  const up = whoIsUp(input, fight).filter(({ id }) => mayPlay(input, characterOf(input.state, id)));
  const place = placesOf(up).find(([{ id, actions }]) => id === actor.id && actions === picked.actions);
  if (!place) throw new Refusal(ACTED);
  return takeTurn(input, fight, place, choice, picked.targetId);
}

/** It acts at once only where that leaves nothing to choose, so that a repeated tap can never act for someone else. */
function firstTap(input: Input, fight: Fight, choice: string): Reply {
  const places = placesOf(pressedFor(input, fight));
  const [place] = places;
  if (!place) throw new Refusal(ACTED);
  const [actor] = castOf(input, place);
  const isPlain = places.length === 1 && (choice !== ATTACK || opponentsOf(input, fight, place[0].side).length === 1);
  if (isPlain && !isAnothersHero(input, actor)) return takeTurn(input, fight, place, choice, 0);
  if (choice === ATTACK) return { private: targetChooser(input, fight, place) };
  if (isPlain) return { private: forTheirHeroPost(actor, capitalised(choice), routeOf(fight, choice, place)) };
  return { private: actorChooser(input, fight, choice, places) };
}

export function pressTurn(request: Request, { choice, picked, ...moment }: TurnPress): Promise<Answer> {
  return write(request, { summary: 'A turn' }, (input) => {
    const fight = fightAt(input, moment);
    const choices = turnChoices(input);
    if (!choices.includes(choice)) throw new Refusal(`A call’s buttons are ${andList(choices)}.`);
    return picked ? secondTap(input, fight, choice, picked) : firstTap(input, fight, choice);
  });
}

/** The roll was the action, so unlike a pass this leaves its offers open. */
export function pressEndTurn(request: Request, moment: Moment, actorId: number, sure: boolean): Promise<Answer> {
  return write(request, { summary: 'A turn ended' }, (input) => {
    const fight = fightAt(input, moment);
    const actor = playedById(input, actorId);
    if (!whoIsUp(input, fight).some(({ id }) => id === actor.id)) throw new Refusal(ACTED);
    if (!sure && isAnothersHero(input, actor)) {
      const route = ['end-turn', fight.id, fight.round, fight.block, actor.id, 'sure'] as const;
      return { private: forTheirHeroPost(actor, END_TURN.label, route) };
    }
    endTurn(input, [actor.id]);
    input.entry.summary = `${actor.name}’s turn ended`;
    sayHere(input, words(text`${strong(actor.name)}’s turn ends.`));
    return undefined;
  });
}
