import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  REST,
  type RESTOptions,
  SimpleShardingStrategy,
  Status,
} from 'discord.js';
import { Agent } from 'undici';

export interface ClientSettings {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly sharding: { shards: 'auto' } | { shards: number[]; shardCount: number };
}

/** What to do about each close after which Discord allows no reconnection. */
const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: 'the token is not valid. Reset it and set DISCORD_TOKEN again',
  [GatewayCloseCodes.InvalidShard]: 'a shard is not valid. Check SHARDS and SHARD_COUNT',
  [GatewayCloseCodes.ShardingRequired]: 'the bot needs more shards. Raise SHARD_COUNT, or unset it',
  [GatewayCloseCodes.InvalidAPIVersion]: 'the API version is no longer served. Upgrade the bot',
  [GatewayCloseCodes.InvalidIntents]: 'the intents are not valid. Upgrade the bot',
  [GatewayCloseCodes.DisallowedIntents]: 'an intent is not allowed. Upgrade the bot',
};

function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return {
    // By default a connection closes after 4 s, so a player who thinks pays for a new TLS handshake.
    // This must be the undici that discord.js uses: an agent from another major version breaks uploads.
    agent: new Agent({ keepAliveTimeout: 60_000 }),
    // The library keeps a queue for every channel and interaction token it has used, by default for an hour.
    handlerSweepInterval: 60_000,
    ...(apiUrl && { api: apiUrl }),
  };
}

/**
 * A shard that is turned away tries again by itself, but discord.js gives up the whole client if that
 * happens at login. The error still comes as `ShardError`, and a close for good as `ShardDisconnect`.
 */
class PatientSharding extends SimpleShardingStrategy {
  override async connect(): Promise<void> {
    await super.connect().catch(() => undefined);
  }
}

/** A client that pings nobody unless told to, and whose memory does not grow with its players. */
export function createClient({ token, apiUrl, sharding }: ClientSettings): Client {
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id,
  };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    // Our components are already as Discord wants them, so the library need not copy each into snake case.
    jsonTransformer: (data) => data,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      VoiceStateManager: 0,
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
    }),
    rest: {
      ...restOptions(apiUrl),
      // Discord exempts answers to interactions from its global limit; the library would hold them to it.
      globalRequestsPerSecond: Infinity,
      // The library would sleep through a callback's three seconds.
      rejectOnRateLimit: ['/interactions'],
    },
    ws: { buildStrategy: (manager) => new PatientSharding(manager) },
    ...sharding,
  });
  client.rest.setToken(token);
  return client;
}

/** Apart from the client's, so that a limit on posts holds up no answer. A job that fails goes back to its queue. */
export function createOutboxSender({ token, apiUrl }: ClientSettings): REST {
  return new REST({ ...restOptions(apiUrl), retries: 0, rejectOnRateLimit: () => true }).setToken(token);
}

/** On the client's own connections, but without retries: a follow-up that is sent twice is posted twice. */
export function createFollowUpSender({ rest }: Client, { token }: ClientSettings): REST {
  return new REST({ ...rest.options, retries: 0 }).setToken(token);
}

/** `isReady()` alone stays true after a shard has dropped. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** Resolves, with the cause, when the gateway closes for good. */
export function fatalClose(client: Client): Promise<string> {
  return new Promise((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      const cause = FATAL_CLOSES[code];
      if (cause) resolve(`Discord closed shard ${shard} with code ${code}: ${cause}.`);
    });
  });
}
