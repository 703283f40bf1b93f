import {
  type Guild,
  PermissionFlagsBits as Can,
  type PermissionResolvable,
  PermissionsBitField,
} from 'discord.js';

const MODERATION = new PermissionsBitField([
  Can.Administrator,
  Can.ManageGuild,
  Can.ManageRoles,
  Can.ManageChannels,
  Can.ManageWebhooks,
  Can.ManageGuildExpressions,
  Can.ManageEvents,
  Can.ViewAuditLog,
  Can.KickMembers,
  Can.BanMembers,
  Can.ModerateMembers,
  Can.ManageNicknames,
  Can.ManageMessages,
  Can.PinMessages,
  Can.ManageThreads,
  Can.MuteMembers,
  Can.DeafenMembers,
  Can.MoveMembers,
]);

export const moderates = (permissions: PermissionResolvable): boolean =>
  new PermissionsBitField(permissions).any(MODERATION);

/** The first two rule a role out. A manager can mend the others in Discord. */
export type RoleProblem = 'powerful' | 'reserved' | 'gone' | 'no-permission' | 'too-high';

/** Why the bot will not or cannot give a role, as far as the gateway has told us. */
export function problemWith(guild: Guild | null, id: string): RoleProblem | undefined {
  const role = guild?.roles.cache.get(id);
  if (!guild || !role) return 'gone';
  if (role.managed || id === guild.id) return 'reserved';
  const moderatesAChannel = guild.channels.cache.some(
    (channel) => !channel.isThread() && moderates(channel.permissionOverwrites.cache.get(id)?.allow ?? 0n),
  );
  if (moderates(role.permissions) || moderatesAChannel) return 'powerful';
  const { me } = guild.members;
  if (!me?.permissions.has(Can.ManageRoles)) return 'no-permission';
  return me.roles.highest.comparePositionTo(role) > 0 ? undefined : 'too-high';
}
