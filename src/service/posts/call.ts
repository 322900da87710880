import { namesOfPlaces } from '../../rules/combat/names.js';
import { isStanding, orderOf, whoIsUp } from '../../rules/combat/order.js';
import { PASS } from '../../rules/pace/orders.js';
import { subjectToDeadline } from '../../rules/pace/unasked.js';
import type { Situation } from '../../rules/scene.js';
import { type Combatant, characterOf, type Fight } from '../../rules/state.js';
import { andList, capitalised } from '../../text/phrases.js';
import type { Button, Post } from '../../text/post.js';
import { joinText, mentions, strong, text } from '../../text/text.js';

const MOST_NAMED = 8;

export const roundName = ({ round }: Pick<Fight, 'round'>): string =>
  round === 0 ? 'Surprise round' : `Round ${round}`;

/** The same within a sentence. */
export const roundPhrase = ({ round }: Pick<Fight, 'round'>): string =>
  round === 0 ? 'the surprise round' : `round ${round}`;

function inBrief(names: readonly string[]): string[] {
  return names.length > MOST_NAMED
    ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
    : [...names];
}

/** The people who play these combatants. */
export function playersOf({ state }: Situation, combatants: readonly Combatant[]): string[] {
  return [...new Set(combatants.flatMap(({ id }) => characterOf(state, id).ownerId ?? state.campaign.gmIds))];
}

/** Who comes after the open block, going on into the next round. */
function whoFollows(situation: Situation, fight: Fight): string[] {
  const waiting = orderOf(situation.state, fight).filter(
    (combatant) => isStanding(situation, combatant) && !fight.blockIds.includes(combatant.id),
  );
  const isToCome = ({ reachedRound }: Combatant): boolean => reachedRound < fight.round;
  const inTurn = [...waiting.filter(isToCome), ...waiting.filter((combatant) => !isToCome(combatant))];
  return namesOfPlaces(situation.state, inTurn);
}

export const ATTACK = 'attack';

/** What a turn can be spent on without typing. */
export const turnChoices = ({ rules }: Situation): string[] => [ATTACK, ...rules.play.defences, PASS];

function turnButtons(situation: Situation, { id, round, block }: Fight): Button[] {
  return turnChoices(situation).map((choice) => ({
    label: capitalised(choice),
    route: ['turn', id, round, block, choice],
    ...(choice === ATTACK && { style: 'primary' }),
  }));
}

export function reminderPost(situation: Situation, fight: Fight): Post {
  const up = whoIsUp(situation, fight);
  const ping = playersOf(situation, up);
  const names = andList(inBrief(namesOfPlaces(situation.state, up)));
  const warning =
    subjectToDeadline(situation, fight).length > 0
      ? text`\nStanding orders act at ${{ time: fight.deadlineAt ?? 0 }}.`
      : [];
  return {
    content: text`${strong(`Reminder: ${names} still to act.`)} ${mentions(ping)}${warning}`,
    controls: turnButtons(situation, fight),
    ping,
  };
}

export function callPost(situation: Situation, fight: Fight): Post {
  const up = whoIsUp(situation, fight);
  const ping = playersOf(situation, up);
  const names = andList(inBrief(namesOfPlaces(situation.state, up)));
  const following = inBrief(whoFollows(situation, fight));
  const lines = [
    text`${strong(`${roundName(fight)}: ${names} to act.`)} ${mentions(ping)}`,
    ...(following.length > 0 ? [`Then ${following.join(', ')}.`] : []),
    ...(fight.deadlineAt === null ? [] : [text`Deadline: ${{ time: fight.deadlineAt }}`]),
  ];
  return { content: joinText(lines, '\n'), controls: turnButtons(situation, fight), ping };
}

export function verdictOf({ decided, gone }: Fight): string | null {
  if (decided === 'heroes')
    return gone?.some(({ fallen }) => !fallen) ? 'No foe is left standing.' : 'The last foe has fallen.';
  if (decided === 'foes') return 'No hero is left standing.';
  return decided === 'nobody' ? 'Nobody is able to act.' : null;
}

export function decidedPost({ state }: Situation, fight: Fight): Post {
  const ping = state.campaign.gmIds;
  return {
    content: text`${strong(verdictOf(fight) ?? '')} ${mentions(ping)} End the fight, or play on with /combat add or /combat next.`,
    controls: [{ label: 'End fight', route: ['end-fight', fight.id], style: 'primary' }],
    ping,
  };
}
