import { secret, type Text } from '../text/text.js';
import { FOE_HEALTH } from './combat/settings.js';
import type { Situation } from './scene.js';
import { settingOf } from './settings.js';
import { type Character, type Pool, poolKey, type State } from './state.js';

export const findPool = (state: State, character: Pick<Character, 'id'>, name: string): Pool | undefined =>
  state.pools.get(poolKey(character.id, name));

export function healthOf({ state, rules }: Situation, character: Character): Pool {
  const pool = findPool(state, character, rules.characters.healthPool);
  if (!pool) throw new Error(`Character ${character.id} has no health pool`);
  return pool;
}

export function poolsOf(situation: Situation, character: Character): Pool[] {
  const sizes = situation.rules.characters.pools(situation, character);
  return sizes.flatMap(({ name }) => findPool(situation.state, character, name) ?? []);
}

/**
 * Brings the pools in line with the sheet and the settings. What has been spent stays spent, even in a pool that a
 * setting has put aside, and a smaller maximum fells nobody.
 */
export function fitPools(situation: Situation, character: Character): void {
  const { state, rules } = situation;
  for (const { name, max } of rules.characters.pools(situation, character)) {
    const pool = findPool(state, character, name);
    if (!pool) {
      state.pools.set(poolKey(character.id, name), { characterId: character.id, name, current: max, max });
      continue;
    }
    const isHealth = name === rules.characters.healthPool;
    const fallen = isHealth && pool.current <= 0;
    if (!fallen) pool.current = Math.max(isHealth ? 1 : 0, pool.current + max - pool.max);
    pool.max = max;
  }
}

function healthInWords({ current, max }: Pool): string {
  if (current >= max) return 'unhurt';
  if (current > max / 2) return 'hurt';
  return current > max / 4 ? 'badly hurt' : 'barely standing';
}

/** `12/13`, with `, dying` once they fall. For a foe, players get what the setting allows. */
export function healthFigures(situation: Situation, character: Character, prefix = ''): Text {
  const { state, rules } = situation;
  const pool = healthOf(situation, character);
  const fallen = rules.play.fallen(situation, character);
  const exact = `${prefix}${pool.current}/${pool.max}${fallen ? `, ${fallen}` : ''}`;
  const shown = settingOf(state, FOE_HEALTH);
  const isFriend = character.ownerId !== null || state.combatants.get(character.id)?.side === 'heroes';
  if (isFriend || shown === 'figures') return [exact];
  return [secret(exact, fallen ?? (shown === 'words' ? healthInWords(pool) : 'standing'))];
}

/** `Lifeblood 12/13`, or for a foe what the setting allows. */
export const healthText = (situation: Situation, character: Character): Text =>
  healthFigures(situation, character, `${situation.rules.characters.healthPool} `);

/** `Hero Points 5/6`. Of a foe's pool, players learn nothing but `cover`. */
export function poolText(situation: Situation, character: Character, pool: Pool, cover = ''): Text {
  if (pool.name === situation.rules.characters.healthPool) return healthText(situation, character);
  const exact = `${pool.name} ${pool.current}/${pool.max}`;
  return [character.ownerId === null ? secret(exact, cover) : exact];
}

export const isHealthSecret = (situation: Situation, character: Character): boolean =>
  healthFigures(situation, character).some((span) => typeof span !== 'string');
