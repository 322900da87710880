import type { Person } from '../../../src/practice/stand-in/stand-in.js';
import type { Game } from '../../support/game.js';

export const fileOf = (contents: string | Uint8Array, name = 'hero.txt') => ({
  name,
  bytes: typeof contents === 'string' ? Buffer.from(contents) : contents,
});

export const heroesIn = async (game: Game) => [...(await game.state()).characters.values()];

export async function importAndSave(game: Game, player: Person, contents: string | Uint8Array) {
  const review = await player.run(game.channel, 'character import', { file: fileOf(contents) });
  const saved = await player.press(review.message, 'Save');
  await game.edda.settle();
  return saved;
}

/** Opens one page of the player's hero, types into its form, and saves. */
export async function edit(game: Game, player: Person, page: string, answers: Record<string, string>) {
  const { message } = await player.run(game.channel, 'character edit');
  await player.choose(message, 'Change a page', [page]);
  await player.submit((await player.press(message, 'Type')).modal, answers);
  await player.press(message, 'Review');
  const saved = await player.press(message, 'Save');
  await game.edda.settle();
  return saved;
}
