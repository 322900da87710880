import type { Channel, Message } from '../../src/practice/stand-in/stand-in.js';
import type { Edda } from '../support/game.js';

/** What webhooks posted, leaving out Edda's direct replies. */
export const spoken = (channel: Channel) =>
  channel.messages.filter(({ webhookId, viewerId }) => webhookId && !viewerId);

export const fileOf = (message: Message | undefined) => Buffer.from(message?.files[0]?.bytes ?? []).toString();

export async function table(edda: Edda) {
  const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
  const player = game.player('Krongar');
  const say = async (text: string, { as = '', who = player, where = game.channel } = {}) => {
    const reply = await who.run(where, 'say', { text, ...(as && { as }) });
    await edda.settle();
    return reply;
  };
  return { game, player, say, channel: game.channel, gm: game.gm };
}
