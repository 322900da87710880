import { shorten } from '../text/phrases.js';
import { Refusal } from '../text/refusal.js';
import { HOURS_A_DAY, HOURS_A_MONTH, hoursUntil, MOST_DAYS, NOON } from './calendar.js';

export const MINUTES_AN_HOUR = 60;
const MINUTES_A_DAY = MINUTES_AN_HOUR * HOURS_A_DAY;
const MORNING = 8;

/** The calendar keeps whole hours, and half of one counts. */
export const wholeHours = (minutes: number): number => Math.round(minutes / MINUTES_AN_HOUR);

const named = (rows: readonly (readonly [names: string, value: number])[]): Map<string, number> =>
  new Map(rows.flatMap(([names, value]) => names.split(', ').map((name) => [name, value] as const)));

/** In minutes. */
const UNITS = named([
  ['minute, min', 1],
  ['hour, hr, h', MINUTES_AN_HOUR],
  ['day, d', MINUTES_A_DAY],
  ['week, wk, w', 7 * MINUTES_A_DAY],
  ['fortnight', 14 * MINUTES_A_DAY],
  ['month', HOURS_A_MONTH * MINUTES_AN_HOUR],
  ['year, yr, y', MOST_DAYS * MINUTES_A_DAY],
]);

const TIMES_OF_DAY = named([
  ['dawn, sunrise, daybreak, first light', 6],
  ['morning, tomorrow, day', MORNING],
  ['noon, midday', NOON],
  ['afternoon', 14],
  ['evening, dusk, sunset, sundown', 18],
  ['night, tonight, nightfall, dark', 20],
  ['midnight', 0],
]);

const SMALL =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const NUMBERS = named([
  ...SMALL.split(' ').map((word, at) => [word, at + 1] as const),
  ...TENS.split(' ').map((word, at) => [word, 10 * (at + 2)] as const),
  ['a, an, next', 1],
  ['half, half a, half an, a half', 0.5],
  ['a quarter of an, quarter of an', 0.25],
  ['a couple of, a couple, couple of', 2],
  ['a dozen', 12],
]);

const anyOf = (table: Map<string, number>): string => [...table.keys()].sort((a, b) => b.length - a.length).join('|');
const END = '(?![a-z])';

/** One way to say a length of time, and how many minutes it is when counted from the minute `from`. */
type Phrase = readonly [pattern: RegExp, minutes: (parts: readonly (string | undefined)[], from: number) => number];

const phrase = (source: string, minutes: Phrase[1]): Phrase => [new RegExp(`^(?:${source})${END}`), minutes];

const untilMinute = (from: number, minute: number): number => hoursUntil(from, MINUTES_A_DAY, minute);

function untilClock([hours = '', minutes = '0', half]: readonly (string | undefined)[], from: number): number {
  if (Number(hours) > (half ? NOON : HOURS_A_DAY) || Number(minutes) >= MINUTES_AN_HOUR)
    throw new Refusal('No clock shows that time. Try “until 14:00” or “until 2pm”.');
  const hour = half ? (Number(hours) % NOON) + (half === 'pm' ? NOON : 0) : Number(hours) % HOURS_A_DAY;
  return untilMinute(from, hour * MINUTES_AN_HOUR + Number(minutes));
}

const countOf = (words = ''): number => NUMBERS.get(words) ?? Number(words);

const COUNT = String.raw`(\d+(?:\.\d+)?|(?:${anyOf(NUMBERS)})${END})(?:(?<=ty) (${SMALL.replaceAll(' ', '|')})${END})?`;
const AND_A_HALF = '( and a half)?';
const UNTIL = '(?:until|till?|to) (?:the )?';

const PHRASES: readonly Phrase[] = [
  phrase(
    `${COUNT}${AND_A_HALF} ?(${anyOf(UNITS)})s?${END}${AND_A_HALF}`,
    ([count, units, half, unit = '', halfAfter]) => {
      const times = countOf(count) + countOf(units) + ((half ?? halfAfter) ? 0.5 : 0);
      return Math.round(times * (UNITS.get(unit) ?? 0));
    },
  ),
  phrase(`(?:overnight|(?:the|all) night)|${COUNT} nights?`, ([count = '1', units], from) => {
    const nights = countOf(count) + countOf(units);
    return nights < 1 ? 0 : untilMinute(from, MORNING * MINUTES_AN_HOUR) + (Math.ceil(nights) - 1) * MINUTES_A_DAY;
  }),
  phrase(String.raw`${UNTIL}(\d{1,2})(?::(\d\d))?(?!\d) ?(am|pm)?`, untilClock),
  phrase(`(?:${UNTIL})?(?:the )?(?:next )?(tomorrow )?(${anyOf(TIMES_OF_DAY)})`, ([tomorrow, name = ''], from) => {
    const minute = (TIMES_OF_DAY.get(name) ?? 0) * MINUTES_AN_HOUR;
    return tomorrow ? untilMinute(from, 0) + (minute || MINUTES_A_DAY) : untilMinute(from, minute);
  }),
  phrase('and|then|for|later|pass|passes', () => 0),
];

/** The minutes in `3 days`, `1d 6h`, `half an hour` or `until dawn`, counted from the calendar's `hour`. */
export function readSpan(typed: string, hour: number): number {
  if (/(?:^|\s)[-−–]\s*\d/.test(typed))
    throw new Refusal('Time only goes forward. /undo takes back time that has passed.');
  let rest = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=[a-z\d])-(?=[a-z])|[,+&](?!\d)|(?<!\d)[,+&]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  let minutes = 0;
  while (rest !== '') {
    const [pattern, minutesOf] = PHRASES.find(([one]) => one.test(rest)) ?? [];
    const [all, ...parts] = pattern?.exec(rest) ?? [];
    if (!all || !minutesOf) {
      throw new Refusal(`“${shorten(rest, 40)}” is no length of time. Try “3 days”, “30 minutes” or “until dawn”.`);
    }
    minutes += minutesOf(parts, hour * MINUTES_AN_HOUR + minutes);
    rest = rest.slice(all.length).trimStart();
  }
  if (minutes < 1 || minutes > MOST_DAYS * MINUTES_A_DAY)
    throw new Refusal(`Say how long passes, from 1 minute to ${MOST_DAYS} days.`);
  return minutes;
}
