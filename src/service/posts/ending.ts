import { namesOfPlaces } from '../../rules/combat/names.js';
import { isStanding, orderOf } from '../../rules/combat/order.js';
import type { Situation } from '../../rules/scene.js';
import { type Combatant, characterOf, type Fight } from '../../rules/state.js';
import { andList, counted, shorten } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { strong, text } from '../../text/text.js';
import { poolsLine } from './sheet.js';

const LONGEST_LIST = 300;

/** Drawn while everyone is still in the fight. */
export function endingPost(situation: Situation, fight: Fight): Post {
  const { state, rules } = situation;
  const order = orderOf(state, fight);
  const foes = order.filter(({ side }) => side === 'foes');
  const heroes = order.map(({ id }) => characterOf(state, id)).filter(({ ownerId }) => ownerId !== null);
  const dying = heroes.filter((hero) => rules.play.isDying(situation, hero)).map(({ name }) => name);
  const standing = foes.filter((foe) => isStanding(situation, foe));
  const fallen = foes.filter((foe) => !standing.includes(foe));
  const named = (some: readonly Combatant[]): string => shorten(andList(namesOfPlaces(state, some)), LONGEST_LIST);
  const lines = [
    [`${counted(Math.max(fight.round, 1), 'round')}. ${fallen.length} of ${counted(foes.length, 'foe')} fell.`],
    ...(fallen.length > 0 ? [[`Fallen: ${named(fallen)}.`]] : []),
    ...(standing.length > 0 ? [[`Still standing: ${named(standing)}.`]] : []),
    ...(dying.length > 0
      ? [[`Still dying: ${andList(dying)}. They get no worse, and no better until treated with /heal.`]]
      : []),
    ...heroes.map((hero) => text`${strong(hero.name)}\n${poolsLine(situation, hero)}`),
  ];
  const tone = fight.decided === 'heroes' ? 'good' : fight.decided === 'foes' ? 'dire' : 'plain';
  return {
    cards: [{ author: fight.name, title: 'The fight is over', tone, lines }],
    controls: [{ label: 'Transcript', route: ['transcript', fight.id] }],
  };
}
