import type { Person } from '../../src/practice/stand-in/stand-in.js';
import type { Game } from '../support/game.js';

/** A place of the campaign's that `outsider` cannot read. */
export async function hiddenPlace(game: Game, kind: string, outsider: Person) {
  if (kind === 'private thread') {
    const thread = game.channel.addThread('aside', { isPrivate: true, owner: game.gm });
    game.gm.say(thread, `<@${game.edda.bot.client.user.id}>`);
    return thread;
  }
  const channel = game.guild.addChannel('backstage');
  channel.deny(outsider, 'ViewChannel');
  await game.gm.run(channel, 'campaign channel');
  return channel;
}
