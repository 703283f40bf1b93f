import { expect } from 'vitest';
import {
  type Card,
  foundationShowing,
  layOut,
  type Move,
  mustPlay,
  pileAt,
  readMoves,
  replay,
  writeMoves,
} from '../../src/engine/index.ts';
import type { PuzzleTerms } from '../../src/solver/puzzles/index.ts';
import { faceOf, plainSearch } from './plain-search.ts';

/** The manual's table. */
const LEVELS = {
  1: { pars: [4, 5], traps: 1 },
  2: { pars: [6, 7], traps: 4 },
  3: { pars: [5, 6], traps: 2 },
  4: { pars: [7, 8], traps: 3 },
  5: { pars: [8, 9], traps: 5 },
};

const takeBacksIn = (line: readonly Move[]) => line.filter(({ type }) => type === 'take-back').length;

/** Checks all that a puzzle claims against the plain search. */
export function expectSound(puzzle: PuzzleTerms, order: readonly Card[], cutShort: boolean) {
  const { kind, goal, mark, par, level } = puzzle;
  const start = replay(layOut(kind, order), readMoves(puzzle.setup));
  expect(start.stock.length > 0).toBe(kind === 'zerline');

  expect(pileAt(start, mark.pile)[mark.depth]).toBe(goal);
  const inSight = [...start.tableau.flat(), ...start.waste, ...start.reserve];
  expect(inSight.filter((card) => card === goal)).toHaveLength(1);
  expect(foundationShowing(start, goal)).toBe(-1);

  const search = plainSearch(start, goal, cutShort);
  const lines = search.lines(start, par);
  expect(lines.map(writeMoves)).toContain(puzzle.solution);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([par]));

  expect(takeBacksIn(readMoves(puzzle.solution))).toBe(level < 5 ? 0 : Math.min(...lines.map(takeBacksIn)));

  expect(LEVELS[level].pars).toContain(par);
  expect(search.temptationSolves(start, par)).toBe(level < 3);
  expect(Math.min(...lines.map(search.trapsAlong))).toBeGreaterThanOrEqual(LEVELS[level].traps);
  expect(new Set(lines.map((line) => faceOf(replay(start, line)))).size).toBeLessThanOrEqual(3);

  for (const line of lines) {
    expect(line.filter(({ to }) => typeof to === 'number').length * 3).toBeGreaterThanOrEqual(par);
    let position = start;
    for (const table of [start, ...line.map((move) => (position = mustPlay(position, move).position))]) {
      expect(table.stock).toEqual(start.stock);
      expect(table.waste.length).toBeLessThanOrEqual(26);
      expect(Math.max(...table.tableau.map((pile) => pile.length))).toBeLessThanOrEqual(
        kind === 'zerline' ? 12 : 10,
      );
    }
  }
}
