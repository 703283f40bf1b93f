import { existsSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { writeMove } from '../../src/engine/index.ts';
import type { ActionOptions, Message } from '../../src/playground/index.ts';
import { scratchFolder } from '../support/folders.ts';
import { deleteData, finishDaily } from '../support/dailies.ts';
import { winningLine } from '../support/games.ts';
import { expireLocks, outboxIsIdle } from '../support/outbox.ts';
import { movesShown, type Player, until } from '../support/player.ts';
import { SEEDED } from '../support/random-games.ts';
import { ask } from '../support/redis-topologies.ts';
import { addServers, dailyPostsIn, fillDealPools, makePostsDue } from '../support/stock.ts';
import { startDiscord, startStore, startWorld } from '../support/world.ts';
import { start } from './scene.ts';

const PLAYERS = 6;
/** Each kill comes so many answers, and then so many milliseconds, into a round of play. */
const KILLS = fc.sample(fc.record({ answers: fc.integer({ min: 5, max: 60 }), ms: fc.nat(20) }), {
  ...SEEDED,
  numRuns: 3,
});

/** An unanswered pick stays selected, and the app sends it again only once it has been reloaded. */
const AFTER_RELOAD = { forged: true };

interface Seat {
  readonly player: Player;
  readonly line: ReturnType<typeof winningLine>;
  /** The last board that Discord took. */
  board: Message;
}

async function sitDown(player: Player, deal: number): Promise<Seat> {
  await player.run('settings', { autoplay: false });
  return { player, line: winningLine('zerline', deal), board: await player.run('zerline', { deal }) };
}

/** Plays the move that the board calls for. If it was saved before, the answer is still one move on. */
async function playOne(seat: Seat, how?: ActionOptions) {
  const shown = movesShown(seat.board);
  seat.board = await seat.player.move(seat.board, seat.line.slice(shown, shown + 1), how);
  expect(movesShown(seat.board)).toBe(shown + 1);
}

async function playUntilUnanswered(seat: Seat) {
  try {
    for (;;) await playOne(seat);
  } catch (error) {
    if (seat.player.last.messages.length > 0) throw error;
  }
}

async function sharedRedis() {
  const { redisServer, store } = await startStore();
  await fillDealPools(store);
  return { REDIS_URL: redisServer.url };
}

function privateRedis() {
  const DATA_DIR = scratchFolder();
  const socket = joinPath(DATA_DIR, 'redis', 'redis.sock');
  // It outlives a killed bot, and so would outlive a failed test.
  onTestFinished(async () => {
    if (existsSync(socket)) await ask({ url: socket }, 'SHUTDOWN').catch(() => undefined);
  });
  return { DATA_DIR };
}

test.each([
  ['a Redis of the operator’s', sharedRedis],
  ['its private Redis', privateRedis],
])(
  'killed at random moments in play on %s, it loses no acknowledged move and repeats none',
  { timeout: 120_000 },
  async (_, redis) => {
    const settings = await redis();
    const { discord, join } = await startDiscord();
    let program = await start(discord, settings);
    const seats = await Promise.all(Array.from({ length: PLAYERS }, (_, at) => sitDown(join('P'), at + 1)));
    const acknowledged = () => seats.reduce((sum, { board }) => sum + movesShown(board), 0);

    for (const { answers, ms } of KILLS) {
      const enough = acknowledged() + answers;
      const playing = Promise.all(seats.map(playUntilUnanswered));
      await Promise.race([playing, until(() => acknowledged() >= enough)]);
      expect(acknowledged()).toBeGreaterThanOrEqual(enough);
      await sleep(ms);
      await program.kill();
      [program] = await Promise.all([start(discord, settings), playing]);
      for (const seat of seats) await playOne(seat, AFTER_RELOAD);
    }

    for (const { player, line, board } of seats) {
      const { files } = await player.press(await player.run('privacy'), 'Export my data');
      const presses = line.slice(0, movesShown(board)).map(writeMove).join(' ');
      expect(JSON.parse(files[0]!.bytes.toString())).toMatchObject({
        games: [{ presses }],
        profile: { 'tally:zerline': { played: 1 } },
      });
    }
    expect(await program.kill('SIGTERM')).toBe(0);
  },
);

test.each([
  ['soon finishes the posts under their nonces', 30_000],
  ['after Discord may have forgotten the nonces looks for them', 10 * 60_000],
])('killed in the middle of daily posts, a bot that is back %s', async (_, laterMs) => {
  const { bot, startBot, discord, store, redis, redisServer, clock } = await startWorld();
  await bot.stop();
  clock.now = Date.now();
  const channels = addServers(discord, 2);
  const [made, notMade] = channels.map(({ id }) => ({
    route: 'post' as const,
    answer: 'held' as const,
    when: ({ path }: { path: string }) => path.includes(id),
  }));
  const faults = [discord.inject(made!), discord.inject({ ...notMade, status: 500 })];
  await fillDealPools(store);
  await makePostsDue(store, channels, clock.now);

  const program = await start(discord, { REDIS_URL: redisServer.url });
  await Promise.all(faults.map(({ struck }) => struck));
  await program.kill();
  clock.now = Date.now() + laterMs;
  await expireLocks({ redis });
  await startBot();
  await outboxIsIdle({ redis, clock });
  expect(channels.map((channel) => dailyPostsIn(discord, channel).length)).toEqual([1, 1]);
});

test('killed just after the first results post, a bot that is back in ten minutes keeps that one up to date', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel, store, redis, redisServer, clock } = world;
  clock.now = Date.now();
  await ann.run('daily-setup', { channel, hour: (new Date().getUTCHours() + 12) % 24 });
  await world.stockDailies('czarina', 2);
  await bob.run('daily', { game: 'czarina' });
  await world.bot.stop();
  await fillDealPools(store);
  const program = await start(discord, { REDIS_URL: redisServer.url });
  const fault = discord.inject({ route: 'post', answer: 'held' });
  await finishDaily(bob, 'd');
  await fault.struck;
  await program.kill();
  clock.now = Date.now() + 10 * 60_000;
  await expireLocks({ redis });
  await world.startBot();
  await deleteData(bob);
  await outboxIsIdle(world);
  expect(dailyPostsIn(discord, channel).map(({ text }) => text)).toEqual([
    expect.not.stringContaining('Bob'),
  ]);
});
