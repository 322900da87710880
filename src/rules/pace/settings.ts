import { fold } from '../../text/names.js';
import { counted } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { type Setting, settingOf } from '../settings.js';
import type { State } from '../state.js';

export const HOUR = 60 * 60 * 1000;
export const DAY = 24 * HOUR;
export const LONGEST_PERIOD_DAYS = 30;

const OFF = 'off';
const PERIOD = /^(?<count>\d+(?:\.\d+)?|an?|one)\s*(?<unit>h|hrs?|hours?|d|days?|w|wks?|weeks?)?$/;
const UNITS: Readonly<Record<string, number>> = { h: HOUR, d: DAY, w: 7 * DAY };

/** A bare number is in `unit`. Null when it is no period at all. */
function lengthOf(typed: string, unit = HOUR): number | null {
  const found = PERIOD.exec(typed.trim().toLowerCase())?.groups;
  if (!found?.count) return null;
  return (/\d/.test(found.count) ? Number(found.count) : 1) * (UNITS[found.unit?.charAt(0) ?? ''] ?? unit);
}

function period(key: string, label: string, standard: string, usual: string[], whenOff: string, unit = HOUR): Setting {
  const parse = (typed: string): string => {
    if (['none', 'never', 'no', '0'].includes(fold(typed))) return OFF;
    const length = lengthOf(typed, unit) ?? 0;
    if (length < unit || length > LONGEST_PERIOD_DAYS * DAY || length % HOUR !== 0) {
      const least = unit === DAY ? 'a day' : 'an hour';
      throw new Refusal(
        `${label} takes whole hours, from ${least} to ${LONGEST_PERIOD_DAYS} days, such as “${usual[1]}”, or “off”.`,
      );
    }
    const inDays = length % DAY === 0 && (length > DAY || unit === DAY);
    return inDays ? counted(length / DAY, 'day') : counted(length / HOUR, 'hour');
  };
  const choices = [...usual.map((value) => ({ value, label: value })), { value: OFF, label: 'Off', about: whenOff }];
  return { key, label, standard, choices, parse };
}

export const DEADLINE = period(
  'deadline',
  'Deadline',
  '24 hours',
  ['12 hours', '24 hours', '2 days', '3 days'],
  'Turns wait as long as it takes, with no reminder',
);

export const REMINDER = period(
  'reminder',
  'Reminder',
  '4 hours',
  ['2 hours', '4 hours', '8 hours', '12 hours'],
  'No warning comes before the deadline',
);

export const NUDGE = period(
  'nudge',
  'Nudge when quiet',
  OFF,
  ['3 days', '7 days', '14 days'],
  'The GM is not told when the campaign goes quiet',
  DAY,
);

/** In milliseconds; null when it is off. */
export const periodOf = (state: State, setting: Setting): number | null => lengthOf(settingOf(state, setting));

/** How long before the deadline the reminder comes: never in the first half of the wait. */
export function reminderLead(state: State, lead = periodOf(state, REMINDER)): number | null {
  const wait = periodOf(state, DEADLINE);
  return wait === null || lead === null ? null : Math.min(lead, wait / 2);
}

/** The warning that a reminder gives. With reminders off, one that an outage calls for gives the usual warning. */
export const warningLength = (state: State): number =>
  reminderLead(state) ?? reminderLead(state, lengthOf(REMINDER.standard)) ?? 0;

/** When those who are called now should be reminded. */
export function reminderTime(state: State, now: number): number | null {
  const lead = reminderLead(state);
  return lead === null ? null : now + (periodOf(state, DEADLINE) ?? 0) - lead;
}
