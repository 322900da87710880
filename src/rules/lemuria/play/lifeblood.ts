import { type Phrase, secret, type Text, text, toText } from '../../../text/text.js';
import { healthOf, healthText, isHealthSecret } from '../../pools.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { pointsOf } from './points.js';
import { MARKS, markOf, setMark, setStatus, statusOf } from './status.js';

/** Below this is death. */
export const LEAST_LIFEBLOOD = -5;

export const lifebloodOf = (situation: Situation, character: Character): number =>
  healthOf(situation, character).current;

export function missingFrom(situation: Situation, character: Character): number {
  const { current, max } = healthOf(situation, character);
  return Math.max(0, max - current);
}

export type Fallen = 'out' | 'unconscious' | 'stable' | 'dying' | 'dead';

export function fallen(situation: Situation, character: Character): Fallen | null {
  const lifeblood = lifebloodOf(situation, character);
  if (lifeblood > 0) return null;
  if (character.kind === 'rabble') return 'out';
  if (lifeblood === 0) return 'unconscious';
  if (lifeblood < LEAST_LIFEBLOOD) return 'dead';
  return lifeblood >= (statusOf(character).stableAt ?? 0) ? 'stable' : 'dying';
}

export function canWorsen(situation: Situation, character: Character): boolean {
  const state = fallen(situation, character);
  return state !== 'out' && state !== 'dead';
}

export function changeLifeblood(situation: Situation, character: Character, amount: number): void {
  const pool = healthOf(situation, character);
  const wasBelow = pool.current < 0;
  pool.current = Math.min(pool.max, pool.current + amount);
  if (pool.current >= 0) setStatus(character, { fallPoints: undefined, bled: undefined });
  else if (!wasBelow) setStatus(character, { fallPoints: pointsOf(situation.state, character)?.current });
}

/** Before a new wound, forgets the old ones that have healed since, so that they do not stand in for it. */
export function forgetHealedWounds(situation: Situation, character: Character): void {
  const missing = missingFrom(situation, character);
  for (const mark of MARKS) {
    setMark(character, mark, missing === 0 ? 0 : Math.min(missing, markOf(character, mark)));
  }
  const lifeblood = lifebloodOf(situation, character);
  const { stableAt } = statusOf(character);
  if (stableAt === undefined || lifeblood < stableAt) return;
  setStatus(character, { stableAt: lifeblood < 0 ? lifeblood : undefined });
}

export function harm(situation: Situation, character: Character, damage: number): void {
  forgetHealedWounds(situation, character);
  changeLifeblood(situation, character, -damage);
}

export function bleed(situation: Situation, character: Character): void {
  harm(situation, character, 1);
  setStatus(character, { bled: (statusOf(character).bled ?? 0) + 1 });
}

/** Words from which a foe's Lifeblood could be worked out. */
export const keptWithHealth = (situation: Situation, character: Character, words: Phrase, cover: Phrase): Text =>
  isHealthSecret(situation, character) ? [secret(words, cover)] : toText(words);

export const healthLine = (situation: Situation, character: Character): Text =>
  text`${character.name}: ${healthText(situation, character)}`;
