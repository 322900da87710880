/** All that Edda asks of a server, by Discord's flag: the permission's name, and what it is for. */
export const PERMISSIONS = {
  ViewChannel: ['View Channel', 'everything but direct replies'],
  SendMessages: ['Send Messages', 'notices in the channel'],
  SendMessagesInThreads: ['Send Messages in Threads', 'turn calls and the tracker'],
  EmbedLinks: ['Embed Links', 'results and the tracker'],
  AttachFiles: ['Attach Files', 'exports'],
  ReadMessageHistory: ['Read Message History', 'opening a thread from its first message'],
  CreatePublicThreads: ['Create Public Threads', 'a thread for each fight'],
  CreatePrivateThreads: ['Create Private Threads', 'the GM’s thread for secrets'],
  PinMessages: ['Pin Messages', 'pinning the tracker'],
  ManageWebhooks: ['Manage Webhooks', 'posts under a character’s name and portrait'],
} as const;

export type Permission = keyof typeof PERMISSIONS;

export const permissionName = (permission: Permission): string => PERMISSIONS[permission][0];
