import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restore } from '../../src/store/backup/restore.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

/** Made by 0.1.0: a campaign with fights in a private thread, a dying hero and a player's orders, then its import. */
const BACKUP = join(import.meta.dirname, 'secrets-0.1.0.edda.gz');

test('an upgrade keeps private fights private, finds the button of a fall, and takes plans out of /undo', async () => {
  await edda.bot.stop();
  await restore(edda.database, BACKUP, { overwrite: true });
  const { prisma } = edda.database;
  const campaigns = await prisma.campaign.findMany();
  expect(campaigns).toHaveLength(2);
  for (const { id: campaignId, homeChannelId } of campaigns) {
    const fights = await prisma.fight.findMany({ where: { campaignId }, orderBy: { id: 'asc' } });
    const isOpen = fights.map(({ name, audienceId }) => [name, audienceId === homeChannelId]);
    expect(Object.fromEntries(isOpen)).toEqual({ Over: false, Aside: false, Open: true });
  }
  const [molina] = await prisma.character.findMany({ where: { fallId: { not: null } } });
  const fall = await prisma.message.findFirst({ where: { campaignId: molina?.campaignId, id: molina?.fallId ?? 0 } });
  expect([molina?.name, JSON.stringify(fall?.post)]).toEqual(['Molina Goth', expect.stringContaining('is down')]);
  const orders = await prisma.entry.findFirst({
    where: { campaignId: campaigns[0]?.id, summary: { contains: 'orders' } },
  });
  expect(orders?.undoable).toBe(false);
});
