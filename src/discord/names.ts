import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGuildMember,
  type APIInteraction,
  type APIUser,
  type Client,
  DiscordAPIError,
  GatewayDispatchEvents,
  type REST,
  Routes,
} from 'discord.js';
import QuickLRU from 'quick-lru';
import type { Post } from '../text/post.js';
import { unpingedIn, withNames } from './view/mentions.js';

/** Short enough for a reply still to be direct. */
const PATIENCE = 1000;

/** By server and user, and only in memory. */
const known = new QuickLRU<string, Promise<string | undefined>>({ maxSize: 10_000, maxAge: 24 * 60 * 60 * 1000 });

const userName = (user: APIUser): string => user.global_name ?? user.username;
const memberName = ({ nick, user }: APIGuildMember): string => nick ?? userName(user);

/** Most of those whom Edda names have just used it, so Discord is seldom asked. */
export function watchNames(client: Client): void {
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ guild_id, member }: APIInteraction) => {
    if (member) known.set(`${guild_id} ${member.user.id}`, Promise.resolve(memberName(member)));
  });
}

async function fetchName(rest: REST, guildId: string | null, userId: string): Promise<string> {
  const unlessUnknown = (error: unknown): undefined => {
    if (!(error instanceof DiscordAPIError && error.status === 404)) throw error;
  };
  const member = guildId && (await rest.get(Routes.guildMember(guildId, userId)).catch(unlessUnknown));
  if (member) return memberName(member as APIGuildMember);
  const user = await rest.get(Routes.user(userId)).catch(unlessUnknown);
  return user ? userName(user as APIUser) : 'unknown-user';
}

function nameOf(rest: REST, guildId: string | null, userId: string): Promise<string | undefined> {
  const key = `${guildId} ${userId}`;
  if (!known.has(key))
    known.set(
      key,
      fetchName(rest, guildId, userId).catch(() => void known.delete(key)),
    );
  return known.get(key) as Promise<string | undefined>;
}

/** The post with a name in place of each mention that notifies nobody. One whose name comes too late stays a mention. */
export async function named(
  rest: REST,
  post: Post,
  server: () => Promise<string | null> | string | null,
): Promise<Post> {
  const userIds = unpingedIn(post);
  if (userIds.length === 0) return post;
  const guildId = await server();
  const names = new Map<string, string | undefined>();
  const asking = userIds.map(async (userId) => names.set(userId, await nameOf(rest, guildId, userId)));
  await Promise.race([Promise.all(asking), sleep(PATIENCE, undefined, { ref: false })]);
  return withNames(post, (userId) => names.get(userId));
}
