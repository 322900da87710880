import { type Change, subjectOf } from '../../rules/changes.js';
import { keyOf, type Table, type Tables } from '../../rules/state.js';
import {
  changesFrom,
  HISTORY,
  HISTORY_MODELS,
  type HistoryModel,
  type Row,
  readStretch,
  readWhole,
  type Stretch,
  undoneBefore,
} from '../../store/data/rows.js';
import type { Store } from '../../store/store.js';
import { Refusal } from '../../text/refusal.js';
import { audienceInFile, type IsOpen } from './audiences.js';
import { EXPORTED_MODELS, type Line, lineOf } from './tables.js';

const LOGGED: Partial<Record<HistoryModel, Table>> = {
  Character: 'characters',
  Pool: 'pools',
  Fight: 'fights',
  Result: 'results',
  Ask: 'asks',
};

const SHORT_MODELS = EXPORTED_MODELS.filter((model) => model !== 'Campaign' && !(model in HISTORY));

const deleted = (): Refusal => new Refusal('The campaign was deleted before it could be exported.');

/** The rows as they were before `changes`. A change that they have not seen yet does no harm. */
function rewound({ from, to, rows }: Stretch, model: HistoryModel, changes: readonly Change[]): Row[] {
  const own = changes.filter((one) => one.table === LOGGED[model] && subjectOf(one) >= from && subjectOf(one) < to);
  if (own.length === 0) return rows[model];
  const byKey = new Map(rows[model].map((row) => [keyOf(row as unknown as Tables[Table]), row]));
  for (const { key, before, after } of own.toReversed()) {
    if (before === null) byKey.delete(key);
    else if (after === null || byKey.has(key)) byKey.set(key, { ...byKey.get(key), ...before });
  }
  return [...byKey.values()];
}

/** Every row of a stretch in the order of their making, which sets like beside like for the packer. */
export const inOrder = (rowsOf: (model: HistoryModel) => Row[]): [HistoryModel, Row][] =>
  HISTORY_MODELS.flatMap((model) => rowsOf(model).map((row): [HistoryModel, Row] => [model, row])).sort(
    ([a, one], [b, other]) => Number(one[HISTORY[a]]) - Number(other[HISTORY[b]]),
  );

/**
 * A campaign as it stood when this began, in batches between which play goes on. No transaction is held: whatever is
 * played meanwhile is in the log, and is taken back out of each batch.
 */
export async function* snapshot(store: Store, campaignId: number, isOpen: IsOpen): AsyncGenerator<Line[]> {
  const short = await readWhole(store, campaignId, SHORT_MODELS);
  const [campaign] = short.Campaign ?? [];
  if (!campaign) throw deleted();
  yield [lineOf('Campaign', campaign)];

  const end = Number(campaign.nextId);
  const since = { nextId: end, changes: [] as Change[] };
  let undone: readonly unknown[] = [];
  const asItWas = ([model, row]: [HistoryModel, Row], undoneIds: readonly unknown[]): Line[] => {
    if (model === 'Entry') {
      if (Number(row.undoneIn) >= end) Object.assign(row, { undone: false, undoneIn: null });
      undone = undoneIds.includes(row.id) ? (row.messageIds as number[]) : [];
    }
    // A direct message is a copy of a post, and would tell who has asked for them.
    if (model === 'Message' && row.kind === 'direct') return [];
    if (model === 'Message') row.undone = undone.includes(row.id);
    if (model === 'Entry' || model === 'Fight') row.audienceId = audienceInFile(row, campaign, isOpen);
    return [lineOf(model, row)];
  };
  for (let from = 1; from < end; ) {
    const stretch = await readStretch(store, campaignId, from, end);
    const later = await changesFrom(store, campaignId, since.nextId);
    if (!later) throw deleted();
    Object.assign(since, { nextId: later.nextId, changes: since.changes.concat(later.changes) });
    const marked = stretch.rows.Entry.filter((entry) => entry.undone).map(({ id }) => id);
    const undoneIds = marked.length > 0 ? await undoneBefore(store, campaignId, marked, end) : [];
    yield inOrder((model) => rewound(stretch, model, since.changes)).flatMap((one) => asItWas(one, undoneIds));
    from = stretch.to;
  }
  for (const model of SHORT_MODELS) yield (short[model] ?? []).map((row) => lineOf(model, row));
}
