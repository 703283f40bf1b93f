import { BOT_ID, type Ids } from './ids.ts';
import { channelPayload, memberPayload, rolePayload, serverPayload } from './payloads.ts';
import {
  allows,
  bitsOf,
  effectivePermissions,
  EVERYONE_PERMISSIONS,
  VISITOR_PERMISSIONS,
  type Overwrite,
  type Permission,
} from './permissions.ts';

export interface Named {
  readonly name: string;
  /** Give one to have the same id on every run. */
  readonly id?: string;
}

export interface User {
  readonly kind: 'user';
  readonly id: string;
  readonly name: string;
  readonly locale: string;
}

export interface Role {
  readonly kind: 'role';
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  readonly mentionable: boolean;
}

export type ChannelKind = 'text' | 'announcement' | 'voice' | 'category' | 'thread' | 'bot-dm' | 'other-dm';

/** Everything that exists, and the way to tell the bot when it changes. */
export interface World {
  readonly ids: Ids;
  readonly now: () => number;
  readonly bot: User;
  readonly users: Map<string, User>;
  readonly servers: Map<string, Server>;
  readonly channels: Map<string, Channel>;
  dispatch(event: string, data: object, serverId?: string): void;
}

/** Every user counts as a member of every server. */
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
  readonly #world: World;
  readonly #memberRoles = new Map<string, readonly Role[]>();

  constructor(world: World, { name, id }: Named) {
    this.#world = world;
    this.id = id ?? world.ids.nextServer();
    this.name = name;
    this.everyone = this.addRole({ name: '@everyone', id: this.id, permissions: EVERYONE_PERMISSIONS });
    world.servers.set(this.id, this);
  }

  addChannel(options: Named & { kind?: 'text' | 'announcement' | 'voice' | 'category' }): Channel {
    const channel = new Channel(this.#world, { ...options, kind: options.kind ?? 'text', server: this });
    this.tellBot('CHANNEL_CREATE', channelPayload(channel));
    return channel;
  }

  addRole(options: Named & { permissions?: readonly Permission[]; mentionable?: boolean }): Role {
    const { name, id = this.#world.ids.next(), permissions = [], mentionable = false } = options;
    const role: Role = { kind: 'role', id, name, permissions: bitsOf(permissions), mentionable };
    this.roles.set(id, role);
    this.tellBot('GUILD_ROLE_CREATE', { guild_id: this.id, role: rolePayload(role) });
    return role;
  }

  grant(user: User, role: Role): void {
    this.#memberRoles.set(user.id, [...this.rolesOf(user), role]);
    if (user.id === BOT_ID)
      this.tellBot('GUILD_MEMBER_UPDATE', { guild_id: this.id, ...memberPayload(this, user) });
  }

  /** Gives `user` Manage Server. */
  addManager(user: User): void {
    const existing = [...this.roles.values()].find((role) => allows(role.permissions, 'ManageGuild'));
    this.grant(user, existing ?? this.addRole({ name: 'Managers', permissions: ['ManageGuild'] }));
  }

  rolesOf(user: User): readonly Role[] {
    return this.#memberRoles.get(user.id) ?? [];
  }

  addBot(): void {
    this.botInstalled = true;
    this.tellBot('GUILD_CREATE', serverPayload(this, this.#world.bot));
  }

  /** A bot that is offline learns of this only by the server's absence from its next READY. */
  removeBot(): void {
    this.tellBot('GUILD_DELETE', { id: this.id });
    this.botInstalled = false;
  }

  /** Starts or ends an outage. */
  setAvailable(available: boolean): void {
    this.available = available;
    if (available) this.tellBot('GUILD_CREATE', serverPayload(this, this.#world.bot));
    else this.tellBot('GUILD_DELETE', { id: this.id, unavailable: true });
  }

  tellBot(event: string, data: object): void {
    if (this.botInstalled) this.#world.dispatch(event, data, this.id);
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
  }

  get deleted(): boolean {
    return !this.#world.channels.has(this.id);
  }

  /** Where this is false, the app is reached only through a user's own install. */
  get hasBot(): boolean {
    return this.server?.botInstalled ?? this.kind === 'bot-dm';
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
    const thread = new Channel(this.#world, {
      ...options,
      kind: 'thread',
      server: this.server,
      parent: this,
    });
    thread.#announce('CREATE');
    return thread;
  }

  setThreadState({
    archived = this.archived,
    locked = this.locked,
  }: {
    archived?: boolean;
    locked?: boolean;
  }): void {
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

  #announce(change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    this.server?.tellBot(`${this.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${change}`, channelPayload(this));
  }
}
