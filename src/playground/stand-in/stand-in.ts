import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { ComponentType } from 'discord.js';
import { WebSocketServer } from 'ws';
import { closeServer, listenOnLoopback, LOOPBACK } from '../loopback.ts';
import type { Answer } from './answer.ts';
import { ChannelPosts } from './channel-posts.ts';
import {
  checkOptions,
  commandData,
  resolvedPayload,
  type Entity,
  type OptionValues,
} from './command-input.ts';
import { CommandRegistry, type RegisteredCommand, type Runnable } from './commands.ts';
import { checkChoice, checkPresence, checkPress } from './control-input.ts';
import { Refusal } from './errors.ts';
import type { Fault, FaultOptions } from './faults.ts';
import { Gateway } from './gateway.ts';
import { BOT_ID, Ids } from './ids.ts';
import type { Deadlines } from './interaction.ts';
import { Interactions } from './interactions.ts';
import type { Message } from './message.ts';
import { MessageStore } from './message-store.ts';
import { withDefaults, type Settings, type StandInOptions } from './options.ts';
import { Rest, type LoggedRequest } from './rest.ts';
import { Channel, Server, type Named, type User, type World } from './world.ts';

export interface ActionOptions extends Partial<Deadlines> {
  /** Skips the checks that Discord's app makes, as a modified client would. */
  readonly forged?: boolean;
}

interface Events {
  message: [message: Message, change: 'written' | 'deleted'];
  commands: [];
  rejection: [request: LoggedRequest];
}

/** Starts a Discord on loopback. Give discord.js its `apiUrl` as `rest.api`, and log in with its `token`. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const settings = withDefaults(options);
  // The client gives up an idle connection first, so it never writes to one that is closing.
  const http = createServer({ keepAliveTimeout: 120_000 });
  return new StandIn(http, { ...settings, port: await listenOnLoopback(http, settings.port) });
}

/** Sets the scene, acts as people would, and shows what the bot did. An action they could not take rejects with a `Refusal`. */
export class StandIn extends EventEmitter<Events> {
  readonly apiUrl: string;
  readonly token: string;
  /** The bot's user, whose id is also the application's. */
  readonly bot: User;
  readonly gateway: Pick<Gateway, 'drop' | 'closeWith' | 'connectedShards' | 'identifies' | 'resumes'>;
  /** The latest REST requests, oldest first. */
  readonly requests: LoggedRequest[];
  /** The requests Discord would have refused. Injected errors are not among them. */
  readonly rejections: LoggedRequest[];
  readonly #settings: Settings;
  readonly #http: HttpServer;
  readonly #sockets: WebSocketServer;
  readonly #world: World;
  readonly #messages: MessageStore;
  readonly #commands: CommandRegistry;
  readonly #interactions: Interactions;
  readonly #rest: Rest;
  readonly #dms = new Map<string, Channel>();

