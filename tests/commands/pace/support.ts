import type { Channel } from '../../../src/practice/stand-in/stand-in.js';
import { HOUR } from '../../../src/rules/pace/settings.js';
import { openFights } from '../../../src/rules/state.js';
import type { Edda, Game } from '../../support/game.js';

/** Every die is a 2, so every attack misses and nothing else comes of it. */
export const MISSES = { roll: () => 2 };

/** Jandar and Krongar are up, and the foes come after them. */
export async function brawl(edda: Edda, foes = 'arena jemadar, 2 arena guards') {
  edda.dice = MISSES;
  const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
  const thread = await game.fight(foes);
  return { game, thread, gm: game.gm, krongar: game.player('Krongar'), jandar: game.player('Jandar') };
}

/** Each stretch of hours goes by, and then the bot catches up. */
export async function wait(edda: Edda, ...stretches: number[]) {
  await edda.settle();
  for (const hours of stretches) {
    edda.passTime(hours * HOUR);
    await edda.settle();
  }
}

export const seenIn = (channel: Channel) => channel.messages.filter((one) => !one.private).map(({ shown }) => shown);

export const countIn = (channel: Channel, words: string) => seenIn(channel).filter((one) => one.includes(words)).length;

export function withButton(channel: Channel, label: string) {
  const message = channel.messages.findLast(({ buttons }) => buttons.includes(label));
  if (!message) throw new Error(`No message has the button ${label}`);
  return message;
}

export async function fightIn(game: Game) {
  const [fight] = openFights(await game.state());
  if (!fight) throw new Error('No fight is running');
  return fight;
}
