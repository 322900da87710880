import type { ConditionKind } from '../../ruleset/play.js';
import { type Character, type Condition, fightOf, type State } from '../../state.js';
import { d, flat } from '../data/dice.js';

const condition = (name: string, rest: Partial<Condition> = {}): Condition => ({
  name,
  rounds: null,
  modifier: 0,
  damage: null,
  ...rest,
});

export const DODGING = condition('Dodging', { rounds: 0, quiet: true });
export const PARRYING = condition('Parrying', { rounds: 0, quiet: true });
export const LOADING = condition('Loading');
export const FROZEN = condition('Combat Paralysis', { rounds: 2 });
export const ENTANGLED = condition('Entangled');
export const GROGGY = condition('Groggy', { rounds: 2 });
export const RECOVERING = condition('Recovering from mist', { rounds: 2 });
export const ASLEEP = condition('Asleep');
export const PARALYSED = condition('Paralysed', { lingers: true });
export const VENOM = condition('Deadly venom', { lingers: true });
export const POISONED = condition('Poisoned', { lingers: true });
export const ENVELOPED = condition('Enveloped', { damage: d(6) });
export const SWALLOWED = condition('Swallowed');
export const CARRIED = condition('Carried off');
export const EGGS = condition('Jit eggs', { lingers: true });
export const TOXIN = condition('Mild toxin');
export const BLESSED = condition('Blessed', { lingers: true });
export const CURSED = condition('Cursed', { lingers: true });
const DRUNK = condition('Drunk', { lingers: true });

export const CONDITIONS: readonly ConditionKind[] = [
  { ...ENTANGLED, about: 'Defence -1, and -3 on whatever needs limbs, until they break free' },
  { ...ASLEEP, about: 'Cannot act' },
  { ...PARALYSED, about: 'Cannot act' },
  { ...DRUNK, about: 'Cannot act until sober' },
  { ...FROZEN, about: 'Can only defend' },
  { ...GROGGY, about: 'Snow worm mist: -2 to attack, then a Hard Strength roll or asleep' },
  { ...POISONED, about: 'Zathog poison: d2 a round, and -1 on every roll for each point' },
  { ...VENOM, about: 'Cathgan venom: kills when it runs out' },
  { ...ENVELOPED, about: 'd6 a round' },
  { ...SWALLOWED, about: 'Inside the beast until it falls' },
  { ...CARRIED, about: 'In a flying beast’s claws until they break free' },
  { ...EGGS, about: 'They hatch in a few days' },
  { ...condition('Blood vine', { damage: flat(1), lingers: true }), about: '1 Lifeblood a round until it is removed' },
  { ...BLESSED, about: 'A priest’s boon die on their next roll' },
  { ...CURSED, about: 'A priest’s flaw die on their next roll' },
  { ...DODGING, about: 'Defence +2 until their next turn' },
];

/** By its exact name, which is cheap: a GM who types a built-in condition gets its proper name. */
export const bearing = (character: Character, kind: Condition): Condition | undefined =>
  character.conditions.find(({ name }) => name === kind.name);

export function helpless(character: Character): string | null {
  return [PARALYSED, ASLEEP, DRUNK].find((kind) => bearing(character, kind))?.name.toLowerCase() ?? null;
}

/** The condition, if it will still be there when they next act: one that is ending stops no action held for later. */
export function bearingAtAction(state: State, character: Character, kind: Condition): Condition | undefined {
  const found = bearing(character, kind);
  const combatant = state.combatants.get(character.id);
  if (found?.rounds !== 0 || !combatant) return found;
  const { reachedRound, actedRound } = combatant;
  return reachedRound === fightOf(state, character)?.round && actedRound < reachedRound ? found : undefined;
}

/** The weapon that is being loaded, or that entangles. */
export const weaponIn = (held: Condition | undefined): string | undefined =>
  (held?.data as { weapon?: string } | undefined)?.weapon;

/** Those whom this character keeps entangled. */
export const heldIn = (state: State, holder: Character): Character[] =>
  [...state.characters.values()].filter((one) => bearing(one, ENTANGLED)?.heldBy === holder.id);
