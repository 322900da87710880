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
import { look, requireGm } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { lastItem, suggestNamed } from '../core/suggest.js';
import { write } from '../core/write.js';
import { fightOnButton } from '../pace/fight-on.js';
import { bestiaryOf } from './bestiary.js';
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

export function startCombat(request: Request, typed: TypedOpening): Promise<Answer> {
  return write(request, { summary: 'A fight began', extras: { foes: true } }, (input) => {
    requireGm(input, 'start a fight');
    if (input.fight) throw new Refusal(`This thread already holds ${input.fight.name}. End it, or use /combat add.`);
    const name = cleanName(typed.name);
    const foes = readFoeList(typed.foes, bestiaryOf(input));
    const heroes = heroesFor(input, typed.heroes);
    if (heroes.length === 0)
      throw new Refusal('No hero is free to fight. Players can take one with /character pregen.');
    const surprise = (typed.surprise ?? null) as Side | null;
    const fight = startFight(input, { name, ...venueHere(input), heroes, foes, surprise });
    input.entry.summary = `${name} began`;
    openVenue(input, fight, openingPost(input, fight));
  });
}

export async function suggestFreeHeroes(request: Request, typed: string): Promise<Suggestion[]> {
  const { state, isGm, caller } = await look(request);
  const free = heroesOf(state).filter((hero) => !fightOf(state, hero) && (isGm || hero.ownerId === caller.userId));
  const { before, last } = lastItem(typed);
  return suggestNamed(last, namesAmong(state, free), undefined, before);
}
