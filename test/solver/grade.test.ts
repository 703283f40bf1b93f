import { expect, test } from 'vitest';
import { isWon, numberedDeal, replay } from '../../src/engine/index.ts';
import { grade } from '../../src/solver/players/grade.ts';
import { simplePlayerWins } from '../../src/solver/players/simple-player.ts';
import { drawnOut } from './positions.ts';

// Levels rest on budgets of positions, so these hold on every machine until the players are tuned again.
test.each([
  ['czarina', 3, 'easy'],
  ['czarina', 2, 'medium'],
  ['czarina', 4, 'hard'],
  ['zerline', 11, 'easy'],
  ['zerline', 3, 'medium'],
  ['zerline', 20, 'hard'],
] as const)('%s %i is %s', (kind, deal, expected) => {
  const start = numberedDeal(kind, deal);
  const { level, fairLine } = grade(start);
  expect(level).toBe(expected);
  expect(simplePlayerWins(start)).toBe(level === 'easy');
  expect(isWon(replay(start, fairLine ?? []))).toBe(level !== 'hard');
});

test('a lost game has no level', () => {
  const { start, line } = drawnOut('czarina', 1);
  expect(grade(replay(start, line))).toEqual({ level: undefined, fairLine: undefined });
});
