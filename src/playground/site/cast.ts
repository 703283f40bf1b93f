import type { StandIn } from '../stand-in/stand-in.ts';
import type { Role, User } from '../stand-in/people.ts';
import type { Channel } from '../stand-in/world.ts';

export const SERVER_ID = '910000000000000001';

export interface Cast {
  readonly serverName: string;
  readonly players: readonly [User, ...User[]];
  readonly manager: User;
  readonly channels: readonly [Channel, ...Channel[]];
  readonly roles: readonly Role[];
}

/** The playground's server. Its ids never change, so stored games come back after a restart. */
export function assembleCast(discord: StandIn): Cast {
  const server = discord.addServer({ name: 'The Card Room', id: SERVER_ID });
  const manager = discord.addUser({ name: 'Ann', id: '920000000000000001' });
  // This name shows at once if the bot or the page lets a name act as markup.
  const guest = discord.addUser({ name: '**Bob** <b>', id: '920000000000000002' });
  const managers = server.addRole({
    name: 'Managers',
    id: '930000000000000001',
    permissions: ['ManageGuild'],
  });
  server.grant(manager, managers);
  return {
    serverName: server.name,
    players: [manager, guest],
    manager,
    channels: [
      server.addChannel({ name: 'card-table', id: '940000000000000001' }),
      server.addChannel({ name: 'daily', id: '940000000000000002' }),
    ],
    roles: [server.addRole({ name: 'Players', id: '930000000000000002', mentionable: true }), managers],
  };
}
