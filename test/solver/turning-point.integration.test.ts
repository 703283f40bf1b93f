import { expect, test } from 'vitest';
import { firstMoment, moveByMove, numberedDeal, readMoves, replay, viewOf } from '../../src/engine/index.ts';
import { advise } from '../../src/solver/coach/hint.ts';
import { solve } from '../../src/solver/index.ts';
import { fairGame } from '../../src/solver/players/fair-player.ts';
import { turningPoint } from '../../src/solver/coach/turning-point.ts';
import { move, traps, winningLine } from '../support/games.ts';
import { drawnOut } from './positions.ts';

const sprung = traps.map((trap) => {
  const start = numberedDeal('czarina', trap.deal);
  const before = readMoves(trap.moves);
  const lost = [...before, move(trap.loses)];
  const draws = replay(start, lost).stock.map(() => move('d'));
  return { start, before, played: move(trap.loses), line: [...lost, ...draws] };
});

test('a review finds the move that sprang a trap, and a move that wins instead', () => {
  for (const { start, before, played, line } of sprung) {
    const found = turningPoint(start, line);
    expect(found).toMatchObject({ kind: 'turning-point', at: before.length, played, provenLostAfter: true });
    expect.assert(found.kind === 'turning-point');
    expect(
      solve(replay(start, [...before, found.winning]), { positions: 500_000 }, { hurry: true }).verdict,
    ).toBe('win');
  }
});

test('what a review says of the fair player is so', () => {
  for (const { start, before, line } of sprung) {
    const moments = moveByMove(firstMoment(start), before).map(({ position }) => viewOf(position));
    const choice = advise(moments.at(-1)!, moments.slice(0, -1)).hint!.move;
    const { verdict } = solve(replay(start, [...before, choice]), { positions: 500_000 }, { hurry: true });
    expect(verdict).toBe('win');
    expect(turningPoint(start, line)).toMatchObject({ fairPlayer: 'keeps-win' });
  }
  const start = numberedDeal('czarina', 5);
  expect(turningPoint(start, fairGame(start).moves)).toMatchObject({ fairPlayer: 'same-move' });
});

test('a game lost from the start has no turning point', () => {
  const { start, line } = drawnOut('czarina', 1);
  const lost = replay(start, line);
  expect(turningPoint(lost, [])).toEqual({ kind: 'never-winnable', dealProvenLost: true });
});

test('a game given up too soon is still winnable, and a won one is won', () => {
  const start = numberedDeal('czarina', 2);
  const line = winningLine('czarina', 2);
  expect(turningPoint(start, line.slice(0, -1))).toEqual({ kind: 'still-winnable', next: line.at(-1) });
  expect(turningPoint(start, line)).toEqual({ kind: 'won' });
});
