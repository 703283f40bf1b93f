// What a whole press costs: gateway event, Redis, engine, picture and upload. CPU time is the bot's plus Redis's.
import { setTimeout as pause } from 'node:timers/promises';
import { GAME_KINDS, type GameKind } from '../src/engine/index.ts';
import { LANGUAGES, localesOf } from '../src/words/index.ts';
import { wonGame } from '../test/render/scenes.ts';
import { winningLine, wins } from '../test/support/games.ts';
import { type Rig, startRig } from './press-rig.ts';
import { drawPlain } from './render-plain.ts';
import { cpuMilliseconds, report } from './report.ts';

const TARGET = { share: 5, languages: 1.1, lateOverEarly: 2, megabytes: 250, growth: 10 };
/** About 2,000 presses, after which V8 has all but finished compiling. */
const WARM_UP_GAMES: Record<GameKind, number> = { czarina: 20, zerline: 6 };
const GAMES = 10;
/** The plain way is slow, so it draws every so many of the positions played. */
const PLAIN_EVERY = 8;
const ROUNDS = 5;
const PRESSES_PER_ROUND = 100;
const PICTURES = 20_000;

const locales = LANGUAGES.flatMap((language) => localesOf(language).slice(0, 1));
const everyRig = [await startRig(), await startRig(locales)] as const;
const [inEnglish, polyglot] = everyRig;

async function cpuOf(work: () => Promise<unknown>): Promise<number> {
  const before = await inEnglish.usage();
  await work();
  return (await inEnglish.usage()).cpuMs - before.cpuMs;
}

interface Cost {
  readonly cpuMs: number;
  readonly presses: number;
}

/** The bots take turns move by move, so a busy machine slows them alike. */
async function playThrough(rigs: readonly Rig[], kind: GameKind, deal: number): Promise<Cost[]> {
  const games = await Promise.all(
    rigs.map(async (rig) => ({ rig, ...(await rig.newGame(kind, deal)), before: await rig.usage() })),
  );
  for (const [at, move] of winningLine(kind, deal).entries()) {
    const first = at % games.length;
    for (const game of [...games.slice(first), ...games.slice(0, first)])
      game.board = await game.player.move(game.board, [move]);
  }
  return Promise.all(
    games.map(async ({ rig, player, before }) => ({
      cpuMs: (await rig.usage()).cpuMs - before.cpuMs,
      presses: player.presses,
    })),
  );
}

const dealsOf = (kind: GameKind): number[] => Object.keys(wins[kind]).map(Number);
const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);
const perPress = (costs: readonly Cost[]): number =>
  sum(costs.map(({ cpuMs }) => cpuMs)) / sum(costs.map(({ presses }) => presses));

async function measurePress(kind: GameKind): Promise<void> {
  for (const deal of dealsOf(kind).slice(-WARM_UP_GAMES[kind])) await playThrough(everyRig, kind, deal);
  const games: Cost[][] = [];
  const plainly: Cost[] = [];
  for (const deal of dealsOf(kind).slice(0, GAMES)) {
    games.push(await playThrough(everyRig, kind, deal));
    const scenes = wonGame(kind, deal).filter((_, at) => at % PLAIN_EVERY === 0);
    plainly.push({ cpuMs: cpuMilliseconds(() => scenes.forEach(drawPlain)), presses: scenes.length });
    await pause(200);
  }
  const [now = NaN, translated = NaN] = everyRig.map((_, at) =>
    perPress(games.flatMap((costs) => costs[at] ?? [])),
  );
  report(`${kind}: CPU for a whole press`, `${now.toFixed(2)} ms`);
  report(
    `${kind}: in ${locales.length} languages by turns`,
    `${translated.toFixed(2)} ms, ${(translated / now).toFixed(2)} times English`,
    `at most ${TARGET.languages} times`,
    translated <= now * TARGET.languages,
  );
  const plain = perPress(plainly);
  report(
    `${kind}: beside a plain picture`,
    `1/${(plain / now).toFixed(1)} of ${plain.toFixed(1)} ms`,
    `at most 1/${TARGET.share}`,
    plain / now >= TARGET.share,
  );
}

/** A Zerline game whose line is this long: a card has gone to the reserve and back again and again. */
async function gameAtMove(moves: number): Promise<() => Promise<void>> {
  const game = await inEnglish.newGame('zerline', 1);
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
      pictures += sum(
        (await playThrough([polyglot], kind, dealsOf(kind)[game] ?? 2)).map(({ presses }) => presses),
      );
      peaks[quarter] = Math.max(peaks[quarter] ?? 0, (await polyglot.usage()).rssMb);
    }
  }
  const [, second = NaN, , last = NaN] = peaks;
  const met = Math.max(...peaks) < TARGET.megabytes && last - second < TARGET.growth;
  report(
    `RSS in ${locales.length} languages, each ${PICTURES / 4} presses`,
    `${peaks.map(Math.round).join(', ')} MB`,
    `levels off under ${TARGET.megabytes} MB`,
    met,
  );
}

try {
  for (const kind of GAME_KINDS) await measurePress(kind);
  await measureLongGame();
  await measureMemory();
} finally {
  await Promise.all(everyRig.map((rig) => rig.stop()));
}
