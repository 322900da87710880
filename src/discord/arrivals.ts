import type { Interaction } from 'discord.js';

const REMEMBERED = 10_000;
/** The gateway holds nothing this long, so a greater age says only that a clock is wrong. */
const OLDEST = 15 * 60_000;

/** What can be told of an interaction as it arrives: whether it came before, and how long it was on its way. */
export class Arrivals {
  private recent = new Set<string>();
  private older = new Set<string>();
  /** How far this machine's clock is ahead of Discord's, judged by the quickest arrival. */
  private skew = 0;

  /** The log catches repeated changes from any process. This also catches refusals, and changes that are not logged. */
  isRepeat({ id }: Interaction): boolean {
    if (this.recent.has(id) || this.older.has(id)) return true;
    if (this.recent.size >= REMEMBERED) [this.older, this.recent] = [this.recent, new Set()];
    this.recent.add(id);
    return false;
  }

  ageOf({ createdTimestamp }: Interaction): number {
    const apparent = Date.now() - createdTimestamp;
    this.skew = Math.min(this.skew, apparent);
    return apparent - this.skew > OLDEST ? 0 : apparent - this.skew;
  }

  /** Discord took an answer to an interaction that seemed too old, so the clock is what was wrong. */
  wasFresh({ createdTimestamp }: Interaction): void {
    this.skew = Date.now() - createdTimestamp;
  }
}
