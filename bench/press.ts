// What a whole press costs: gateway event, Redis, engine, picture and upload. CPU time is the bot's plus Redis's.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { GAME_KINDS, type GameKind } from '../src/engine/index.ts';
import { type Message, startStandIn } from '../src/playground/index.ts';
import { connect } from '../src/store/connection.ts';
import { wonGame } from '../test/render/scenes.ts';
import { winningLine, wins } from '../test/support/games.ts';
import { Player } from '../test/support/player.ts';
import { startRedis } from '../test/support/redis.ts';
import type { Usage } from './press-bot.ts';
import { drawPlain } from './render-plain.ts';
import { cpuMilliseconds, report } from './report.ts';

const TARGET = { share: 5, lateOverEarly: 2, megabytes: 250, growth: 10 };
const WARM_UP_GAMES = 6;
const GAMES = 10;
/** The plain way is slow, so it draws every so many of the positions played. */
const PLAIN_EVERY = 8;
const ROUNDS = 5;
const PRESSES_PER_ROUND = 100;
const PICTURES = 20_000;

const redisServer = await startRedis();
const redis = await connect(redisServer.url);
const discord = await startStandIn({ keepFiles: false, maxLoggedRequests: 100 });
const channel = discord.addServer({ name: 'Bench' }).addChannel({ name: 'cards' });
// The bot runs as JavaScript, as the package does: tsx would add its own thread to the memory.
const compiled = fileURLToPath(new URL('../node_modules/.cache/patience/', import.meta.url));
await build({
  entryPoints: [fileURLToPath(new URL('press-bot.ts', import.meta.url))],
  outdir: compiled,
  outExtension: { '.js': '.mjs' },
  splitting: true,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
const bot = fork(`${compiled}press-bot.mjs`, [redisServer.url, discord.apiUrl, discord.token], {
  execArgv: [],
});
await once(bot, 'message');

async function usage(): Promise<Usage> {
  bot.send('usage');
  const [own] = (await once(bot, 'message')) as [Usage];
  const seconds = [...(await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
  return { ...own, cpuMs: own.cpuMs + 1000 * seconds.reduce((sum, [, used]) => sum + Number(used), 0) };
}

async function cpuOf(work: () => Promise<unknown>): Promise<number> {
  const before = await usage();
  await work();
  return (await usage()).cpuMs - before.cpuMs;
}

/** Autoplay is off so that a known line can be followed; each press is then one move and one picture. */
async function newGame(kind: GameKind, deal: number): Promise<{ player: Player; board: Message }> {
  const player = new Player(discord, discord.addUser({ name: 'Player' }), channel);
  await player.run('settings', { autoplay: false });
  return { player, board: await player.run(kind, { deal }) };
}

async function playThrough(kind: GameKind, deal: number): Promise<{ cpuMs: number; presses: number }> {
  const { player, board } = await newGame(kind, deal);
  const line = winningLine(kind, deal);
  return { cpuMs: await cpuOf(() => player.move(board, line)), presses: line.length };
}

const dealsOf = (kind: GameKind): number[] => Object.keys(wins[kind]).map(Number);

/** The two take turns game by game, so a busy machine slows both alike. */
async function measureAgainstPlain(kind: GameKind): Promise<void> {
  for (const deal of dealsOf(kind).slice(-WARM_UP_GAMES)) await playThrough(kind, deal);
  const total = { cpuMs: 0, presses: 0, plainMs: 0, pictures: 0 };
  for (const deal of dealsOf(kind).slice(0, GAMES)) {
    const { cpuMs, presses } = await playThrough(kind, deal);
    const scenes = wonGame(kind, deal).filter((_, at) => at % PLAIN_EVERY === 0);
    total.cpuMs += cpuMs;
    total.presses += presses;
    total.plainMs += cpuMilliseconds(() => scenes.forEach(drawPlain));
    total.pictures += scenes.length;
    await pause(200);
  }
  const [press, plain] = [total.cpuMs / total.presses, total.plainMs / total.pictures];
  const figure = `${press.toFixed(2)} ms, 1/${(plain / press).toFixed(1)} of the plain ${plain.toFixed(1)} ms`;
  report(
    `${kind}: CPU for a whole press`,
    figure,
    `at most 1/${TARGET.share}`,
    plain / press >= TARGET.share,
  );
}

/** A Zerline game whose line is this long: a card has gone to the reserve and back again and again. */
async function gameAtMove(moves: number): Promise<() => Promise<void>> {
  const game = await newGame('zerline', 1);
  const toAndFro = Array.from({ length: moves / 2 - 1 }, () => '7r r7');
  let board = await game.player.move(game.board, ['7r 57', ...toAndFro].join(' '));
  return async () => {
    for (let press = 0; press < PRESSES_PER_ROUND; press += 2) {
      board = await game.player.press(await game.player.move(board, '7r'), 'Undo');
    }
  };
}

async function measureLongGame(): Promise<void> {
  const [pressEarly, pressLate] = [await gameAtMove(20), await gameAtMove(2000)];
  let [early, late] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    early += (await cpuOf(pressEarly)) / (ROUNDS * PRESSES_PER_ROUND);
    late += (await cpuOf(pressLate)) / (ROUNDS * PRESSES_PER_ROUND);
  }
  const figure = `${late.toFixed(2)} ms, ${(late / early).toFixed(2)} times ${early.toFixed(2)} ms at move 20`;
  report(
    'A press at move 2,000',
    figure,
    `at most ${TARGET.lateOverEarly} times`,
    late <= early * TARGET.lateOverEarly,
  );
}

async function measureMemory(): Promise<void> {
  const peaks = [0, 0, 0, 0];
  for (let pictures = 0, game = 0; pictures < PICTURES; game++) {
    for (const kind of GAME_KINDS) {
      const quarter = Math.min(3, Math.floor((4 * pictures) / PICTURES));
      pictures += (await playThrough(kind, dealsOf(kind)[game] ?? 2)).presses;
      peaks[quarter] = Math.max(peaks[quarter] ?? 0, (await usage()).rssMb);
    }
  }
  const [, second = NaN, , last = NaN] = peaks;
  const met = Math.max(...peaks) < TARGET.megabytes && last - second < TARGET.growth;
  report(
    `The bot's RSS in each ${PICTURES / 4} presses`,
    `${peaks.map(Math.round).join(', ')} MB`,
    `levels off under ${TARGET.megabytes} MB`,
    met,
  );
}

try {
  for (const kind of GAME_KINDS) await measureAgainstPlain(kind);
  await measureLongGame();
  await measureMemory();
} finally {
  bot.disconnect();
  redis.disconnect();
  await Promise.all([discord.close(), redisServer.stop()]);
}
