// The screens that every language is checked on. A new feature adds a stop.
import { expect } from 'vitest';
import { GAME_KINDS, type GameKind, goesHome, LAST_DEAL, numberedOrder } from '../../src/engine/index.ts';
import { stepsOf } from '../../src/play/lessons.ts';
import type { Message } from '../../src/playground/index.ts';
import { AIMS, findPuzzle, findSecretPuzzle } from '../../src/solver/puzzles/index.ts';
import { shelves, writeOrder } from '../../src/store/index.ts';
import { DEAD_ZERLINE } from '../solver/positions.ts';
import { addResult } from '../support/dailies.ts';
import { aims, move, winningLine } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { until } from '../support/player.ts';
import { failTry, firstMoveOf, puzzleOf } from '../support/puzzles.ts';
import { racePostsIn } from '../support/races.ts';
import { DAILY_DEAL, dailyPuzzle as stockedPuzzle } from '../support/stock.ts';
import { DAY, HOUR } from '../support/world.ts';
import { postCrowdedBoards } from './crowded-boards.ts';
import type { Party, Stop, Tourist } from './tourists.ts';

const MORE = /:more$/;
const DRAW = /:move\.d$/;
/** A wanderer leaves a game's own buttons alone. */
const PLAY = /^1:(act|follow|show|seen|hint|winnable|bottom|redeal|puzzle|next-puzzle|lesson)(:|$)/;

/** With the stock gone, the last move of this line throws a won game away. */
const BLUNDER = [...winningLine('czarina', 5).slice(0, 83), move('w1')];

const quit = (player: Tourist, board: Message) => player.tap(board, MORE, /ask\.quit$/, /:quit$/);

/** Answers yes if the player has a game in the way. */
async function deal(player: Tourist, kind: GameKind, number: number) {
  const shown = await player.run(kind, { deal: number });
  if (shown.menus.length === 0) await player.tap(shown, /^1:confirm:\w+:number/);
  return player.run(kind);
}

async function panelsOf(player: Tourist, board: Message) {
  let shown = await player.tap(board, DRAW, DRAW, /^1:hint/, /^1:follow/, /:undo$/, /:undo$/, MORE, /:redo$/);
  await player.tap(shown, /^1:seen/);
  shown = await player.tap(player.discord.latest(shown)!, /^1:winnable/);
  await player.forge(shown, board.buttons.find(({ custom_id }) => DRAW.test(custom_id!))!.custom_id!);
  shown = await player.tap(
    player.last.message,
    MORE,
    /ask\.new-deal$/,
    MORE,
    /ask\.restart$/,
    /:restart$/,
    MORE,
  );
  return player.tap(shown, /^1:bottom/);
}

const games =
  (board: string): Stop =>
  async (party) => {
    const { ann } = party;
    await ann.run('settings', { autoplay: false, board });
    for (const kind of GAME_KINDS) {
      await postCrowdedBoards(party, await ann.run(kind, { deal: LAST_DEAL }));
      await postCrowdedBoards(party, await ann.run('daily', { game: kind }));
      await panelsOf(ann, await deal(ann, kind, 2));
      await ann.move(await ann.run(kind), winningLine(kind, 2).slice(0, 8));
      await ann.run(kind, { deal: 1 });
    }
  };

const untilMonday = (now: number) => (7 - ((new Date(now).getUTCDay() + 6) % 7)) * DAY;

