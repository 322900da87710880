import { counted } from '../text/phrases.js';
import type { Text } from '../text/text.js';
import { HOURS_A_DAY, spanText, timeText } from './calendar.js';
import { removeCondition } from './combat/conditions.js';
import type { Outcome } from './ruleset/play.js';
import type { Passage } from './ruleset/time.js';
import { type Scene, tellOf } from './scene.js';
import { MINUTES_AN_HOUR, wholeHours } from './spans.js';
import { type Character, type Condition, fightOf, livingCast } from './state.js';

/** Outside a fight nothing counts rounds down, and any time that passes outlasts them. */
function hasRunOut({ state }: Scene, character: Character, { untilHour, rounds }: Condition): boolean {
  if (untilHour !== undefined) return untilHour <= state.campaign.hour;
  return rounds !== null && !fightOf(state, character);
}

function endConditions(scene: Scene, character: Character): void {
  for (const condition of character.conditions.filter((one) => hasRunOut(scene, character, one))) {
    removeCondition(character, condition.name);
    if (!condition.quiet) tellOf(scene, character, `${condition.name} ends.`);
    scene.rules.play.onExpiry?.(scene, character, condition);
  }
}

function titleOf(minutes: number): string {
  const [hours, part] = [Math.floor(minutes / MINUTES_AN_HOUR), minutes % MINUTES_AN_HOUR];
  const span = [spanText(hours), part > 0 && counted(part, 'minute')].filter(Boolean).join(' and ');
  return `${span} ${[1, MINUTES_AN_HOUR, MINUTES_AN_HOUR * HOURS_A_DAY].includes(minutes) ? 'passes' : 'pass'}`;
}

function clockLine({ state }: Scene, minutes: number): Text {
  const [hours, time] = [wholeHours(minutes), timeText(state.campaign.hour).toLowerCase()];
  if (minutes % MINUTES_AN_HOUR === 0) return [`It is now ${time}.`];
  const counts = hours > 0 ? `that counts as ${spanText(hours)}. It is now` : 'it is still';
  return [`The calendar keeps whole hours, so ${counts} ${time}.`];
}

/** Moves the calendar on an hour at a time, so that it never matters how a stretch of whole hours is cut up. */
export function passTime(
  scene: Scene,
  minutes: number,
  passage: Passage | undefined,
  notes: readonly Text[] = [],
): Outcome {
  const { state, facts } = scene;
  const cast = livingCast(state);
  const earlierFacts = facts.length;
  const hours = wholeHours(minutes);
  if (hours === 0) for (const character of cast) endConditions(scene, character);
  for (let passed = 0; passed < hours; passed++) {
    state.campaign.hour += 1;
    for (const character of cast) endConditions(scene, character);
    passage?.hourPassed();
  }
  // What ended belongs in the same message, but what happened in a fight is told there.
  const ended: Text[] = [];
  for (const fact of facts.splice(earlierFacts)) {
    if (fact.kind === 'note' && fact.fightId === null) ended.push(fact.text);
    else facts.push(fact);
  }
  const [title, lines] = [titleOf(minutes), [clockLine(scene, minutes), ...notes, ...ended]];
  return passage?.report(title, lines) ?? { card: { title, tone: 'plain', lines }, data: null, characterIds: [] };
}
