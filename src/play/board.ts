import { finishingMoves, isWon, type Step, type View, viewOf } from '../engine/index.ts';
import { isDeadEnd } from '../solver/index.ts';
import type { Settings } from '../store/index.ts';
import { type CasualFacts, type Closed, type DailyFacts, type Game, hasNoMovesLeft } from './game.ts';
import { lastMoment, lastPressRevealed, type Line } from './line.ts';

export type Ending = 'won' | 'lost' | 'dead-end';

/** All that a player may be shown of a game. It holds no stock, so nothing drawn from it can leak one. */
export interface Board {
  readonly facts: CasualFacts | DailyFacts;
  readonly settings: Settings;
  readonly revision: number;
  readonly view: View;
  readonly moves: number;
  /** The last press, and the automatic moves that followed it. */
  readonly steps: readonly Step[];
  readonly automatic: readonly Step[];
  readonly assisted: boolean;
  readonly ending: Ending | undefined;
  readonly closed: Closed | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canFinish: boolean;
}

export function endingOf(line: Line): Ending | undefined {
  const { position, mostHome } = lastMoment(line);
  if (hasNoMovesLeft(line)) return isWon(position) ? 'won' : 'lost';
  return isDeadEnd(position, mostHome) ? 'dead-end' : undefined;
}

export function boardOf({ facts, settings, revision, line, assisted, closed }: Game): Board {
  const { position, moves, steps, automatic } = lastMoment(line);
  const ending = endingOf(line);
  return {
    facts,
    settings,
    revision,
    view: viewOf(position),
    moves,
    steps,
    automatic,
    assisted,
    ending,
    closed,
    canUndo: line.cursor > 0 && !(facts.mode === 'daily' && lastPressRevealed(line)),
    canRedo: line.cursor < line.presses.length,
    canFinish: !ending && finishingMoves(position) !== undefined,
  };
}

/** Whether the game takes no more presses. A lost game still takes Undo. */
export const isOver = ({ ending, closed }: Board): boolean => ending === 'won' || closed !== undefined;
