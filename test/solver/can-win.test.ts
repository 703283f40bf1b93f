import { expect, test } from 'vitest';
import { isWon, type Move, numberedDeal, replay } from '../../src/engine/index.ts';
import { canWin } from '../../src/solver/coach/can-win.ts';
import { drawnOut, sprungTrap } from './positions.ts';

test('a game lost from the start was never winnable', () => {
  const { start, line } = drawnOut('czarina', 1);
  expect(canWin(replay(start, line), [], undefined).answer).toEqual({
    verdict: 'loss',
    lastWinnable: undefined,
  });
});

test('after a loss, canWin names the last winnable position', () => {
  const { start, before, line } = sprungTrap(0);
  expect(canWin(start, line, undefined).answer).toEqual({ verdict: 'loss', lastWinnable: before.length });
});

test.each(['czarina', 'zerline'] as const)('asking again and again leads to a win in %s', (kind) => {
  const start = numberedDeal(kind, 2);
  const line: Move[] = [];
  let { answer, known } = canWin(start, line, undefined);
  const promised = known!.length;
  while (answer.verdict === 'win' && line.length < promised) {
    line.push(answer.next);
    ({ answer, known } = canWin(start, line, known));
  }
  expect(isWon(replay(start, line))).toBe(true);
});

test('a known line is dropped once the player leaves it', () => {
  const { start, before, line } = sprungTrap(0);
  expect(canWin(start, line, canWin(start, before, undefined).known).answer.verdict).toBe('loss');
});
