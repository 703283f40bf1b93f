import type { Context } from '../context.ts';
import type { Game, Terms } from '../game.ts';
import { casual } from './casual.ts';
import { dailyPuzzle } from './daily-puzzle.ts';
import { daily } from './daily.ts';
import { lesson } from './lesson.ts';
import { type Mode, open } from './mode.ts';
import { PUZZLE_MODES } from './puzzle.ts';
import { race } from './race.ts';
import { shared } from './shared.ts';

const MODES = { casual, ...PUZZLE_MODES, lesson, daily, 'daily-puzzle': dailyPuzzle, race, shared };

export type ModeName = keyof typeof MODES;

/** All that is needed to find a game in the store. */
export type GameRef = Parameters<(typeof MODES)[ModeName]['read']>[1];

export type Facts<Name extends ModeName = ModeName> = ReturnType<(typeof MODES)[Name]['facts']>;

export const modeOf = ({ mode }: GameRef): Terms => MODES[mode];

export function openGame(context: Context, ref: GameRef): Promise<Game<Facts> | undefined> {
  // The ref picks the sheet, so the two match, which the compiler cannot follow.
  return open(MODES[ref.mode] as unknown as Mode<GameRef, unknown, Facts>, context, ref);
}
