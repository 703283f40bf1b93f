import { describe, expect, test } from 'vitest';
import { addFinished, addResult, finishDaily, postedIn } from '../support/dailies.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { labelsOf, plain } from '../support/player.ts';
import { failTry } from '../support/puzzles.ts';
import { dailyPostsIn, dailyPuzzle } from '../support/stock.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const TODAY = '2027-01-06';
const PUZZLE = { game: 'puzzle' };
const [TEXT, PICTURE, ROW] = [10, 12, 1];
const SOLVED = { home: 0, solved: true, tries: 1 } as const;

/** A server with today's post, whose puzzles are known ones. */
async function startPosting() {
  const world = await startWorld();
  const { ann, server, channel, store, clock } = world;
  for (const [at, date] of [TODAY, '2027-01-07', '2027-01-11'].entries())
    await store.dailies.prepare({ server: server.id, date, kind: 'puzzle' }, dailyPuzzle(at));
  await world.stockDailies('czarina', 2);
  await ann.press(await ann.run('daily-setup', { channel }), 'Post now');
  return {
    ...world,
    post: await postedIn(world, channel, /6 Jan/),
    solution: dailyPuzzle().line,
    pass: async (ms: number) => {
      clock.now += ms;
      await outboxIsIdle(world);
    },
  };
}

describe('the post', () => {
  test('shows the puzzle over Play, which gives a newcomer the goal, the rule and Learn for no try', async () => {
    const { post, bob } = await startPosting();
    expect(post.components.map(({ type }) => type)).toEqual([TEXT, PICTURE, ROW, ROW, TEXT, ROW]);
    expect(post.text).toContain('A daily solitaire puzzle.');
    expect(labelsOf(post)).toEqual(['Play the puzzle', 'Czarina · 5 min', 'Zerline · 15 min', 'Standings']);
    const board = await bob.press(post, 'Play the puzzle');
    expect(board.pictures[0]!.alt).toBe(post.pictures[0]!.alt);
    expect(board.text).toContain(/\*\*Send .*\*\*/.exec(post.text)![0]);
    expect(board.text).toContain('Piles build down');
    await bob.press(board, 'Learn');
    expect((await bob.press(post, 'Play the puzzle')).text).toContain('Try 1 of 3');
  });

  test('names the wrong first move that tempted most, and opens the solution, only after the last hour', async () => {
    const world = await startPosting();
    const { ann, bob, join, channel, discord, solution, pass } = world;
    await ann.move(await ann.run('daily', PUZZLE), solution);
    for (const player of [bob, join('Cy')])
      await failTry(player, await player.run('daily', PUZZLE), solution);
    await pass(12 * HOUR);
    const early = await postedIn(world, channel, /Dailies for 7 Jan/);
    expect(early.text).toMatch(/so far.*1 day.*🥇 Ann · solved first try.*1 of 3 solved the puzzle/s);
    expect((await bob.press(early, /Solution/)).pictures).toEqual([]);

    await pass(HOUR);
    const post = discord.latest(early)!;
    expect(plain(post.text)).toContain('tempted most: **7♥ to empty pile 3** (2 players)');
    expect((await bob.press(post, 'Solution')).pictures).toHaveLength(1);
  });

  test('and the results say the same in words while the bot may attach nothing', async () => {
    const world = await startPosting();
    const { ann, channel, discord, pass } = world;
    channel.denyBot('AttachFiles');
    await finishDaily(ann, '1f');
    await pass(0);
    await pass(12 * HOUR);
    const [, results, post] = dailyPostsIn(discord, channel);
    expect([results!.files, post!.files]).toEqual([[], []]);
    expect(results!.text).toContain('Czarina, players by result: 0–12 home (1).');
    expect(post!.text).toMatch(/\*\*Pile 1\*\* .*\*\*Pile 5\*\*/);
  });

  test('leads on a later day to that day’s puzzle and says so, unless its own is unfinished', async () => {
    const { post, ann, bob, solution, pass } = await startPosting();
    const begun = await ann.move(await ann.press(post, 'Play the puzzle'), solution.split(' ')[0]!);
    await pass(12 * HOUR);
    const [own, todays] = [
      await ann.press(post, 'Play the puzzle'),
      await bob.press(post, 'Play the puzzle'),
    ];
    expect(todays.text).toMatch(/7 Jan.*this is today’s/s);
    for (const { text } of [begun, own]) expect(text).toMatch(/6 Jan(?!.*this is today’s)/s);
  });

  test('counts the rest as results, since one player may have several', async () => {
    const world = await startPosting();
    for (const [at, player] of ['1', '2', '3'].entries())
      for (const kind of ['czarina', 'zerline'] as const) await addResult(world, player, 9 + at, TODAY, kind);
    await world.pass(13 * HOUR);
    expect((await postedIn(world, world.channel, /Dailies for 7 Jan/)).text).toContain('And 3 more results.');
  });

  test('is sent once, however many play from it', async () => {
    const world = await startPosting();
    const { post, join, discord, pass } = world;
    for (const name of ['Cy', 'Di', 'Ed']) await join(name).press(post, 'Play the puzzle');
    await pass(HOUR);
    expect(discord.latest(post)!.revision).toBe(post.revision);
  });
});

test('champions get a picture of their own under Monday’s post, with their names in text', async () => {
  const world = await startPosting();
  const { ann, channel, discord, pass } = world;
  await finishDaily(ann, '1f');
  await pass(5 * DAY);
  const [post, champions] = dailyPostsIn(discord, channel).slice(-2);
  expect(post!.text).toMatch(/^## Dailies for 11 Jan(?!.*champions)/s);
  expect(champions!.text).toContain('**Czarina** · Ann');
  expect(champions!.pictures.map(({ alt }) => alt)).toEqual([expect.stringMatching(/^(?!.*Ann).*Czarina/)]);
});

test('where many tie, each is told how many others did and how high that is, and nobody has a medal', async () => {
  const world = await startPosting();
  const { ann, channel, solution } = world;
  for (let at = 1; at < 100; at++)
    await addFinished(world, `${at}`, at <= 41 ? SOLVED : { ...SOLVED, tries: 2 }, TODAY, 'puzzle');
  const board = await ann.move(await ann.run('daily', PUZZLE), solution);
  expect(board.text).toContain('Solved first try, with 41 others · top 42%');
  const results = await postedIn(world, channel, /100 players/);
  expect(results.text).toContain('solved first try, with 39 others · top 42%');
  expect(results.pictures[0]!.alt).toBe('Puzzle, players by result: try 1 (42); try 2 (58).');
  const table = await ann.run('leaderboard');
  expect(table.text).toContain('Ann · solved first try, with 41 others · top 42%');
  expect(results.text + table.text).not.toContain('🥇');
});

test('/leaderboard opens on the latest table that has anyone in it', async () => {
  const world = await startWorld();
  await addResult(world, '1', 9, '2027-01-02');
  await addResult(world, '1', 7, '2027-01-04', 'zerline');
  expect((await world.ann.run('leaderboard')).text).toMatch(/Zerline · 4 Jan.*7\/104 home/s);
  expect((await world.ann.run('leaderboard', { game: 'czarina' })).text).toMatch(/2 Jan.*9\/52 home/s);
});
