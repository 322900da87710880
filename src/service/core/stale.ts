import { type Change, subjectOf } from '../../rules/changes.js';
import { type Combatant, openFights, type State } from '../../rules/state.js';

const changed = ({ after }: Change, ...fields: string[]): boolean => !!after && fields.some((field) => field in after);

/** No tracker shows these, and an edit for their sake would hint at a held action or a secret. */
const UNSHOWN = ['heardRound', 'deadlineAt', 'reminderId', 'dueAt', 'rolledRound'];

function trackersShowing(state: State, change: Change): (number | null | undefined)[] {
  const { table, before, after } = change;
  if (after && Object.keys(after).every((field) => UNSHOWN.includes(field))) return [];
  if (table === 'absences') return openFights(state).map((one) => one.trackerId);
  if (table === 'campaign') return changed(change, 'settings') ? openFights(state).map((one) => one.trackerId) : [];
  if (table === 'fights') return [state.fights.get(change.key)?.trackerId];
  if (table === 'characters' && !changed(change, 'name', 'sheet', 'status', 'conditions')) return [];
  const left = table === 'combatants' && after === null ? (before as unknown as Combatant) : undefined;
  const combatant = left ?? state.combatants.get(subjectOf(change));
  // Even an edit that changes nothing would hint at a hidden foe.
  return combatant && !combatant.hidden ? [state.fights.get(combatant.fightId)?.trackerId] : [];
}

/** The results and trackers whose messages no longer show the state. */
export function staleMessages(state: State, changes: readonly Change[]): number[] {
  const ids = changes.flatMap((change) => {
    if (change.table === 'asks') return changed(change, 'tally', 'stopped') ? [subjectOf(change)] : [];
    if (change.table !== 'results') return trackersShowing(state, change);
    return changed(change, 'card', 'offers', 'voided', 'block') ? [subjectOf(change)] : [];
  });
  return [...new Set(ids)].filter((id) => typeof id === 'number');
}
