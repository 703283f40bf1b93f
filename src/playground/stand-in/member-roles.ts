// What the bot does to a server's members with its own token.
import { PermissionsBitField } from 'discord.js';
import { z } from 'zod';
import { apiError, parseBody } from './errors.ts';
import { outranks, type Role, type User } from './people.ts';
import { allows } from './permissions.ts';
import type { Server, World } from './world.ts';

export function serverOf(world: World, id = ''): Server {
  const server = world.servers.get(id);
  if (!server?.botInstalled) throw apiError(10004);
  return server;
}

export function memberOf(world: World, server: Server, id: string): User {
  const user = world.users.get(id);
  if (!user || !server.has(user)) throw apiError(10007);
  return user;
}

/** The bot's own roles, if it may manage others. */
function managingRoles({ bot }: World, server: Server): Role[] {
  const held = [server.everyone, ...server.rolesOf(bot)];
  if (
    !held.some(
      ({ permissions }) => allows(permissions, 'ManageRoles') || allows(permissions, 'Administrator'),
    )
  )
    throw apiError(50013);
  if (server.requiresTwoFactor) throw apiError(60003);
  return held;
}

/** The role, if the bot may give and take it. */
export function assignableRole(world: World, server: Server, id: string): Role {
  const role = server.roles.get(id);
  if (!role) throw apiError(10011);
  if (role === server.everyone) throw apiError(50028);
  if (role.managed || !managingRoles(world, server).some((own) => outranks(own, role))) throw apiError(50013);
  return role;
}

const newRole = z.object({
  name: z.string().min(1).max(100).default('new role'),
  permissions: z.string().regex(/^\d+$/).optional(),
  mentionable: z.boolean().default(false),
});

/** Unless it is told otherwise, Discord gives a new role the permissions of @everyone. */
export function createRole(world: World, server: Server, body: unknown): Role {
  const { permissions = server.everyone.permissions, ...rest } = parseBody(newRole, body);
  managingRoles(world, server);
  return server.addRole({ ...rest, permissions: new PermissionsBitField(BigInt(permissions)).toArray() });
}
