import type { Situation } from '../../scene.js';
import type { Character, Offer } from '../../state.js';
import { changeLifeblood, LEAST_LIFEBLOOD, lifebloodOf } from './lifeblood.js';
import { changePoints, pointsLeft } from './points.js';
import { type Defiance, setStatus, statusOf } from './status.js';

const DEFIANCES_KEPT = 6;

const defiedTo = (lifeblood: number): number => (lifeblood < LEAST_LIFEBLOOD ? LEAST_LIFEBLOOD : 0);

/** Its key is the number of points that could pay, so a second tap of the same button finds it gone. */
export function defyOffers(situation: Situation, character: Character): Offer[] {
  const left = pointsLeft(situation.state, character);
  const usable = Math.min(left, statusOf(character).fallPoints ?? left);
  if (usable < 1 || lifebloodOf(situation, character) >= 0) return [];
  return [{ kind: 'defy', label: 'Defy Death', characterId: character.id, key: `${usable}`, detail: character.name }];
}

export function defyDeath(situation: Situation, character: Character): void {
  const from = lifebloodOf(situation, character);
  const to = defiedTo(from);
  changePoints(situation.state, character, -1);
  changeLifeblood(situation, character, to - from);
  const defiances = [...(statusOf(character).defiances ?? []), { at: situation.state.campaign.nextId, from }];
  setStatus(character, { defiances: defiances.slice(-DEFIANCES_KEPT), stableAt: to < 0 ? to : undefined });
}

export const hasDefiedSince = (character: Character, resultId: number): boolean =>
  statusOf(character).defiances?.some(({ at }) => at > resultId) ?? false;

/**
 * Changes the Lifeblood that an earlier result took. Each Defy Death since then answers the wound as it now is, and
 * is refunded if it is no longer needed. Returns whether any was.
 */
export function changeEarlierWound(situation: Situation, character: Character, amount: number, id: number): boolean {
  const all = statusOf(character).defiances ?? [];
  const kept: Defiance[] = all.filter(({ at }) => at <= id);
  let carried = amount;
  for (const defiance of all.slice(kept.length)) {
    const from = defiance.from + carried;
    const [was, to] = [defiedTo(defiance.from), from < 0 ? defiedTo(from) : from];
    if (from < 0) kept.push({ ...defiance, from });
    if (was !== to) setStatus(character, { stableAt: to < 0 ? to : undefined });
    carried = to - was;
  }
  if (hasDefiedSince(character, id)) setStatus(character, { defiances: kept.length > 0 ? kept : undefined });
  changePoints(situation.state, character, all.length - kept.length);
  changeLifeblood(situation, character, carried);
  return kept.length < all.length;
}
