import { describeCondition } from '../../rules/combat/conditions.js';
import { numberInGroup } from '../../rules/combat/names.js';
import { isStanding, orderOf, placesOf, whoIsUp } from '../../rules/combat/order.js';
import { absenceOf } from '../../rules/pace/absence.js';
import { healthFigures } from '../../rules/pools.js';
import type { Situation } from '../../rules/scene.js';
import { type Combatant, characterOf, type Fight } from '../../rules/state.js';
import { shorten } from '../../text/phrases.js';
import type { Card, Post } from '../../text/post.js';
import { plain, strong, struck, type Text, text } from '../../text/text.js';
import { roundName, roundPhrase, verdictOf } from './call.js';

/** Beyond this many combatants, a group takes one line. */
const MOST_LISTED_APART = 16;
const MOST_ALIKE_APART = 4;
const LONGEST_CONDITIONS = 90;
/** Half of what an embed holds, so that the lines fit even if every character needs escaping. */
const ROOM = 1900;

interface Line {
  readonly text: Text;
  readonly isUp: boolean;
}

export const conditionsOf = (situation: Situation, { id }: Pick<Combatant, 'id'>): string =>
  characterOf(situation.state, id).conditions.map(describeCondition).join(', ');

function lineOf(name: string, details: Text, standing: boolean, isUp: boolean, heads = false): Line {
  const shown = isUp ? text`▶ ${strong(name)}` : [standing ? (heads ? strong(name) : name) : struck(name)];
  return { text: text`${shown} ${details}`, isUp };
}

function detailsOf(situation: Situation, combatant: Combatant): Text {
  const character = characterOf(situation.state, combatant.id);
  const conditions = shorten(conditionsOf(situation, combatant), LONGEST_CONDITIONS);
  const away = character.ownerId !== null && absenceOf(situation, character.ownerId) ? ' · away' : '';
  return text`${healthFigures(situation, character)}${conditions && ` · ${conditions}`}${away}`;
}

/** A line that `heads` further ones has its name in bold. */
export function combatantLine(
  situation: Situation,
  combatant: Combatant,
  up: readonly Combatant[],
  heads = false,
): Line {
  const { name } = characterOf(situation.state, combatant.id);
  return lineOf(name, detailsOf(situation, combatant), isStanding(situation, combatant), up.includes(combatant), heads);
}

/** Neighbours who differ only in their numbers share a line: `Cannibal 1–8 unhurt · Frightened`. */
function linesApart(situation: Situation, combatants: readonly Combatant[], up: readonly Combatant[]): Line[] {
  const { state } = situation;
  const looks = (one: Combatant): string => `${one.group} ${up.includes(one)} ${plain(detailsOf(situation, one))}`;
  const runs: [Combatant, ...Combatant[]][] = [];
  for (const combatant of combatants) {
    const last = runs.at(-1)?.at(-1);
    const follows =
      last && numberInGroup(state, last) + 1 === numberInGroup(state, combatant) && looks(last) === looks(combatant);
    if (follows) runs.at(-1)?.push(combatant);
    else runs.push([combatant]);
  }
  return runs.flatMap((run) => {
    if (run.length <= MOST_ALIKE_APART) return run.map((combatant) => combatantLine(situation, combatant, up));
    const [first] = run;
    const name = `${characterOf(state, first.id).name}–${numberInGroup(state, first) + run.length - 1}`;
    return lineOf(name, detailsOf(situation, first), isStanding(situation, first), up.includes(first));
  });
}

function groupLine(situation: Situation, group: readonly [Combatant, ...Combatant[]], up: readonly Combatant[]): Line {
  const standing = group.filter((member) => isStanding(situation, member));
  const names = standing.flatMap(({ id }) => characterOf(situation.state, id).conditions.map(({ name }) => name));
  const conditions = shorten([...new Set(names)].join(', '), LONGEST_CONDITIONS);
  const details = [`${standing.length} of ${group.length} standing${conditions && ` · ${conditions}`}`];
  return lineOf(
    group[0].group,
    details,
    standing.length > 0,
    group.some((member) => up.includes(member)),
  );
}

/** As many lines as fit, from just before the current turn. */
function around(lines: readonly Line[]): Text[] {
  const sizes = lines.map((line) => plain(line.text).length + 3);
  let first = Math.max(0, lines.findIndex(({ isUp }) => isUp) - 1);
  let end = first;
  let room = ROOM;
  for (; end < lines.length && room >= (sizes[end] ?? 0); end++) room -= sizes[end] ?? 0;
  for (; first > 0 && room >= (sizes[first - 1] ?? 0); first--) room -= sizes[first - 1] ?? 0;
  return [
    ...(first > 0 ? [[`… ${first} before`]] : []),
    ...lines.slice(first, end).map((line) => line.text),
    ...(end < lines.length ? [[`… ${lines.length - end} more: see /combat show`]] : []),
  ];
}

/** Those whom the table is waiting for: nobody, once the fight is decided. */
export const waitingFor = (situation: Situation, fight: Fight): Combatant[] =>
  verdictOf(fight) ? [] : whoIsUp(situation, fight);

export function fightHeading(fight: Fight): Omit<Card, 'lines'> {
  const how = fight.paused === 'idle' ? 'It goes on when anyone acts.' : 'The GM can go on with /combat resume.';
  const footer = fight.paused ? `Paused. ${how}` : verdictOf(fight);
  return {
    author: fight.name,
    title: `${roundName(fight)}${fight.paused ? ', paused' : ''}`,
    ...(footer && { footer }),
  };
}

export function trackerPost(situation: Situation, fight: Fight): Post {
  if (fight.ended) return { cards: [{ author: fight.name, title: `Ended in ${roundPhrase(fight)}`, lines: [] }] };
  const order = orderOf(situation.state, fight);
  const up = waitingFor(situation, fight);
  const lines =
    order.length > MOST_LISTED_APART
      ? placesOf(order).map((place) =>
          place.length > 1 ? groupLine(situation, place, up) : combatantLine(situation, place[0], up),
        )
      : linesApart(situation, order, up);
  return { cards: [{ ...fightHeading(fight), lines: around(lines) }] };
}
