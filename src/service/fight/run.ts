import { endFight, resumeFight, skipBlock } from '../../rules/combat/fight.js';
import { namesOfPlaces } from '../../rules/combat/names.js';
import { type Fight, openFights } from '../../rules/state.js';
import { unparkLane } from '../../store/outbox.js';
import { pickName, suggestNames } from '../../text/names.js';
import { andList } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { fightHere } from '../core/actors.js';
import { send } from '../core/draft.js';
import { GM_LANE, laneOf } from '../core/lanes.js';
import { look, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { readersOf, seesFight } from '../core/sight.js';
import { suggestAccepted } from '../core/suggest.js';
import { type Input, type Reply, sayHere, write } from '../core/write.js';
import { endingPost, stillHidden } from '../posts/ending.js';
import { openVenue, venueHere } from './venue.js';

/** The fight that is named, or this thread's, or one whose own thread cannot be reached. */
function fightMeant(visit: Visit, name: string | undefined): Fight {
  const fights = openFights(visit.state);
  if (name !== undefined) return pickName(name, fights, (fight) => [fight.name], 'fight');
  if (visit.fight) return visit.fight;
  const lost = fights.filter(({ paused }) => paused === 'unreachable');
  const open = lost.filter((fight) => seesFight(readersOf(visit), fight));
  const meant = open.length > 0 ? open : lost;
  if (meant.length > 1) throw new Refusal(`Name one in “fight”: ${andList(meant.map((fight) => fight.name))}.`);
  return meant[0] ?? fightHere(visit);
}

export async function suggestFights(request: Request, typed: string, to: 'resume' | 'end'): Promise<Suggestion[]> {
  const visit = await look(request);
  requireGm(visit, `${to} a fight`);
  const names = suggestNames(typed, openFights(visit.state), ({ name }) => [name]).map(({ name }) => name);
  return suggestAccepted(typed, names, (name) => {
    const fight = fightMeant(visit, name);
    return to === 'resume' ? void requireResumable(visit, fight) : undefined;
  });
}

export function nextTurn(request: Request): Promise<Answer> {
  return write(request, { summary: 'The fight was moved on' }, (input) => {
    requireGm(input, 'move a fight on');
    const skipped = namesOfPlaces(input.state, skipBlock(input, fightHere(input)));
    sayHere(input, words(skipped.length > 0 ? `The GM ends the turn of ${andList(skipped)}.` : 'The fight goes on.'));
  });
}

export function pauseCombat(request: Request): Promise<Answer> {
  return write(request, { summary: 'The fight was paused' }, (input) => {
    requireGm(input, 'pause a fight');
    const fight = fightHere(input);
    if (fight.paused && fight.paused !== 'idle') throw new Refusal(`${fight.name} is already paused.`);
    fight.paused = 'gm';
    sayHere(input, words(text`${strong(fight.name)} is paused.`));
  });
}

function requireResumable({ fight: here }: Visit, fight: Fight): void {
  if (here && here !== fight) throw new Refusal(`This thread already holds ${here.name}.`);
  if (here && !fight.paused) throw new Refusal(`${fight.name} is not paused.`);
}

const wouldShowPost = ({ id, name }: Fight): Post => ({
  content: text`Some who can read here may not know of ${strong(name)}. Moved here, its tracker and foes show to them for good.`,
  controls: [{ label: 'Move it here', route: ['resume-here', id], style: 'danger' }],
});

export const resumeCombat = (request: Request, name: string | undefined): Promise<Answer> =>
  resume(request, (input) => fightMeant(input, name), false);

export function pressResumeHere(request: Request, fightId: number): Promise<Answer> {
  const pressed = (visit: Visit): Fight => {
    const fight = openFights(visit.state).find(({ id }) => id === fightId);
    if (!fight) throw new Refusal('That fight is already over.');
    if (seesFight(readersOf(visit), fight)) throw new Refusal(`${fight.name} has been moved already.`);
    return fight;
  };
  return resume(request, pressed, true);
}

function resume(request: Request, find: (visit: Visit) => Fight, isSure: boolean): Promise<Answer> {
  return write(request, { summary: 'The fight was resumed' }, async (input) => {
    requireGm(input, 'resume a fight');
    const fight = find(input);
    requireResumable(input, fight);
    const isMoving = fight !== input.fight;
    const venue = venueHere(input);
    if (!isSure && !seesFight(readersOf(input), fight)) return { private: wouldShowPost(fight) };
    if (isMoving || fight.paused === 'unreachable') {
      input.entry.undoable = false;
      input.redraw.push(fight.trackerId ?? 0);
      // What went unsaid comes first in the lane, so it must find the thread open, or open it.
      await unparkLane(input.queries, input.state.campaign.id, laneOf(fight), {
        channelId: venue.threadId,
        dueAt: input.now,
      });
    }
    const post = words(text`${strong(fight.name)} goes on.`);
    if (isMoving || fight.trackerId === null) openVenue(input, Object.assign(fight, venue), post);
    else sayHere(input, post);
    resumeFight(input, fight);
    return undefined;
  });
}

function end(input: Input, fight: Fight): Reply {
  const post = endingPost(input, fight);
  input.entry.summary = `${fight.name} ended`;
  const isLost = fight.paused === 'unreachable';
  const isSecret = isLost && !seesFight(readersOf(input), fight);
  if (isSecret) input.entry.secret = true;
  send(input, isSecret ? GM_LANE : isLost ? input.lane : laneOf(fight), post);
  endFight(input, fight);
  return isSecret ? { private: post } : undefined;
}

export function endCombat(request: Request, name: string | undefined): Promise<Answer> {
  return write(request, { summary: 'The fight ended' }, (input) => {
    requireGm(input, 'end a fight');
    return end(input, fightMeant(input, name));
  });
}

export function pressEnd(request: Request, fightId: number, sure: boolean): Promise<Answer> {
  return write(request, { summary: 'The fight ended' }, (input) => {
    requireGm(input, 'end a fight');
    const fight = input.state.fights.get(fightId);
    if (!fight || fight.ended) throw new Refusal('That fight is already over.');
    if (!fight.decided) throw new Refusal('The fight has gone on since. To end it all the same, use /combat end.');
    const hiding = sure ? null : stillHidden(input, fight);
    if (!hiding) return end(input, fight);
    const button = { label: 'End it all the same', route: ['end-fight', fight.id, 'sure'], style: 'danger' } as const;
    return { private: { content: hiding, controls: [button] } };
  });
}
