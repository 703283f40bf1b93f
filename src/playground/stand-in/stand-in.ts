import { EventEmitter } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { listenOnLoopback, LOOPBACK } from '../loopback.ts';
import { textSeenBy, usersKnownTo } from './appearance.ts';
import type { RegisteredCommand, Runnable } from './commands.ts';
import type { Fault, FaultOptions } from './faults.ts';
import type { Gateway } from './gateway.ts';
import { createHttpServer, serveOn } from './listener.ts';
import type { Message } from './message.ts';
import { withDefaults, type Settings, type StandInOptions } from './options.ts';
import type { Application, Named, User } from './people.ts';
import { Rest, type LoggedRequest } from './rest.ts';
import { createServices, type Services } from './services.ts';
import { UserActions } from './user-actions.ts';
import { Channel, Server } from './world.ts';

interface Events {
  message: [message: Message, change: 'written' | 'deleted'];
  commands: [];
  rejection: [request: LoggedRequest];
}

/** Starts a Discord on loopback. Give discord.js its `apiUrl` as `rest.api`, and log in with its `token`. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const settings = withDefaults(options);
  const http = createHttpServer();
  return new StandIn(http, { ...settings, port: await listenOnLoopback(http, settings.port) });
}

/** The one handle on it all: it sets the scene, acts as people would, and shows what the bot did. */
export class StandIn extends EventEmitter<Events> {
  readonly apiUrl: string;
  readonly token: string;
  /** The bot's user, whose id is also the application's. */
  readonly bot: User;
  readonly application: Application;
  readonly gateway: Pick<
    Gateway,
    'drop' | 'closeWith' | 'refuse' | 'connectedShards' | 'identifies' | 'resumes'
  >;
  /** The latest REST requests, oldest first. */
  readonly requests: LoggedRequest[];
  /** The requests Discord would have refused. Injected errors are not among them. */
  readonly rejections: LoggedRequest[];
  readonly command: UserActions['command'];
  readonly autocomplete: UserActions['autocomplete'];
  readonly press: UserActions['press'];
  readonly choose: UserActions['choose'];
  readonly selected: UserActions['selected'];
  readonly #services: Services;
  readonly #rest: Rest;
  readonly #stopServing: () => Promise<void>;
  readonly #dms = new Map<string, Channel>();

  constructor(http: HttpServer, settings: Settings) {
    super();
    const address = `${LOOPBACK}:${settings.port}`;
    const services = createServices(settings, `ws://${address}`, {
      onMessage: (message, change) => this.emit('message', message, change),
      onCommands: () => this.emit('commands'),
    });
    this.#services = services;
    this.#rest = new Rest(services, settings, (request) => this.emit('rejection', request));
    this.#stopServing = serveOn(http, this.#rest, services.gateway);
    this.apiUrl = `http://${address}/api`;
    this.token = settings.token;
    this.bot = services.world.bot;
    this.application = services.world.application;
    this.gateway = services.gateway;
    this.requests = this.#rest.requests;
    this.rejections = this.#rest.rejections;
    const actions = new UserActions(services, settings);
    this.command = actions.command;
    this.autocomplete = actions.autocomplete;
    this.press = actions.press;
    this.choose = actions.choose;
    this.selected = actions.selected;
  }

  /** How many connections have carried REST requests, and how many of those are still open. */
  get connections(): { readonly opened: number; readonly open: number } {
    return this.#rest.connections;
  }

  addUser(options: Named & Partial<Pick<User, 'globalName' | 'locale'>>): User {
    const { ids, users } = this.#services.world;
    const { name, id = ids.next(), globalName = name, locale = 'en-US' } = options;
    const user: User = { kind: 'user', id, name, globalName, locale };
    users.set(id, user);
    return user;
  }

  /** Without the bot, people there use the app through their own install. */
  addServer(options: Named & { botInstalled?: boolean; locale?: string }): Server {
    const server = new Server(this.#services.world, options);
    if (options.botInstalled ?? true) server.addBot();
    return server;
  }

  /** The user's DM with the bot or, given others, a DM among them that the bot is not in. */
  dm(user: User, ...others: User[]): Channel {
    const recipients = [user, ...others];
    const key = recipients
      .map(({ id }) => id)
      .sort()
      .join();
    const kind = others.length > 0 ? 'other-dm' : 'bot-dm';
    const channel = this.#dms.get(key) ?? new Channel(this.#services.world, { name: 'dm', kind, recipients });
    this.#dms.set(key, channel);
    return channel;
  }

  /** Turns on Activities in the portal, which adds an Entry Point command to the global ones. */
  enableActivities(): RegisteredCommand {
    return this.#services.commands.addEntryPoint();
  }

  /** The public messages in a channel, oldest first, with those private to `viewer` among them. */
  messagesIn(channel: Channel, viewer?: User): Message[] {
    return this.#services.messages.in(channel).filter(({ privateTo }) => !privateTo || privateTo === viewer);
  }

  /** A message as it is now, unless it was deleted. */
  latest({ id }: Pick<Message, 'id'>): Message | undefined {
    return this.#services.messages.find(id);
  }

  /** A message's text with each mention of a user as `@Name`, or as `@unknown-user`. */
  textSeenBy(viewer: User, message: Message): string {
    return textSeenBy(viewer, message, this.#services.world);
  }

  usersKnownTo(viewer: User, message: Message): User[] {
    return usersKnownTo(viewer, message, this.#services.world);
  }

  deleteMessage(message: Message): void {
    this.#services.messages.delete(message);
  }

  /** The global commands, or those of one server. */
  registeredCommands(server?: Server): readonly RegisteredCommand[] {
    return this.#services.commands.list(server?.id);
  }

  /** What the command picker offers this person here. */
  commandsFor(user: User, channel: Channel): Runnable[] {
    return this.#services.commands.offeredTo(user, channel);
  }

  /** Makes coming REST requests go wrong. */
  inject(fault: FaultOptions): Fault {
    return this.#rest.inject(fault);
  }

  async close(): Promise<void> {
    this.#services.interactions.stopWaiting();
    await this.#stopServing();
  }
}
