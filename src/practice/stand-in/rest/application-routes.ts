import { z } from 'zod';
import { parseBody, refuse } from '../errors.js';
import { channelPayload, guildPayload, memberPayload, userPayload } from '../model/payloads.js';
import type { World } from '../model/world.js';
import { snowflake } from '../schemas/basics.js';
import { commandList } from '../schemas/command.js';
import { type Route, route } from './route.js';

const newDm = z.strictObject({ recipient_id: snowflake });

function listCommands(world: World, applicationId: string): object {
  if (applicationId !== world.bot.id) refuse('missingAccess');
  return world.commands.map((command) => ({ ...command, application_id: world.bot.id, version: command.id }));
}

export const applicationRoutes: Route[] = [
  route('GET', '/gateway/bot', ({ world }) => ({
    url: world.origin.replace('http', 'ws'),
    shards: Math.ceil(world.guilds.size / 2500) || 1,
    session_start_limit: { total: 1000, remaining: 1000 - world.logins, reset_after: 86_400_000, max_concurrency: 16 },
  })),

  route('GET', '(?:/oauth2)?/applications/@me', ({ world }) => ({
    id: world.bot.id,
    name: world.bot.name,
    bot: userPayload(world.bot),
    flags: 0,
    integration_types_config: Object.fromEntries(world.installs.map((type) => [type, {}])),
  })),

  route('GET', '/applications/:application/commands', ({ world }, id) => listCommands(world, id)),

  route('PUT', '/applications/:application/commands', ({ world, body }, id) => {
    if (id !== world.bot.id) refuse('missingAccess');
    const commands = parseBody(commandList, body);
    if (commands.some((command) => command.integration_types?.some((type) => !world.installs.includes(type))))
      refuse('invalidBody', 'integration_types: the application does not allow this kind of install');
    world.commands = commands.map((command) => {
      const earlier = world.commands.find(({ name, type }) => name === command.name && type === command.type);
      return { ...command, id: earlier?.id ?? world.newId() };
    });
    return listCommands(world, id);
  }),

  route('GET', '/users/:user', ({ world }, id) => {
    const isBot = id === '@me' || id === world.bot.id;
    return userPayload(isBot ? world.bot : (world.people.get(id) ?? refuse('unknownUser')));
  }),

  route('POST', '/users/@me/channels', ({ world, body }) => {
    const person = world.people.get(parseBody(newDm, body).recipient_id);
    return channelPayload(world, person?.dms ?? refuse('unknownUser'));
  }),

  route('GET', '/guilds/:guild', ({ world }, id) => {
    const guild = world.guilds.get(id);
    return guild?.hasBot ? guildPayload(guild) : refuse('unknownGuild');
  }),

  route('GET', '/guilds/:guild/members/:user', ({ world }, guildId, userId) => {
    const guild = world.guilds.get(guildId);
    if (!guild?.hasBot) return refuse('unknownGuild');
    return memberPayload(guild, guild.members.get(userId) ?? refuse('unknownMember'));
  }),
];