  constructor(http: HttpServer, settings: Settings) {
    super();
    const address = `${LOOPBACK}:${settings.port}`;
    this.apiUrl = `http://${address}/api`;
    this.token = settings.token ?? randomToken();
    this.bot = { kind: 'user', id: BOT_ID, name: settings.botName, locale: 'en-US' };
    this.#settings = settings;
    const world: World = {
      ids: new Ids(settings.now),
      now: settings.now,
      bot: this.bot,
      users: new Map([[BOT_ID, this.bot]]),
      servers: new Map(),
      channels: new Map(),
      dispatch: (event, data, serverId) => gateway.dispatch(event, data, serverId),
    };
    const gateway = new Gateway(world, {
      ...settings,
      shards: settings.shards,
      url: `ws://${address}`,
      token: this.token,
    });
    this.gateway = gateway;
    this.#world = world;
    this.#messages = new MessageStore(world, {
      limit: settings.maxMessages,
      keepFiles: settings.keepFiles,
      onChange: (message, change) => this.emit('message', message, change),
    });
    this.#commands = new CommandRegistry(world);
    this.#interactions = new Interactions(world, this.#messages);
    this.#rest = new Rest(
      {
        world,
        gateway,
        commands: this.#commands,
        interactions: this.#interactions,
        posts: new ChannelPosts(world, this.#messages),
        onCommandsChanged: () => this.emit('commands'),
      },
      {
        token: this.token,
        requestsPerSecond: settings.requestsPerSecond,
        logLimit: settings.maxLoggedRequests,
        onRejection: (request) => this.emit('rejection', request),
      },
    );
    this.requests = this.#rest.requests;
    this.rejections = this.#rest.rejections;
    this.#http = http.on('request', (request, response) => {
      this.#rest.handle(request, response).catch((error: unknown) => {
        // A bot that is killed in mid-request is no fault of the stand-in's.
        if (request.complete) throw error;
      });
    });
    this.#sockets = new WebSocketServer({ server: http }).on('connection', (socket) =>
      gateway.accept(socket),
    );
  }

  addUser({ name, id = this.#world.ids.next(), locale = 'en-US' }: Named & { locale?: string }): User {
    const user: User = { kind: 'user', id, name, locale };
    this.#world.users.set(id, user);
    return user;
  }

  /** Without the bot, people there use the app through their own install. */
  addServer(options: Named & { botInstalled?: boolean }): Server {
    const server = new Server(this.#world, options);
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
    const channel = this.#dms.get(key) ?? new Channel(this.#world, { name: 'dm', kind, recipients });
    this.#dms.set(key, channel);
    return channel;
  }

  /** Runs a slash command; `name` includes any subcommand, after a space. */
  async command(
    user: User,
    channel: Channel,
    name: string,
    values: OptionValues = {},
    how: ActionOptions = {},
  ): Promise<Answer> {
    const runnable = this.#runnable(user, channel, name, how);
    if (!how.forged) checkOptions(runnable, values);
    const data = commandData(runnable, values, user, channel);
    return this.#interactions.send(
      { kind: 'command', user, channel, command: name },
      data,
      this.#deadlines(how),
    );
  }

  /** Asks for suggestions. The last of `values` is the one being typed. */
  async autocomplete(
    user: User,
    channel: Channel,
    name: string,
    values: OptionValues,
    how: ActionOptions = {},
  ): Promise<Answer> {
    const runnable = this.#runnable(user, channel, name, how);
    const focused = Object.keys(values).at(-1);
    const suggests = runnable.options.some(
      (option) => option.name === focused && 'autocomplete' in option && option.autocomplete,
    );
    if (!suggests && !how.forged) throw new Refusal(`That option of /${name} has no autocomplete.`);
    const data = commandData(runnable, values, user, channel, focused);
    return this.#interactions.send({ kind: 'autocomplete', user, channel }, data, this.#deadlines(how));
  }

  /** Presses a button as `message` showed it, even if it has been edited or deleted since. */
  async press(user: User, message: Message, customId: string, how: ActionOptions = {}): Promise<Answer> {
    if (!how.forged) checkPress(user, message, customId);
    return this.#useControl(
      user,
      message,
      { component_type: ComponentType.Button, custom_id: customId },
      how,
    );
  }

  /** Picks from a menu: option values, or users, roles and channels. */
  async choose(
    user: User,
    message: Message,
    customId: string,
    picked: string | Entity | (string | Entity)[],
    how: ActionOptions = {},
  ): Promise<Answer> {
    const picks = [picked].flat();
    if (!how.forged) checkChoice(user, message, customId, picks);
    const data = {
      component_type:
        message.entityMenus.find((menu) => menu.custom_id === customId)?.type ?? ComponentType.StringSelect,
      custom_id: customId,
      values: picks.map((pick) => (typeof pick === 'string' ? pick : pick.id)),
      resolved: resolvedPayload(
        picks.filter((pick) => typeof pick === 'object'),
        user,
        message.channel,
      ),
    };
    return this.#useControl(user, message, data, how);
  }

  /** The public messages in a channel, oldest first, with those private to `viewer` among them. */
  messagesIn(channel: Channel, viewer?: User): Message[] {
    return this.#messages.in(channel).filter(({ privateTo }) => !privateTo || privateTo === viewer);
  }

  /** A message as it is now, unless it was deleted. */
  latest({ id }: Pick<Message, 'id'>): Message | undefined {
    return this.#messages.find(id);
  }

  deleteMessage(message: Message): void {
    this.#messages.delete(message);
  }

  /** The global commands, or those of one server. */
  registeredCommands(server?: Server): readonly RegisteredCommand[] {
    return this.#commands.list(server?.id);
  }

  /** What the command picker offers this person here. */
  commandsFor(user: User, channel: Channel): Runnable[] {
    return this.#commands.offeredTo(user, channel);
  }

  /** Makes coming REST requests go wrong. */
  inject(fault: FaultOptions): Fault {
    return this.#rest.inject(fault);
  }

  async close(): Promise<void> {
    this.#interactions.stopWaiting();
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
    await closeServer(this.#http);
  }

  #runnable(user: User, channel: Channel, name: string, { forged }: ActionOptions): Runnable {
    if (!forged) checkPresence(user, channel);
    const candidates = forged ? this.#commands.registeredFor(channel) : this.commandsFor(user, channel);
    const found = candidates.find((candidate) => candidate.name === name);
    if (found) return found;
    if (!forged) throw new Refusal(`There is no command /${name} for ${user.name} here.`);
    const id = this.#world.ids.next();
    const command = { id, version: id, guild_id: undefined, name: name.replace(/ .*/, ''), description: '' };
    return { command, name, description: '', options: [] };
  }

  #useControl(user: User, message: Message, data: object, how: ActionOptions): Promise<Answer> {
    const action = { kind: 'control', user, channel: message.channel, messageId: message.id } as const;
    return this.#interactions.send(action, data, this.#deadlines(how), this.latest(message) ?? message);
  }

  #deadlines(how: ActionOptions): Deadlines {
    const { acknowledgeMs = this.#settings.acknowledgeMs, afterDeferralMs = this.#settings.afterDeferralMs } =
      how;
    return { acknowledgeMs, afterDeferralMs };
  }
}

/** Like Discord's tokens, it starts with the bot's id in base 64. */
function randomToken(): string {
  return [Buffer.from(BOT_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
}
