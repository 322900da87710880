import { distance } from 'fastest-levenshtein';
import { fold } from '../../../text/names.js';
import { shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Character, State } from '../../state.js';
import { heroesOf } from '../../state.js';

/** Whether they are on different sides of a fight. */
export function areOpposed({ combatants }: State, one: Character, other: Character): boolean {
  const [side, otherSide] = [combatants.get(one.id)?.side, combatants.get(other.id)?.side];
  return side !== undefined && otherSide !== undefined && side !== otherSide;
}

/** Someone with no sheet. A slip in a hero's name is refused, since the spell would be paid for and do nothing. */
export function storyTarget(state: State, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const wanted = fold(typed);
  const isSlip = (name: string): boolean => name.length > 3 && distance(wanted, name) <= 1;
  const hero = heroesOf(state).find(({ name }) => [fold(name), ...fold(name).split(' ')].some(isSlip));
  if (hero) throw new Refusal(`Did you mean ${hero.name}? If it is someone else, add a word to their name.`);
  return shorten(typed.trim(), 80);
}
