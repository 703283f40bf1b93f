import { numberedDeal, readMoves } from '../../engine/index.ts';
import {
  type InHand,
  type OwnEnding,
  type PuzzleRecord,
  type Puzzler,
  type PuzzleSlot,
  readDeal,
  readSetup,
  type StockedPuzzle,
  writeProgress,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Game, Progress } from '../game.ts';
import { pursuitOf } from '../puzzles/exercise.ts';
import { figuresOf, type PuzzleFigures, type Settled, settled, withOneSolved } from '../puzzles/rating.ts';
import { type Mode, open } from './mode.ts';

export interface PuzzleRef {
  readonly mode: PuzzleSlot;
  readonly player: string;
}

export interface PuzzleFacts extends PuzzleRef, Pick<InHand, 'number' | 'aid' | 'stake' | 'run'> {
  /** How hard the puzzle is, or for an ending of the player's own, where it is from. */
  readonly about: Pick<StockedPuzzle, 'level' | 'rating'> | (OwnEnding['from'] & { readonly moves: number });
  readonly audience: 'private' | undefined;
  readonly own: PuzzleFigures;
}

interface Loaded {
  readonly puzzler: Puzzler;
  readonly puzzle: PuzzleRecord;
}

type PuzzleMode = Mode<PuzzleRef, Loaded, PuzzleFacts>;
export type PuzzleGame = Game<PuzzleFacts, Loaded>;

/** A mode's `write`, from what a press makes of the puzzle and the record. */
const saving =
  (after: (loaded: Loaded, next: Progress) => Settled): PuzzleMode['write'] =>
  async ({ store }, loaded, next) => {
    const changes = after(loaded, next);
    const puzzle = { ...changes.puzzle, ...writeProgress(next) };
    const puzzler = await store.puzzles.save(loaded.puzzler, { ...changes, puzzle });
    return puzzler && { puzzler, puzzle };
  };

/** A player's own puzzle. They may try as often as they like, but a rated one is solved only without going back. */
export const puzzle: PuzzleMode = {
  allows: {
    undo: 'always',
    draw: false,
    autoplay: false,
    advice: false,
    review: false,
    shortcuts: false,
    restart: true,
    redeal: false,
  },
  quitsAs: undefined,
  audience: 'anyone',
  secretUntil: () => undefined,

  start: ({ puzzle }) =>
    readSetup(
      'from' in puzzle ? readDeal(puzzle.kind, puzzle.order) : numberedDeal(puzzle.kind, puzzle.deal),
      puzzle,
    ),
  exercise: (loaded) => loaded.puzzle,
  progress: (loaded) => loaded.puzzle,
  settings: ({ puzzler }) => puzzler.settings,
  closed: ({ puzzle }, _, history) =>
    pursuitOf(puzzle, history).state === 'solved' ? 'finished' : undefined,

  facts({ puzzler: { player, slot, tally }, puzzle }) {
    const { number, aid, stake, run } = puzzle;
    const about =
      'from' in puzzle
        ? { ...puzzle.from, moves: readMoves(puzzle.setup).length }
        : { level: puzzle.level, rating: puzzle.rating };
    const audience = 'from' in puzzle && puzzle.isPrivate ? 'private' : undefined;
    return { mode: slot, player, number, aid, stake, run, about, audience, own: figuresOf(tally) };
  },

  async read({ store }, { player, mode }) {
    const puzzler = await store.puzzles.puzzler(player, mode);
    const puzzle = store.puzzles.inHand(puzzler);
    return puzzle && { puzzler, puzzle };
  },

  write: saving(({ puzzler: { tally }, puzzle }, { history }) => {
    const { state } = pursuitOf(puzzle, history);
    if (state === 'failed' || history.cursor < puzzle.cursor) return settled(tally, puzzle, false);
    if (state === 'open' || puzzle.counted) return { puzzle };
    const counted = withOneSolved(tally, puzzle);
    return { tally: counted, ...settled(counted, { ...puzzle, counted: true }, true) };
  }),
};

/** A puzzle that someone shared. Its solution may have been watched, so it counts for nothing. */
export const sharedPuzzle: PuzzleMode = {
  ...puzzle,
  write: saving(({ puzzle }, { history }) => ({
    puzzle: { ...puzzle, counted: puzzle.counted || pursuitOf(puzzle, history).state === 'solved' },
  })),
};

/** The latest puzzle of a run, which has one try. The best run is kept as it grows, so leaving loses nothing. */
export const puzzleRun: PuzzleMode = {
  ...puzzle,
  allows: { ...puzzle.allows, undo: 'never', restart: false },
  quitsAs: 'finished',
  closed: ({ puzzle }) => (puzzle.counted ? 'finished' : undefined),

  write: saving(({ puzzler: { tally }, puzzle }, { history, closed }) => {
    const { state } = pursuitOf(puzzle, history);
    if (state !== 'solved')
      return { puzzle: { ...puzzle, counted: state === 'failed' || closed !== undefined } };
    const solved = (puzzle.run?.solved ?? 0) + 1;
    return {
      puzzle: { ...puzzle, counted: true, run: { solved, isBest: solved > tally.bestRun } },
      tally: { ...withOneSolved(tally, puzzle), bestRun: Math.max(tally.bestRun, solved) },
    };
  }),
};

export const PUZZLE_MODES = { puzzle, 'puzzle-run': puzzleRun, 'puzzle-shared': sharedPuzzle };

export const openPuzzle = (
  context: Context,
  player: string,
  mode: PuzzleSlot = 'puzzle',
): Promise<PuzzleGame | undefined> => open(PUZZLE_MODES[mode], context, { mode, player });
