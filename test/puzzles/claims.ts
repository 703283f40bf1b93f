import { expect } from 'vitest';
import {
  type Card,
  finishingMoves,
  foundationShowing,
  goesHome,
  layOut,
  mustPlay,
  originOf,
  pileAt,
  type Position,
  readMoves,
  replay,
  sourcesOf,
  viewOf,
  writeMoves,
} from '../../src/engine/index.ts';
import { offerOf } from '../../src/play/offers.ts';
import { levelOfRating, type PuzzleTerms } from '../../src/solver/puzzles/index.ts';
import { canBeWon, plainSearch, singleMoves } from './plain-search.ts';

/** The tables met by pressing one pile's button again and again, until it does nothing or asks where to. */
function* pressing(pile: ReturnType<typeof sourcesOf>[number], start: Position, times: number) {
  let position = start;
  for (let press = 0; press < times; press++) {
    const [move, other] = offerOf(viewOf(position), pile);
    if (!move || other) return;
    yield (position = mustPlay(position, move).position);
  }
}

/** Checks all that a puzzle claims against the plain search. */
export function expectSound(puzzle: PuzzleTerms, order: readonly Card[]) {
  const { kind, par } = puzzle;
  const start = replay(layOut(kind, order), readMoves(puzzle.setup));
  const solution = readMoves(puzzle.solution);
  const search = plainSearch(start, puzzle);
  expect(start.stock.length > 0).toBe(kind === 'zerline');
  expect(puzzle.level).toBe(levelOfRating(puzzle.rating));
  expect(solution).toHaveLength(par);
  expect(search.isSolved(replay(start, solution))).toBe(true);

  const isMet = puzzle.aim === 'win' ? finishingMoves : search.isSolved;
  for (const pile of sourcesOf(start)) expect([start, ...pressing(pile, start, par)].some(isMet)).toBe(false);

  let position = start;
  for (const table of [start, ...solution.map((move) => (position = mustPlay(position, move).position))]) {
    expect(table.stock).toEqual(start.stock);
    expect(table.waste.length).toBeLessThanOrEqual(26);
    expect(Math.max(...table.tableau.map((pile) => pile.length))).toBeLessThanOrEqual(
      kind === 'zerline' ? 12 : 10,
    );
  }

  if (puzzle.aim === 'win') {
    const moves = singleMoves(start);
    const obvious = moves.filter(moves.some(goesHome) ? goesHome : (move) => originOf(move) === 'waste');
    expect(obvious).not.toEqual([]);
    expect(obvious.filter((move) => canBeWon(mustPlay(start, move).position))).toEqual([]);
    return;
  }
  if (puzzle.aim === 'home') {
    expect(pileAt(start, puzzle.mark.pile)[puzzle.mark.depth]).toBe(puzzle.goal);
    const inSight = [...start.tableau.flat(), ...start.waste, ...start.reserve];
    expect(inSight.filter((card) => card === puzzle.goal)).toHaveLength(1);
    expect(foundationShowing(start, puzzle.goal)).toBe(-1);
  }
  const lines = search.lines(start, par);
  expect(lines.map(writeMoves)).toContain(puzzle.solution);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([par]));
}
