import { MOST_HEROES } from '../../rules/characters.js';
import { heroesOf } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import type { Visit } from '../core/look.js';
import { ownHeroes } from './pick.js';

export const MOST_OWN_HEROES = 5;
export const MOST_OWN_SAMPLES = 2;

/** Why the caller cannot bring in one more hero, if they cannot. Drafts and retired heroes take no place. */
export function noPlace(visit: Visit): Refusal | null {
  if (heroesOf(visit.state).length >= MOST_HEROES)
    return new Refusal(`A campaign holds at most ${MOST_HEROES} heroes. One has to retire first.`);
  if (visit.isGm || ownHeroes(visit).length < MOST_OWN_HEROES) return null;
  return new Refusal(
    `A player has at most ${MOST_OWN_HEROES} heroes. Make room with /character retire, or ask a GM to hand you one.`,
  );
}

/** There are few sample heroes, and each can be in play only once. */
export function noSamplePlace(visit: Visit): Refusal | null {
  const { sampleHeroes } = visit.rules.characters;
  const taken = ownHeroes(visit).filter((hero) => sampleHeroes.some(({ name }) => name === hero.name));
  if (visit.isGm || taken.length < MOST_OWN_SAMPLES) return noPlace(visit);
  return new Refusal(
    `A player has at most ${MOST_OWN_SAMPLES} sample heroes, so that others can have one. Retire one, or use /character create.`,
  );
}
