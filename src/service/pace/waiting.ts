import { namesOfPlaces } from '../../rules/combat/names.js';
import { isUnderWay, whoIsUp } from '../../rules/combat/order.js';
import { absenceOf } from '../../rules/pace/absence.js';
import { stillToRoll, waitingAsks } from '../../rules/pace/asks.js';
import type { Hold } from '../../rules/pace/rows.js';
import type { Situation } from '../../rules/scene.js';
import type { Fight, State } from '../../rules/state.js';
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

export const holdsOf = (state: State, userId: string): Hold[] =>
  [...state.holds.values()].filter(({ actorIds, lapsed }) => !lapsed && plays(state, userId, actorIds[0] ?? 0));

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

async function askLines(queries: Queries, viewer: Viewer): Promise<Text[]> {
  const { state, caller } = viewer;
  const lines: Text[] = [];
  for (const ask of waitingAsks(state)) {
    const late = stillToRoll(state, ask).filter(({ characterId }) => plays(state, caller.userId, characterId));
    const channel = channelOf(state, ask.lane) ?? ask.channelId;
    if (late.length === 0 || !seesAudience(viewer, await audienceIn(queries, state.campaign.id, ask.channelId)))
      continue;
    lines.push(text`${strong(`${andList(late.map(({ name }) => name))} to roll`)} ${ask.what} in ${{ channel }}.`);
  }
  return lines;
}

export function awayLines(situation: Situation, userId: string): Text[] {
  const absence = absenceOf(situation, userId);
  if (!absence) return [];
  return [text`You are away until ${absence.until === null ? 'you next play' : { time: absence.until }}.`];
}

/** For one person's eyes only: their turns and deadlines, rolls asked of them, their held actions, their absence. */
export async function waitingLines(queries: Queries, viewer: Situation & Viewer): Promise<Text[]> {
  const { userId } = viewer.caller;
  const fights = fightsSeenBy(viewer);
  const holds = holdsOf(viewer.state, userId).filter(({ fightId }) => fights.some(({ id }) => id === fightId));
  return [
    ...turnLines(viewer, userId, fights),
    ...(await askLines(queries, viewer)),
    ...holds.map((held) => heldLine(viewer, held)),
    ...awayLines(viewer, userId),
  ];
}
