import {
  type APIApplication,
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { PERMISSIONS, type Permission } from '../service/core/permissions.js';
import { allowsUserInstall } from './application.js';
import { type Handler, type Option, roomIn, type SlashCommand } from './handlers.js';
import { noteCommandIds } from './view/commands.js';

const OPTION_TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  flag: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
};

function optionJson([name, option]: [string, Option]): APIApplicationCommandBasicOption {
  const { type, about, required, choices, suggest, min, max } = option;
  return {
    type: OPTION_TYPES[type],
    name,
    description: about,
    ...(required && { required }),
    ...(suggest && { autocomplete: true }),
    ...(choices && { choices: choices.map(({ label, value }) => ({ name: label, value })) }),
    ...(type === 'text' && !choices && { max_length: roomIn(option) }),
    ...(type === 'integer' && { min_value: min, max_value: max }),
  } as APIApplicationCommandBasicOption;
}

interface Reach {
  contexts: number[];
  integration_types: number[];
}

function reachOf(anywhere: boolean | undefined, userInstall: boolean): Reach {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return anywhere && userInstall
    ? { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] }
    : { contexts: anywhere ? [Guild, BotDM] : [Guild], integration_types: [GuildInstall] };
}

const optionsJson = ({ options }: SlashCommand): APIApplicationCommandBasicOption[] =>
  Object.entries(options).map(optionJson);

function declarationsOf(handlers: readonly Handler[], userInstall: boolean): RESTPutAPIApplicationCommandsJSONBody {
  const reach = (anywhere: boolean | undefined): Reach => reachOf(anywhere, userInstall);
  const slashes = handlers.filter((handler) => handler.type === 'slash');
  return handlers.flatMap((handler): RESTPutAPIApplicationCommandsJSONBody => {
    const { type, name } = handler;
    if (type === 'message') return [{ type: ApplicationCommandType.Message, name, ...reach(false) }];
    if (type === 'control' || name.includes(' ')) return [];
    const command = { type: ApplicationCommandType.ChatInput, name, description: handler.about } as const;
    if (type === 'slash') return [{ ...command, ...reach(handler.anywhere), options: optionsJson(handler) }];
    const members = slashes.filter((one) => one.name.startsWith(`${name} `));
    const options = members.map((member) => ({
      type: ApplicationCommandOptionType.Subcommand as const,
      name: member.name.slice(name.length + 1),
      description: member.about,
      options: optionsJson(member),
    }));
    return [{ ...command, ...reach(members.some((member) => member.anywhere)), options }];
  });
}

const COMPARED =
  'type name description options required autocomplete choices value min_value max_value max_length contexts integration_types';

/** Discord adds fields of its own to what it stores, and drops empty ones. */
function fingerprint(commands: readonly { name: string }[]): string {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  const withoutBlanks = JSON.stringify({ value: sorted }, (_, value) =>
    value === false || value === null || value?.length === 0 ? undefined : value,
  );
  return JSON.stringify(JSON.parse(withoutBlanks), COMPARED.split(' '));
}

/** Registers as much as the portal allows, and returns whether that changed anything. */
export async function registerCommands(
  rest: REST,
  application: APIApplication,
  handlers: readonly Handler[],
): Promise<boolean> {
  const route = Routes.applicationCommands(application.id);
  const body = declarationsOf(handlers, allowsUserInstall(application));
  const registered = (await rest.get(route)) as APIApplicationCommand[];
  noteCommandIds(registered);
  if (fingerprint(registered) === fingerprint(body)) return false;
  noteCommandIds((await rest.put(route, { body })) as APIApplicationCommand[]);
  return true;
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve(Object.keys(PERMISSIONS) as Permission[])),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
