import type { Card } from '../text/post.js';
import { Refusal } from '../text/refusal.js';
import { text } from '../text/text.js';
import { watchMissedTurns } from './combat/missed-turns.js';
import { healthOf } from './pools.js';
import type { Amended, Outcome } from './ruleset/play.js';
import { type Scene, type Situation, tell } from './scene.js';
import {
  type Character,
  characterOf,
  type Fight,
  fightOf,
  isHidden,
  newId,
  type Offer,
  type Result,
  type State,
} from './state.js';

export const OPEN_OUTSIDE_FIGHTS = 24 * 60 * 60 * 1000;

export interface Telling {
  readonly say?: string | undefined;
  readonly secret?: boolean | undefined;
  /** The fight that it belongs to, though everyone whom it concerns has left. */
  readonly fight?: Fight | undefined;
  /** What made it happen, when no input asked for it just now. */
  readonly unasked?: 'held action' | 'standing orders';
}

function byline(state: State, actors: readonly Character[], { unasked }: Telling): Pick<Card, 'author' | 'portrait'> {
  const [actor] = actors;
  if (!actor) return {};
  const name = actors.length > 1 ? `${state.combatants.get(actor.id)?.group} ×${actors.length}` : actor.name;
  const round = fightOf(state, actor)?.round;
  const author = unasked ? `${name} (${unasked}${round ? `, round ${round}` : ''})` : name;
  return actor.portrait ? { author, portrait: actor.portrait } : { author };
}

export function recordResult(
  scene: Scene,
  actors: readonly Character[],
  outcome: Outcome,
  telling: Telling = {},
): Result {
  const { state } = scene;
  const characterIds = [...new Set([...actors.map(({ id }) => id), ...outcome.characterIds])];
  const fight = telling.fight ?? characterIds.map((id) => fightOf(state, { id })).find(Boolean);
  const leadId = telling.unasked && newId(state);
  const result: Result = {
    id: newId(state),
    fightId: fight?.id ?? null,
    round: fight?.round ?? null,
    actorId: actors[0]?.id ?? null,
    characterIds,
    card: { ...outcome.card, ...byline(state, actors, telling) },
    data: outcome.data,
    say: telling.say ?? null,
    secret: !!telling.secret || characterIds.some((id) => isHidden(state, { id })),
    voided: false,
    open: true,
    offers: [],
    presses: [],
    buttons: [],
    closedTo: [],
    expiresAt: fight ? null : scene.now + OPEN_OUTSIDE_FIGHTS,
    block: null,
  };
  state.results.set(result.id, result);
  scene.facts.push({ kind: 'result', resultId: result.id, ...(leadId && { leadId }) });
  return result;
}

/** They have rolled or acted again, so the moment for their earlier spends has passed. */
export function closeOffers(state: State, characterIds: readonly number[]): void {
  for (const result of state.results.values()) {
    const closing = characterIds.filter((id) => result.characterIds.includes(id) && !result.closedTo.includes(id));
    if (result.open && closing.length > 0) result.closedTo = [...result.closedTo, ...closing];
  }
}

export function offersOn(situation: Situation, result: Result): Offer[] {
  const { state, rules, now } = situation;
  const over =
    result.fightId === null ? now >= (result.expiresAt ?? 0) : state.fights.get(result.fightId)?.ended !== false;
  if (!result.open || result.voided || over || result.data === null) return [];
  return rules.play.offers(situation, result).filter(({ characterId }) => !result.closedTo.includes(characterId));
}

/** Whether the turn on which it was rolled has yet to be ended. */
function turnGoesOn({ state }: Situation, { fightId, round, block, actorId }: Result): boolean {
  const fight = state.fights.get(fightId ?? -1);
  const actor = state.combatants.get(actorId ?? -1);
  return !!fight && !!actor && fight.round === round && fight.block === block && actor.actedRound < round;
}

export const END_TURN = { kind: 'end-turn', label: 'End turn' };

/** The buttons that a result has had, then any that are new. */
export function buttonsOf({ buttons, offers, block }: Result): NonNullable<Result['buttons']> {
  const all = [...(buttons ?? []), ...offers, ...(block === null ? [] : [END_TURN])];
  return [...new Map(all.map(({ kind, label }) => [kind, { kind, label }])).values()];
}

export function refreshOffers(situation: Situation): void {
  const open = [...situation.state.results.values()].filter((result) => result.open);
  // Only a character's latest roll ends their turn, or every roll of a long turn would stay loaded.
  const latest = new Map(open.filter(({ block }) => block !== null).map((result) => [result.actorId, result]));
  for (const result of open) {
    result.buttons ??= buttonsOf(result);
    result.offers = offersOn(situation, result);
    if (latest.get(result.actorId) !== result || !turnGoesOn(situation, result)) result.block = null;
    result.buttons = buttonsOf(result);
    result.open = result.offers.length > 0 || result.block !== null;
  }
}

/** Rewrites the result, and gives whoever it now hurts more a fresh chance to answer it. */
function amend(scene: Scene, result: Result, change: () => Amended): void {
  const healthNow = (id: number): number => healthOf(scene, characterOf(scene.state, id)).current;
  const healthBefore = new Map(result.closedTo.map((id) => [id, healthNow(id)]));
  const giveTurnsBack = watchMissedTurns(scene, result);
  const amended = change();
  const { author, portrait } = result.card;
  result.card = { ...amended.card, ...(author && { author }), ...(portrait && { portrait }) };
  result.data = amended.data;
  result.characterIds = [...new Set([...result.characterIds, ...amended.characterIds])];
  result.closedTo = result.closedTo.filter((id) => healthNow(id) >= (healthBefore.get(id) ?? 0));
  result.open = true;
  if (amended.news && !result.secret) tell(scene, scene.state.fights.get(result.fightId ?? -1), amended.news);
  giveTurnsBack();
}

export function takeOffer(scene: Scene, result: Result, offer: Offer): void {
  result.presses = [...result.presses, { kind: offer.kind, characterId: offer.characterId }];
  amend(scene, result, () => scene.rules.play.amend(scene, result, offer));
}

export function takeLastingOffer(scene: Scene, character: Character, offer: Offer): Result {
  return recordResult(scene, [character], scene.rules.play.takeLastingOffer(scene, character, offer));
}

function requireStanding(result: Result): void {
  if (result.voided) throw new Refusal('That result has already been voided or undone.');
}

export function correctResult(scene: Scene, result: Result, modifier: number): void {
  requireStanding(result);
  if (result.data === null) throw new Refusal('That result has no roll whose modifier could change.');
  // Nobody kept track of who has acted since it closed, so it reopens only to those it newly hurts.
  if (!result.open) result.closedTo = result.characterIds;
  amend(scene, result, () => scene.rules.play.correct(scene, result, modifier));
}

export function voidResult(scene: Scene, result: Result): void {
  requireStanding(result);
  if (result.data === null) throw new Refusal('That result cannot be voided. Use /undo, or /gm set, to put it right.');
  const giveTurnsBack = watchMissedTurns(scene, result);
  scene.rules.play.cancel(scene, result);
  Object.assign(result, { voided: true, open: false, offers: [] });
  const what = [result.card.author, result.card.title].filter(Boolean).join(': ');
  const fight = scene.state.fights.get(result.fightId ?? -1);
  if (!result.secret) tell(scene, fight, text`The GM voided a result (${what}).`);
  giveTurnsBack();
}
