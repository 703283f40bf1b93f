import { expect, test } from 'vitest';
import { isWon, type Move, numberedDeal, replay } from '../../src/engine/index.ts';
import { canWin, wayBack, winningLine } from '../../src/solver/coach/can-win.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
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

test('the way back from a loss ends where a win still was, and gives that win', () => {
  const { start, before, line } = sprungTrap(0);
  const { answer, known } = wayBack(start, line);
  expect(answer).toEqual({ verdict: 'win', at: before.length, next: known![before.length] });
  expect(isWon(replay(start, known!))).toBe(true);
});

test('a winning line is the fair player’s if it has one, else a searched one, else there is none', () => {
  const [fair, searched] = [numberedDeal('czarina', 15), numberedDeal('czarina', 5)];
  expect(winningLine(fair)).toEqual({ verdict: 'win', moves: fairWin(fair) });
  const found = winningLine(searched);
  expect(fairWin(searched)).toBeUndefined();
  expect(found.verdict === 'win' && isWon(replay(searched, found.moves))).toBe(true);
  const { start, line } = drawnOut('czarina', 1);
  const lost = replay(start, line);
  expect([winningLine(lost), wayBack(lost, []).answer]).toEqual([{ verdict: 'loss' }, { verdict: 'loss' }]);
});
