import type { Ids } from './ids.ts';
import type { Application, Member, Named, Role, User } from './people.ts';
import {
  allows,
  bitsOf,
  effectivePermissions,
  EVERYONE_PERMISSIONS,
  VISITOR_PERMISSIONS,
  type Overwrite,
  type Permission,
} from './permissions.ts';

const NEW_MEMBER: Member = { roles: [], nickname: null };
const BOT_ROLE_POSITION = 100;

export type ChannelKind = 'text' | 'announcement' | 'voice' | 'category' | 'thread' | 'bot-dm' | 'other-dm';

type Edit = 'CREATE' | 'UPDATE' | 'DELETE';

export type Change =
  | { of: 'server'; is: 'CREATE' | 'DELETE' | 'OUTAGE' }
  | { of: 'channel'; is: Edit; channel: Channel }
  | { of: 'role'; is: Edit; role: Role }
  | { of: 'member'; user: User };

type RoleOptions = Partial<Pick<Role, 'mentionable' | 'position' | 'managed'>> & {
  permissions?: readonly Permission[];
};

/** Everything that exists, and the way to tell the bot when it changes. */
export interface World {
  readonly ids: Ids;
  readonly now: () => number;
  readonly bot: User;
  readonly application: Application;
  readonly users: Map<string, User>;
  readonly servers: Map<string, Server>;
  readonly channels: Map<string, Channel>;
  changed(server: Server, change: Change): void;
}

/** Every user counts as a member of every server, until removed. */
export class Server {
  readonly id: string;
  readonly name: string;
  readonly everyone: Role;
  readonly roles = new Map<string, Role>();
  readonly channels = new Set<Channel>();
  botInstalled = false;
  /** The app was added with its commands but no bot user, so the gateway never names this server. */
  commandsOnly = false;
  available = true;
  locale: string;
  /** It asks two-factor authentication of moderators, and the bot's owner has none. */
  requiresTwoFactor = false;
  /** Where Discord announces newcomers. Set it before the bot is added. */
  systemChannel: Channel | undefined;
  readonly #world: World;
  readonly #members = new Map<User, Member>();
  readonly #gone = new Set<User>();

  constructor(world: World, { name, id, locale = 'en-US' }: Named & { locale?: string }) {
    this.#world = world;
    this.id = id ?? world.ids.nextServer();
    this.name = name;
    this.locale = locale;
    this.everyone = this.addRole({
      name: '@everyone',
      id: this.id,
      permissions: EVERYONE_PERMISSIONS,
      position: 0,
    });
    world.servers.set(this.id, this);
  }

