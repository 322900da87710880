import type { Queries } from './store.js';

/** Who made the input behind a post in character. Null if the channel has no such post. */
export async function writerOf(
  queries: Queries,
  channelId: string,
  discordId: string,
): Promise<{ readonly userId: string | null } | null> {
  const where = { discordId, channelId, kind: 'say' };
  const message = await queries.message.findFirst({ where, select: { campaignId: true, id: true } });
  return message && { userId: (await inputBehind(queries, message))?.userId ?? null };
}

/** An entry takes its id before any of its messages does. */
export function inputBehind(
  queries: Queries,
  { campaignId, id }: { readonly campaignId: number; readonly id: number },
): Promise<{ readonly userId: string | null; readonly interactionId: string | null } | null> {
  return queries.entry.findFirst({
    where: { campaignId, id: { lt: id }, messageIds: { has: id } },
    orderBy: { id: 'desc' },
    select: { userId: true, interactionId: true },
  });
}
