import { expect, test } from 'vitest';
import { firstMoment, GAME_KINDS, isWon, numberedDeal } from '../../src/engine/index.ts';
import { PackedTable } from '../../src/solver/search/packed-table.ts';
import { unpackMove } from '../../src/solver/search/packed-moves.ts';
import { weightsFor } from '../../src/solver/players/evaluation.ts';
import { playChosen } from '../../src/solver/autoplayed.ts';
import { searchForWin } from '../../src/solver/search/search.ts';
import { shorten } from '../../src/solver/search/shorten.ts';

test.each(GAME_KINDS)('a careless %s win still wins once shortened, with fewer moves to choose', (kind) => {
  const start = numberedDeal(kind, 2);
  const options = { autoplay: true, weights: weightsFor(kind, 'solver'), moveCost: 0, isSpent: () => false };
  const found = searchForWin(PackedTable.of(start), options);
  expect.assert(typeof found !== 'string');
  const board = PackedTable.of(start);
  const { moves } = shorten(board, found);
  const chosen = moves.map((move) => unpackMove(board, move));

  expect(isWon(playChosen(firstMoment(start), chosen).end.position)).toBe(true);
  expect(moves.length).toBeLessThan(found.length);
});
