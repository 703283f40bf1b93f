import { expect, test } from 'vitest';
import { GAME_KINDS, mustPlay, numberedDeal, readMoves, replay, viewOf } from '../../src/engine/index.ts';
import { findPuzzle, goalFrom, puzzleHint, puzzleStart } from '../../src/solver/puzzles/index.ts';
import { winningLine, wins } from '../support/games.ts';
import { faceOf, plainSearch, singleMoves } from './plain-search.ts';

test.each(GAME_KINDS.flatMap((kind) => (['home', 'clear'] as const).map((aim) => [kind, aim] as const)))(
  'after any move in a %s puzzle with the aim %s, there is a hint exactly if it can still be solved',
  (kind, aim) => {
    const { puzzle } = findPuzzle(kind, 3, 1, { aim });
    let position = puzzleStart(puzzle);
    const goal = goalFrom(position, puzzle);
    const plain = plainSearch(position, puzzle);
    for (const [made, next] of readMoves(puzzle.solution).slice(0, -1).entries()) {
      const left = puzzle.par - made - 1;
      for (const move of singleMoves(position)) {
        const after = mustPlay(position, move).position;
        const firstMoves = plain.lines(after, left).map(([first]) => first);
        expect(firstMoves.length > 0 ? firstMoves : [undefined]).toContainEqual(
          puzzleHint(viewOf(after), goal, left),
        );
      }
      position = mustPlay(position, next).position;
    }
  },
);

test('in Zerline games, twins and all, each card is as many moves from home as trying every line says', () => {
  const MOVES = 4;
  let reachable = 0;
  for (const deal of Object.keys(wins.zerline).slice(0, 12).map(Number)) {
    const line = winningLine('zerline', deal);
    const start = replay(numberedDeal('zerline', deal), line.slice(0, (line.length * (deal + 3)) / 18));
    const rings = [[start]];
    const seen = new Set([faceOf(start)]);
    while (rings.length <= MOVES) {
      const next = rings
        .at(-1)!
        .flatMap((from) => singleMoves(from).map((move) => mustPlay(from, move).position));
      rings.push(next.filter((each) => seen.size < seen.add(faceOf(each)).size));
    }
    for (const card of new Set([...start.tableau.flat(), ...start.waste, ...start.reserve])) {
      const aim = { aim: 'home', goal: card, mark: { pile: 0, depth: 0 } } as const;
      const { isSolved } = plainSearch(start, aim);
      const fewest = rings.findIndex((ring) => ring.some(isSolved));
      const goal = goalFrom(start, aim);
      expect(rings.findIndex((_, left) => puzzleHint(viewOf(start), goal, left))).toBe(fewest);
      if (fewest > 0) reachable++;
    }
  }
  expect(reachable).toBeGreaterThan(20);
});
