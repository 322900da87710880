const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const ALL = new Intl.ListFormat('en-GB', { type: 'conjunction' });

export const orList = (items: readonly string[]): string => EITHER.format(items);
export const andList = (items: readonly string[]): string => ALL.format(items);

export const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** Cuts to at most `limit` UTF-16 units, never through the middle of a character. */
export function shorten(words: string, limit: number): string {
  if (words.length <= limit) return words;
  return `${words.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
