import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import { BATCH_ROWS, HISTORY, insertRows, type Row } from '../../store/data/rows.js';
import type { Queries } from '../../store/store.js';
import { fightIdOf, GM_LANE } from '../core/lanes.js';
import type { Audiences } from './audiences.js';
import { badFile } from './file.js';
import { requireFit } from './inspect.js';
import { EXPORTED, EXPORTED_MODELS, type Exported, HERE, type Line } from './tables.js';

/** In characters of JSON. All that is in play goes in at one go, and most of it is loaded for every command. */
export const MOST_IN_PLAY = 10 * 2 ** 20;
const BATCH_SIZE = 200_000;

class Batch {
  private readonly rows = new Map<Exported, Row[]>(EXPORTED_MODELS.map((model) => [model, []]));
  count = 0;
  size = 0;

  add(model: Exported, row: Row, size: number): void {
    this.rows.get(model)?.push(row);
    this.count += 1;
    this.size += size;
  }

  async insert(queries: Queries, campaignId: number): Promise<void> {
    for (const [model, rows] of this.rows) await insertRows(queries, campaignId, model, rows);
  }
}

/** Takes a file's rows into a campaign that nobody can reach yet. The past goes in by batches, and the rest at the end. */
export class Staging {
  private past = new Batch();
  private readonly inPlay = new Batch();
  /** The characters and fights that are in play. */
  private readonly livingIds = new Set<unknown>();

  constructor(
    private readonly campaignId: number,
    private readonly campaign: Row,
    private readonly rules: Ruleset,
    private readonly audiences: Audiences,
  ) {}

  async add(queries: Queries, line: Line, size: number): Promise<void> {
    requireFit(this.rules, line, Number(this.campaign.nextId));
    const [model, row] = line;
    (this.isInPlay(line) ? this.inPlay : this.past).add(model, this.settled(model, row), size);
    if (this.inPlay.size > MOST_IN_PLAY)
      throw badFile('That file unpacks to far more than a campaign can have in play.');
    if (this.past.size > BATCH_SIZE || this.past.count >= 4 * BATCH_ROWS) await this.insertPast(queries);
  }

  async insertInPlay(transaction: Queries): Promise<void> {
    await this.inPlay.insert(transaction, this.campaignId);
  }

  async insertPast(queries: Queries): Promise<void> {
    await this.past.insert(queries, this.campaignId);
    this.past = new Batch();
  }

  private isInPlay([model, row]: Line): boolean {
    if (row.retired === false || row.ended === false) this.livingIds.add(row.id);
    if (model === 'Character' || model === 'Pool') return this.livingIds.has(row[HISTORY[model]]);
    return !(model in HISTORY) || row.open === true || row.ended === false;
  }

  private settled(model: Exported, row: Row): Row {
    const { channelId } = this.audiences.here;
    this.audiences.move(model, row);
    for (const [column, value] of Object.entries(EXPORTED[model].reset))
      row[column] = value === HERE ? channelId : value;
    if (model === 'Fight' && !row.ended) row.paused = 'unreachable';
    if (model === 'Ask' && row.lane !== GM_LANE && !this.livingIds.has(fightIdOf(String(row.lane))))
      row.lane = channelId;
    if (model === 'HeroDraft') row.token = `imported-${row.heroId}`;
    return row;
  }
}
