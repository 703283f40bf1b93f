import { shown } from '../board/controls.ts';
import { count, snowflake } from '../control-fields.ts';

export const PUZZLE_CONTROLS = {
  /** The presser's own puzzle, as `/puzzle` gives it. */
  puzzle: {},
  /** Moves on from a player's puzzle with this number. */
  'next-puzzle': { player: snowflake, number: count },
  'puzzle-hint': shown,
  'show-me': shown,
};
