import { cleanName } from '../../rules/characters.js';
import { startFight } from '../../rules/combat/fight.js';
import { readFoeList } from '../../rules/combat/foe-list.js';
import { matchNamed, nameOfPlace, namesAmong, pickNamed } from '../../rules/combat/names.js';
import { orderOf, placesOf } from '../../rules/combat/order.js';
import { splitList } from '../../rules/combat/targets.js';
import type { Situation } from '../../rules/scene.js';
import { type Character, type Fight, fightOf, heroesOf, type Side } from '../../rules/state.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { listsEndingIn, suggestAccepted } from '../core/suggest.js';
import { write } from '../core/write.js';
import { fightOnButton } from '../pace/fight-on.js';
import { bestiaryOf, suggestFoeList } from './bestiary.js';
import { openVenue, venueHere } from './venue.js';

export interface TypedOpening {
  readonly name: string;
  readonly foes: string;
  readonly heroes?: string | undefined;
  /** The side that has the surprise. */
  readonly surprise?: string | undefined;
}

function heroesFor(situation: Situation, typed: string | undefined): Character[] {
  const { state, rules } = situation;
  const heroes = heroesOf(state);
  if (typed !== undefined) {
    const among = namesAmong(state, heroes);
    const parts = splitList(typed, (part) => matchNamed(part, among).length === 1);
    return [...new Set(parts.map((part) => pickNamed(part, among, 'hero').members[0]))];
  }
  const isFit = (hero: Character): boolean =>
    rules.play.fallen(situation, hero) === null || rules.play.canWorsen(situation, hero);
  return heroes.filter((hero) => hero.active && !fightOf(state, hero) && isFit(hero));
}

function openingPost({ state }: Situation, fight: Fight): Post {
  const order = placesOf(orderOf(state, fight)).map((place) => [
    `${nameOfPlace(state, place)} (${place[0].initiative})`,
  ]);
  const surprise = fight.surprise ? [[`The ${fight.surprise} strike by surprise, and have a free round.`]] : [];
  return {
    cards: [
      {
        author: 'A fight begins',
        title: fight.name,
        tone: 'dire',
        lines: surprise,
        fields: [{ name: 'Initiative', lines: order }],
      },
    ],
    controls: [fightOnButton(fight, true)],
  };
}

function requireOpening(visit: Visit, typed: string | undefined): Character[] {
  requireGm(visit, 'start a fight');
  if (visit.fight) throw new Refusal(`This thread already holds ${visit.fight.name}. End it, or use /combat add.`);
  const heroes = heroesFor(visit, typed);
  if (heroes.length === 0) throw new Refusal('No hero is free to fight. Players can take one with /character pregen.');
  return heroes;
}

export function startCombat(request: Request, typed: TypedOpening): Promise<Answer> {
  return write(request, { summary: 'A fight began', extras: { foes: true } }, (input) => {
    const heroes = requireOpening(input, typed.heroes);
    const name = cleanName(typed.name);
    const foes = readFoeList(typed.foes, bestiaryOf(input));
    const surprise = (typed.surprise ?? null) as Side | null;
    const fight = startFight(input, { name, ...venueHere(input), heroes, foes, surprise });
    input.entry.summary = `${name} began`;
    openVenue(input, fight, openingPost(input, fight));
  });
}

export async function suggestOpponents(request: Request, typed: string, heroes?: string): Promise<Suggestion[]> {
  const visit = await look(request, { foes: true });
  requireOpening(visit, heroes);
  venueHere(visit);
  return suggestFoeList(visit, typed);
}

export async function suggestFreeHeroes(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  const free = heroesOf(visit.state).filter((hero) => !fightOf(visit.state, hero));
  const lists = listsEndingIn(typed, namesAmong(visit.state, free));
  return suggestAccepted(typed, [...lists.keys()], (list) => void requireOpening(visit, list));
}
