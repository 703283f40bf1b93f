import {
  type History,
  isWon,
  lastMoment,
  legalMoves,
  momentsOf,
  type Move,
  type Refusal,
  type View,
  viewOf,
} from '../engine/index.ts';
import type { Level, WayOn } from '../solver/index.ts';
import type { Settings } from '../store/index.ts';
import type { Person, Presser } from './presser.ts';
import type { Exercise } from './puzzles/exercise.ts';

/** Why a game takes no more moves, other than a win. */
export type Closed = 'gave-up' | 'replaced' | 'finished' | 'out-of-time' | 'struck';

/** What is the same for every game of a mode. Buttons and refusals both follow from it. */
export interface Terms {
  readonly allows: {
    readonly undo: 'always' | 'unless-revealed' | 'never';
    /** Draw and Skip. */
    readonly draw: boolean;
    /** Moves that the player did not choose: safe ones, and Finish. */
    readonly autoplay: boolean;
    /** Hint and "Can I still win?". */
    readonly advice: boolean;
    /** The coach's review, once it is over. */
    readonly review: boolean;
    /** Presses that make several card moves. */
    readonly shortcuts: boolean;
    /** Going back to the deal, or to any earlier move. */
    readonly restart: boolean;
    /** Leaving the game for a new deal. */
    readonly redeal: boolean;
  };
  /** What quitting makes of a game, if it can be quit. One that is `finished` is a result, so even a lost game waits for that. */
  readonly quitsAs: 'gave-up' | 'finished' | undefined;
  /** Who may see its board. One that is for `everyone` is theirs to press too. */
  readonly audience: 'everyone' | 'anyone' | 'player';
}

/** The part of a game that presses change. */
export interface Progress {
  readonly history: History;
  readonly revision: number;
  readonly assisted: boolean;
  readonly closed: Closed | undefined;
  /** What a worker found, where a glance could not tell whether there is a way on. */
  readonly searched?: WayOn | undefined;
  /** In notation, the move that the coach has advised on this table. */
  readonly advised?: string | undefined;
}

/** A game of any mode, as read from the store. */
export interface Game<Facts = unknown, Loaded = unknown> extends Progress {
  readonly terms: Terms;
  readonly facts: Facts;
  readonly loaded: Loaded;
  readonly settings: Settings;
  /** While others can still play these cards, the time when that ends. */
  readonly secretUntil: number | undefined;
  /** A puzzle's goal, which takes the place of winning. */
  readonly exercise: Exercise | undefined;
  /** The only press that a lesson takes next: one move, or the draws of Skip. */
  readonly expected: readonly Move[] | undefined;
  readonly level: Level | undefined;
  /** Whether its player has yet to play a game of this kind. */
  readonly isFirst: boolean;
  /** Why this presser may not do that, where a game has more players than one. */
  readonly whyNot: (by: Presser, action: Action['type']) => Denial | undefined;
  /** Gives undefined, and saves nothing, if the stored game has changed since it was read. */
  readonly save: (next: Progress, by?: Person) => Promise<Game<Facts, Loaded> | undefined>;
}

/** Won, or out of legal moves. A dead end is neither. */
export function hasNoMovesLeft(history: History): boolean {
  const { position } = lastMoment(history);
  return position.stock.length === 0 && (isWon(position) || legalMoves(viewOf(position)).length === 0);
}

/** The positions since a card was last turned. No earlier one can come again. */
export function sinceLastCard(history: History): View[] {
  const { length } = lastMoment(history).position.stock;
  const positions = Array.from(momentsOf(history), ({ position }) => position).slice(0, -1);
  return positions.filter(({ stock }) => stock.length === length).map(viewOf);
}

/** A press that changes the game. */
export type Action =
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'shortcut'; readonly moves: readonly Move[] }
  /** `advised` is the move that the coach marks there. */
  | { readonly type: 'rewind'; readonly moves: number; readonly advised?: Move }
  | { readonly type: 'skip' | 'all-home' | 'finish' | 'undo' | 'redo' | 'redo-all' | 'restart' | 'quit' };

/** Why a press is turned down: a rule of the game, or one of these. */
export type Denial =
  | Refusal
  | { readonly kind: 'locked' | 'not-your-turn'; readonly until: number }
  | {
      readonly kind: 'at-table';
      readonly why: 'off' | 'no-commands' | 'not-here' | 'not-own-press' | 'not-opener';
    }
  /** A legal move, but not the lesson's. */
  | { readonly kind: 'off-lesson'; readonly move: Move }
  | { readonly kind: 'too-many-presses' | 'game-over' | 'not-now' | 'not-in-this-mode' | 'card-revealed' };
