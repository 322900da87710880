import { addCondition, removeCondition } from '../../combat/conditions.js';
import type { Scene } from '../../scene.js';
import { type Character, type Condition, characterOf } from '../../state.js';
import { type Check, extraOf, rollCheck, type Setup } from './check.js';
import { BLESSED, bearing, CURSED } from './conditions.js';

export const fateCondition = (die: number, from?: string): Condition => ({
  ...(die > 0 ? BLESSED : CURSED),
  ...(from !== undefined && { data: from }),
});

/** With the Fate dice that wait on this character's next roll, in place of any others. */
export function withFate({ fate: _, ...setup }: Setup, roller: Character): Setup {
  const fate = [1, -1].flatMap((die) => {
    const held = bearing(roller, fateCondition(die));
    return held ? [{ die, ...(typeof held.data === 'string' && { from: held.data }) }] : [];
  });
  const fated = fate.length > 0 ? { ...setup, fate } : setup;
  return { ...fated, extra: extraOf(fated) };
}

/** Makes a task roll, which uses up any Fate dice on the roller. */
export function rollTask(scene: Scene, setup: Setup, rollerId: number): Check {
  const roller = characterOf(scene.state, rollerId);
  const check = rollCheck(withFate(setup, roller), rollerId, scene.dice);
  for (const { die } of check.fate ?? []) removeCondition(roller, fateCondition(die).name);
  return check;
}

/** For a roll that no longer counts. */
export function returnFate({ state }: Scene, { rollerId, fate = [] }: Check): void {
  for (const { die, from } of fate) addCondition(characterOf(state, rollerId), fateCondition(die, from));
}
