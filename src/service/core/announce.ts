import type { Fact, Note } from '../../rules/scene.js';
import { characterOf, type Fight, fightOf, newId, type Result } from '../../rules/state.js';
import type { Post } from '../../text/post.js';
import { joinText, text } from '../../text/text.js';
import { copyToSubscribers } from '../pace/direct.js';
import { callPost, decidedPost } from '../posts/call.js';
import { stillHidden } from '../posts/ending.js';
import { fallPost } from '../posts/fall.js';
import { narrationPost } from '../posts/held.js';
import { type Draft, send } from './draft.js';
import { channelOf, fightIdOf, GM_LANE, laneOf } from './lanes.js';

function secretHeading({ state }: Draft, lane: string): Post {
  const channel = channelOf(state, lane);
  return { content: channel ? text`🔒 Secret, in ${{ channel }}` : ['🔒 Secret'] };
}

/** Puts a result in a lane of the caller's choosing, in place of the one that `announce` would give it. */
export function sendResult(draft: Draft, result: Result, lane: string): void {
  if (draft.outgoing.some(({ id }) => id === result.id)) return;
  const post = result.secret ? secretHeading(draft, lane) : null;
  draft.outgoing.push({ id: result.id, lane: result.secret ? GM_LANE : lane, kind: 'result', post });
}

/** A ping lets its user into a private thread, so what calls on a player is never said in the GM's. */
function keepPlayersOut({ state, outgoing }: Draft): void {
  const { gmThreadId, gmIds, homeChannelId } = state.campaign;
  for (const one of outgoing) {
    if (one.lane === gmThreadId && one.post?.ping?.some((id) => !gmIds.includes(id))) one.lane = homeChannelId;
  }
}

/** A private fight that was imported has no thread until a GM resumes it, and a post in its lane would open one in public. */
function keepPrivateFightsShut({ state, outgoing }: Draft): void {
  for (const one of outgoing) {
    const fight = state.fights.get(fightIdOf(one.lane) ?? 0);
    if (fight?.threadId !== null || fight.audienceId === fight.channelId) continue;
    one.lane = GM_LANE;
    one.post &&= { ...one.post, ping: [] };
  }
}

/** Turns what the rules had to say into messages. Notes ride on the next call, so that a turn makes few messages. */
export function announce(draft: Draft, homeLane: string): void {
  const { state } = draft;
  const notes = new Map<string, Note[]>();
  const laneFor = (fight: Pick<Fight, 'id'> | undefined): string => (fight ? laneOf(fight) : homeLane);
  const withNotes = (lane: string, post: Post): Post => {
    const riding = notes.get(lane) ?? [];
    const lines = [...riding.map(({ text }) => text), ...(post.content ? [post.content] : [])];
    const ping = [...new Set([...riding, post].flatMap((one) => one.ping ?? []))];
    notes.delete(lane);
    return { ...post, content: joinText(lines, '\n'), ping };
  };
  const flush = (lane: string, id?: number): void => {
    if (notes.has(lane)) draft.outgoing.push({ id: id ?? newId(state), lane, kind: 'post', post: withNotes(lane, {}) });
  };
  const say = (fact: Fact): void => {
    if (fact.kind === 'for-gm') {
      send(draft, GM_LANE, { content: fact.text });
    } else if (fact.kind === 'result') {
      const result = state.results.get(fact.resultId);
      const lane = laneFor(state.fights.get(result?.fightId ?? -1));
      if (fact.leadId) flush(lane, fact.leadId);
      if (result) sendResult(draft, result, lane);
    } else if (fact.kind === 'fall') {
      const hero = characterOf(state, fact.characterId);
      const lane = laneFor(fightOf(state, hero));
      if (draft.rules.play.fallen(draft, hero))
        hero.fallId = send(draft, lane, withNotes(lane, fallPost(draft, hero))).id;
    } else if (fact.kind === 'narration') {
      const { name, ownerId } = characterOf(state, fact.hold.actorIds[0] ?? 0);
      const lane = ownerId === null ? GM_LANE : laneOf({ id: fact.hold.fightId });
      send(draft, lane, withNotes(lane, narrationPost(name, fact.hold)));
    } else if (fact.kind !== 'late') {
      const fight = state.fights.get(fact.fightId ?? -1);
      const lane = laneFor(fight);
      if (fact.kind === 'note') notes.set(lane, [...(notes.get(lane) ?? []), fact]);
      else if (fight && fact.kind === 'decided') {
        send(draft, lane, withNotes(lane, decidedPost(draft, fight)));
        const hiding = stillHidden(draft, fight);
        if (hiding) send(draft, GM_LANE, { content: hiding });
      } else if (fight) send(draft, lane, withNotes(lane, callPost(draft, fight)), 'call');
    }
  };
  for (const fact of draft.facts.splice(0)) say(fact);
  for (const lane of notes.keys()) flush(lane);
  keepPlayersOut(draft);
  keepPrivateFightsShut(draft);
  copyToSubscribers(draft);
}
