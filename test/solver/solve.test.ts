import { describe, expect, test } from 'vitest';
import {
  firstMoment,
  GAME_KINDS,
  isSafeToSendHome,
  isWon,
  mustPlay,
  numberedDeal,
  type Position,
  readMoves,
  replay,
  sourcesOf,
  viewOf,
  writeMoves,
} from '../../src/engine/index.ts';
import { playChosen } from '../../src/solver/autoplayed.ts';
import { PackedTable } from '../../src/solver/search/packed-table.ts';
import { weightsFor } from '../../src/solver/players/evaluation.ts';
import { solve } from '../../src/solver/index.ts';
import { searchForWin } from '../../src/solver/search/search.ts';
import { move, position, traps } from '../support/games.ts';
import { canReach, drawnOut, latePositions, withReserveFull } from './positions.ts';

const verdictOf = (start: Position, positions = 20_000) =>
  solve(start, { positions }, { hurry: true }).verdict;

function unprunedVerdict(start: Position) {
  const found = searchForWin(PackedTable.of(start), {
    autoplay: false,
    weights: weightsFor(start.kind, 'solver'),
    moveCost: 0,
    isSpent: (positions) => positions > 3000,
  });
  return found === 'unknown' ? found : found === 'none' ? 'loss' : 'win';
}

describe.each(GAME_KINDS)('%s', (kind) => {
  test('a win replays through the engine, and can be played with autoplay on', () => {
    for (const deal of [2, 3]) {
      const start = numberedDeal(kind, deal);
      const result = solve(start, { positions: 60_000 });
      expect.assert(result.verdict === 'win');
      expect(isWon(replay(start, result.moves))).toBe(true);
      for (let moment = firstMoment(start); !isWon(moment.position);) {
        const rest = result.moves.slice(moment.moves);
        const { moves, end } = playChosen(moment, rest.slice(0, 1));
        expect(moves).toEqual(rest.slice(0, moves.length));
        moment = end;
      }
    }
  });

  test('a budget of positions gives the same line whatever was searched before', () => {
    const first = solve(numberedDeal(kind, 2), { positions: 30_000 });
    verdictOf(numberedDeal(kind, 4));
    expect(first.verdict).toBe('win');
    expect(solve(numberedDeal(kind, 2), { positions: 30_000 })).toEqual(first);
  });

  test('running out of budget is unknown, never a loss', () => {
    expect(solve(numberedDeal(kind, 1), { positions: 20 })).toEqual({ verdict: 'unknown' });
  });

  test('pruning, and the safe-move rule behind it, change no verdict on late positions', () => {
    const compared = { win: 0, loss: 0 };
    const late = kind === 'czarina' ? [35, 50, 65] : [60, 110];
    const neglected = Array.from({ length: 60 }, (_, index) => drawnOut(kind, index + 1));
    for (const start of [
      ...late.flatMap((movesLeft) => latePositions(kind, 25, movesLeft, movesLeft / 5)),
      ...neglected.map(({ start, line }) => withReserveFull(replay(start, line))),
    ]) {
      const truth = unprunedVerdict(start);
      if (truth === 'unknown') continue;
      compared[truth]++;
      expect(verdictOf(start)).toBe(truth);
      for (const from of sourcesOf(start).filter((each) => isSafeToSendHome(viewOf(start), each))) {
        const sent = mustPlay(start, { type: 'move', from, to: 'foundation' }).position;
        expect([truth, 'unknown']).toContain(unprunedVerdict(sent));
      }
    }
    expect(Math.min(compared.win, compared.loss)).toBeGreaterThanOrEqual(10);
  });
});

test('verdicts agree with trying every move through the engine', () => {
  const compared = { win: 0, loss: 0 };
  for (const start of latePositions('czarina', 60, 55, 14)) {
    const winnable = canReach(start);
    if (winnable === undefined) continue;
    const truth = winnable ? 'win' : 'loss';
    compared[truth]++;
    expect(verdictOf(start)).toBe(truth);
  }
  expect(Math.min(compared.win, compared.loss)).toBeGreaterThanOrEqual(5);
});

test('each trap is winnable, and lost after its obvious foundation move', () => {
  for (const trap of traps) {
    const before = replay(numberedDeal('czarina', trap.deal), readMoves(trap.moves));
    expect(verdictOf(before, 500_000)).toBe('win');
    expect(verdictOf(mustPlay(before, move(trap.loses)).position, 500_000)).toBe('loss');
  }
});

test('a Czarina stock drawn straight through is proven lost', () => {
  const { start, line } = drawnOut('czarina', 1);
  expect(solve(replay(start, line), { cpuMs: 5000 })).toEqual({ verdict: 'loss' });
});

test('a won game needs no moves, and a last card needs one', () => {
  const lastCard = position('czarina', 'f: KC KD KH QS; 3: KS');
  const result = solve(lastCard, { positions: 10 });
  expect.assert(result.verdict === 'win');
  expect(writeMoves(result.moves)).toBe('3f');
  expect(solve(replay(lastCard, result.moves), { positions: 10 })).toEqual({ verdict: 'win', moves: [] });
});
