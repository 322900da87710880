import { counted } from '../text/phrases.js';
import { Refusal } from '../text/refusal.js';
import type { Text } from '../text/text.js';
import { removeCondition } from './combat/conditions.js';
import type { Outcome } from './ruleset/play.js';
import type { Passage } from './ruleset/time.js';
import type { Scene } from './scene.js';
import { type Character, type Condition, fightOf, livingCast } from './state.js';
import { readWords } from './words/read.js';
import type { Term } from './words/vocabulary.js';

export const HOURS_A_DAY = 24;
export const NOON = 12;
export const HOURS_A_MONTH = 28 * HOURS_A_DAY;
export const MOST_DAYS = 365;

/** `Day 3, 14:00`. */
export function timeText(hour: number): string {
  return `Day ${Math.floor(hour / HOURS_A_DAY) + 1}, ${String(hour % HOURS_A_DAY).padStart(2, '0')}:00`;
}

/** `2 days and 3 hours`. */
export function spanText(hours: number): string {
  const [days, rest] = [Math.floor(hours / HOURS_A_DAY), hours % HOURS_A_DAY];
  return [days > 0 && counted(days, 'day'), rest > 0 && counted(rest, 'hour')].filter(Boolean).join(' and ');
}

/** From `hour` to the next time that is `offset` past a whole number of periods. */
export const hoursUntil = (hour: number, period: number, offset = 0): number =>
  period - ((hour - offset + period) % period);

/** How many hours a word stands for, from the given hour on. */
type Length = (hour: number) => number;

const unit = (name: string, hours: number, ...others: string[]): Term<Length>[] => [
  { names: [`${name}s`, name, ...others], meaning: () => hours, number: 'before' },
  { names: [`a ${name}`, `an ${name}`, `one ${name}`], meaning: () => hours },
];

const until = (name: string, clock: number, ...others: string[]): Term<Length> => ({
  names: [name, ...others].flatMap((one) => [`until ${one}`, one]),
  meaning: (hour) => hoursUntil(hour, HOURS_A_DAY, clock),
  slot: 'time of day',
});

const SPAN_TERMS: readonly Term<Length>[] = [
  ...unit('hour', 1, 'h', 'hr', 'hrs'),
  ...unit('day', HOURS_A_DAY, 'd'),
  ...unit('week', 7 * HOURS_A_DAY, 'w'),
  ...unit('month', HOURS_A_MONTH),
  until('morning', 8, 'tomorrow'),
  until('noon', NOON, 'midday'),
  until('evening', 18),
  until('midnight', 0),
  { names: ['and'], meaning: () => 0 },
];

/** The hours in `3 days`, `1d 6h` or `until noon`, counted from `hour`. */
export function readSpan(typed: string, hour: number): number {
  if (/(?:^|\s)[-−–]\s*\d/.test(typed))
    throw new Refusal('Time only goes forward. /undo takes back time that has passed.');
  const words = readWords(typed, { terms: SPAN_TERMS, example: '3 days' });
  const hours = words.reduce((sum, { meaning, number }) => sum + (number ?? 1) * meaning(hour + sum), 0);
  if (hours < 1 || hours > MOST_DAYS * HOURS_A_DAY)
    throw new Refusal(`Say how long passes, from 1 hour to ${MOST_DAYS} days.`);
  return hours;
}

/** Outside a fight nothing counts rounds down, and an hour outlasts any number of them. */
function hasRunOut({ state }: Scene, character: Character, { untilHour, rounds }: Condition): boolean {
  if (untilHour !== undefined) return untilHour <= state.campaign.hour;
  return rounds !== null && !fightOf(state, character);
}

function endConditions(scene: Scene, character: Character): Text[] {
  const ended = character.conditions.filter((condition) => hasRunOut(scene, character, condition));
  for (const condition of ended) {
    removeCondition(character, condition.name);
    scene.rules.play.onExpiry?.(scene, character, condition);
  }
  const told = scene.state.combatants.get(character.id)?.hidden ? [] : ended.filter(({ quiet }) => !quiet);
  return told.map(({ name }) => [`${character.name}: ${name} ends.`]);
}

/** Moves the calendar on an hour at a time, so that it never matters how a stretch of time is cut up. */
export function passTime(scene: Scene, hours: number, passage: Passage | undefined): Outcome {
  const { state, facts } = scene;
  const cast = livingCast(state);
  const earlierFacts = facts.length;
  const ended: Text[] = [];
  for (let passed = 0; passed < hours; passed++) {
    state.campaign.hour += 1;
    for (const character of cast) ended.push(...endConditions(scene, character));
    passage?.hourPassed();
  }
  // What an ending set off belongs in the same message.
  for (const fact of facts.splice(earlierFacts)) {
    if (fact.kind === 'note' && fact.fightId === null) ended.push(fact.text);
    else facts.push(fact);
  }
  const title = `${spanText(hours)} ${hours === 1 || hours === HOURS_A_DAY ? 'passes' : 'pass'}`;
  const lines = [[`It is now ${timeText(state.campaign.hour).toLowerCase()}.`], ...ended];
  return passage?.report(title, lines) ?? { card: { title, tone: 'plain', lines }, data: null, characterIds: [] };
}
