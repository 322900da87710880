import { Refusal } from '../../../text/refusal.js';
import { plain, secret, type Text, text } from '../../../text/text.js';
import { findPool, healthOf, poolText } from '../../pools.js';
import type { Situation } from '../../scene.js';
import type { Character, Pool } from '../../state.js';
import type { PoolName } from '../sheet/schema.js';
import { setTally, tallyOf } from './status.js';

export function poolOf({ state }: Situation, character: Character, name: PoolName): Pool {
  const pool = findPool(state, character, name);
  if (!pool) throw new Error(`Character ${character.id} has no ${name}`);
  return pool;
}

export function missingFrom(situation: Situation, character: Character, name: PoolName): number {
  const { current, max } = poolOf(situation, character, name);
  return max - Math.max(0, current);
}

export function requirePoints(situation: Situation, character: Character, name: PoolName, cost: number): void {
  const { current } = poolOf(situation, character, name);
  if (cost > current) throw new Refusal(`That costs ${cost} ${name}, and ${character.name} has ${current}.`);
}

export const isDowned = (situation: Situation, character: Character): boolean =>
  healthOf(situation, character).current <= 0;

/** Their HTP as if it could fall below 0. */
export function trueHealth(situation: Situation, character: Character): number {
  const { current } = healthOf(situation, character);
  return current > 0 ? current : current - tallyOf(character, 'beyond');
}

export function changeHealth(situation: Situation, character: Character, amount: number): void {
  const pool = healthOf(situation, character);
  const now = Math.min(pool.max, trueHealth(situation, character) + amount);
  pool.current = Math.max(0, now);
  setTally(character, 'beyond', Math.max(0, -now));
}

/** `Maud: SPE 12/18`. A foe's Mana and Speed are for the GM alone. */
export function poolLines(situation: Situation, character: Character, name: PoolName): Text[] {
  const figures = poolText(situation, character, poolOf(situation, character, name));
  const line = text`${character.name}: ${figures}`;
  return [plain(figures) === '' ? [secret(line, `${character.name} spends ${name}`)] : line];
}
