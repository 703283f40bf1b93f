import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { appendBounded } from './bounded.ts';
import { shardOf } from './ids.ts';
import type { Settings } from './options.ts';
import { applicationPayload, serverPayload, userPayload } from './payloads.ts';
import type { Server, World } from './world.ts';

const IDENTIFIES_A_DAY = 1000;
const SERVERS_PER_SHARD = { recommended: 1000, most: 2500 };
const REPLAYABLE_EVENTS = 2000;
const RESUMABLE_MS = 2 * 60 * 1000;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const frame = z.object({ op: z.enum(Op), d: z.unknown().optional() });
const identify = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  /** The latest events, ending with number `sequence`. */
  readonly recent: string[];
  sequence: number;
  socket: WebSocket | undefined;
  droppedAt: number;
}

/** Something a client sent for which Discord closes the connection. */
class Violation extends Error {
  readonly code: Close;

  constructor(code: Close) {
    super(Close[code]);
    this.code = code;
  }
}

export class Gateway {
  /** How many times a bot has identified, and how many times one has resumed. */
  identifies = 0;
  resumes = 0;
  readonly #world: World;
  readonly #url: string;
  readonly #settings: Settings;
  readonly #sessions = new Map<string, Session>();
  #turn = 0;
  #toRefuse = 0;

  constructor(world: World, url: string, settings: Settings) {
    this.#world = world;
    this.#url = url;
    this.#settings = settings;
  }

  /** The shard of each open, identified connection. */
  get connectedShards(): number[] {
    return [...this.#sessions.values()].flatMap(({ socket, shard }) => (socket ? shard : []));
  }

  /** The answer to `GET /gateway/bot`. */
  describe(): object {
    const { shards } = this.#settings;
    return {
      url: this.#url,
      shards: shards ?? Math.max(1, Math.ceil(this.#installed().length / SERVERS_PER_SHARD.recommended)),
      session_start_limit: {
        total: IDENTIFIES_A_DAY,
        remaining: Math.max(0, IDENTIFIES_A_DAY - this.identifies),
        reset_after: 24 * 60 * 60 * 1000,
        // discord.js waits 5 s between identifies that share a bucket.
        max_concurrency: 256,
      },
    };
  }

  /** Cuts every connection. Events from now on are replayed when the bot resumes. */
  drop(): void {
    for (const session of this.#sessions.values()) detach(session)?.close(Close.UnknownError);
  }

  /** Ends every session with this close code, such as 4004 for a token that was reset. */
  closeWith(code: number): void {
    for (const session of this.#sessions.values()) detach(session)?.close(code);
    this.#sessions.clear();
  }

  /** Answers the next attempts to connect with 503. With 0, ends that. */
  refuse(times = 1): void {
    this.#toRefuse = times;
  }

  admits(): boolean {
    return this.#toRefuse-- <= 0;
  }

  dispatch(event: string, data: object, serverId?: string): void {
    const isInteraction = event === 'INTERACTION_CREATE';
    let receivers: Session[] = [];
    for (const [id, session] of this.#sessions) {
      const wanted = isInteraction || (session.intents & GatewayIntentBits.Guilds) !== 0;
      if (!session.socket && performance.now() - session.droppedAt > RESUMABLE_MS) this.#sessions.delete(id);
      else if (wanted && shardOf(serverId, session.shardCount) === session.shard) receivers.push(session);
    }
    if (isInteraction && this.#settings.sharedShards === 'alternate') {
      const live = receivers.filter(({ socket }) => socket);
      const chosen = live[this.#turn++ % live.length];
      if (chosen) receivers = [chosen];
    }
    for (const session of receivers) send(session, event, data);
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (bytes: Buffer) => {
      try {
        this.#receive(socket, frame.parse(JSON.parse(bytes.toString())));
      } catch (error) {
        if (error instanceof Violation) socket.close(error.code);
        else if (error instanceof SyntaxError || error instanceof z.ZodError) socket.close(Close.DecodeError);
        else throw error;
      }
    });
    socket.on('close', (code) => {
      for (const [id, session] of this.#sessions) {
        if (session.socket !== socket) continue;
        detach(session);
        // A client ends its session for good by closing normally.
        if (code === 1000 || code === 1001) this.#sessions.delete(id);
      }
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: this.#settings.heartbeatMs } }));
  }

  #receive(socket: WebSocket, { op, d }: z.infer<typeof frame>): void {
    const identified = [...this.#sessions.values()].some((session) => session.socket === socket);
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (identified && (op === Op.Identify || op === Op.Resume))
      throw new Violation(Close.AlreadyAuthenticated);
    else if (op === Op.Identify) this.#identify(socket, identify.parse(d));
    else if (op === Op.Resume) this.#resume(socket, resume.parse(d));
    else if (!identified) throw new Violation(Close.NotAuthenticated);
  }

  #identify(
    socket: WebSocket,
    { token, intents, shard: [shard, shardCount] }: z.infer<typeof identify>,
  ): void {
    if (!this.#accepts(token) || ++this.identifies > IDENTIFIES_A_DAY)
      throw new Violation(Close.AuthenticationFailed);
    if (shard < 0 || shard >= shardCount) throw new Violation(Close.InvalidShard);
    if (intents >= 2 ** 26) throw new Violation(Close.InvalidIntents);
    if (intents & PRIVILEGED_INTENTS) throw new Violation(Close.DisallowedIntents);
    const servers = this.#installed().filter(({ id }) => shardOf(id, shardCount) === shard);
    if (servers.length > SERVERS_PER_SHARD.most) throw new Violation(Close.ShardingRequired);

    const id = randomUUID();
    const session: Session = { shard, shardCount, intents, recent: [], sequence: 0, socket, droppedAt: 0 };
    this.#sessions.set(id, session);
    const { bot } = this.#world;
    send(session, 'READY', {
      v: 10,
      user: userPayload(bot),
      application: applicationPayload(this.#world),
      guilds: servers.map((server) => ({ id: server.id, unavailable: true })),
      shard: [shard, shardCount],
      session_id: id,
      resume_gateway_url: this.#url,
    });
    if (!(intents & GatewayIntentBits.Guilds)) return;
    for (const server of servers)
      if (server.available) send(session, 'GUILD_CREATE', serverPayload(server, bot));
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    if (!this.#accepts(token)) throw new Violation(Close.AuthenticationFailed);
    const session = this.#sessions.get(session_id);
    if (!session || session.sequence - seq > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    if (seq > session.sequence) throw new Violation(Close.InvalidSeq);
    detach(session)?.terminate();
    session.socket = socket;
    for (const missed of session.recent.slice(session.recent.length - (session.sequence - seq)))
      socket.send(missed);
    this.resumes++;
    send(session, 'RESUMED', {});
  }

  #accepts(token: string): boolean {
    return token.replace(/^Bot /, '') === this.#settings.token;
  }

  #installed(): Server[] {
    return [...this.#world.servers.values()].filter((server) => server.botInstalled);
  }
}

function send(session: Session, event: string, data: object): void {
  const text = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
  appendBounded(session.recent, text, REPLAYABLE_EVENTS);
  session.socket?.send(text);
}

function detach(session: Session): WebSocket | undefined {
  const { socket } = session;
  session.socket = undefined;
  session.droppedAt = performance.now();
  return socket;
}
