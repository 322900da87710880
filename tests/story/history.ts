import type { Game } from '../support/game.js';

/** Adds `count` posts by the GM to the record, as if each had been said in the campaign's channel. */
export async function addHistory(game: Game, count: number, words: string | (() => string) = 'The wind howls.') {
  const { prisma } = game.edda.database;
  const { id, nextId } = (await game.state()).campaign;
  const [channelId, at] = [game.channel.id, game.edda.service.now()];
  const numbers = Array.from({ length: count }, (_, index) => index);
  const shared = { campaignId: id, channelId, at, undone: false };
  const entry = { ...shared, userId: game.gm.id, audienceId: channelId, summary: '', dice: [], changes: [] };
  const message = { ...shared, lane: channelId, kind: 'say', parked: false, version: 0, leasedUntil: 0, attempts: 0 };
  const speaker = { name: 'Narrator', portrait: null, via: channelId };
  await prisma.entry.createMany({
    data: numbers.map((n) => ({
      ...entry,
      id: nextId + 2 * n,
      messageIds: [nextId + 2 * n + 1],
      secret: false,
      undoable: false,
    })),
  });
  await prisma.message.createMany({
    data: numbers.map((n) => ({
      ...message,
      id: nextId + 2 * n + 1,
      discordId: String(10n ** 18n + BigInt(nextId + n)),
      post: { speaker, content: [{ prose: `Verse ${n + 1}. ${typeof words === 'string' ? words : words()}` }] },
    })),
  });
  await prisma.campaign.update({ where: { id }, data: { nextId: nextId + 2 * count } });
}

export const versesIn = (words: string) => [...words.matchAll(/Verse (\d+)\./g)].map(([, number]) => Number(number));

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** Says or rolls one secret of every kind, and returns words by which each would be known. */
export async function keepSecrets(game: Game) {
  const { gm, channel, edda } = game;
  const thread = await game.fight('arena jemadar');
  const backstage = game.guild.addChannel('backstage');
  backstage.deny(game.player('Krongar'), 'ViewChannel');
  await gm.run(backstage, 'campaign channel', { campaign: 'The Arena' });
  const whispers = channel.addThread('Whispers', { isPrivate: true, owner: gm });
  whispers.addMember({ id: edda.discord.applicationId });
  await gm.run(thread, 'combat add', { foes: 'pirate', hidden: true });
  edda.rolls(1, 2, 3);
  await gm.run(channel, 'roll', { what: 'd6', reason: 'ambush', secret: true });
  await game.player('Jandar').run(channel, 'roll', { what: 'd6', reason: 'pickpocket', secret: true });
  await gm.run(backstage.addThread('Plans'), 'roll', { what: 'd6', reason: 'treachery' });
  await gm.run(whispers, 'say', { text: 'The queen is a spy.' });
  await gm.run(thread, 'gm damage', { who: 'jemadar', amount: '2' });
  await gm.run(thread, 'gm damage', { who: 'pirate', amount: '1' });
  await edda.settle();
  return { thread, whispers, secrets: ['Pirate', 'ambush', 'pickpocket', 'treachery', 'spy', '33/35'] };
}
