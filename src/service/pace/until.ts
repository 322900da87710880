import { GB, type ParsedResult } from 'chrono-node/en';
import { DAY } from '../../rules/pace/settings.js';
import { shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';

export const LONGEST_ABSENCE_DAYS = 365;

export interface Until {
  readonly at: number;
  /** A time of day was given with no zone, and was read as UTC. */
  readonly isGuess: boolean;
}

const LEAD_IN = /^(?:(?:until|untill|till|'?til|to|back|on|for|in|the)\s+)+/i;
const DAY_AND_MONTH = /(?:^|\s)(\d{1,2})[/.-](\d{1,2})(?!\d|\s*(?:days?|weeks?|hours?|[ap]m)\b)/i;
const PART_OF_DAY = /morning|noon|evening|night/i;

const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', timeZone: 'UTC' });

/** `15th` is the next 15th to come. */
function withMonth(ordinal: string, now: number): string {
  const today = new Date(now);
  const month = today.getUTCMonth() + (Number.parseInt(ordinal, 10) > today.getUTCDate() ? 0 : 1);
  return `${ordinal} ${MONTH.format(Date.UTC(2000, month))}`;
}

/** Only a reading that accounts for every word: nothing is dropped in silence. */
function wholly(words: string, now: number): ParsedResult | undefined {
  const [found] = GB.parse(words, { instant: new Date(now), timezone: 0 }, { forwardDate: true });
  return found?.text.length === words.length ? found : undefined;
}

/** Reads `Friday`, `12 March`, `3 days` or `tomorrow 6pm EST`. */
export function readUntil(typed: string, now: number): Until {
  const words = typed
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .trim()
    .replace(LEAD_IN, '')
    .replace(/[.!]$/, '')
    .replace(/^\d{1,2}(?:st|nd|rd|th)$/i, (ordinal) => withMonth(ordinal, now))
    .replace(/^a fortnight$/i, '2 weeks');
  const quoted = `“${shorten(typed.trim(), 60)}”`;
  const [one = 0, other = 0] = DAY_AND_MONTH.exec(words)?.slice(1).map(Number) ?? [];
  if (one <= 12 && other <= 12 && one !== other)
    throw new Refusal(`${quoted} is one date in Britain and another in America. Name the month, as in “3 April”.`);
  const period = wholly(`in ${words}`, now);
  const isPeriod = !!period && /^(?:an?|\S+) .*(?:min|hour|day|week|month|year)|^\d+\s*[hdw]$/i.test(words);
  const found = isPeriod ? period : wholly(words, now);
  if (!found) throw new Refusal(`Edda cannot read ${quoted} as a date. Try “Friday”, “12 March” or “3 days”.`);
  const end = found.end ?? found.start;
  const date = end.date();
  // The reader's time zone is unknown, and at noon UTC it is that day nearly everywhere.
  const hasTime = end.isCertain('hour') || PART_OF_DAY.test(words);
  if (!isPeriod && !hasTime) date.setUTCHours(12, 0, 0, 0);
  const at = date.getTime();
  if (at <= now) throw new Refusal(`${quoted} has already passed. Give a later date, or a length such as “6 hours”.`);
  if (at > now + LONGEST_ABSENCE_DAYS * DAY)
    throw new Refusal(`An absence lasts at most ${LONGEST_ABSENCE_DAYS} days.`);
  return { at, isGuess: !isPeriod && hasTime && !end.isCertain('timezoneOffset') };
}
