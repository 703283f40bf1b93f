import { expect, test } from 'vitest';
import { numberedDeal, replay } from '../../src/engine/index.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { grade } from '../../src/solver/players/grade.ts';
import { simplePlayerWins } from '../../src/solver/players/simple-player.ts';
import { drawnOut } from './positions.ts';

test('a deal is easy or medium only if the fair player wins it, and hard only if no player does', () => {
  const levels = [2, 3, 4, 5, 6, 7, 8, 15].map((deal) => {
    const start = numberedDeal('czarina', deal);
    const { level } = grade(start);
    expect(fairWin(start) !== undefined).toBe(level === 'easy' || level === 'medium');
    if (level) expect(simplePlayerWins(start)).toBe(level === 'easy');
    return level;
  });
  expect(new Set(levels).size).toBeGreaterThan(1);
});

test('a lost game has no level', () => {
  const { start, line } = drawnOut('czarina', 1);
  expect(grade(replay(start, line))).toEqual({ level: undefined });
});
