import {
  automaticMoves,
  type GameKind,
  isWon,
  type Move,
  mustPlay,
  numberedDeal,
  type Position,
  readMoves,
  viewOf,
} from '../../src/engine/index.ts';
import type { Scene } from '../../src/render/index.ts';
import { winningLine } from '../support/games.ts';

function playAll(start: Position, moves: readonly Move[]) {
  let position = start;
  const steps = moves.map((move) => {
    const moved = mustPlay(position, move);
    position = moved.position;
    return moved.step;
  });
  return { position, steps };
}

/** The scene after one press, with whatever autoplay does next. */
export function afterPress(start: Position, moves: string): Scene {
  const pressed = playAll(start, readMoves(moves));
  const { position, steps } = playAll(pressed.position, automaticMoves(pressed.position, []));
  return { view: viewOf(position), steps: pressed.steps, automatic: steps };
}

/** The scene after each move of a deal's winning line. */
export function wonGame(kind: GameKind, deal: number): Scene[] {
  let position = numberedDeal(kind, deal);
  return winningLine(kind, deal).map((move) => {
    const moved = mustPlay(position, move);
    position = moved.position;
    return { view: viewOf(position), steps: [moved.step], ending: isWon(position) ? 'won' : undefined };
  });
}
