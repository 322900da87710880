import { namesOfAll, namesOfPlaces } from '../../rules/combat/names.js';
import { everyoneIn, isStanding, orderOf } from '../../rules/combat/order.js';
import type { Situation } from '../../rules/scene.js';
import { characterOf, type Fight } from '../../rules/state.js';
import { andList, counted, shorten } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { command, strong, type Text, text } from '../../text/text.js';
import { poolsLine } from './sheet.js';

const LONGEST_LIST = 300;

/** For the GM alone. Null when nobody in the fight is hidden. */
export function stillHidden({ state }: Situation, fight: Fight): Text | null {
  const hidden = everyoneIn(state, fight).filter((combatant) => combatant.hidden);
  if (hidden.length === 0) return null;
  const names = namesOfAll(
    { state },
    hidden.map(({ id }) => characterOf(state, id)),
  );
  return text`Still in hiding in ${strong(fight.name)}: ${shorten(names, LONGEST_LIST)}. ${command('gm reveal')} brings them in.`;
}

/** Drawn while everyone is still in the fight. */
export function endingPost(situation: Situation, fight: Fight): Post {
  const { state, rules } = situation;
  const order = orderOf(state, fight);
  const foes = order.filter(({ side }) => side === 'foes');
  const heroes = order.map(({ id }) => characterOf(state, id)).filter(({ ownerId }) => ownerId !== null);
  const dying = heroes.filter((hero) => rules.play.isDying(situation, hero)).map(({ name }) => name);
  const standing = foes.filter((foe) => isStanding(situation, foe));
  const fallen = foes.filter((foe) => !standing.includes(foe));
  const gone = fight.gone ?? [];
  const goneNames = (fell: boolean): string[] => gone.filter((one) => one.fallen === fell).map(({ name }) => name);
  const listed = (heading: string, names: readonly string[]): Text[] =>
    names.length > 0 ? [[`${heading}: ${shorten(andList(names), LONGEST_LIST)}.`]] : [];
  const fell = fallen.length + goneNames(true).length;
  const lines = [
    [`${counted(Math.max(fight.round, 1), 'round')}. ${fell} of ${counted(foes.length + gone.length, 'foe')} fell.`],
    ...listed('Fallen', [...namesOfPlaces(state, fallen), ...goneNames(true)]),
    ...listed('Still standing', namesOfPlaces(state, standing)),
    ...listed('Got away', goneNames(false)),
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
