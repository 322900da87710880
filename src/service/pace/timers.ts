import { isUnderWay } from '../../rules/combat/order.js';
import { stillToRoll } from '../../rules/pace/asks.js';
import { allowForReminder, owesReminder } from '../../rules/pace/clock.js';
import { NUDGE, warningLength } from '../../rules/pace/settings.js';
import { missDeadline, subjectToDeadline } from '../../rules/pace/unasked.js';
import { settingOf } from '../../rules/settings.js';
import type { Fight } from '../../rules/state.js';
import { dueTimers, isBehind, outSince, postpone, type Timer } from '../../store/timers.js';
import { strong, text } from '../../text/text.js';
import { type Draft, send } from '../core/draft.js';
import { laneOf } from '../core/lanes.js';
import type { Service } from '../core/request.js';
import { writeUnasked } from '../core/write.js';
import { notifyGm } from '../delivery/threads.js';
import { askReminderPost } from '../posts/ask.js';
import { reminderPost } from '../posts/call.js';

const BATCH = 50;
/** A timer that fails stands aside for this long, so that it holds up no other. */
export const RETRY_AFTER = 20_000;

/** Where it happened, or null when nothing did. */
type Fired = { readonly channelId: string } | null;

const isDue = ({ now }: Draft, at: number | null | undefined): boolean => typeof at === 'number' && at <= now;

/** The warning counts from when the reminder reached Discord, which an outage there may have delayed. */
async function endOfWarning({ queries, state, now }: Draft, { reminderId }: Fight): Promise<number> {
  const since = reminderId && (await outSince(queries, { campaignId: state.campaign.id, id: reminderId }, now));
  return since ? since + warningLength(state) : now;
}

/** Whether the deadline came, with no reminder before it, while Edda was down or could not post in the fight. */
async function cameInOutage({ queries, state, now }: Draft, fight: Fight, upSince: number): Promise<boolean> {
  if (fight.reminderId !== null) return false;
  return (fight.dueAt ?? now) < upSince || isBehind(queries, state.campaign.id, laneOf(fight), now - 5 * 60_000);
}

async function fireFight(draft: Draft, timer: Timer, upSince: number): Promise<Fired> {
  const { state, queries, now } = draft;
  const fight = state.fights.get(timer.id);
  if (!fight || !isDue(draft, fight.dueAt)) return null;
  const here = { channelId: fight.threadId ?? fight.channelId };
  const canAct = isUnderWay(fight) && subjectToDeadline(draft, fight).length > 0;
  if ((isUnderWay(fight) && owesReminder(draft, fight)) || (canAct && (await cameInOutage(draft, fight, upSince)))) {
    allowForReminder(draft, fight);
    fight.reminderId = send(draft, laneOf(fight), reminderPost(draft, fight), 'call').id;
    return here;
  }
  const earliest = canAct ? await endOfWarning(draft, fight) : null;
  if (earliest === null || earliest > now) {
    await postpone(queries, timer, now, earliest);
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

const FIRE = { fight: fireFight, ask: fireAsk, nudge: fireNudge };

/** Each is checked again under its campaign's lock, so that it fires once however many processes found it. */
function fire(service: Service, timer: Timer, upSince: number): Promise<void> {
  const plan = { summary: 'A reminder was sent', extras: { ids: [timer.id] } };
  return writeUnasked(service, timer, plan, (draft) => FIRE[timer.kind](draft, timer, upSince));
}

/** Fires every timer that is due, and yields each with its error, if it failed. Edda has been running since `upSince`. */
export async function* fireTimers(service: Service, upSince = 0): AsyncGenerator<{ timer: Timer; error?: unknown }> {
  const { store, now } = service;
  for (let more = true; more; ) {
    const due = await dueTimers(store, now(), BATCH);
    for (const timer of due) {
      yield await fire(service, timer, upSince).then(
        () => ({ timer }),
        (error: unknown) => postpone(store, timer, now(), now() + RETRY_AFTER).then(() => ({ timer, error })),
      );
    }
    more = due.length === BATCH;
  }
}
