import { expect, onTestFinished } from 'vitest';
import { type Bot, type BotOptions, createBot } from '../../src/app/bot.ts';
import { createLog } from '../../src/app/log.ts';
import type { Chore } from '../../src/app/metrics.ts';
import { type GameKind, numberedOrder } from '../../src/engine/index.ts';
import { type StandInOptions, startStandIn } from '../../src/playground/index.ts';
import { connect } from '../../src/store/connection.ts';
import { createStore, Database, shelves, type Store, writeOrder } from '../../src/store/index.ts';
import { wins } from './games.ts';
import { OUTBOX_BOOKKEEPING, outboxIsIdle } from './outbox.ts';
import { PLAY_BEHIND, Player, until } from './player.ts';
import { type RedisOptions, startRedis } from './redis.ts';
import { warmThreads } from './solver.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A stand-in with one server and two players, of whom Ann is a manager. It must refuse nothing. */
export async function startDiscord(options: StandInOptions = {}) {
  const discord = await startStandIn(options);
  const server = discord.addServer({ name: 'Winter Palace' });
  const channel = server.addChannel({ name: 'cards' });
  const join = (name: string) => new Player(discord, discord.addUser({ name }), channel);
  const [ann, bob] = [join('Ann'), join('**Bob** @everyone')];
  server.addManager(ann.user);
  // What had to be cut to fit Discord's limits is as much a fault as what it refused.
  const cuts: string[] = [];
  const noteCut = ({ message }: Error) => message.includes('was cut to') && cuts.push(message);
  process.on('warning', noteCut);
  onTestFinished(async () => {
    await discord.close();
    process.off('warning', noteCut);
    expect(cuts).toEqual([]);
    expect(discord.rejections).toEqual([]);
  });
  return { discord, server, channel, join, ann, bob };
}

/** A real Redis of the test's own, and a way to look inside it. */
export async function startStore(options?: RedisOptions) {
  const redisServer = await startRedis(options);
  const redis = await connect(redisServer.url);
  const db = new Database(redis, 'patience');
  const store = createStore(db);
  onTestFinished(async () => {
    redis.disconnect();
    await redisServer.stop();
  });
  return {
    redisServer,
    redis,
    db,
    store,
    /** Makes known deals the next dailies, so that a test can win them. */
    stockDailies: async (kind: GameKind, ...deals: number[]) => {
      for (const deal of deals) {
        await store.deals.add(shelves.secretDeals(kind), {
          order: writeOrder(numberedOrder(kind, deal)),
          line: wins[kind][deal]!,
        });
      }
    },
  };
}

/** Gives a store the secret shelves of the test's own, so that it deals what the test has stocked. */
export function dealingFrom({ deals: { secrets } }: Store, store: Store) {
  Object.assign(store.deals, { secrets });
  return store;
}

/** The real bot, in this process, between a stand-in and a real Redis, on a clock that tests move. */
export async function startWorld(
  options: { bot?: Partial<BotOptions>; redis?: RedisOptions; discord?: StandInOptions } = {},
) {
  const clock = { now: Date.parse('2027-01-06T12:00Z') };
  const now = () => clock.now;
  const [stored, scene] = await Promise.all([
    startStore(options.redis),
    startDiscord({ now, ...options.discord }),
  ]);
  const logs: string[] = [];

  const startBot = async (overrides: Partial<BotOptions> = {}) => {
    const redis = await connect(stored.redisServer.url);
    const bot = createBot({
      token: scene.discord.token,
      apiUrl: scene.discord.apiUrl,
      sharding: { shards: 'auto' },
      db: new Database(redis, 'patience'),
      log: createLog('info', { write: (line) => void logs.push(line) }),
      pressesPerMinute: 0,
      solver: { threads: 1, startThreads: warmThreads },
      now,
      rhythm: { posts: 50, removals: 250, deals: undefined },
      ...options.bot,
      ...overrides,
    });
    dealingFrom(stored.store, bot.context.store);
    PLAY_BEHIND.set(scene.discord, bot.play);
    let stopped: Promise<void> | undefined;
    const stop = () => (stopped ??= bot.stop().then(() => redis.disconnect()));
    onTestFinished(stop);
    return { ...bot, stop, invite: await bot.start() };
  };

  return { ...stored, ...scene, clock, logs, startBot, bot: await startBot() };
}

export type World = Awaited<ReturnType<typeof startWorld>>;

/** Waits for a round of a chore that begins after this call. Whatever it was going to start, it has. */
export async function fullRound({ registry }: Pick<Bot, 'registry'>, chore: Chore) {
  const rounds = async () => {
    const { values } = await registry.getSingleMetric('patience_chore_rounds_total')!.get();
    return values.find(({ labels }) => labels.chore === chore)?.value ?? 0;
  };
  // The round under way may have read the clock already.
  const enough = (await rounds()) + 2;
  await until(async () => (await rounds()) >= enough);
}

// One script, so that a chore cannot change a key halfway through the reading.
const DUMP = `
local read = {string = {'get'}, hash = {'hgetall'}, set = {'smembers'}, list = {'lrange', 0, -1}, zset = {'zrange', 0, -1, 'withscores'}, stream = {'xlen'}}
local all = {}
for at, key in ipairs(redis.call('keys', '*')) do
  local command = read[redis.call('type', key).ok]
  all[at] = {key, command[1], redis.call(command[1], key, unpack(command, 2))}
end
return all`;

/** Redis may reorder a hash or a set even on a read. */
function inFixedOrder(command: string, value: string | string[]) {
  if (typeof value === 'string') return value;
  if (command === 'smembers') return value.toSorted();
  return command === 'hgetall'
    ? value.flatMap((field, at) => (at % 2 ? [] : `${field}=${value[at + 1]!}`)).sort()
    : value;
}

/** When a button was last pressed, under a hash. A press that changes nothing else still writes it. */
const TAP = /^patience:tap:[\w-]{43}$/;

/** Every key and value in Redis but the taps and the outbox's counters, in a fixed order, to show that something changed nothing. */
export async function dump({
  redis,
  bot,
  clock,
}: Pick<World, 'redis'> & Partial<Pick<World, 'clock'>> & { bot?: Bot }) {
  // Some writes follow their answer, such as the note of where a board is.
  await bot?.idle();
  if (clock && bot?.isConnected()) await outboxIsIdle({ redis, clock });
  const all = (await redis.eval(DUMP, 0)) as [string, string, string | string[]][];
  const lasting = all
    .filter(([key]) => !TAP.test(key) && !OUTBOX_BOOKKEEPING.test(key))
    .sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(lasting.map(([key, command, value]) => [key, inFixedOrder(command, value)]));
}

/** A press that is dated by the clock, and may get no more than an acknowledgement. */
export const HASTY = { isHasty: true, afterDeferralMs: 1 };
