export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON with its keys in order, since the database keeps them in an order of its own. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, part) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);
