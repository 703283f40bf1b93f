import { type Guild, type GuildMember, PermissionFlagsBits as Can, PermissionsBitField } from 'discord.js';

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

/** What rules a role out, given its permissions in the server and what each channel allows it besides. */
export function powerIn(granted: readonly bigint[]): 'powerful' | 'loud' | undefined {
  const all = new PermissionsBitField(granted);
  if (all.any(MODERATION)) return 'powerful';
  return all.has(Can.MentionEveryone) ? 'loud' : undefined;
}

/** Why the bot hands a role to nobody. Channels that are hidden from it show no overwrites, and so go unchecked. */
export function unfitness(
  guild: Guild | null,
  id: string,
): 'gone' | 'reserved' | 'powerful' | 'loud' | undefined {
  const role = guild?.roles.cache.get(id);
  if (!guild || !role) return 'gone';
  if (role.managed || id === guild.id) return 'reserved';
  const inChannels = guild.channels.cache.map((channel) =>
    channel.isThread() ? 0n : (channel.permissionOverwrites.cache.get(id)?.allow.bitfield ?? 0n),
  );
  return powerIn([role.permissions.bitfield, ...inChannels]);
}

/** In the whole server: the same permission in one channel only lets its overwrites be edited. */
export const managesRoles = (member: GuildMember | null | undefined): member is GuildMember =>
  member?.permissions.has(Can.ManageRoles) ?? false;

/** Why Discord would not let a member, or the bot, give a role that exists. */
export function inability(
  member: GuildMember | null | undefined,
  role: string,
): 'no-permission' | 'too-high' | undefined {
  if (!managesRoles(member)) return 'no-permission';
  return member.id === member.guild.ownerId || member.roles.highest.comparePositionTo(role) > 0
    ? undefined
    : 'too-high';
}

export type RoleProblem = NonNullable<ReturnType<typeof unfitness | typeof inability>>;

/** Why the bot will not or cannot give a role, as far as the gateway has told us. */
export const problemWith = (guild: Guild | null, role: string): RoleProblem | undefined =>
  unfitness(guild, role) ?? inability(guild?.members.me, role);
