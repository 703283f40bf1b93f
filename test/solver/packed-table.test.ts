import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  automaticMoves,
  finishingMoves,
  firstMoment,
  isSafeToSendHome,
  legalMoves,
  type Moment,
  moveByMove,
  mustPlay,
  numberedDeal,
  type Position,
  replay,
  sourcesOf,
  viewOf,
  writeMove,
} from '../../src/engine/index.ts';
import { PackedTable, RESERVE, WASTE } from '../../src/solver/search/packed-table.ts';
import {
  isSafe,
  listMoves,
  MOST_MOVES,
  playSafeMoves,
  unpackMove,
} from '../../src/solver/search/packed-moves.ts';
import { position, winningLine } from '../support/games.ts';
import { randomGames, SEEDED } from '../support/random-games.ts';
import { faceOf } from './positions.ts';

function saved(board: PackedTable) {
  const bytes = new Uint8Array(256);
  return bytes.subarray(0, board.save(bytes, 0)).join();
}

function movesOn(board: PackedTable) {
  const moves = new Uint16Array(MOST_MOVES);
  return [...moves.subarray(0, listMoves(board, moves))];
}

function expectSameAsEngine(moment: Moment) {
  const { position, held } = moment;
  const view = viewOf(position);
  const board = PackedTable.of(position, held);
  const before = saved(board);
  const legal = legalMoves(view);
  const reached = new Set([faceOf(position)]);

  for (const packed of movesOn(board)) {
    const next = moveByMove(moment, [unpackMove(board, packed)])[1]!;
    const expected = PackedTable.of(next.position, next.held);
    reached.add(faceOf(next.position));
    board.play(packed);
    expect([saved(board), board.key()]).toEqual([saved(expected), expected.key()]);
    board.undoTo(0);
    expect(saved(board)).toBe(before);
  }
  const missed = legal.filter((move) => !reached.has(faceOf(mustPlay(position, move).position)));
  expect(missed.map(writeMove)).toEqual([]);

  const sources = sourcesOf(view);
  const piles = sources.map((from) => (from === 'waste' ? WASTE : from === 'reserve' ? RESERVE : from));
  expect(piles.map((pile) => isSafe(board, pile))).toEqual(
    sources.map((from) => isSafeToSendHome(view, from)),
  );
  if (finishingMoves(position)) return;
  playSafeMoves(board);
  expect(board.key()).toBe(PackedTable.of(replay(position, automaticMoves(position, held))).key());
}

test('the board makes the same moves as the engine, safe ones included, in random games', () => {
  fc.assert(
    fc.property(randomGames, ({ start, moves }) => {
      moveByMove(firstMoment(start), moves).forEach(expectSameAsEngine);
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test.each(['czarina', 'zerline'] as const)('and all the way through won games of %s', (kind) => {
  for (const deal of [2]) {
    const start = firstMoment(numberedDeal(kind, deal));
    moveByMove(start, winningLine(kind, deal)).forEach(expectSameAsEngine);
  }
});

const keyOf = (table: Position) => PackedTable.of(table).key();

test('the order of the piles does not make a new position', () => {
  expect(keyOf(position('zerline', '1: 4C 9H; 2: 7S'))).toBe(keyOf(position('zerline', '3: 7S; 8: 4C 9H')));
});

test('what lies on which twin does, and so does the kind of pile', () => {
  const tables = ['1: 2C 7H 3D; 2: 9S 7H 5D', '1: 2C 7H 5D; 2: 9S 7H 3D', '1: 5D', 'w: 5D', 'r: 5D'];
  expect(new Set(tables.map((text) => keyOf(position('zerline', text)))).size).toBe(tables.length);
});
