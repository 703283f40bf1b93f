import { afterPress, isWon, type Moment, type Move, movesIn, withAutoplay } from '../engine/index.ts';

/** Moves with all that autoplay adds written out, and the moment after them. */
export interface Autoplayed {
  readonly moves: Move[];
  readonly end: Moment;
}

/** What autoplay would do before anything is chosen. */
export function playAutomatic(start: Moment): Autoplayed {
  const press = withAutoplay(start, []);
  return { moves: movesIn(press), end: afterPress(start, press) };
}

/** Makes each move a press of its own with autoplay on, until they end or win. */
export function playChosen(start: Moment, chosen: readonly Move[]): Autoplayed {
  const moves: Move[] = [];
  let end = start;
  for (const move of chosen) {
    if (isWon(end.position)) break;
    const press = withAutoplay(end, [move]);
    moves.push(...movesIn(press));
    end = afterPress(end, press);
  }
  return { moves, end };
}
