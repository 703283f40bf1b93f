import { expect, test } from 'vitest';
import { pressesToWin } from '../../bench/solver-presses.ts';
import { GAME_KINDS, numberedDeal } from '../../src/engine/index.ts';
import { PackedTable } from '../../src/solver/search/packed-table.ts';
import { unpackMove } from '../../src/solver/search/packed-moves.ts';
import { weightsFor } from '../../src/solver/players/evaluation.ts';
import { playChosen } from '../../src/solver/line.ts';
import { searchForWin } from '../../src/solver/search/search.ts';
import { shorten } from '../../src/solver/search/shorten.ts';

test.each(GAME_KINDS)('a careless %s win still wins once shortened, in fewer presses', (kind) => {
  const start = numberedDeal(kind, 2);
  const options = { autoplay: true, weights: weightsFor(kind, 'solver'), moveCost: 0, isSpent: () => false };
  const found = searchForWin(PackedTable.of(start), options);
  expect.assert(typeof found !== 'string');
  const board = PackedTable.of(start);
  const presses = (line: number[]) => {
    const chosen = line.map((move) => unpackMove(board, move));
    return pressesToWin(start, playChosen({ position: start, held: [] }, chosen).moves);
  };

  expect(presses(shorten(board, found).moves)).toBeLessThan(presses(found));
});
