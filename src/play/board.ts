import {
  finishingMoves,
  isWon,
  lastMoment,
  lastPressRevealed,
  type History,
  type Step,
  type View,
  viewOf,
} from '../engine/index.ts';
import { isDeadEnd } from '../solver/index.ts';
import type { Settings } from '../store/index.ts';
import { type CasualFacts, type Closed, type DailyFacts, type Game, hasNoMovesLeft } from './game.ts';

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

export function endingOf(history: History): Ending | undefined {
  const { position, mostHome } = lastMoment(history);
  if (hasNoMovesLeft(history)) return isWon(position) ? 'won' : 'lost';
  return isDeadEnd(position, mostHome) ? 'dead-end' : undefined;
}

export function boardOf({ facts, settings, revision, history, assisted, closed }: Game): Board {
  const { position, moves, steps, automatic } = lastMoment(history);
  const ending = endingOf(history);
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
    canUndo: history.cursor > 0 && !(facts.mode === 'daily' && lastPressRevealed(history)),
    canRedo: history.cursor < history.presses.length,
    canFinish: !ending && finishingMoves(position) !== undefined,
  };
}

/** Whether the game takes no more presses. A lost game still takes Undo. */
export const isOver = ({ ending, closed }: Board): boolean => ending === 'won' || closed !== undefined;
