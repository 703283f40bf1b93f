import { expect, test } from 'vitest';
import { isWon, type Move, numberedDeal, readMoves, replay, viewOf } from '../../src/engine/index.ts';
import { hint } from '../../src/solver/coach/hint.ts';
import { solve } from '../../src/solver/index.ts';
import { isSameMove, momentsOf } from '../../src/solver/line.ts';
import { canWin, review } from '../../src/solver/coach/review.ts';
import { move, traps, winningLine } from '../support/games.ts';
import { drawnOut } from './positions.ts';

const sprung = traps.slice(0, 6).map((trap) => {
  const start = numberedDeal('czarina', trap.deal);
  const before = readMoves(trap.moves);
  const lost = [...before, move(trap.loses)];
  const draws = replay(start, lost).stock.map(() => move('d'));
  return { start, before, played: move(trap.loses), line: [...lost, ...draws] };
});

test('a review finds the move that sprang a trap, and a move that wins instead', () => {
  for (const { start, before, played, line } of sprung) {
    const found = review(start, line);
    expect(found).toMatchObject({ kind: 'turning-point', at: before.length, played, provenLostAfter: true });
    expect.assert(found.kind === 'turning-point');
    expect(
      solve(replay(start, [...before, found.winning]), { positions: 500_000 }, { hurry: true }).verdict,
    ).toBe('win');
  }
});

test('what a review says of the fair player is so', () => {
  const said = new Set<string>();
  for (const { start, before, played, line } of sprung) {
    const found = review(start, line);
    expect.assert(found.kind === 'turning-point');
    const moments = momentsOf({ position: start, held: [] }, before).map(({ position }) => viewOf(position));
    const choice = hint(moments.at(-1)!, moments.slice(0, -1))!.move;
    const { verdict } = solve(replay(start, [...before, choice]), { positions: 500_000 }, { hurry: true });
    const truth = isSameMove(choice, played) ? 'same-move' : verdict === 'win' ? 'keeps-win' : 'also-loses';
    expect(found.fairPlayer).toBe(truth);
    said.add(truth);
  }
  expect(said.size).toBeGreaterThan(1);
});

test('a game lost from the start has no turning point', () => {
  const { start, line } = drawnOut('czarina', 1);
  const lost = replay(start, line);
  expect(review(lost, [])).toEqual({ kind: 'never-winnable', dealProvenLost: true });
  expect(canWin(lost, [], undefined).answer).toEqual({ verdict: 'loss', lastWinnable: undefined });
});

test('a game given up too soon is still winnable, and a won one is won', () => {
  const start = numberedDeal('czarina', 2);
  const line = winningLine('czarina', 2);
  expect(review(start, line.slice(0, -1))).toEqual({ kind: 'still-winnable', next: line.at(-1) });
  expect(review(start, line)).toEqual({ kind: 'won' });
});

test('after a loss, canWin names the last winnable position', () => {
  const { start, before, line } = sprung[0]!;
  expect(canWin(start, line, undefined).answer).toEqual({ verdict: 'loss', lastWinnable: before.length });
});

test.each(['czarina', 'zerline'] as const)('asking again and again leads to a win in %s', (kind) => {
  const start = numberedDeal(kind, 2);
  const line: Move[] = [];
  let { answer, known } = canWin(start, line, undefined);
  const promised = known!.length;
  while (answer.verdict === 'win' && line.length < promised) {
    line.push(answer.next);
    ({ answer, known } = canWin(start, line, known));
  }
  expect(isWon(replay(start, line))).toBe(true);
});

test('a known line is dropped once the player leaves it', () => {
  const { start, before, line } = sprung[0]!;
  expect(canWin(start, line, canWin(start, before, undefined).known).answer.verdict).toBe('loss');
});
