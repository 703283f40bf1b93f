import { expect, test } from 'vitest';
import { GAME_KINDS, numberedDeal, replay } from '../../src/engine/index.ts';
import { startersOf } from '../../src/play/deals/starters.ts';
import { CROWD_SIZE, crowdResults } from '../../src/solver/players/crowd.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { grade } from '../../src/solver/players/grade.ts';
import { simplePlayerWins } from '../../src/solver/players/simple-player.ts';
import { LEVELS } from '../../src/store/index.ts';
import { drawnOut } from './positions.ts';

test.each([
  ['easy', 13, 16],
  ['medium', 8, 11],
  ['hard', 0, 3],
] as const)('a Czarina deal that is %s is won by %i to %i of the whole crowd', (level, least, most) => {
  for (const deal of startersOf('czarina', level).slice(0, 8)) {
    const results = [...crowdResults(numberedDeal('czarina', deal))];
    expect(results).toHaveLength(CROWD_SIZE);
    expect(results.filter(Boolean).length).toBeGreaterThanOrEqual(least);
    expect(results.filter(Boolean).length).toBeLessThanOrEqual(most);
  }
});

test.each(GAME_KINDS)('the fair player wins every level of %s but expert, which no player does', (kind) => {
  for (const level of LEVELS) {
    const start = numberedDeal(kind, startersOf(kind, level).at(-1)!);
    expect(fairWin(start) !== undefined).toBe(level !== 'expert');
    if (level === 'expert') expect(simplePlayerWins(start)).toBe(false);
  }
});

test('a lost game has no level', () => {
  const { start, line } = drawnOut('czarina', 1);
  expect(grade(replay(start, line), LEVELS)).toBeUndefined();
});
