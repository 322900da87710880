import { type Change, subjectOf } from '../../rules/changes.js';
import type { Situation } from '../../rules/scene.js';
import { type Combatant, openFights, type State } from '../../rules/state.js';
import type { Post } from '../../text/post.js';
import { askTally } from '../posts/ask.js';
import { lastingButtons } from '../posts/result.js';

const changed = ({ after }: Change, ...fields: string[]): boolean => !!after && fields.some((field) => field in after);

/** No tracker shows these, and an edit for their sake would hint at a held action or a secret. */
const UNSHOWN = ['heardRound', 'deadlineAt', 'reminderId', 'dueAt', 'rolledRound', 'missedAt'];

function trackersShowing(state: State, change: Change): (number | null | undefined)[] {
  const { table, before, after } = change;
  if (after && Object.keys(after).every((field) => UNSHOWN.includes(field))) return [];
  if (table === 'absences') return openFights(state).map((one) => one.trackerId);
  if (table === 'campaign') return changed(change, 'settings') ? openFights(state).map((one) => one.trackerId) : [];
  if (table === 'fights') return [state.fights.get(change.key)?.trackerId];
  if (table === 'holds') return [];
  if (table === 'characters' && !changed(change, 'name', 'sheet', 'status', 'conditions')) return [];
  const left = table === 'combatants' && after === null ? (before as unknown as Combatant) : undefined;
  const combatant = left ?? state.combatants.get(subjectOf(change));
  // Even an edit that changes nothing would hint at a hidden foe.
  return combatant && (!combatant.hidden || (before && changed(change, 'hidden')))
    ? [state.fights.get(combatant.fightId)?.trackerId]
    : [];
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

function patchesOf(situation: Situation, change: Change): [number, Post][] {
  const { state } = situation;
  if (change.table === 'asks') {
    const ask = state.asks.get(change.key);
    return ask?.reportId && changed(change, 'tally') ? [[ask.reportId, { cards: askTally(ask).cards }]] : [];
  }
  const mayChangeOffers = change.table === 'pools' || changed(change, 'status', 'retired', 'fallId');
  const hero = mayChangeOffers ? state.characters.get(subjectOf(change)) : undefined;
  const earlierId = change.table === 'characters' && Number(change.before?.fallId);
  const patches: [number, Post][] = earlierId ? [[earlierId, { controls: [] }]] : [];
  if (hero?.fallId) patches.push([hero.fallId, { controls: hero.retired ? [] : lastingButtons(situation, hero) }]);
  return patches;
}

/** New parts for the stored posts that repeat what has changed: a finished tally, and the buttons of a fall. */
export const patchesFor = (situation: Situation, changes: readonly Change[]): [number, Post][] =>
  changes.flatMap((change) => patchesOf(situation, change));
