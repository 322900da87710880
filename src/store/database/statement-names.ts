/**
 * Names each distinct statement, so that a connection parses and plans it once. Past the limit, new statements get the
 * empty name, which Postgres does not keep.
 */
export function statementNamer(limit = 300): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (names.size < limit && !names.has(sql)) names.set(sql, `edda_${names.size}`);
    return names.get(sql) ?? '';
  };
}
