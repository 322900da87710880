import { namesOfPlaces } from '../../rules/combat/names.js';
import { isUnderWay, whoIsUp } from '../../rules/combat/order.js';
import { absenceOf } from '../../rules/pace/absence.js';
import { stillToRoll, waitingAsks } from '../../rules/pace/asks.js';
import type { Hold } from '../../rules/pace/rows.js';
import type { Situation } from '../../rules/scene.js';
import { openFights, type State } from '../../rules/state.js';
import { andList } from '../../text/phrases.js';
import { strong, type Text, text } from '../../text/text.js';
import { channelOf } from '../core/lanes.js';
import { heldLine } from '../posts/held.js';

/** A GM plays the foes, but not the players' heroes. */
function plays({ characters, campaign }: State, userId: string, characterId: number): boolean {
  const ownerId = characters.get(characterId)?.ownerId;
  return ownerId === null ? campaign.gmIds.includes(userId) : ownerId === userId;
}

export const holdsOf = (state: State, userId: string): Hold[] =>
  [...state.holds.values()].filter(({ actorIds, lapsed }) => !lapsed && plays(state, userId, actorIds[0] ?? 0));

function turnLines(situation: Situation, userId: string): Text[] {
  const { state } = situation;
  return openFights(state).flatMap((fight) => {
    const up = isUnderWay(fight) ? whoIsUp(situation, fight).filter(({ id }) => plays(state, userId, id)) : [];
    if (up.length === 0) return [];
    const who = strong(`${andList(namesOfPlaces(state, up))} to act`);
    const deadline = fight.deadlineAt === null ? [] : text`, by ${{ time: fight.deadlineAt }}`;
    return [text`${who} in ${fight.threadId ? { channel: fight.threadId } : fight.name}${deadline}.`];
  });
}

function askLines({ state }: Situation, userId: string): Text[] {
  return waitingAsks(state).flatMap((ask) => {
    const late = stillToRoll(state, ask).filter(({ characterId }) => plays(state, userId, characterId));
    const who = strong(`${andList(late.map(({ name }) => name))} to roll`);
    const channel = channelOf(state, ask.lane) ?? ask.channelId;
    return late.length > 0 ? [text`${who} ${ask.what} in ${{ channel }}.`] : [];
  });
}

export function awayLines(situation: Situation, userId: string): Text[] {
  const absence = absenceOf(situation, userId);
  if (!absence) return [];
  return [text`You are away until ${absence.until === null ? 'you next play' : { time: absence.until }}.`];
}

/** For one person's eyes only: their turns and deadlines, rolls asked of them, their held actions, their absence. */
export const waitingLines = (situation: Situation, userId: string): Text[] => [
  ...turnLines(situation, userId),
  ...askLines(situation, userId),
  ...holdsOf(situation.state, userId).map((held) => heldLine(situation, held)),
  ...awayLines(situation, userId),
];
