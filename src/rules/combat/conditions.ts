import { rollFaces, simpleDiceText } from '../../dice/simple.js';
import { fold } from '../../text/names.js';
import { counted, signed } from '../../text/phrases.js';
import { text } from '../../text/text.js';
import { timeText } from '../calendar.js';
import { healthText } from '../pools.js';
import { type Scene, tellOf } from '../scene.js';
import { type Character, type Condition, fightOf, type State } from '../state.js';

/** One that does nothing and lasts, but for what `rest` gives. */
export const plainCondition = (name: string, rest: Partial<Condition> = {}): Condition => ({
  name,
  rounds: null,
  modifier: 0,
  damage: null,
  ...rest,
});

export const findCondition = (character: Character, name: string): Condition | undefined =>
  character.conditions.find((condition) => fold(condition.name) === fold(name));

export function removeCondition(character: Character, name: string): void {
  const found = findCondition(character, name);
  if (found) character.conditions = character.conditions.filter((condition) => condition !== found);
}

/** It replaces one of the same name: conditions do not stack. */
export function addCondition(character: Character, condition: Condition): void {
  removeCondition(character, condition.name);
  character.conditions = [...character.conditions, condition];
}

/** The same effects, with no name that a roll's modifiers would show. */
export const withUnnamedModifiers = (conditions: readonly Condition[]): Condition[] =>
  conditions.flatMap((one) => [{ ...one, modifier: 0 }, plainCondition('Condition', { modifier: one.modifier })]);

/** At 0 rounds it still modifies rolls, but does no more damage. */
export function describeCondition({ name, rounds, modifier, damage, quiet, untilHour }: Condition): string {
  const details = [
    modifier !== 0 && signed(modifier),
    damage && rounds !== 0 && `${simpleDiceText(damage)} a round`,
    rounds !== null && !quiet && (rounds === 0 ? 'until next turn' : counted(rounds, 'round')),
    untilHour !== undefined && `until ${timeText(untilHour).toLowerCase()}`,
  ].filter(Boolean);
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

/** The conditions that will still be there when they next take a turn, or that are now, if it is open. */
export function conditionsAtTurn(state: State, character: Character): readonly Condition[] {
  const combatant = state.combatants.get(character.id);
  if (!combatant) return character.conditions;
  const { reachedRound, actedRound } = combatant;
  const isOpen = reachedRound === fightOf(state, character)?.round && actedRound < reachedRound;
  return isOpen ? character.conditions : character.conditions.filter(({ rounds }) => rounds !== 0);
}

/** As the bearer's turn opens, each condition ends, or counts down and does its damage. */
export function tickConditions(scene: Scene, character: Character): void {
  const { play } = scene.rules;
  for (const condition of character.conditions) {
    if (!character.conditions.includes(condition)) continue;
    if (condition.rounds === 0) {
      removeCondition(character, condition.name);
      if (!condition.quiet) tellOf(scene, character, `${condition.name} ends.`);
      play.onExpiry?.(scene, character, condition);
      continue;
    }
    const { rounds, damage } = condition;
    if (rounds !== null) {
      character.conditions = character.conditions.map((one) =>
        one === condition ? { ...one, rounds: rounds - 1 } : one,
      );
    }
    const pastHarm = play.fallen(scene, character) !== null && !play.canWorsen(scene, character);
    if (!damage || pastHarm) continue;
    const rolled = rollFaces(damage, scene.dice).reduce((sum, face) => sum + face, damage.plus);
    const taken = Math.max(0, rolled);
    play.harm(scene, character, taken);
    tellOf(scene, character, text`${taken || 'no'} damage from ${condition.name}, ${healthText(scene, character)}.`);
  }
}
