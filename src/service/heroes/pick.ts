import { type Character, heroesOf } from '../../rules/state.js';
import { matchNames, pickName, suggestNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { mayPlay, ownHero, requireMayPlay } from '../core/actors.js';
import { look, type Visit } from '../core/look.js';
import type { Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';

const namesOf = ({ name }: Character): string[] => [name];
const playable = (visit: Visit): Character[] => heroesOf(visit.state).filter((hero) => mayPlay(visit, hero));

export const ownHeroes = ({ state, caller }: Visit, userId = caller.userId): Character[] =>
  heroesOf(state).filter(({ ownerId }) => ownerId === userId);

/** Why a command would refuse a hero. The command throws it, and its autocomplete leaves that hero out. */
export type Objection = (visit: Visit, hero: Character) => Refusal | null;

export function refuseIf(objection: Refusal | null): void {
  if (objection) throw objection;
}

/** The hero named, who must be the caller's unless they are a GM; or else their active one. */
export function pickHero(visit: Visit, typed: string | undefined): Character {
  if (typed === undefined) {
    const own = ownHero(visit);
    if (own) return own;
    throw new Refusal(
      visit.isGm
        ? 'You have no hero of your own. Name the hero.'
        : 'You have no hero in this campaign yet. Make one with /character create.',
    );
  }
  const [own, ...others] = matchNames(typed, playable(visit), namesOf);
  const hero = own && others.length === 0 ? own : pickName(typed, heroesOf(visit.state), namesOf, 'hero');
  requireMayPlay(visit, hero);
  return hero;
}

/** The hero whom a control names. */
export function heroById(visit: Visit, id: number): Character {
  const hero = heroesOf(visit.state).find((one) => one.id === id);
  if (!hero) throw new Refusal('That hero is no longer in play.');
  requireMayPlay(visit, hero);
  return hero;
}

export async function suggestHeroes(request: Request, typed: string, objection?: Objection): Promise<Suggestion[]> {
  const visit = await look(request);
  const heroes = playable(visit).filter((hero) => !objection?.(visit, hero));
  return suggestNames(typed, heroes, namesOf).map((hero) =>
    suggestion(hero.name, visit.rules.characters.summary(hero)),
  );
}