async function dailies({ world, ann, bob, join }: Party) {
  const server = ann.channel.server!;
  server.letBotManageRoles();
  server.letManageRoles(ann.user);
  const [role, champions] = ['Players', 'Champions'].map((name) =>
    server.addRole({ name, mentionable: true }),
  );
  const setup = await ann.run('daily-setup', { channel: ann.channel, role: role!, champions: champions! });
  await ann.forge(setup, '1:toggle:notifyButton:on');
  await ann.tap(setup, /preview/);
  await ann.run('settings', { autoplay: false });
  await ann.run('daily');
  const won = await ann.move(await ann.run('daily', { game: 'czarina' }), winningLine('czarina', DAILY_DEAL));
  await ann.wander(won, PLAY);
  const crowd = [bob, ...Array.from({ length: 11 }, join)];
  for (const player of crowd) await player.tap(await player.run('daily', { game: 'czarina' }), DRAW);
  const over = await quit(bob, await bob.tap(await bob.run('daily', { game: 'zerline' }), DRAW));
  await bob.explore('daily', {}, PLAY);
  await ann.tap(await ann.run('leaderboard', { game: 'czarina' }), /^1:leaders/);
  const post = await ann.nextPost(() => (world.clock.now += DAY));
  world.clock.now += 2 * HOUR;
  await bob.wander(over, PLAY);
  await bob.wander(post, PLAY);
  await bob.tap(post, /notify/);
  await ann.nextPost(() => (world.clock.now += untilMonday(world.clock.now)));
  world.clock.now += 2 * HOUR;
  for (const period of ['yesterday', 'week', 'last-week', 'all']) await ann.run('leaderboard', { period });
  await ann.run('stats');
  await ann.run('settings', { board: 'text' });
  await ann.run('stats');
  await bob.tap(await bob.run('daily', { game: 'czarina' }), DRAW);
  await ann.explore('leaderboard', { game: 'czarina', private: true });
}

/** The tallest posts: a crowd, the longest names, a remark, and champions of a week and a month. */
async function dailyChannel({ world, ann, bob, join }: Party) {
  const { clock, store } = world;
  const server = ann.channel.server!;
  server.letBotManageRoles();
  server.letManageRoles(ann.user);
  // A Sunday that ends a month.
  const [date, monday] = ['2027-10-31', '2027-11-01'];
  clock.now = Date.parse(`${date}T12:00Z`);
  for (const day of [date, monday])
    await store.dailies.prepare({ server: server.id, date: day, kind: 'puzzle' }, stockedPuzzle());
  await ann.tap(await ann.run('daily-setup', { channel: ann.channel }), /new-role/, /post-now/);
  const { line } = stockedPuzzle();
  for (const player of Array.from({ length: 6 }, join))
    await player.move(await player.run('daily', { game: 'puzzle' }), line);
  await failTry(bob, await bob.run('daily', { game: 'puzzle' }), line);
  for (const kind of GAME_KINDS) await addResult({ store, server }, bob.user.id, 30, date, kind);
  await outboxIsIdle(world);
  for (const hours of [12, 1]) {
    clock.now += hours * HOUR;
    await outboxIsIdle(world);
  }
  ann.channel.denyBot('AttachFiles');
  await ann.move(await ann.run('daily', { game: 'puzzle' }), line);
  await outboxIsIdle(world);
}

async function share({ world, ann, bob }: Party) {
  const posted = async (over: Message) => {
    await ann.tap(over, /^1:share/);
    await bob.tap(await ann.followUp(), /./);
    await ann.tap(over, /^1:share/);
  };
  await posted(await quit(ann, await ann.tap(await ann.run('czarina', { deal: 2 }), DRAW)));
  const puzzle = await ann.run('puzzle');
  const solved = await ann.move(puzzle, (await puzzleOf(world, ann)).solution);
  await posted(solved);
  await world.bot.play.servers.change(ann.channel.server!.id, { publicBoards: false });
  await ann.tap(solved, /^1:share/);
}

async function lessons({ ann }: Party) {
  for (const kind of GAME_KINDS) {
    let board = await ann.tap(await ann.run('rules', { game: kind }), /^1:lesson/);
    for (const step of stepsOf(kind)) {
      const wrong = board.menus[0]!.options.findLast(({ value }) => !value.endsWith(`:${step.move}`));
      if (wrong) board = await ann.choose(board, wrong.value);
      board = await (step.topic === 'skip' ? ann.tap(board, /:skip$/) : ann.move(board, step.move));
    }
  }
}

