import { isStanding, orderOf } from '../../rules/combat/order.js';
import { healthText } from '../../rules/pools.js';
import type { Situation } from '../../rules/scene.js';
import { characterOf, type Fight } from '../../rules/state.js';
import { andList, counted } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { text } from '../../text/text.js';

/** Drawn while everyone is still in the fight. */
export function endingPost(situation: Situation, fight: Fight): Post {
  const { state, rules } = situation;
  const order = orderOf(state, fight);
  const foes = order.filter(({ side }) => side === 'foes');
  const heroes = order.map(({ id }) => characterOf(state, id)).filter(({ ownerId }) => ownerId !== null);
  const dying = heroes.filter((hero) => rules.play.isDying(situation, hero)).map(({ name }) => name);
  const fallen = foes.filter((foe) => !isStanding(situation, foe)).length;
  const lines = [
    [`${counted(Math.max(fight.round, 1), 'round')}. ${fallen} of ${counted(foes.length, 'foe')} fell.`],
    ...(dying.length > 0
      ? [[`Still dying: ${andList(dying)}. They get no worse, and no better until treated with /heal.`]]
      : []),
    ...heroes.map((hero) => text`${hero.name}: ${healthText(situation, hero)}`),
  ];
  return { cards: [{ author: fight.name, title: 'The fight is over', lines }] };
}
