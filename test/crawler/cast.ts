import type { Channel, Message, OptionValues, User } from '../../src/playground/index.ts';
import type { World } from '../support/world.ts';
import { Ledger } from './ledger.ts';

export interface Member {
  readonly user: User;
  /** Where they can type. */
  readonly channels: readonly Channel[];
  /** Their settings at the start. */
  readonly settings: OptionValues;
  ledger: Ledger;
  /** What their latest action gave them. */
  answered: readonly Message[];
}

/** The people, channels and roles of the crawl's server. */
export function castOf({ discord, server, channel, ann, bob }: World) {
  const staff = server.addRole({ name: 'Staff', position: 5, permissions: ['ManageRoles'] });
  const roles = [
    staff,
    server.everyone,
    server.addRole({ name: 'Players', mentionable: true }),
    server.addRole({ name: 'Champions' }),
  ];
  server.letBotManageRoles();
  const hidden = server.addChannel({ name: 'staff' });
  hidden.setPermissions(server.everyone, { deny: ['ViewChannel'] });
  for (const who of [staff, discord.bot]) hidden.setPermissions(who, { allow: ['ViewChannel'] });

  // Ann has every right. Sam has only Manage Server, and the other Sam nothing but the same name.
  const sam = discord.addUser({ name: 'sam', globalName: 'Sam', locale: 'de' });
  const otherSam = discord.addUser({ name: 'samuel', globalName: 'Sam', locale: 'ru' });
  server.grant(ann.user, staff);
  server.addManager(sam);

  const member = (user: User, elsewhere: Channel, settings: OptionValues = {}): Member => ({
    user,
    channels: [channel, channel, channel, elsewhere],
    settings,
    ledger: new Ledger(),
    answered: [],
  });
  const members = [
    member(ann.user, hidden),
    member(bob.user, discord.dm(bob.user), { private: true, eager: true }),
    member(sam, channel, { board: 'text', language: 'tr' }),
    member(otherSam, channel, { autoplay: false, shortcuts: false, board: 'text' }),
  ] as const;
  return { members, roles, hidden, channels: [channel, hidden] };
}
