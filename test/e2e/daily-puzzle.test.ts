import { expect, test } from 'vitest';
import { numberedOrder } from '../../src/engine/index.ts';
import { puzzleOfDate } from '../../src/play/deal-supply.ts';
import { AIMS, aimsOf, findSecretPuzzle } from '../../src/solver/puzzles/index.ts';
import { writeOrder } from '../../src/store/index.ts';
import { deleteData, exportOf, keysWith } from '../support/dailies.ts';
import { buttonOf, idOf, labelsOf, until } from '../support/player.ts';
import { failTry, firstMoveOf } from '../support/puzzles.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, dump, HOUR, startWorld } from '../support/world.ts';

const PUZZLE = { game: 'puzzle' };
const MONDAY = '2027-01-11';

/** A world on a Monday, whose daily puzzle is a known one. */
async function startMonday() {
  const world = await startWorld();
  world.clock.now = Date.parse(`${MONDAY}T12:00Z`);
  const { kind, level } = puzzleOfDate(MONDAY);
  const { order, ...puzzle } = findSecretPuzzle(kind, level, numberedOrder(kind, 1));
  await world.store.dailies.addDay(
    { server: world.server.id, date: MONDAY, kind: 'puzzle' },
    { order: writeOrder(order), line: puzzle.solution, puzzle },
    world.clock.now + 12 * HOUR,
  );
  return { ...world, solution: puzzle.solution };
}

test('the games take turns, from easy on Monday to hardest on Saturday', () => {
  const week = [11, 12, 13, 14, 15, 16, 17, 18].map((day) => puzzleOfDate(`2027-01-${day}`));
  expect(week.map(({ level }) => level)).toEqual([1, 2, 3, 3, 4, 5, 3, 1]);
  expect(week.slice(1).filter(({ kind }, at) => kind === week[at]!.kind)).toEqual([]);
});

test('any seven days have all three aims, each in a game that has it', () => {
  for (let first = 1; first <= 14; first++) {
    const week = [0, 1, 2, 3, 4, 5, 6].map((day) =>
      puzzleOfDate(`2027-01-${`${first + day}`.padStart(2, '0')}`),
    );
    expect(new Set(week.map(({ aim }) => aim))).toEqual(new Set(AIMS));
    expect(week.filter(({ kind, aim, level }) => !aimsOf(kind, level).includes(aim))).toEqual([]);
  }
});

test('with none ready it is found on demand: one for a server, and another for the next', async () => {
  const { discord, ann, bob, clock } = await startWorld();
  clock.now = Date.parse(`${MONDAY}T12:00Z`);
  const elsewhere = ann.in(discord.addServer({ name: 'Opera' }).addChannel({ name: 'foyer' }));
  const boards = await Promise.all([ann, bob, elsewhere].map((player) => player.run('daily', PUZZLE)));
  const [first, second, third] = boards.map(({ pictures }) => pictures[0]!.alt);
  expect([first === second, first === third]).toEqual([true, false]);
  expect(boards[0]!.privateTo).toBeDefined();
});

test('it is ranked by solving, then by fewest tries, and its card shows tries and no cards', async () => {
  const { ann, bob, join, solution } = await startMonday();
  const cy = join('Cy');

  const solved = await ann.move(await ann.press(await ann.run('daily'), 'Play the puzzle'), solution);
  expect(solved.text).toContain('**Solved** on try 1 of 3');
  expect((await ann.followUp()).text).toContain('🟩⬛⬛');

  const failed = await failTry(bob, await bob.run('daily', PUZZLE), solution);
  const begun = await bob.move(await bob.press(failed, 'Try again'), firstMoveOf(solution));
  const last = await bob.press(begun, 'Restart', 'Yes, give it up');
  expect(last.text).toContain('Try 3 of 3');
  await bob.move(last, solution);
  const card = await bob.followUp();
  expect(card).toMatchObject({ privateTo: undefined, files: [] });
  expect(card.text).toContain('🟥🟥🟩');
  expect(card.text).not.toMatch(/[♣♦♥♠]/);

  let board = await failTry(cy, await cy.run('daily', PUZZLE), solution);
  for (let more = 0; more < 2; more++)
    board = await failTry(cy, await cy.press(board, 'Try again'), solution);
  expect(board.text).toContain('Not solved');
  expect(labelsOf(board)).not.toContain('Try again');
  expect((await cy.followUp()).text).toContain('🟥🟥🟥');

  expect((await cy.run('leaderboard', PUZZLE)).text).toMatch(
    /🥇 Ann · solved on try 1\n🥈 .* · solved on try 3\n\*\*3\.\*\* Cy · not solved/u,
  );
  expect((await cy.run('leaderboard', { ...PUZZLE, period: 'week' })).text).toContain('1 solved in 3 tries');
});

