import { ApplicationIntegrationType, type Interaction, MessageFlags, PermissionFlagsBits } from 'discord.js';
import { PERMISSIONS, type Permission } from '../service/core/permissions.js';
import type { Caller } from '../service/core/request.js';
import { channelFacts } from './channels.js';
import { canView, isAsOpen, viewsOf } from './sight.js';
import { readCustomId } from './view/controls.js';

const NEEDED = Object.keys(PERMISSIONS) as Permission[];

export function callerOf(interaction: Interaction): Caller {
  const { memberPermissions, appPermissions } = interaction;
  const isInstalled = interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined;
  const isControl = interaction.isMessageComponent() || interaction.isModalSubmit();
  const { ManageChannels, ManageThreads, ManageGuild } = PermissionFlagsBits;
  return {
    interactionId: interaction.id,
    replyToken: interaction.token,
    userId: interaction.user.id,
    guildId: isInstalled ? interaction.guildId : null,
    channelId: interaction.channelId ?? '',
    ...channelFacts(interaction),
    canView: (channelId) => canView(interaction, channelId),
    isAsOpen: (channelId, asId) => isAsOpen(interaction, channelId, asId),
    viewsIn: (guildId, channelIds) => viewsOf(interaction.client, guildId, interaction.user.id, channelIds),
    managesChannel: !!memberPermissions?.any(ManageChannels | ManageThreads),
    managesServer: !!memberPermissions?.has(ManageGuild),
    lacking: NEEDED.filter((permission) => !appPermissions.has(PermissionFlagsBits[permission])),
    fileSizeLimit: interaction.attachmentSizeLimit,
    control: isControl
      ? {
          campaignId: readCustomId(interaction.customId).campaignId,
          isPrivate: interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false,
        }
      : null,
  };
}
