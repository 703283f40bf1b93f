import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import type { Player } from '../support/player.ts';
import { dump, startWorld, type World } from '../support/world.ts';

const giveUp = (ann: Player, board: Message) => ann.press(board, 'More', 'Give up', 'Yes, give up');
const drawnFrom = async (ann: Player, deal: number) =>
  ann.move(await ann.run('czarina', { deal }), 'd d d d d d');

/** Once every game has been judged. */
async function statsOf({ ann, bot, discord }: World) {
  const first = await ann.run('stats');
  await bot.idle();
  return discord.latest(first)!.text;
}

test('/stats follows the accuracy of finished games, reviewed or not, and it is exported and deleted', async () => {
  const world = await startWorld();
  const { ann } = world;
  const review = await ann.settled(await ann.press(await giveUp(ann, await drawnFrom(ann, 2)), 'Review'));
  const first = Number(/Accuracy: \*\*(\d+)/.exec(review.text)![1]);
  expect(first).toBeLessThan(100);
  expect((await ann.run('stats')).text).toContain(`Recent accuracy **${first}**\n`);

  let board = await ann.run('czarina', { deal: 3 });
  for (let hints = 0; hints < 4; hints++)
    board = await ann.press(await ann.settled(await ann.press(board, 'Hint')), 'Do ★');
  expect(await statsOf(world)).toContain(`Recent accuracy **${first}**\n`);
  await giveUp(ann, board);
  const [, mean] = new RegExp(`Recent accuracy \\*\\*(\\d+)\\*\\* · ${first} › 100`).exec(
    await statsOf(world),
  )!;
  expect(Number(mean)).toBeGreaterThan(first);

  const privacy = await ann.run('privacy');
  const { reviews } = JSON.parse((await ann.press(privacy, 'Export my data')).files[0]!.bytes.toString()) as {
    reviews: { review: { accuracy: number } }[];
  };
  expect(new Set(reviews.map(({ review }) => review.accuracy))).toEqual(new Set([first, 100]));
  await ann.press(privacy, 'Delete my data', /^Yes/);
  expect(JSON.stringify(await dump(world))).not.toContain(ann.user.id);
});

test('a daily counts once it is over, and what is kept of it names no card while it is secret', async () => {
  const world = await startWorld();
  const { ann, stockDailies } = world;
  await stockDailies('czarina', 2);
  const board = await ann.move(await ann.run('daily', { game: 'czarina' }), 'd d d d d d');
  expect(await statsOf(world)).not.toContain('accuracy');
  await ann.press(board, 'End', 'Yes, end it');
  expect(await statsOf(world)).toMatch(/Dailies:.*\n.*\n-# Recent accuracy/);
  const exported = (await ann.press(await ann.run('privacy'), 'Export my data')).files[0]!.bytes.toString();
  const { reviews } = JSON.parse(exported) as { reviews: unknown[] };
  expect(reviews).toHaveLength(1);
  expect(JSON.stringify(reviews)).not.toMatch(/"[2-9TJQKA][CDHS]"|played|better/);
});