  addChannel(options: Named & { kind?: 'text' | 'announcement' | 'voice' | 'category' }): Channel {
    return new Channel(this.#world, { ...options, kind: options.kind ?? 'text', server: this });
  }

  /** By default a role is at the bottom of the list, as a new one is. */
  addRole({ id = this.#world.ids.next(), permissions = [], ...rest }: Named & RoleOptions): Role {
    const defaults = { kind: 'role', mentionable: false, position: 1, managed: false } as const;
    const role: Role = { ...defaults, ...rest, id, permissions: bitsOf(permissions) };
    this.roles.set(id, role);
    this.#world.changed(this, { of: 'role', is: 'CREATE', role });
    return role;
  }

  editRole(role: Role, { permissions, ...rest }: RoleOptions): void {
    Object.assign(role, rest, permissions && { permissions: bitsOf(permissions) });
    this.#world.changed(this, { of: 'role', is: 'UPDATE', role });
  }

  deleteRole(role: Role): void {
    for (const [user, { roles }] of this.#members) if (roles.includes(role)) this.revoke(user, role);
    this.roles.delete(role.id);
    this.#world.changed(this, { of: 'role', is: 'DELETE', role });
  }

  grant(user: User, role: Role): void {
    this.#editMember(user, { roles: [...new Set([...this.rolesOf(user), role])] });
  }

  revoke(user: User, role: Role): void {
    this.#editMember(user, { roles: this.rolesOf(user).filter((held) => held !== role) });
  }

  /** Gives the bot a role of its own with Manage Roles, high in the list. */
  letBotManageRoles(options: Partial<Named> = {}): Role {
    const { bot } = this.#world;
    const role = this.addRole({
      name: bot.name,
      ...options,
      permissions: ['ManageRoles'],
      position: BOT_ROLE_POSITION,
      managed: true,
    });
    this.grant(bot, role);
    return role;
  }

  /** Gives `user` Manage Server. */
  addManager(user: User): void {
    const existing = [...this.roles.values()].find((role) => allows(role.permissions, 'ManageGuild'));
    this.grant(user, existing ?? this.addRole({ name: 'Managers', permissions: ['ManageGuild'] }));
  }

  /** Gives `user` Manage Roles, by a role above those at the bottom of the list and below the bot's. */
  letManageRoles(user: User): void {
    this.grant(
      user,
      this.addRole({ name: 'Staff', permissions: ['ManageRoles'], position: BOT_ROLE_POSITION / 2 }),
    );
  }

  rolesOf(user: User): readonly Role[] {
    return this.#members.get(user)?.roles ?? [];
  }

  setNickname(user: User, nickname: string | null): void {
    this.#editMember(user, { nickname });
  }

  nicknameOf(user: User): string | null {
    return this.#members.get(user)?.nickname ?? null;
  }

  removeMember(user: User): void {
    this.#members.delete(user);
    this.#gone.add(user);
  }

  has(user: User): boolean {
    return !this.#gone.has(user);
  }

  addBot(): void {
    this.botInstalled = true;
    this.#world.changed(this, { of: 'server', is: 'CREATE' });
  }

  /** A bot that is offline learns of this only by the server's absence from its next READY. */
  removeBot(): void {
    this.#world.changed(this, { of: 'server', is: 'DELETE' });
    this.botInstalled = false;
  }

  /** Starts or ends an outage. */
  setAvailable(available: boolean): void {
    this.available = available;
    this.#world.changed(this, { of: 'server', is: available ? 'CREATE' : 'OUTAGE' });
  }

  #editMember(user: User, changes: Partial<Member>): void {
    this.#members.set(user, { ...NEW_MEMBER, ...this.#members.get(user), ...changes });
    this.#world.changed(this, { of: 'member', user });
  }
}

interface ChannelOptions extends Named {
  readonly kind: ChannelKind;
  readonly server?: Server | undefined;
  readonly parent?: Channel;
  readonly recipients?: readonly User[];
}

export class Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: ChannelKind;
  readonly server: Server | undefined;
  readonly parent: Channel | undefined;
  readonly recipients: readonly User[];
  readonly overwrites = new Map<string, Overwrite>();
  archived = false;
  locked = false;
  readonly #world: World;

  constructor(world: World, options: ChannelOptions) {
    this.#world = world;
    this.id = options.id ?? world.ids.next();
    this.name = options.name;
    this.kind = options.kind;
    this.server = options.server;
    this.parent = options.parent;
    this.recipients = options.recipients ?? [];
    this.server?.channels.add(this);
    world.channels.set(this.id, this);
    this.#announce('CREATE');
  }

  get deleted(): boolean {
    return !this.#world.channels.has(this.id);
  }

  /** Where this is false, the app is reached only through a user's own install. */
  get hasBot(): boolean {
    return this.server?.botInstalled ?? this.kind === 'bot-dm';
  }

  /** Nothing in a locked, archived thread can be written or edited. */
  get sealed(): boolean {
    return this.locked && this.archived;
  }

  get botPermissions(): bigint {
    return this.hasBot ? this.permissionsOf(this.#world.bot) : VISITOR_PERMISSIONS;
  }

  permissionsOf(user: User): bigint {
    if (!this.server) return bitsOf(EVERYONE_PERMISSIONS);
    const { overwrites } = this.parent ?? this;
    return effectivePermissions(user.id, this.server.everyone, this.server.rolesOf(user), overwrites);
  }

  /** Replaces the overwrite for a user or a role. Threads follow their parent's. */
  setPermissions(
    who: User | Role,
    rules: { allow?: readonly Permission[]; deny?: readonly Permission[] },
  ): void {
    const { id, kind } = who;
    this.overwrites.set(id, { id, kind, allow: bitsOf(rules.allow ?? []), deny: bitsOf(rules.deny ?? []) });
    this.#announce('UPDATE');
  }

  /** Takes exactly these permissions from the bot here; with none, gives them all back. */
  denyBot(...deny: Permission[]): void {
    this.setPermissions(this.#world.bot, { deny });
  }

  addThread(options: Named): Channel {
    return new Channel(this.#world, { ...options, kind: 'thread', server: this.server, parent: this });
  }

  setThreadState(state: { archived?: boolean; locked?: boolean }): void {
    const { archived = this.archived, locked = this.locked } = state;
    this.archived = archived;
    this.locked = locked;
    this.#announce('UPDATE');
  }

  delete(): void {
    for (const channel of this.server?.channels ?? []) if (channel.parent === this) channel.delete();
    this.server?.channels.delete(this);
    this.#world.channels.delete(this.id);
    this.#announce('DELETE');
  }

  #announce(is: Edit): void {
    if (this.server) this.#world.changed(this.server, { of: 'channel', is, channel: this });
  }
}
