import {
  type GameKind,
  IllegalMove,
  isFullOrder,
  isWon,
  lastMoment,
  layOut,
  legalMoves,
  type History,
  historyOf,
  viewOf,
} from '../engine/index.ts';
import type { Level } from '../solver/index.ts';
import {
  type AttemptId,
  type DailyResult,
  type LevelChoice,
  readOrder,
  readPresses,
  type Rival,
  type Settings,
  UnreadableRecord,
  writePresses,
} from '../store/index.ts';

export interface CasualRef {
  readonly mode: 'casual';
  readonly player: string;
  readonly id: string;
}

export interface DailyRef extends AttemptId {
  readonly mode: 'daily';
}

/** All that is needed to find a game in the store. */
export type GameRef = CasualRef | DailyRef;

export interface CasualFacts extends CasualRef {
  readonly deal: number | undefined;
  readonly practice: string | undefined;
  readonly level: Level | undefined;
  readonly asked: LevelChoice | undefined;
  readonly rival: Rival | undefined;
}

export interface DailyFacts extends DailyRef {
  readonly par: number;
  /** The end of the day's last hour: attempts stop, and review and practice open. */
  readonly deadline: number;
  readonly pastDeadline: boolean;
  readonly result: DailyResult;
}

/** Why a game takes no more moves, other than a win. */
export type Closed = 'gave-up' | 'replaced' | 'finished' | 'out-of-time' | 'struck';

/** The part of a game that presses change. */
export interface Progress {
  readonly history: History;
  readonly revision: number;
  readonly assisted: boolean;
  readonly closed: Closed | undefined;
}

/** A casual game or a daily attempt, as read from the store. */
export interface Game extends Progress {
  readonly facts: CasualFacts | DailyFacts;
  readonly settings: Settings;
  /** Gives undefined, and saves nothing, if the stored game has changed since it was read. */
  readonly save: (next: Progress) => Promise<Game | undefined>;
}

interface StoredProgress {
  readonly presses: string;
  readonly cursor: number;
  readonly revision: number;
  readonly assisted: boolean;
}

export function readHistory(kind: GameKind, order: string, { presses, cursor }: StoredProgress): History {
  const cards = readOrder(order);
  if (!isFullOrder(kind, cards)) throw new UnreadableRecord('A stored deal does not hold the right cards.');
  const made = readPresses(presses);
  if (cursor > made.length) throw new UnreadableRecord('A stored game is missing some of its moves.');
  try {
    return historyOf(layOut(kind, cards), made, cursor);
  } catch (error) {
    // Not the error's own message: a move can name a card of a secret deal.
    throw error instanceof IllegalMove ? new UnreadableRecord('A stored game holds an illegal move.') : error;
  }
}

export function writeProgress({ history, revision, assisted }: Progress): StoredProgress {
  return { revision, presses: writePresses(history.presses), cursor: history.cursor, assisted };
}

/** Won, or out of legal moves. A dead end is neither. */
export function hasNoMovesLeft(history: History): boolean {
  const { position } = lastMoment(history);
  return position.stock.length === 0 && (isWon(position) || legalMoves(viewOf(position)).length === 0);
}
