import type { Change } from '../rules/changes.js';
import { type State, TABLES, type Table } from '../rules/state.js';
import type { Post } from '../text/post.js';
import { Prisma } from './generated/client.js';
import type { Entry, Message } from './records.js';
import type { Queries } from './store.js';

export interface Work {
  readonly state: State;
  readonly entry: Entry;
  readonly messages: readonly Message[];
  /** Messages to draw again, and when. A patch replaces parts of a stored post. */
  readonly redraw: {
    readonly ids: readonly number[];
    readonly at: number;
    readonly patches: ReadonlyMap<number, Post>;
  };
}

const MODELS: Record<Table, { name: string; key: readonly string[]; columns: object }> = {
  characters: { name: 'Character', key: ['id'], columns: Prisma.CharacterScalarFieldEnum },
  pools: { name: 'Pool', key: ['characterId', 'name'], columns: Prisma.PoolScalarFieldEnum },
  fights: { name: 'Fight', key: ['id'], columns: Prisma.FightScalarFieldEnum },
  combatants: { name: 'Combatant', key: ['id'], columns: Prisma.CombatantScalarFieldEnum },
  results: { name: 'Result', key: ['id'], columns: Prisma.ResultScalarFieldEnum },
  holds: { name: 'Hold', key: ['id'], columns: Prisma.HoldScalarFieldEnum },
  absences: { name: 'Absence', key: ['id'], columns: Prisma.AbsenceScalarFieldEnum },
  subscribers: { name: 'Subscriber', key: ['id'], columns: Prisma.SubscriberScalarFieldEnum },
  asks: { name: 'Ask', key: ['id'], columns: Prisma.AskScalarFieldEnum },
  foes: { name: 'Foe', key: ['id'], columns: Prisma.FoeScalarFieldEnum },
  randomTables: { name: 'RandomTable', key: ['id'], columns: Prisma.RandomTableScalarFieldEnum },
};

const list = (columns: readonly string[], from = ''): string => columns.map((name) => `${from}"${name}"`).join(', ');

const given = (model: string, part: string): string =>
  `json_populate_recordset(NULL::"${model}", $1::json -> '${part}')`;

function upsert(table: Table): string {
  const { name, key, columns } = MODELS[table];
  const fixed = ['campaignId', ...key];
  const rest = Object.keys(columns).filter((column) => !fixed.includes(column));
  return `INSERT INTO "${name}" SELECT * FROM ${given(name, table)}
    ON CONFLICT (${list(fixed)}) DO UPDATE SET (${list(rest)}) = ROW(${list(rest, 'excluded.')})`;
}

function remove(table: Table): string {
  const { name, key } = MODELS[table];
  return `DELETE FROM "${name}" WHERE "campaignId" = $2
    AND (${list(key)}) IN (SELECT ${list(key)} FROM ${given(name, `gone_${table}`)})`;
}

const campaignColumns = list(Object.keys(Prisma.CampaignScalarFieldEnum).filter((column) => column !== 'id'));

/** The statement is put together from the parts that have rows. */
const PARTS: Record<string, string> = {
  ...Object.fromEntries(
    TABLES.flatMap((table) => [
      [table, upsert(table)],
      [`gone_${table}`, remove(table)],
    ]),
  ),
  entries: `INSERT INTO "Entry" SELECT * FROM ${given('Entry', 'entries')}`,
  messages: `INSERT INTO "Message" SELECT * FROM ${given('Message', 'messages')}`,
};

const REDRAW = `UPDATE "Message" SET version = version + 1, "dueAt" = COALESCE("dueAt", $4::bigint),
    post = COALESCE(post || ($5::jsonb -> id::text), post)
  WHERE "campaignId" = $2 AND id = ANY($3::int[]) AND NOT parked`;

const SAVE_CAMPAIGN = `UPDATE "Campaign" SET (${campaignColumns}) =
  (SELECT ${campaignColumns} FROM ${given('Campaign', 'campaign')}) WHERE id = $2`;

function changedRows(state: State, changes: readonly Change[], table: Table): [string, object[]][] {
  const own = changes.filter((change) => change.table === table);
  return [
    [table, own.flatMap<object>(({ key, after }) => (after ? (state[table].get(key) ?? []) : []))],
    [`gone_${table}`, own.flatMap<object>(({ before, after }) => (after ? [] : (before ?? [])))],
  ];
}

/** Saves the changed rows, the log entry and the outbox rows in one statement. */
export async function saveWork(transaction: Queries, { state, entry, messages, redraw }: Work): Promise<void> {
  const campaignId = state.campaign.id;
  const all: [string, readonly object[]][] = [
    ...TABLES.flatMap((table) => changedRows(state, entry.changes, table)),
    ['entries', [entry]],
    ['messages', messages],
  ];
  const parts = all.filter(([, rows]) => rows.length > 0);
  const rows = Object.fromEntries(parts.map(([part, own]) => [part, own.map((row) => ({ ...row, campaignId }))]));
  const sql = `WITH ${parts.map(([part]) => `${part} AS (${PARTS[part]})`).join(',\n')},
    redrawn AS (${REDRAW}) ${SAVE_CAMPAIGN}`;
  const json = JSON.stringify({ ...rows, campaign: [state.campaign] });
  const patches = JSON.stringify(Object.fromEntries(redraw.patches));
  await transaction.$executeRawUnsafe(sql, json, campaignId, redraw.ids, redraw.at, patches);
}
