import { once } from 'node:events';
import {
  type ChatInputCommandInteraction,
  Client,
  type ClientOptions,
  Events,
  GatewayIntentBits,
  type Interaction,
  type RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/practice/stand-in/stand-in.js';
import { openApiInspector } from '../support/openapi.js';

export const option = (name: string, type: number, more = {}) => ({ name, type, description: name, ...more });

export const COMMANDS = [
  { name: 'ping', description: 'Ping', contexts: [0, 1, 2], integration_types: [0, 1] },
  { name: 'admin', description: 'Admin', contexts: [0], default_member_permissions: '32' },
  { name: 'Correct', type: 3 },
  {
    name: 'combat',
    description: 'Fights',
    options: [
      option('start', 1, {
        options: [
          option('name', 3, { required: true, autocomplete: true, max_length: 20 }),
          option('rules', 3, { choices: [{ name: 'Demon God', value: 'demon-god' }] }),
          option('foes', 4, { min_value: 1 }),
          option('secret', 5),
          option('who', 6),
          option('where', 7),
          option('file', 11),
        ],
      }),
    ],
  },
];

export const button = (label: string, more = {}) => ({ type: 2, style: 1, label, custom_id: label, ...more });
export const row = (...components: object[]) => ({ type: 1, components }) as never;

export async function startStandIn(options: StandInOptions = {}) {
  const discord = await StandIn.start({ inspect: openApiInspector(), ...options });
  onTestFinished(() => discord.stop());
  return discord;
}

export function newClient(discord: StandIn, options: Partial<ClientOptions> = {}) {
  const rest = { api: discord.apiUrl, globalRequestsPerSecond: 10_000 };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord: StandIn, options: Partial<ClientOptions> = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(discord.applicationId), { body: COMMANDS });
  return client;
}

export async function nextInteraction<Kind = ChatInputCommandInteraction>(client: Client) {
  const [interaction]: Interaction[] = await once(client, Events.InteractionCreate);
  return interaction as Kind;
}

/** A server with one channel, two people and a bare client, whose part each test plays by hand. */
export async function setTable(options: StandInOptions = {}) {
  const discord = await startStandIn(options);
  const guild = discord.addGuild('Lemuria');
  const channel = guild.addChannel('arena');
  const gm = guild.addPerson('Gail', ['ManageChannels']);
  const player = guild.addPerson('Pat');
  const client = await logIn(discord);
  await discord.botReady();

  const call = (method: string, fullRoute: RouteLike, body?: unknown) =>
    client.rest.request({ method: method as RequestMethod, fullRoute, body }) as Promise<{ id: string }>;

  const send = async (body: object, where = channel) => {
    const { id } = await call('POST', Routes.channelMessages(where.id), body);
    const message = discord.world.messages.get(id);
    if (!message) throw new Error('The message was not kept.');
    return message;
  };

  /** Does something as a person, and hands back both ends of the interaction. */
  const act = async <Kind = ChatInputCommandInteraction>(action = () => gm.run(channel, 'ping')) => {
    const arriving = nextInteraction<Kind>(client);
    const answer = action();
    answer.catch(() => undefined);
    return { interaction: await arriving, answer };
  };

  return { discord, guild, channel, gm, player, client, call, send, act };
}
