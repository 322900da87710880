import type { z } from 'zod';
import { capitalised, shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';

const MOST_LISTED = 5;
const UNITS: Readonly<Record<string, string>> = { string: ' characters', array: ' items' };

export const quoted = (words: string): string => `“${shorten(words, 80)}”`;

/** A number typed by itself. */
export function wholeNumber(typed: string, label: string): string {
  const number = typed.replace(/[−–]/, '-').replaceAll(' ', '');
  if (/^[+-]?\d{1,4}$/.test(number)) return number;
  throw new Refusal(`${label} takes a whole number, such as 2, and ${quoted(typed)} is not one.`);
}

export function refuseUnplaced({ unplaced }: { readonly unplaced: readonly string[] }, advice: string): void {
  if (unplaced.length === 0) return;
  const more = unplaced.length > MOST_LISTED ? [`…and ${unplaced.length - MOST_LISTED} more.`] : [];
  throw new Refusal(
    ['Nothing has changed, as this could not be placed:', ...unplaced.slice(0, MOST_LISTED), ...more, advice]
      .join('\n')
      .trim(),
  );
}

/** A sheet that fits its schema, or a Refusal that names the figure. `unspoken` fields are left out of that name. */
export function parseSheet<Sheet>(schema: z.ZodType<Sheet>, sheet: unknown, unspoken: readonly string[] = []): Sheet {
  const { data, error } = schema.safeParse(sheet);
  const issue = error?.issues[0];
  if (data || !issue) return data as Sheet;
  const path = issue.path.filter((part) => typeof part === 'string' && !unspoken.includes(part));
  const where = capitalised(path.join(' ')) || 'The sheet';
  if (issue.code === 'too_big')
    throw new Refusal(`${where}: the most is ${issue.maximum}${UNITS[issue.origin] ?? ''}.`);
  if (issue.code === 'too_small')
    throw new Refusal(`${where}: the least is ${issue.minimum}${UNITS[issue.origin] ?? ''}.`);
  throw new Refusal(`${where} cannot be read: ${shorten(issue.message, 200)}.`);
}
