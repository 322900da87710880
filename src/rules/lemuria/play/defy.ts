import type { Situation } from '../../scene.js';
import type { Character, Offer } from '../../state.js';
import { changeLifeblood, LEAST_LIFEBLOOD, lifebloodOf } from './lifeblood.js';
import { changePoints, pointsLeft } from './points.js';
import { type Defiance, setStatus, statusOf } from './status.js';

const DEFIANCES_KEPT = 6;

const defiedTo = (lifeblood: number): number => (lifeblood < LEAST_LIFEBLOOD ? LEAST_LIFEBLOOD : 0);

/** Its key changes with each use, so a second tap of one button finds it gone. It tells nobody a villain's points. */
export function defyOffers(situation: Situation, character: Character): Offer[] {
  const { fallPoints = 1, defiances = [], stableAt } = statusOf(character);
  if (fallPoints < 1 || pointsLeft(situation.state, character) < 1 || lifebloodOf(situation, character) >= 0) return [];
  const key = `${defiances.at(-1)?.at ?? 0}-${defiances.length}`;
  const again = stableAt === LEAST_LIFEBLOOD && defiances.length > 0;
  const offer = { kind: 'defy', label: 'Defy Death', characterId: character.id, key, detail: character.name };
  return [again ? { ...offer, again } : offer];
}

export function defyDeath(situation: Situation, character: Character): void {
  const { defiances = [], bled = 0 } = statusOf(character);
  const from = lifebloodOf(situation, character);
  const to = defiedTo(from);
  changePoints(situation.state, character, -1);
  changeLifeblood(situation, character, to - from);
  setStatus(character, {
    defiances: [...defiances, { at: situation.state.campaign.nextId, from, bled }].slice(-DEFIANCES_KEPT),
    stableAt: to < 0 ? to : undefined,
    bled: undefined,
  });
}

export const hasDefiedSince = (character: Character, resultId: number): boolean =>
  statusOf(character).defiances?.some(({ at }) => at > resultId) ?? false;

/** Someone whom only bleeding keeps below 0 never fell, and so never bled. */
const unbled = (lifeblood: number, bled: number): number => (lifeblood + bled >= 0 ? lifeblood + bled : lifeblood);

/**
 * Changes the Lifeblood that an earlier result took. Each Defy Death since then answers the wound as it now is, and
 * is refunded if it is no longer needed. Returns whether any was.
 */
export function changeEarlierWound(situation: Situation, character: Character, amount: number, id: number): boolean {
  const { defiances = [], bled = 0 } = statusOf(character);
  const kept: Defiance[] = defiances.filter(({ at }) => at <= id);
  let carried = amount;
  for (const defiance of defiances.slice(kept.length)) {
    const from = unbled(defiance.from + carried, defiance.bled);
    const [was, to] = [defiedTo(defiance.from), from < 0 ? defiedTo(from) : from];
    if (from < 0) kept.push({ ...defiance, from });
    if (was !== to) setStatus(character, { stableAt: to < 0 ? to : undefined });
    carried = to - was;
  }
  if (hasDefiedSince(character, id)) setStatus(character, { defiances: kept.length > 0 ? kept : undefined });
  changePoints(situation.state, character, defiances.length - kept.length);
  const now = lifebloodOf(situation, character);
  changeLifeblood(situation, character, unbled(now + carried, now < 0 ? bled : 0) - now);
  return kept.length < defiances.length;
}
