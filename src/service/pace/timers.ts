import { isUnderWay } from '../../rules/combat/order.js';
import { stillToRoll } from '../../rules/pace/asks.js';
import { moveDeadline, owesReminder } from '../../rules/pace/clock.js';
import { NUDGE, warningLength } from '../../rules/pace/settings.js';
import { missDeadline, subjectToDeadline } from '../../rules/pace/unasked.js';
import { settingOf } from '../../rules/settings.js';
import type { Fight } from '../../rules/state.js';
import { dueTimers, postpone, type Timer } from '../../store/timers.js';
import type { Uptime } from '../../store/uptime.js';
import { strong, text } from '../../text/text.js';
import { type Draft, send } from '../core/draft.js';
import { laneOf } from '../core/lanes.js';
import type { Service } from '../core/request.js';
import { writeUnasked } from '../core/write.js';
import { notifyGm } from '../delivery/threads.js';
import { askReminderPost } from '../posts/ask.js';
import { reminderPost } from '../posts/call.js';
import { reprieveOf } from './warning.js';
import { horizonAt, putClockRight } from './wrong-clock.js';

const BATCH = 50;
/** A timer that fails stands aside for this long, so that it holds up no other. */
export const RETRY_AFTER = 20_000;

/** Where it happened, or null when nothing did. */
type Fired = { readonly channelId: string } | null;

const isDue = ({ now }: Draft, at: number | null | undefined): boolean => typeof at === 'number' && at <= now;

function remind(draft: Draft, fight: Fight, deadlineAt: number, why = ''): void {
  moveDeadline(fight, deadlineAt);
  const post = reminderPost(draft, fight);
  fight.reminderId = send(draft, laneOf(fight), { ...post, content: text`${post.content ?? []}${why}` }, 'call').id;
}

async function fireFight(draft: Draft, timer: Timer, uptime: Uptime): Promise<Fired> {
  const { state, queries, now } = draft;
  const fight = state.fights.get(timer.id);
  if (!fight || !isDue(draft, fight.dueAt)) return null;
  const here = { channelId: fight.threadId ?? fight.channelId };
  if (isUnderWay(fight) && owesReminder(draft, fight)) {
    // A reminder that is late, as after an outage, still gives its full warning.
    remind(draft, fight, now + warningLength(state));
    return here;
  }
  const canAct = isUnderWay(fight) && subjectToDeadline(draft, fight).length > 0;
  const reprieve = canAct ? await reprieveOf(draft, fight, uptime) : null;
  if (reprieve?.tell) {
    remind(draft, fight, reprieve.until, '\nThe deadline has moved, since Edda could not be reached for a while.');
    return here;
  }
  if (!canAct || reprieve) {
    await postpone(queries, timer, now, reprieve?.until ?? null);
    return null;
  }
  Object.assign(draft.entry, { summary: 'The deadline passed', undoable: true });
  missDeadline(draft, fight);
  return here;
}

function fireAsk(draft: Draft, { id }: Timer): Fired {
  const ask = draft.state.asks.get(id);
  if (!ask || !isDue(draft, ask.dueAt)) return null;
  ask.dueAt = null;
  if (stillToRoll(draft.state, ask).length > 0) send(draft, ask.lane, askReminderPost(draft, ask), 'call');
  return ask;
}

function fireNudge(draft: Draft): Fired {
  const { campaign } = draft.state;
  if (!isDue(draft, campaign.nudgeAt)) return null;
  campaign.nudgeAt = null;
  const quiet = settingOf(draft.state, NUDGE);
  notifyGm(draft, text`Nobody has used Edda in ${strong(campaign.name)} for ${quiet}. A post from you may wake it.`);
  return { channelId: campaign.homeChannelId };
}

/** The rules already ignore an absence that is over. This redraws the trackers that show it. */
function fireAbsence(draft: Draft, { id }: Timer): Fired {
  const { absences, campaign } = draft.state;
  if (!isDue(draft, absences.get(id)?.until)) return null;
  absences.delete(id);
  draft.entry.summary = 'An absence ended';
  return { channelId: campaign.homeChannelId };
}

const FIRE = { fight: fireFight, ask: fireAsk, nudge: fireNudge, absence: fireAbsence };

/** Each is checked again under its campaign's lock, so that it fires once however many processes found it. */
function fire(service: Service, timer: Timer, uptime: Uptime): Promise<void> {
  const { kind, id } = timer;
  if (kind === 'clock') return putClockRight(service);
  const plan = { summary: 'A reminder was sent', extras: { ids: [id] } };
  return writeUnasked(service, timer, plan, (draft) => FIRE[kind](draft, timer, uptime));
}

const ALWAYS_UP: Uptime = { id: '', shardCount: 1, shardIds: [0], since: 0, until: 0 };

/** Fires every timer that is due, and yields each with its error, if it failed. `uptime` is this process's own. */
export async function* fireTimers(
  service: Service,
  uptime = ALWAYS_UP,
): AsyncGenerator<{ timer: Timer; error?: unknown }> {
  const { store, now } = service;
  for (let more = true; more; ) {
    const due = await dueTimers(store, horizonAt(now()), BATCH);
    more = due.length === BATCH;
    for (const timer of due) {
      yield await fire(service, timer, uptime).then(
        () => ({ timer }),
        async (error: unknown) => {
          // It may still be due, and must not be found again at once.
          more = false;
          await postpone(store, timer, now(), now() + RETRY_AFTER);
          return { timer, error };
        },
      );
    }
  }
}
