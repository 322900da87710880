import type { Situation } from '../scene.js';
import { newId, type State } from '../state.js';
import type { Absence } from './rows.js';

export const absenceOf = ({ state, now }: Situation, userId: string): Absence | undefined =>
  [...state.absences.values()].find((one) => one.userId === userId && (one.until === null || one.until > now));

export function endAbsence(state: State, userId: string, ends: (absence: Absence) => boolean = () => true): void {
  for (const absence of state.absences.values()) {
    if (absence.userId === userId && ends(absence)) state.absences.delete(absence.id);
  }
}

export function markAway(state: State, absence: Omit<Absence, 'id'>): void {
  endAbsence(state, absence.userId);
  const id = newId(state);
  state.absences.set(id, { id, ...absence });
}

/** Any input brings a player back, unless they named a date. With `staysAway`, it only lifts a missed deadline's mark. */
export function welcomeBack({ state, now }: Situation, userId: string, staysAway: boolean): void {
  endAbsence(state, userId, ({ chosen, until }) => (until === null ? !(chosen && staysAway) : until <= now));
}
