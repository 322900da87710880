/** The whole numbers from `low` to `high`, both included. An open end is infinite. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export const NOTHING: Range = { low: Infinity, high: -Infinity };

export const within = (range: Range, value: number): boolean => value >= range.low && value <= range.high;

export const sizeOf = (range: Range): number => Math.max(0, range.high - range.low + 1);

export const overlap = (a: Range, b: Range): Range => ({
  low: Math.max(a.low, b.low),
  high: Math.min(a.high, b.high),
});

export function rangeText({ low, high }: Range): string {
  if (low === high) return `exactly ${low}`;
  if (high === Infinity) return `${low} or more`;
  return low === -Infinity ? `${high} or less` : `${low} to ${high}`;
}
