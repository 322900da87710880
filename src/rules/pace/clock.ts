import type { Situation } from '../scene.js';
import type { Fight } from '../state.js';
import { DEADLINE, periodOf, reminderLead, reminderTime, warningLength } from './settings.js';

export function restartClock({ state, now }: Situation, fight: Fight): void {
  const wait = periodOf(state, DEADLINE);
  fight.deadlineAt = wait === null ? null : now + wait;
  fight.reminderId = null;
  fight.dueAt = reminderTime(state, now) ?? fight.deadlineAt;
}

export function stopClock(fight: Fight): void {
  Object.assign(fight, { deadlineAt: null, reminderId: null, dueAt: null });
}

export const owesReminder = ({ state }: Situation, fight: Fight): boolean =>
  fight.reminderId === null && reminderLead(state) !== null;

/** A reminder that is late, as after an outage, moves the deadline back, so that it gives its full warning. */
export function allowForReminder({ state, now }: Situation, fight: Fight): void {
  fight.deadlineAt = Math.max(fight.deadlineAt ?? 0, now + warningLength(state));
  fight.dueAt = fight.deadlineAt;
}
