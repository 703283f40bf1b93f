import { expect, onTestFinished, test } from 'vitest';
import { type GameKind, isWon, numberedDeal, replay, RULES, viewOf } from '../../src/engine/index.ts';
import { advise } from '../../src/solver/coach/hint.ts';
import { review } from '../../src/solver/coach/review.ts';
import { findPuzzle, solve } from '../../src/solver/index.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { grade } from '../../src/solver/players/grade.ts';

test('a game with nothing but its rules is solved, played, graded, reviewed and made into puzzles', () => {
  const kind = 'roomy' as GameKind;
  const { czarina } = RULES;
  Reflect.set(RULES, kind, { ...czarina, name: 'Roomy', tableau: { ...czarina.tableau, piles: 7 } });
  onTestFinished(() => void Reflect.deleteProperty(RULES, kind));

  const start = [1, 2, 3, 4, 5, 6].map((deal) => numberedDeal(kind, deal)).find((deal) => fairWin(deal))!;
  const line = fairWin(start)!;
  expect([start.tableau.length, isWon(replay(start, line))]).toEqual([7, true]);
  expect(advise(viewOf(start), []).hint?.move).toEqual(line[0]);
  expect(solve(start, { positions: 100_000 }, { hurry: true }).verdict).toBe('win');
  expect([1, 2, 3, 4, 5, 6].some((deal) => grade(numberedDeal(kind, deal), ['easy', 'medium']))).toBe(true);
  expect(review(start, line)).toMatchObject({ won: true, mistakes: [] });
  expect(findPuzzle(kind, 1, 1).puzzle).toMatchObject({ kind, level: 1 });
});
