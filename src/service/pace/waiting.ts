import { namesOfPlaces } from '../../rules/combat/names.js';
import { isUnderWay, whoIsUp } from '../../rules/combat/order.js';
import { absenceOf } from '../../rules/pace/absence.js';
import { stillToRoll, waitingAsks } from '../../rules/pace/asks.js';
import type { Answering, Ask, Hold } from '../../rules/pace/rows.js';
import type { Situation } from '../../rules/scene.js';
import { characterOf, type Fight, type State } from '../../rules/state.js';
import { audienceIn } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import { andList } from '../../text/phrases.js';
import { strong, type Text, text } from '../../text/text.js';
import { channelOf } from '../core/lanes.js';
import { fightsSeenBy, seesAudience, type Viewer } from '../core/sight.js';
import { heldLine } from '../posts/held.js';

/** A GM plays the foes, but not the players' heroes. */
function plays({ characters, campaign }: State, userId: string, characterId: number): boolean {
  const ownerId = characters.get(characterId)?.ownerId;
  return ownerId === null ? campaign.gmIds.includes(userId) : ownerId === userId;
}

/** What the viewer's living characters hold, in the fights that the viewer sees. */
export function holdsOf(viewer: Situation & Viewer): Hold[] {
  const { state, rules, caller } = viewer;
  const fightIds = fightsSeenBy(viewer).map(({ id }) => id);
  const isTheirs = (id: number): boolean =>
    plays(state, caller.userId, id) && !rules.play.isDead(viewer, characterOf(state, id));
  return [...state.holds.values()].filter(
    ({ fightId, actorIds, lapsed }) => !lapsed && fightIds.includes(fightId) && actorIds.some(isTheirs),
  );
}

function turnLines(situation: Situation, userId: string, fights: readonly Fight[]): Text[] {
  const { state } = situation;
  return fights.flatMap((fight) => {
    const up = isUnderWay(fight) ? whoIsUp(situation, fight).filter(({ id }) => plays(state, userId, id)) : [];
    if (up.length === 0) return [];
    const who = strong(`${andList(namesOfPlaces(state, up))} to act`);
    const deadline = fight.deadlineAt === null ? [] : text`, by ${{ time: fight.deadlineAt }}`;
    return [text`${who} in ${fight.threadId ? { channel: fight.threadId } : fight.name}${deadline}.`];
  });
}

const lateIn = (state: State, ask: Ask, userId: string): Answering[] =>
  stillToRoll(state, ask).filter(({ characterId }) => plays(state, userId, characterId));

/** The rolls that wait for the viewer, in places that they can read. */
export async function asksOf(queries: Queries, viewer: Viewer): Promise<Ask[]> {
  const { state, caller } = viewer;
  const seen: Ask[] = [];
  for (const ask of waitingAsks(state).filter((one) => lateIn(state, one, caller.userId).length > 0)) {
    if (seesAudience(viewer, await audienceIn(queries, state.campaign.id, ask.channelId))) seen.push(ask);
  }
  return seen;
}

function askLine({ state, caller }: Viewer, ask: Ask): Text {
  const who = andList(lateIn(state, ask, caller.userId).map(({ name }) => name));
  return text`${strong(`${who} to roll`)} ${ask.what} in ${{ channel: channelOf(state, ask.lane) ?? ask.channelId }}.`;
}

export function awayLines(situation: Situation, userId: string): Text[] {
  const absence = absenceOf(situation, userId);
  if (!absence) return [];
  return [text`You are away until ${absence.until === null ? 'you next play' : { time: absence.until }}.`];
}

/** For one person's eyes only: their turns and deadlines, rolls asked of them, their held actions, their absence. */
export async function waitingLines(queries: Queries, viewer: Situation & Viewer): Promise<Text[]> {
  const { userId } = viewer.caller;
  return [
    ...turnLines(viewer, userId, fightsSeenBy(viewer)),
    ...(await asksOf(queries, viewer)).map((ask) => askLine(viewer, ask)),
    ...holdsOf(viewer).map((held) => heldLine(viewer, held)),
    ...awayLines(viewer, userId),
  ];
}