async function puzzles({ world, ann }: Party) {
  for (const game of GAME_KINDS) {
    await world.store.deals.add(shelves.puzzles(game, 1), findPuzzle(game, 1, 1).puzzle);
    const first = await ann.run('puzzle', { game, level: 1 });
    const { solution } = await puzzleOf(world, ann);
    const again = await ann.tap(await failTry(ann, first, solution), /:restart$/, /^1:puzzle-hint/);
    if (game === 'zerline') await ann.tap(again, /^1:show-me/);
    await ann.move(again, solution);
  }
  await ann.run('stats');
}

/** The other aims: begun, failed, hinted at and solved. */
async function puzzleAims({ world, ann }: Party) {
  for (const [puzzle, slip] of [
    [aims.pile, '21'],
    [aims.waste, '1f'],
    [aims.ending, '2f'],
  ] as const) {
    const { kind: game, level, aim, solution } = puzzle;
    await world.redis.del(...AIMS.map((each) => `patience:${shelves.puzzles(game, level, each).key}`));
    await world.store.deals.add(shelves.puzzles(game, level, aim), puzzle);
    const slipped = await ann.move(await ann.run('puzzle', { game, level }), slip);
    const again = await ann.tap(await failTry(ann, slipped, solution), /:restart$/, /^1:puzzle-hint/);
    await ann.move(again, aim === 'win' ? '12 14 w1' : solution);
  }
}

async function puzzleRun({ world, ann }: Party) {
  const solution = async () => (await puzzleOf(world, ann, 'puzzle-run')).solution;
  await ann.run('puzzle', { run: true, level: 1 });
  const solved = await ann.move(await ann.run('puzzle', { run: true }), await solution());
  const over = await failTry(ann, await ann.tap(solved, /^1:run-on/), await solution());
  await ann.tap(over, /^1:share/);
  await ann.followUp();
  await ann.tap(over, /^1:run$/, /ask\.quit$/, /^1:act.*:quit$/, /^1:show-me/);
  await ann.run('stats');
}

/** A begun puzzle is passed over, and then the ending of a reviewed game comes back. */
async function ownEnding({ world, ann }: Party) {
  await ann.move(await ann.run('puzzle'), firstMoveOf((await puzzleOf(world, ann)).solution));
  await ann.run('settings', { autoplay: false });
  const lost = await ann.move(await ann.run('czarina', { deal: 5 }), BLUNDER);
  await ann.tap(await quit(ann, lost), /^1:review/);
  await ann.run('puzzle', { game: 'zerline' });
  world.clock.now += DAY;
  await ann.move(await ann.run('puzzle', { game: 'czarina' }), (await puzzleOf(world, ann)).solution);
}

async function dailyPuzzle({ world: { clock, store }, ann, bob }: Party) {
  const date = new Date(clock.now).toISOString().slice(0, 10);
  const { order, ...puzzle } = findSecretPuzzle('zerline', 1, numberedOrder('zerline', 1));
  await store.dailies.addDay(
    { server: ann.channel.server!.id, date, kind: 'puzzle' },
    { order: writeOrder(order), line: puzzle.solution, puzzle },
    Date.parse(date) + DAY,
  );
  const { solution } = puzzle;
  const solved = await ann.move(await ann.run('daily', { game: 'puzzle' }), solution);
  let board = await bob.move(await bob.run('daily', { game: 'puzzle' }), firstMoveOf(solution));
  await bob.run('daily');
  board = await bob.tap(board, /ask\./, /:restart$/);
  await failTry(bob, await bob.tap(await failTry(bob, board, solution), /:restart$/), solution);
  for (const period of ['today', 'week']) await ann.run('leaderboard', { game: 'puzzle', period });
  await ann.wander(solved, PLAY);
  clock.now += 2 * DAY;
  await ann.wander(solved, PLAY);
  await ann.run('stats');
}

