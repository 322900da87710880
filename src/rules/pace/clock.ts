import type { Situation } from '../scene.js';
import type { Fight } from '../state.js';
import { DEADLINE, periodOf, reminderLead, reminderTime } from './settings.js';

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

/** A deadline never moves nearer. */
export function moveDeadline(fight: Fight, to: number): void {
  fight.deadlineAt = Math.max(fight.deadlineAt ?? 0, to);
  fight.dueAt = fight.deadlineAt;
}
