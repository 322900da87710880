import { counted } from '../text/phrases.js';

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