async function races({ world, words, ann, bob, join }: Party) {
  const { clock, discord } = world;
  const inTwoHours = new Date(clock.now + 2 * HOUR).toISOString().slice(11, 16);
  for (const [, starts = ''] of words.race.options.starts.matchAll(/[:,] ([^,]+)/g)) {
    const { choices } = await discord.autocomplete(ann.user, ann.channel, 'race', { starts });
    expect(choices, `The example ${starts} can be read`).not.toEqual([]);
    expect(choices[0]!.name, `The example ${starts} can be read`).toMatch(
      new RegExp(`(20:[03]0|${inTwoHours}) UTC`),
    );
  }
  for (const starts of ['Xqzzy', '2020-01-01 10:00', '2040-01-01 10:00', '23:00'])
    await ann.run('race', { starts });
  const later = await ann.run('race', { game: 'zerline', starts: `<t:${(clock.now + HOUR) / 1000}>` });
  await bob.tap(later, /^1:join/);
  await ann.tap(later, /^1:racers/, /^1:stop/, /^1:stop/);

  const race = await ann.run('race', { game: 'czarina', minutes: 5 });
  await ann.run('settings', { autoplay: false });
  await ann.move(await ann.tap(race, /^1:join/), winningLine('czarina', DAILY_DEAL));
  const over = await quit(bob, await bob.tap(race, /^1:join/, DRAW));
  await ann.tap(race, /^1:racers/, /^1:stop.*end/);
  await join().tap(race, /^1:join/, DRAW);
  await ann.tap(race, /^1:racers/);
  clock.now += 6 * 60_000;
  await until(() => discord.latest(race)!.buttons.some(({ custom_id }) => custom_id!.includes('rematch')));
  await bob.tap(over, /^1:racers/);
  await bob.wander(discord.latest(race)!, PLAY);

  const zerline = await bob.run('race', { game: 'zerline' });
  await join().tap(zerline, /^1:join/, DRAW, MORE);

  const pass = async (ms: number) => {
    await outboxIsIdle(world);
    clock.now += ms;
    await outboxIsIdle(world);
  };
  await ann.run('race', { weekly: true, starts: '23:00' });
  const weekly = await ann.run('race', { weekly: true, starts: `<t:${(clock.now + HOUR) / 1000}>` });
  await bob.tap(weekly, /^1:join/);
  await ann.tap(weekly, /^1:racers/, /^1:stop/);
  for (const ms of [HOUR, HOUR, 7 * DAY, 7 * DAY, 7 * DAY]) await pass(ms);
  const { races: all, starts, podiums } = racePostsIn(world, ann.channel);
  expect([starts.length, podiums.length]).toEqual([1, 1]);
  expect(all.at(-1)!.text).toContain(words.race.weekly.lapsed({ times: 3 }));
  const quiet = ann.channel.server!.addChannel({ name: 'quiet' });
  quiet.denyBot('SendMessages');
  await ann.in(quiet).run('race', { weekly: true });
}

