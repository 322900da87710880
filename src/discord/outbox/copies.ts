import type { Client } from 'discord.js';
import type { Service } from '../../service/core/request.js';
import { type Delivery, serverOf } from '../../service/delivery/deliveries.js';
import { isPrivateThread, welcomeIn } from '../pings.js';
import { viewsOf } from '../sight.js';

/** A copy by direct message must not tell someone what they could not read where it was said. */
export async function mayReadOriginal(
  service: Service,
  client: Client,
  copy: Delivery,
  userId: string,
): Promise<boolean> {
  const { campaignId, copiedFrom } = copy;
  if (!copiedFrom) return true;
  const guildId = await serverOf(service, copy);
  if (!guildId || (await viewsOf(client, guildId, userId, [copiedFrom])).length === 0) return false;
  if (!(await isPrivateThread(client, copiedFrom))) return true;
  return (await welcomeIn(service, client.rest, { campaignId, threadId: copiedFrom }, [userId])).length > 0;
}
