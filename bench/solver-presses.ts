import { isWon, type Move, type Position, skippingDraws, writeMoves } from '../src/engine/index.ts';
import { type Moment, playChosen } from '../src/solver/line.ts';

/**
 * The presses that play a winning line on the board with autoplay on: one for each chosen move, one for a Skip
 * that the line keeps to, and none for what follows by itself. Throws if autoplay would leave the line.
 */
export function pressesToWin(start: Position, line: readonly Move[]): number {
  let moment: Moment = { position: start, held: [] };
  let presses = 0;
  for (let at = 0; !isWon(moment.position); presses++) {
    const keepsToLine = (moves: Move[]): boolean =>
      writeMoves(moves) === writeMoves(line.slice(at, at + moves.length));
    const skip = skippingDraws(moment.position);
    const played = playChosen(moment, skip.length > 0 && keepsToLine(skip) ? skip : line.slice(at, at + 1));
    if (played.moves.length === 0 || !keepsToLine(played.moves))
      throw new Error(`Autoplay leaves the line after move ${at}.`);
    at += played.moves.length;
    moment = played.end;
  }
  return presses;
}