test('a card that could not be posted comes with the next press on the puzzle', async () => {
  const { ann, discord, channel, logs, bot } = await startMonday();
  const asking = await ann.press(await ann.run('daily', PUZZLE), /^End/);
  const end = () => discord.press(ann.user, asking, idOf(asking, 'Yes, end it'));
  channel.denyBot('SendMessages');
  discord.inject({ route: 'callback', code: 10062 });
  void end();
  await until(() => logs.join().includes('10062'));
  await end();
  await bot.stop();
  expect(discord.messagesIn(channel).map(({ text }) => text)).toEqual([expect.stringContaining('🟥')]);
});

test('no forged press undoes, hints or draws, and none gives a fourth try', async () => {
  const world = await startMonday();
  const { ann, solution } = world;
  const step = firstMoveOf(solution);
  let board = await ann.move(await ann.run('daily', PUZZLE), step);
  const acting = () => idOf(board, 'Undo').replace(/undo$/, '');
  const before = await dump(world);
  const others = ['hint', 'puzzle-hint', 'show-me', 'winnable'].map((type) =>
    acting().replace('act', type).slice(0, -1),
  );
  for (const id of [...['undo', 'redo', 'rewind.0', 'move.d'].map((end) => acting() + end), ...others])
    expect((await ann.forge(board, id)).components.length, id).toBe(1);
  expect(await dump(world)).toEqual(before);

  for (let more = 0; more < 2; more++)
    board = await ann.move(await ann.press(board, 'Restart', 'Yes, give it up'), step);
  expect(buttonOf(board, 'Restart').disabled).toBe(true);
  expect((await ann.forge(board, `${acting()}restart`)).text).toContain('Not solved');
});

test('its solution and the moves in an export wait for the end of the last hour', async () => {
  const { ann, bob, clock, solution } = await startMonday();
  const over = await ann.move(await ann.run('daily', PUZZLE), solution);
  await ann.followUp();
  clock.now += 13 * HOUR - 1;
  expect((await ann.press(over, 'Solution')).text).toContain('open <t:');
  expect(JSON.stringify(await exportOf(ann))).toContain('"kind":"puzzle"');
  expect(JSON.stringify(await exportOf(ann))).not.toContain(solution);

  clock.now += 1;
  expect((await ann.press(over, 'Solution')).text).toContain('The solution: move 1 of');
  expect((await bob.press(await bob.run('daily'), 'Open', 'Solution')).text).toContain('The solution');
  expect(JSON.stringify(await exportOf(ann))).toContain(solution);
});

test('one that was played opens again once its day is past, from /daily and the archive', async () => {
  const { ann, clock, solution } = await startMonday();
  await ann.move(await ann.run('daily', PUZZLE), solution);
  await ann.followUp();
  clock.now += DAY + 2 * HOUR;
  const panel = await ann.run('daily');
  for (const from of [panel, await ann.press(panel, 'Earlier days')])
    expect(labelsOf(await ann.press(from, 'Open'))).toContain('Solution');
});

test('it keeps the streaks alive, and comes first in the post', async () => {
  const { ann, discord, channel, clock, solution, stockDailies } = await startMonday();
  await stockDailies('czarina', 2);
  clock.now -= DAY;
  await ann.press(await ann.run('daily', { game: 'czarina' }), /^Draw/);
  clock.now += DAY;
  await ann.run('daily-setup', { channel });
  await ann.move(await ann.run('daily', PUZZLE), solution);
  await until(() => dailyPostsIn(discord, channel).some(({ text }) => text.includes('solved on try 1')));
  clock.now += DAY;
  await until(() => dailyPostsIn(discord, channel).some(({ text }) => text.includes('12 Jan')));
  const post = dailyPostsIn(discord, channel).find(({ text }) => text.includes('12 Jan'))!;
  expect(post.text).toMatch(/streak: \*\*2 days.*Puzzle.*Ann · solved first try/s);
  expect(labelsOf(post)[0]).toBe('Play the puzzle');
  const { text } = await ann.run('stats');
  expect(text).toMatch(/Daily streak: \*\*2 days.*Streak 2 days.*1 played · 1 solved/s);
});

test('a strike takes it out of the standings, and deletion gives no second attempt', async () => {
  const world = await startMonday();
  const { ann, bob, store, server, solution } = world;
  for (const player of [ann, bob]) {
    await player.move(await player.run('daily', PUZZLE), solution);
    await player.followUp();
  }
  await store.dailies.strike({ server: server.id, date: MONDAY, kind: 'puzzle', player: ann.user.id });
  expect((await ann.run('daily', PUZZLE)).text).toContain('struck this result');
  await deleteData(bob);
  expect((await bob.run('daily', PUZZLE)).text).toContain('You used today’s attempt');
  expect((await ann.run('leaderboard', PUZZLE)).text).toContain('Nobody has played');
  expect(await keysWith(world, bob.user.id)).toEqual([expect.stringContaining(':spent:')]);
});
