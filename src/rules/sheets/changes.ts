import type { SheetLine } from '../ruleset/creation.js';

/** `Strength 3 → 4`, for each line that differs. */
export function changesBetween(before: readonly SheetLine[], after: readonly SheetLine[]): string[] {
  const [was, is] = [new Map(before), new Map(after)];
  return [...new Set([...is.keys(), ...was.keys()])]
    .filter((label) => was.get(label) !== is.get(label))
    .map((label) => `${label}: ${was.get(label) || 'none'} → ${is.get(label) || 'none'}`);
}