export const TOUR: Readonly<Record<string, Stop>> = {
  async rules({ ann, bob }) {
    await ann.explore('rules', {}, PLAY);
    await bob.run('settings', { board: 'text' });
    await bob.run('rules');
  },

  async settings({ ann }) {
    await ann.run('settings');
    const others = { autoplay: false, eager: true, shortcuts: false, private: true, board: 'text' };
    await ann.run('settings', { ...others, deck: 'high-contrast' });
    await ann.explore('privacy');
    await ann.run('stats');
  },

  'picture boards': games('picture'),
  'text boards': games('text'),

  async 'a win'({ ann }) {
    await ann.run('settings', { autoplay: false });
    const line = winningLine('czarina', 2);
    const board = await ann.move(await ann.run('czarina', { deal: 2 }), line.slice(0, -1));
    await ann.tap(board, /:finish$/);
  },

  async 'a shared table'({ ann, bob }) {
    for (const kind of GAME_KINDS) {
      const table = await bob.tap(await ann.run(kind, { together: true }), DRAW);
      await ann.tap(table, DRAW, MORE, /^1:take-turns/);
    }
  },

  lessons,
  puzzles,
  'the aims of puzzles': puzzleAims,
  'a run of puzzles': puzzleRun,
  'an ending of one’s own': ownEnding,
  'the daily puzzle': dailyPuzzle,
  share,

  async 'choices and eager autoplay'({ ann }) {
    await ann.run('settings', { autoplay: false });
    await ann.tap(
      await ann.move(await ann.run('zerline', { deal: 1 }), '7r 6r 1r 76'),
      /:select\./,
      /:table$/,
    );
    const line = winningLine('zerline', 2);
    const third = line.findIndex((_, at) => at > 1 && line.slice(at - 2, at + 1).every(goesHome));
    await quit(ann, await ann.run('zerline'));
    const board = await ann.move(await ann.run('zerline', { deal: 2 }), line.slice(0, third));
    await ann.run('settings', { autoplay: true });
    await ann.move(board, [line[third]!]);
    await ann.forge(await ann.run('settings'), '1:eager');
  },

  async 'reviews, replays and challenges'({ ann, bob }) {
    await ann.run('settings', { autoplay: false });
    const lost = await ann.move(await ann.run('czarina', { deal: 5 }), BLUNDER);
    await ann.tap(lost, MORE, /^1:winnable/);
    const over = await quit(ann, await ann.run('czarina'));
    await bob.tap(over, /^1:review/);
    await bob.wander(await quit(bob, await bob.tap(over, /^1:start:.*beat/, DRAW)), PLAY);
    await ann.wander(over, PLAY);
  },

  async 'a dead end'({ ann }) {
    await ann.run('settings', { autoplay: false });
    const board = await ann.move(await ann.run('zerline', { deal: 77 }), DEAD_ZERLINE[77]);
    await until(() => ann.discord.latest(board)!.revision > board.revision);
    await ann.run('zerline');
  },

  dailies,
  races,
  // It moves the clock by months, so it comes before any server whose post would be refused.
  'a daily channel': dailyChannel,

  async setup({ world, ann, bob }) {
    const { server } = ann.channel;
    const channel = server!.addChannel({ name: 'locked' });
    channel.denyBot('SendMessages', 'MentionEveryone');
    await ann.run('daily-setup');
    const role = server!.addRole({ name: 'Players' });
    await ann.run('daily-setup', { champions: role });
    // As an earlier release left it.
    await world.bot.play.servers.change(server!.id, { championsRole: role.id, dailies: ['zerline'] });
    await ann.run('daily', { game: 'puzzle' });
    server!.letManageRoles(ann.user);
    await ann.explore('daily-setup', { channel, role, hour: 7, timezone: 'America/Argentina/Buenos_Aires' });
    await ann.run('daily-setup', { timezone: 'IST' });
    await ann.run('daily-setup', { timezone: 'Xqzzy'.repeat(20) });
    await bob.run('daily-setup', {}, true);
    server!.removeBot();
    server!.systemChannel = ann.channel;
    await ann.nextPost(() => server!.addBot());
  },

  async refusals({ ann, bob }) {
    const board = await ann.run('zerline', { level: 'hard' });
    await bob.tap(board, DRAW);
    for (const illegal of ['1f', 'w1', '11', '12'])
      await ann.forge(board, board.menus[0]!.custom_id, `0:${illegal}`);
    await ann.forge(board, 'unknown');
    await ann.run('czarina', { deal: 1, level: 'easy' });
    await ann.run('czarina', { deal: 0 }, true);
    await ann.in(ann.discord.dm(ann.user)).run('daily');
  },
};
