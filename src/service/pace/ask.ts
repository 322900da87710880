import { isNotation, parseNotation } from '../../dice/notation.js';
import { planAction, requireAlive } from '../../rules/act.js';
import { whicheverWork } from '../../rules/attempts.js';
import { isStanding } from '../../rules/combat/order.js';
import { makeRoomForAsk, refreshAsks, stillToRoll } from '../../rules/pace/asks.js';
import type { Ask } from '../../rules/pace/rows.js';
import { reminderTime } from '../../rules/pace/settings.js';
import { tell } from '../../rules/scene.js';
import { type Character, characterOf, heroesOf, newId } from '../../rules/state.js';
import { andList } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { mayPlay } from '../core/actors.js';
import { sendResult } from '../core/announce.js';
import { requireLetIn } from '../core/let-in.js';
import { look, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { explained, isObjection } from '../core/suggest.js';
import { type Input, type Reply, sayHere, write } from '../core/write.js';
import { subjectsOf } from '../gm/subjects.js';
import { suggestRolls } from '../macros/suggest.js';
import { summaryOf } from '../play/act.js';
import { requireNoRuleWords, requireUnmixed } from '../play/mixed-roll.js';
import { rollDice, rollFromSheet } from '../play/roll.js';
import { requireOpenRoll } from '../play/secrecy.js';
import { suggestKnown } from '../play/suggest.js';
import { allRolledPost, askPost, topicOf } from '../posts/ask.js';

export interface TypedAsk {
  readonly what: string;
  readonly who?: string | undefined;
  readonly reason?: string | undefined;
}

const MOST_BUTTONS = 24;
/** Whoever can roll at all can roll this. */
const ANY_ROLL = 'd6';

function heroesAsked(visit: Visit, who: string | undefined): Character[] {
  if (heroesOf(visit.state).length === 0) throw new Refusal('This campaign has no heroes to ask yet.');
  const named = subjectsOf(visit, who ?? 'all');
  // Nobody waits for the fallen, unless the GM names them.
  const heroes = who === undefined ? named.filter((hero) => isStanding(visit, hero)) : named;
  if (heroes.length === 0) throw new Refusal('Every hero is down. To ask one all the same, name them in “who”.');
  const foe = heroes.find(({ ownerId }) => ownerId === null);
  if (foe) throw new Refusal(`${foe.name} is no hero. Roll for them with /roll and its “as”.`);
  return heroes;
}

/** The GM hears of a mistake now, and not each player hours later. Whoever cannot make the roll is left out. */
function ableToRoll(visit: Visit, heroes: readonly Character[], { what, reason }: TypedAsk): readonly Character[] {
  requireOpenRoll(visit, heroes[0], { what, reason }, 'Each player can make it with /roll and “secret”.');
  requireUnmixed(visit, what, heroes[0]);
  if (isNotation(what)) requireNoRuleWords(visit, parseNotation(what));
  return whicheverWork(heroes, (hero) => {
    if (isNotation(what)) requireAlive(visit, hero);
    else planAction(visit, [hero], { verb: 'roll', what, targets: [] });
    return hero;
  });
}

function requireMayAsk(visit: Visit): void {
  requireGm(visit, 'call for a roll');
  if (visit.caller.channelId === visit.state.campaign.gmThreadId)
    throw new Refusal('The players cannot see this thread. Ask in the campaign’s channel.');
  requireLetIn(visit.caller);
}

export function askForRoll(request: Request, { what, who, reason }: TypedAsk): Promise<Answer> {
  return write(request, { summary: `Asked for ${what}` }, (input) => {
    const { state, lane, caller } = input;
    requireMayAsk(input);
    const asked = heroesAsked(input, who);
    const heroes = ableToRoll(input, asked, { what, reason });
    makeRoomForAsk(state, caller.channelId);
    const ask: Ask = {
      id: newId(state),
      lane,
      channelId: caller.channelId,
      what,
      reason: reason ?? null,
      tally: heroes.map(({ id, name }) => ({ characterId: id, name, resultId: null, outcome: null })),
      reportId: null,
      stopped: false,
      open: true,
      dueAt: reminderTime(state, input.now),
    };
    state.asks.set(ask.id, ask);
    input.outgoing.push({ id: ask.id, lane, kind: 'ask', post: askPost(input, ask) });
    const leftOut = asked.filter((hero) => !heroes.includes(hero)).map(({ name }) => name);
    if (leftOut.length > 0) tell(input, input.fight, [`${andList(leftOut)} cannot make that roll.`]);
  });
}

function rollFor(input: Input, ask: Ask, hero: Character): void {
  const { what } = ask;
  const reason = ask.reason ?? undefined;
  const result = isNotation(what)
    ? rollDice(input, parseNotation(what), { reason, as: hero.name })
    : rollFromSheet(input, hero, { what, reason });
  sendResult(input, result, input.lane);
  input.entry.summary = summaryOf(result);
  ask.tally = ask.tally.map((one) => (one.characterId === hero.id ? { ...one, resultId: result.id } : one));
  if (stillToRoll(input.state, ask).length > 0) return;
  refreshAsks(input.state);
  ask.reportId = sayHere(input, allRolledPost(input, ask)).id;
}

function chooser({ isGm }: Visit, ask: Ask, heroes: readonly Character[]): Post {
  const buttons = heroes
    .slice(0, MOST_BUTTONS)
    .map(({ id, name }) => ({ label: name, route: ['ask', ask.id, id] as const }));
  const stop = { label: 'Stop waiting', route: ['stop-ask', ask.id], style: 'danger' } as const;
  return { content: ['Roll for whom?'], controls: isGm ? [...buttons, stop] : buttons };
}

function onAsk(request: Request, askId: number, decide: (input: Input, ask: Ask) => Reply): Promise<Answer> {
  return write(request, { summary: 'A roll', extras: { ids: [askId] } }, (input) => {
    const ask = input.state.asks.get(askId);
    if (!ask || ask.stopped) throw new Refusal('The GM is no longer waiting for that roll.');
    if (ask.lane !== input.lane && ask.channelId !== input.caller.channelId)
      throw new Refusal('That roll was asked for in another channel.');
    return decide(input, ask);
  });
}

/** With no `heroId`, it rolls for the caller's one hero who has still to roll, or asks which. */
export function pressRoll(request: Request, askId: number, heroId: number): Promise<Answer> {
  return onAsk(request, askId, (input, ask) => {
    const { state, caller } = input;
    const heroes = stillToRoll(state, ask)
      .map(({ characterId }) => characterOf(state, characterId))
      .filter((hero) => mayPlay(input, hero) && (heroId === 0 || hero.id === heroId));
    const isOwn = (id: number): boolean => state.characters.get(id)?.ownerId === caller.userId;
    if (heroes.length === 0) {
      const wasAsked = input.isGm || ask.tally.some(({ characterId }) => isOwn(characterId));
      throw new Refusal(wasAsked ? 'That roll has been made already.' : 'That roll was not asked of your hero.');
    }
    const [meant, ...others] = heroId === 0 ? heroes.filter(({ id }) => isOwn(id)) : heroes;
    if (meant && others.length === 0) return rollFor(input, ask, meant);
    return { private: chooser(input, ask, heroes) };
  });
}

export function stopAsking(request: Request, askId: number): Promise<Answer> {
  return onAsk(request, askId, (input, ask) => {
    requireGm(input, 'stop waiting for a roll');
    ask.stopped = true;
    input.entry.summary = `Stopped waiting for ${ask.what}`;
    return { private: words(`Nobody else need roll ${topicOf(ask)}.`), replace: true };
  });
}

/** The words are completed from the sheet of the first hero who would be asked. */
export async function suggestAsked(request: Request, what: string, who: string | undefined): Promise<Suggestion[]> {
  const visit = await look(request);
  requireMayAsk(visit);
  const heroes = heroesAsked(visit, who);
  const first = heroes.find((hero) => isStanding(visit, hero));
  const lines = await suggestRolls(request, what, (first ?? heroes[0])?.name, { macros: false, visit });
  return lines.flatMap((line) => {
    const able = isObjection(line) || orRefusal(() => ableToRoll(visit, heroes, { what: line.value }));
    if (!(able instanceof Refusal)) return line;
    return line.value === what ? explained(what, able) : [];
  });
}

export async function suggestWhoToAsk(request: Request, typed: string, what?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  requireMayAsk(visit);
  return suggestKnown(visit, typed, (who) => ableToRoll(visit, heroesAsked(visit, who), { what: what ?? ANY_ROLL }));
}
