import { Refusal } from '../../../text/refusal.js';
import { findPool } from '../../pools.js';
import type { Character, Pool, State } from '../../state.js';
import { pointsPool } from '../sheet/pools.js';
import { setStatus, statusOf } from './status.js';

/** Hero Points or Villain Points; undefined for those who have neither. */
export function pointsOf(state: State, character: Character): Pool | undefined {
  const name = pointsPool(character.kind);
  return name === null ? undefined : findPool(state, character, name);
}

export const pointsLeft = (state: State, character: Character): number => pointsOf(state, character)?.current ?? 0;

export function needPoint(state: State, character: Character): void {
  const pool = pointsOf(state, character);
  if (!pool) throw new Refusal(`${character.name} has no points to spend: only heroes and villains do.`);
  if (pool.current < 1) throw new Refusal(`${character.name} has no ${pool.name} left.`);
}

/** Spends (below 0) or refunds. A refund is not a point regained, so it can still pay for Defy Death. */
export function changePoints(state: State, character: Character, amount: number): void {
  const pool = pointsOf(state, character);
  if (!pool) return;
  pool.current = Math.max(0, Math.min(pool.max, pool.current + amount));
  const { fallPoints } = statusOf(character);
  if (fallPoints !== undefined) setStatus(character, { fallPoints: Math.max(0, fallPoints + amount) });
}
