// What the bot does to a server's members with its own token.
import { apiError } from './errors.ts';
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

/** The role, if the bot may give and take it. */
export function assignableRole({ bot }: World, server: Server, id: string): Role {
  const role = server.roles.get(id);
  if (!role) throw apiError(10011);
  if (role === server.everyone) throw apiError(50028);
  const held = [server.everyone, ...server.rolesOf(bot)];
  const manages = held.some(
    ({ permissions }) => allows(permissions, 'ManageRoles') || allows(permissions, 'Administrator'),
  );
  if (!manages || role.managed || !held.some((own) => outranks(own, role))) throw apiError(50013);
  if (server.requiresTwoFactor) throw apiError(60003);
  return role;
}
