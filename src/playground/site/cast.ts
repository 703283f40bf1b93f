import type { Role, User } from '../stand-in/people.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import type { Channel, Server } from '../stand-in/world.ts';

const FIRST_GUEST_ID = 920000000000000002n;

/** These show at once if the bot or the page lets a name act as markup, cuts it badly or takes it to be unique. */
const GUESTS: readonly { name: string; globalName?: string | null; nickname?: string }[] = [
  { name: '**Bob** <b>' },
  { name: 'zoe', globalName: 'Zoë' },
  { name: 'dima', globalName: 'Дмитрий' },
  { name: 'maxi', globalName: 'Maximiliana Featherstonehaugh-Ng' },
  { name: '_ace_of_spades_', globalName: null },
  { name: 'layla', globalName: 'ليلى' },
  { name: 'joker', globalName: '🃏 Joker 🃏' },
  { name: 'annie', globalName: 'Annie', nickname: 'Ann' },
  { name: 'eve', globalName: 'Eve', nickname: '@everyone' },
  { name: 'kim', globalName: 'Kim', nickname: '# [Kim](http://localhost) ||1||' },
  { name: 'cagla', globalName: 'Çağla' },
];

export interface Cast {
  readonly server: Server;
  readonly players: readonly [User, ...User[]];
  readonly manager: User;
  readonly channels: readonly [Channel, ...Channel[]];
  /** With any that the bot has created. */
  readonly roles: readonly Role[];
}

/** The playground's server. Its ids never change, so stored games come back after a restart. */
export function assembleCast(discord: StandIn): Cast {
  const server = discord.addServer({ name: 'The Card Room', id: '910000000000000001' });
  const manager = discord.addUser({ name: 'Ann', id: '920000000000000001' });
  const guests = GUESTS.map(({ nickname = null, ...names }, at) => {
    const guest = discord.addUser({ ...names, id: String(FIRST_GUEST_ID + BigInt(at)) });
    server.setNickname(guest, nickname);
    return guest;
  });
  const managers = server.addRole({
    name: 'Managers',
    id: '930000000000000001',
    permissions: ['ManageGuild', 'ManageRoles'],
    position: 2,
  });
  server.grant(manager, managers);
  server.letBotManageRoles({ id: '930000000000000004' });
  server.addRole({ name: 'Players', id: '930000000000000002', mentionable: true });
  server.addRole({ name: 'Champions', id: '930000000000000003' });
  return {
    server,
    players: [manager, ...guests],
    manager,
    channels: [
      server.addChannel({ name: 'card-table', id: '940000000000000001' }),
      server.addChannel({ name: 'daily', id: '940000000000000002' }),
    ],
    get roles() {
      return [...server.roles.values()]
        .filter((role) => role !== server.everyone && !role.managed)
        .sort((a, b) => a.position - b.position);
    },
  };
}
