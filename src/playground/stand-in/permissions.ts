import { PermissionFlagsBits, PermissionsBitField, type PermissionsString } from 'discord.js';

export type Permission = PermissionsString;

export interface Overwrite {
  readonly id: string;
  readonly kind: 'role' | 'user';
  readonly allow: bigint;
  readonly deny: bigint;
}

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

export function allows(bits: bigint, permission: Permission): boolean {
  return (bits & PermissionFlagsBits[permission]) !== 0n;
}

/** What @everyone may do in a new server, as far as a bot can tell. */
export const EVERYONE_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'UseExternalApps',
];

/** What an app is told it may do in a DM, or in a server it is not a member of. */
export const VISITOR_PERMISSIONS = bitsOf(['EmbedLinks', 'AttachFiles', 'UseExternalEmojis']);

/**
 * Discord's order: roles, then the overwrites for @everyone, for the other roles, and for the member.
 * Denying View Channel leaves the other bits as they are, though none of them can then be used.
 */
export function effectivePermissions(
  userId: string,
  everyone: { readonly id: string; readonly permissions: bigint },
  roles: readonly (typeof everyone)[],
  overwrites: ReadonlyMap<string, Overwrite>,
): bigint {
  let bits = roles.reduce((sum, role) => sum | role.permissions, everyone.permissions);
  if (allows(bits, 'Administrator')) return PermissionsBitField.All;
  for (const layer of [[everyone.id], roles.map((role) => role.id), [userId]]) {
    const applying = layer.flatMap((id) => overwrites.get(id) ?? []);
    for (const { deny } of applying) bits &= ~deny;
    for (const { allow } of applying) bits |= allow;
  }
  return bits;
}
