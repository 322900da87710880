import type { Row } from '../../store/data/rows.js';
import { fightIdOf } from '../core/lanes.js';
import type { Exported } from './tables.js';

/*
 * A file's channels may mean nothing where it is imported. So an export gives the home channel as the audience of all
 * that the whole table could read, and an import puts its own channel in that place. The rest stays hidden, except
 * from those who can still view where it was said.
 */

/** Whether the whole table can read there. */
export type IsOpen = (audienceId: string | null) => boolean;

/** For a log entry or a fight. */
export function audienceInFile(row: Row, campaign: Row, isOpen: IsOpen): unknown {
  if (isOpen(row.audienceId as string | null)) return campaign.homeChannelId;
  // A hero opens their fight to a player who can view its channel, and an import changes that channel.
  return row.ended === false && !isOpen(row.channelId as string) ? null : row.audienceId;
}

/** Moves a file's rows, which it must be shown in their order, to the place where it is imported. */
export class Audiences {
  /** The open calls for rolls that the whole table could not read. */
  readonly privateAskIds = new Set<unknown>();
  private readonly homeIds: Set<unknown>;
  /** The fights whose file gives no audience. */
  private readonly olderFights = new Map<unknown, { id: unknown; isOver: boolean; audienceId: unknown }>();
  /** The input that made the rows now going by. */
  private entry: Row = {};

  constructor(
    private readonly campaign: Row,
    readonly here: { readonly channelId: string; readonly audienceId: string },
  ) {
    this.homeIds = new Set([campaign.homeChannelId]);
  }

  move(model: Exported, row: Row): void {
    const { homeIds, here } = this;
    if (model === 'Entry') {
      this.entry = row;
      if (row.channelId === this.campaign.homeChannelId && row.audienceId) homeIds.add(row.audienceId);
    }
    for (const column of ['channelId', 'lane']) if (homeIds.has(row[column])) row[column] = here.channelId;
    if (homeIds.has(row.audienceId)) row.audienceId = here.audienceId;
    const typedFor = this.entry.audienceId;
    if (model === 'Ask' && row.open && row.lane !== here.channelId && typedFor !== here.audienceId)
      this.privateAskIds.add(row.id);
    if (model === 'Fight' && row.audienceId === undefined)
      this.olderFights.set(row.id, { id: row.id, isOver: !!row.ended, audienceId: null });
    // A tracker is posted by the input that starts a fight, and by each that moves it.
    const fight = row.kind === 'tracker' && this.olderFights.get(fightIdOf(String(row.lane)));
    if (fight && typedFor) fight.audienceId = fight.isOver || typedFor === here.audienceId ? typedFor : null;
  }

  ofOlderFights(): Row[] {
    return [...this.olderFights.values()].map(({ id, audienceId }) => ({ id, audienceId }));
  }
}
