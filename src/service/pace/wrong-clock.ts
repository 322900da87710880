import { changesSince } from '../../rules/changes.js';
import { markAway } from '../../rules/pace/absence.js';
import { restartClock } from '../../rules/pace/clock.js';
import { DAY, DEADLINE, LONGEST_PERIOD_DAYS, NUDGE, periodOf, reminderTime } from '../../rules/pace/settings.js';
import { OPEN_OUTSIDE_FIGHTS } from '../../rules/results.js';
import { openFights } from '../../rules/state.js';
import { bringBack, campaignsWaiting, type Horizon, madeAt } from '../../store/timers.js';
import { text } from '../../text/text.js';
import { type Draft, send } from '../core/draft.js';
import { laneOf } from '../core/lanes.js';
import type { Service } from '../core/request.js';
import { writeUnasked } from '../core/write.js';
import { DAYS_KEPT } from '../data/departures.js';

/** Clocks may differ by this much without being wrong. It is longer than any wait of the outbox's. */
const SLACK = 10 * 60_000;

export const horizonAt = (now: number): Horizon => ({
  now,
  near: now + SLACK,
  far: now + Math.max(LONGEST_PERIOD_DAYS, DAYS_KEPT) * DAY + SLACK,
});

const isPast = (moment: number | null | undefined, latest: number | null): boolean =>
  (moment ?? 0) > (latest ?? 0) + SLACK;

/** Whatever is further off than it would be if it were set now, is set now. */
async function setAfresh(draft: Draft): Promise<void> {
  const { state, queries, now } = draft;
  const { campaign } = state;
  const after = (period: number | null): number | null => (period === null ? null : now + period);
  for (const fight of openFights(state)) {
    const latest = after(periodOf(state, DEADLINE));
    if (!isPast(fight.deadlineAt, latest) && !isPast(fight.dueAt, latest)) continue;
    restartClock(draft, fight);
    if (fight.deadlineAt === null) continue;
    const content = text`Edda’s clock was wrong, and is right again. The deadline is ${{ time: fight.deadlineAt }}.`;
    send(draft, laneOf(fight), { content }, 'call');
  }
  const reminderAt = reminderTime(state, now);
  for (const ask of state.asks.values()) if (isPast(ask.dueAt, reminderAt)) ask.dueAt = reminderAt;
  const nudgeAt = after(periodOf(state, NUDGE));
  if (isPast(campaign.nudgeAt, nudgeAt)) campaign.nudgeAt = nudgeAt;
  const expiresAt = after(OPEN_OUTSIDE_FIGHTS);
  for (const result of state.results.values()) if (isPast(result.expiresAt, expiresAt)) result.expiresAt = expiresAt;
  // The date that they meant is lost, so they are away until they next play.
  for (const absence of [...state.absences.values()])
    if (absence.until !== null && isPast(await madeAt(queries, campaign.id, absence.id), now))
      markAway(state, { userId: absence.userId, chosen: true, until: null });
}

/** Mends what was set while the clock was ahead. Doing it twice changes nothing more. */
export async function putClockRight(service: Service): Promise<void> {
  const { store, now } = service;
  const failures: unknown[] = [];
  for (const campaignId of await campaignsWaiting(store, now())) {
    await writeUnasked(service, { campaignId }, { summary: 'The clock was put right' }, async (draft) => {
      await setAfresh(draft);
      const { before, state } = draft;
      return changesSince(before, state).length > 0 ? { channelId: state.campaign.homeChannelId } : null;
    }).catch((error: unknown) => failures.push(error));
  }
  await bringBack(store, horizonAt(now()), now() + DAYS_KEPT * DAY);
  if (failures.length > 0) throw failures[0];
}
