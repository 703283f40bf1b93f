// Realistic stored games, written through the real store, and what they weigh in Redis.
import { randomBytes } from 'node:crypto';
import { GAME_KINDS, type GameKind, numberedOrder } from '../src/engine/index.ts';
import { connect, type Connection } from '../src/store/connection.ts';
import {
  createStore,
  Database,
  EMPTY_TALLY,
  type GameRecord,
  type Store,
  writeOrder,
} from '../src/store/index.ts';
import { gameFormat } from '../src/store/records/player.ts';
import { wins } from '../test/support/games.ts';
import { startRedis } from '../test/support/redis.ts';

const AT_ONCE = 100;

export interface Storage {
  readonly url: string;
  readonly redis: Connection;
  readonly store: Store;
  stop(): Promise<void>;
}

/** A Redis that flushes every write to disk, as operators are told to run it. */
export async function startStorage(): Promise<Storage> {
  const server = await startRedis({ persistent: true });
  const redis = await connect(server.url);
  const stop = (): Promise<void> => {
    redis.disconnect();
    return server.stop();
  };
  return { url: server.url, redis, store: createStore(new Database(redis, 'patience')), stop };
}

/** The sum of some fields of Redis's INFO. */
export async function infoOf({ redis }: Storage, ...fields: string[]): Promise<number> {
  const info = await redis.info();
  return fields.reduce((sum, field) => sum + Number(new RegExp(`^${field}:(.*)`, 'm').exec(info)?.[1]), 0);
}

/** Stores `count` things, and gives the bytes of Redis's memory that each took, keys and expiry included. */
export async function bytesEach(
  storage: Storage,
  count: number,
  add: (at: number) => Promise<unknown>,
): Promise<number> {
  const used = async (): Promise<number> =>
    (await infoOf(storage, 'used_memory')) - (await infoOf(storage, 'mem_clients_normal', 'mem_aof_buffer'));
  const before = await used();
  for (let first = 0; first < count; first += AT_ONCE) {
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - first) }, (_, at) => add(first + at)));
  }
  return ((await used()) - before) / count;
}

export const snowflake = (at: number): string => String(1_200_000_000_000_000_000n + BigInt(at));

export interface KnownWin {
  readonly deal: number;
  readonly order: string;
  readonly line: readonly string[];
}

const KNOWN_WINS = new Map(
  GAME_KINDS.map((kind) => [
    kind,
    Object.entries(wins[kind]).map(([deal, line]): KnownWin => ({
      deal: Number(deal),
      order: writeOrder(numberedOrder(kind, Number(deal))),
      line: line.split(' '),
    })),
  ]),
);

export function knownWin(kind: GameKind, at: number): KnownWin {
  const known = KNOWN_WINS.get(kind) ?? [];
  return known[at % known.length] as KnownWin;
}

export const kindAt = (at: number): GameKind => GAME_KINDS[at % GAME_KINDS.length] as GameKind;

/** Gives a player a game `moves` along a winning line, with its tally and its place in their indexes. */
export async function storeGame(
  { players }: Store,
  player: string,
  kind: GameKind,
  { deal, order, line }: KnownWin,
  moves: number,
): Promise<void> {
  const finished = moves === line.length;
  const id = randomBytes(5).toString('hex');
  const record: GameRecord = {
    ...{ id, kind, deal, order, level: 'medium', asked: 'medium', assisted: false, gaveUp: false },
    ...{ presses: line.slice(0, moves).join(' '), cursor: moves, revision: moves },
    counted: finished ? 'won' : 'played',
  };
  const won = { won: 1, unassisted: 1, fewestMoves: moves, streak: 1, bestStreak: 1 };
  const tally = { ...EMPTY_TALLY, played: 1, ...(finished ? won : { unwon: id }) };
  await players.addGame(player, record, undefined);
  const before = { value: record, text: gameFormat.write(record) };
  if (
    !(await players.saveGame(player, before, {
      record,
      finished,
      tally: { value: tally, before: (await players.profile(player)).seats[record.kind].tallyText },
    }))
  )
    throw new Error('Not stored.');
}

/** Game number `at` of a crowd in which everyone has one of each kind; half are won and half are midway. */
export function storeTypicalGame(store: Store, at: number): Promise<void> {
  const owner = Math.floor(at / GAME_KINDS.length);
  const win = knownWin(kindAt(at), owner >> 1);
  const moves = owner % 2 === 0 ? win.line.length : win.line.length >> 1;
  return storeGame(store, snowflake(owner), kindAt(at), win, moves);
}
