import { expect, test } from 'vitest';
import { english } from '../../src/words/index.ts';
import { addResult, exportOf, finishDaily, playDaily, postedIn } from '../support/dailies.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { puzzleOf } from '../support/puzzles.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

test.each([
  [['puzzle', 'puzzle', 'zerline'], 'Streak 1 day · best 1'],
  [['zerline', 'puzzle', 'puzzle'], 'Streak 3 days · best 3'],
  [['zerline', 'czarina', 'puzzle', 'puzzle'], 'Streak 0 days · best 1'],
] as const)('a daily puzzle keeps a game’s streak alive, and starts none: %j', async (kinds, streak) => {
  const world = await startWorld();
  for (const [ago, kind] of kinds.toReversed().entries())
    await addResult(world, world.ann.user.id, 9, `2027-01-0${6 - ago}`, kind);
  const { text } = await world.ann.run('stats');
  expect(text.slice(text.indexOf('### Zerline'))).toContain(streak);
});

test('a player has three exports a minute, whatever others have had', async () => {
  const { ann, bob, clock } = await startWorld();
  for (let count = 0; count < 3; count++) await exportOf(ann);
  const refused = await ann.press(await ann.run('privacy'), 'Export my data');
  expect([refused.files, refused.text]).toEqual([[], expect.stringContaining('You can have another <t:')]);
  expect(await exportOf(bob)).toMatchObject({ player: bob.user.id });
  clock.now += 60_000;
  expect(await exportOf(ann)).toMatchObject({ player: ann.user.id });
});

test('an export holds a puzzle’s solution only once the puzzle can no longer count', async () => {
  const world = await startWorld();
  const { ann } = world;
  const board = await ann.run('puzzle');
  const { solution } = await puzzleOf(world, ann);
  expect(await exportOf(ann)).toMatchObject({
    profile: { puzzle: { solution: english.privacy.solutionWithheld } },
  });
  await ann.press(board, 'Show me');
  expect(await exportOf(ann)).toMatchObject({ profile: { puzzle: { solution } } });
});

test.each(['at once', 'in two steps'])(
  'a first set-up on an American evening, %s, has a post next morning',
  async (how) => {
    const world = await startWorld();
    const { ann, channel, discord, clock } = world;
    const morning = Date.parse('2027-01-07T09:00-05:00');
    const postsAt = async (time: number) => {
      clock.now = time;
      await outboxIsIdle(world);
      return dailyPostsIn(discord, channel).map(({ text }) => /\d+ Jan/.exec(text)![0]);
    };
    clock.now = morning - 13 * HOUR;
    if (how === 'in two steps') await ann.run('daily-setup', { channel });
    const panel = await ann.run('daily-setup', {
      ...(how === 'at once' && { channel }),
      timezone: 'America/New_York',
      hour: 9,
    });
    expect(panel.text).toContain(`<t:${morning / 1000}:R>`);
    expect(await postsAt(morning - 1)).toEqual([]);
    expect(await postsAt(morning)).toEqual(['7 Jan']);
    expect(await postsAt(morning + DAY)).toEqual(['7 Jan', '8 Jan']);
  },
);

test('in its last hour, Play on a day’s results and on its post brings back that day’s attempt', async () => {
  const world = await startWorld();
  const { ann, bob, channel, clock, stockDailies } = world;
  await stockDailies('czarina', 2, 3);
  await ann.press(await ann.run('daily-setup', { channel }), 'Post now');
  const post = await postedIn(world, channel, /6 Jan/);
  await playDaily(bob);
  await finishDaily(ann, 'd');
  const results = await postedIn(world, channel, /Ann/);
  clock.now += 12.5 * HOUR;
  for (const message of [results, post])
    expect((await bob.press(message, /Czarina/)).text).toContain('6 Jan');
  expect((await bob.press(await postedIn(world, channel, /^.*7 Jan/), /Czarina/)).text).toContain('7 Jan');
});
