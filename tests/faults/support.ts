import type { Channel } from '../../src/practice/stand-in/stand-in.js';
import type { Edda, Game } from '../support/game.js';

/** Deals Molina, who has 11 Lifeblood, one point of damage. */
export const wound = (game: Game, id?: string, where = game.channel) =>
  game.gm.run(where, 'gm damage', { who: 'molina', amount: '1' }, { id });

export const woundsShown = (channel: Channel) =>
  channel.messages.filter((one) => !one.private && one.shown.includes('1 damage')).length;

/** Lets every wait of the outbox run out, and delivers. */
export async function muchLater(edda: Edda, ms = 10_000) {
  await edda.settle();
  edda.passTime(ms);
  await edda.settle();
}
