import { conditionsAtTurn, plainCondition } from '../../combat/conditions.js';
import type { ConditionKind } from '../../ruleset/play.js';
import type { Character, Condition, State } from '../../state.js';
import { d, flat } from '../data/dice.js';

export const DODGING = plainCondition('Dodging', { rounds: 0, quiet: true });
export const PARRYING = plainCondition('Parrying', { rounds: 0, quiet: true });
export const LOADING = plainCondition('Loading');
export const FROZEN = plainCondition('Combat Paralysis', { rounds: 2 });
export const ENTANGLED = plainCondition('Entangled');
export const GROGGY = plainCondition('Groggy', { rounds: 2 });
export const RECOVERING = plainCondition('Recovering from mist', { rounds: 2 });
export const ASLEEP = plainCondition('Asleep');
export const PARALYSED = plainCondition('Paralysed', { lingers: true });
export const VENOM = plainCondition('Deadly venom', { lingers: true });
export const POISONED = plainCondition('Poisoned', { lingers: true });
export const ENVELOPED = plainCondition('Enveloped', { damage: d(6) });
export const SWALLOWED = plainCondition('Swallowed');
export const CARRIED = plainCondition('Carried off');
export const EGGS = plainCondition('Jit eggs', { lingers: true });
export const TOXIN = plainCondition('Mild toxin');
export const BLESSED = plainCondition('Blessed', { lingers: true });
export const CURSED = plainCondition('Cursed', { lingers: true });
const DRUNK = plainCondition('Drunk', { lingers: true });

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
  {
    ...plainCondition('Blood vine', { damage: flat(1), lingers: true }),
    about: '1 Lifeblood a round until it is removed',
  },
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
export const bearingAtAction = (state: State, character: Character, kind: Condition): Condition | undefined =>
  conditionsAtTurn(state, character).find(({ name }) => name === kind.name);

/** The weapon that is being loaded, or that entangles. */
export const weaponIn = (held: Condition | undefined): string | undefined =>
  (held?.data as { weapon?: string } | undefined)?.weapon;

/** Those whom this character keeps entangled. */
export const heldIn = (state: State, holder: Character): Character[] =>
  [...state.characters.values()].filter((one) => bearing(one, ENTANGLED)?.heldBy === holder.id);
