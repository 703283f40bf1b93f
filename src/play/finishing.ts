import { finishingMoves, type History, lastMoment, pressed } from '../engine/index.ts';

/** The game after Finish, if only that remains. A game that is left there is won. */
export function afterFinish(history: History): History | undefined {
  const moves = finishingMoves(lastMoment(history).position);
  return moves?.length ? pressed(history, moves, false) : undefined;
}
