import { PermissionFlagsBits, PermissionsBitField, type PermissionsString } from 'discord.js';

export type Permission = PermissionsString;

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionsBitField.resolve(name), 0n);
}

export function holds(bits: bigint, permission: Permission): boolean {
  return (bits & PermissionFlagsBits[permission]) !== 0n;
}

export const EVERYONE = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseApplicationCommands',
  'UseExternalApps',
]);

export const USUAL_BOT: readonly Permission[] = [
  'EmbedLinks',
  'AttachFiles',
  'PinMessages',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'ManageThreads',
  'ManageWebhooks',
];

export const IN_DIRECT_MESSAGES = EVERYONE | bitsOf(['EmbedLinks', 'AttachFiles', 'PinMessages']);

export const WITHOUT_A_BOT = bitsOf(['EmbedLinks', 'AttachFiles', 'MentionEveryone', 'UseExternalEmojis']);
