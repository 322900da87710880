import { isSame } from './same.js';
import { type RowKey, type State, TABLES, type Table } from './state.js';

type Row = Record<string, unknown>;

/** The fields of one row that changed. A new row has no `before`, and a deleted one no `after`. */
export interface Change {
  readonly table: Table | 'campaign';
  readonly key: RowKey;
  readonly before: Row | null;
  readonly after: Row | null;
}

export type Snapshot = ReadonlyMap<Change['table'], ReadonlyMap<RowKey, Row>>;

function rowsOf(state: State, table: Change['table']): Map<RowKey, Row> {
  const rows = table === 'campaign' ? new Map([['campaign', state.campaign]]) : state[table];
  return rows as unknown as Map<RowKey, Row>;
}

export function snapshotOf(state: State): Snapshot {
  const copy = (table: Change['table']): Map<RowKey, Row> =>
    new Map([...rowsOf(state, table)].map(([key, row]) => [key, { ...row }]));
  return new Map((['campaign', ...TABLES] as const).map((table) => [table, copy(table)]));
}

const differs = (a: unknown, b: unknown): boolean => a !== b && !isSame(a, b);

/** Ids are never handed out twice, and an undo is itself a sign of life. */
const NEVER_UNDONE = ['nextId', 'nudgeAt'];

function changedFields(before: Row, after: Row): Pick<Change, 'before' | 'after'> | null {
  const fields = Object.keys(after).filter(
    (field) => differs(before[field], after[field]) && !NEVER_UNDONE.includes(field),
  );
  if (fields.length === 0) return null;
  const pick = (row: Row): Row => Object.fromEntries(fields.map((field) => [field, row[field]]));
  return { before: pick(before), after: pick(after) };
}

export function changesSince(snapshot: Snapshot, state: State): Change[] {
  const changes: Change[] = [];
  for (const [table, earlier] of snapshot) {
    const rows = rowsOf(state, table);
    for (const [key, row] of rows) {
      const before = earlier.get(key);
      const change = before ? changedFields(before, row) : { before: null, after: row };
      if (change) changes.push({ table, key, ...change });
    }
    for (const [key, before] of earlier) {
      if (!rows.has(key)) changes.push({ table, key, before, after: null });
    }
  }
  return changes;
}

/** A fight's clock and its pauses move by themselves, and orders are their player's. What has moved since stays. */
function unmoved(table: Change['table'], row: Row, before: Row, after: Row): Row {
  const mayHaveMoved = (field: string): boolean => table === 'fights' || field === 'orders';
  return Object.fromEntries(
    Object.entries(before).filter(([field]) => !mayHaveMoved(field) || !differs(row[field], after[field])),
  );
}

/** Rows that their players end with no trace that `/undo` would meet. */
const PLAYERS_OWN: readonly Change['table'][] = ['absences', 'holds', 'subscribers'];

/** Puts back what the changes replaced. A result that they made stays, closed, so that its message can be drawn. */
export function revert(state: State, changes: readonly Change[]): void {
  for (const { table, key, before, after } of changes) {
    const rows = rowsOf(state, table);
    const row = rows.get(key);
    if (after === null) rows.set(key, { ...before });
    else if (!row && PLAYERS_OWN.includes(table)) continue;
    else if (!row) throw new Error(`${table} ${key} is not loaded`);
    else if (before !== null) Object.assign(row, unmoved(table, row, before, after));
    else if (table === 'results') Object.assign(row, { open: false, offers: [], voided: true });
    else rows.delete(key);
  }
}

/** The id of the character, fight or result that a row belongs to. */
export const subjectOf = ({ key }: Change): number => Number.parseInt(String(key), 10);

const TIMEKEEPING: Partial<Record<Change['table'], readonly string[]>> = {
  fights: ['heardRound', 'deadlineAt', 'reminderId', 'dueAt'],
  asks: ['open', 'dueAt'],
};
const OFFERING = ['open', 'offers', 'buttons', 'closedTo'];

const isOnly = ({ before, after }: Change, fields: readonly string[] = []): boolean =>
  !!before && !!after && Object.keys(after).every((field) => fields.includes(field));

const onlyKeepsTime = (change: Change): boolean =>
  change.table === 'absences' || isOnly(change, TIMEKEEPING[change.table]);

const onlyClosesOffers = (change: Change): boolean => change.table === 'results' && isOnly(change, OFFERING);

/** Any input may bring it about, just by being made: it says that someone looked in, or that time went by. */
export const isIncidental = (change: Change): boolean => onlyKeepsTime(change) || onlyClosesOffers(change);

/** A held action, standing orders or a wish for direct messages. A player's are private. */
export const isPlanning = (change: Change): boolean =>
  change.table === 'holds' ||
  change.table === 'subscribers' ||
  (change.table === 'characters' && isOnly(change, ['orders']));

/** Whether all that the changes did is still as they left it. */
export function stillHold(state: State, changes: readonly Change[]): boolean {
  return changes.every(({ table, key, before, after }) => {
    const row = rowsOf(state, table).get(key);
    if (PLAYERS_OWN.includes(table)) return table !== 'holds' || before !== null || !!row;
    if (!row || !after) return !row && !after;
    const loose = ['orders', ...OFFERING, ...(TIMEKEEPING[table] ?? [])];
    return Object.keys(after).every((field) => loose.includes(field) || !differs(row[field], after[field]));
  });
}

/** Whether `later` built on what `earlier` did, so that `earlier` cannot be reverted alone. */
export function buildsOn(earlier: Change, later: Change): boolean {
  if (onlyKeepsTime(later) || (earlier.before === null && onlyClosesOffers(later))) return false;
  const madeSubject = earlier.before === null && earlier.table !== 'pools';
  if (madeSubject && subjectOf(earlier) === subjectOf(later)) return true;
  if (earlier.table !== later.table || earlier.key !== later.key) return false;
  if (!earlier.before || !earlier.after || !later.before || !later.after) return true;
  return Object.keys(earlier.after).some((field) => field in (later.after ?? {}));
}
