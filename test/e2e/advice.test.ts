import { expect, onTestFinished, test, vi } from 'vitest';
import { movesIn } from '../../src/engine/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { readPresses } from '../../src/store/records/presses.ts';
import { BY_HABIT, EAGER_LOSS } from '../solver/cases.ts';
import { labelsOf, movesShown, type Player } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

/** One press short of the loss, with eager autoplay on. */
async function onTheBrink(ann: Player) {
  const line = readPresses(EAGER_LOSS.trim().replace(/\s+/g, ' ')).slice(0, -1).flatMap(movesIn);
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('czarina', { deal: 100_001 }), line);
  await ann.run('settings', { autoplay: true, eager: true });
  return board;
}

test('with eager autoplay on, followed hints win, whichever control follows them', async () => {
  const { ann } = await startWorld();
  let board = await ann.move(await ann.settled(await ann.press(await onTheBrink(ann), 'Hint')), 'w3');
  expect(movesShown(board)).toBe(90);
  while (labelsOf(board).includes('Hint'))
    board = await ann.press(await ann.settled(await ann.press(board, 'Hint')), 'Do ★');
  expect(board.text).toContain('52/52');
});

test('so does the move of “Yes, you can win”', async () => {
  const { ann } = await startWorld();
  let board = await onTheBrink(ann);
  while (labelsOf(board).includes('Hint')) {
    const yes = await ann.settled(await ann.press(board, 'More', 'Can I still win?'));
    board = await ann.press(yes, 'Do ★');
  }
  expect(board.text).toContain('52/52');
});

test('unadvised, that move lets eager autoplay lose, and the review says whose doing it was', async () => {
  const { ann } = await startWorld();
  const lost = await ann.move(await onTheBrink(ann), 'w3');
  const review = await ann.settled(await ann.press(lost, 'Review'));
  expect(review.text).toMatch(/^\*\*Eager autoplay cost more/);
  expect((await ann.press(review, 'Hindsight')).text).toMatch(
    /lost the game at move 91.*no mistake of yours/s,
  );
});

test('with the stock gone and no answer, “Can I still win?” leads back, and not to Hint', async () => {
  const canWin = vi
    .spyOn(SolverPool.prototype, 'canWin')
    .mockResolvedValue({ ok: true, value: { verdict: 'unknown', lastWinnable: 39 } });
  onTestFinished(() => canWin.mockRestore());
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('zerline', { deal: 100_006 }), BY_HABIT[100006]);
  const unsure = await ann.settled(await ann.press(board, 'More', 'Can I still win?'));
  expect(unsure.text).toContain('I found no win from here');
  expect(unsure.text + labelsOf(unsure).join()).not.toMatch(/hint/i);
  expect(movesShown(await ann.press(unsure, 'Rewind to move 39'))).toBe(39);
});
