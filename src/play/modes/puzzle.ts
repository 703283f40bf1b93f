import { numberedDeal } from '../../engine/index.ts';
import type { PuzzleLevel } from '../../solver/index.ts';
import {
  type PuzzleRecord,
  type PuzzleTally,
  readSetup,
  type Settings,
  type Stored,
  writeProgress,
} from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game.ts';
import { levelOf, rated } from '../puzzles/rating.ts';
import { pursuitOf } from '../puzzles/exercise.ts';
import { type Mode, open } from './mode.ts';

export interface PuzzleRef {
  readonly mode: 'puzzle';
  readonly player: string;
}

export interface PuzzleFacts extends PuzzleRef, Pick<PuzzleRecord, 'number' | 'level' | 'setbacks' | 'aid'> {
  readonly ownLevel: PuzzleLevel;
  readonly unaided: number;
}

interface Loaded {
  readonly player: string;
  readonly puzzle: Stored<PuzzleRecord>;
  readonly tally: PuzzleTally;
  readonly settings: Settings;
}

export type PuzzleGame = Game<PuzzleFacts, Loaded>;

/** A player's own puzzle, which they may try as often as they like. */
export const puzzle: Mode<PuzzleRef, Loaded, PuzzleFacts> = {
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

  start: ({ puzzle: { value } }) => readSetup(numberedDeal(value.kind, value.deal), value),
  exercise: (loaded) => loaded.puzzle.value,
  progress: (loaded) => loaded.puzzle.value,
  settings: ({ settings }) => settings,
  closed: (loaded, _, history) =>
    pursuitOf(loaded.puzzle.value, history).state === 'solved' ? 'finished' : undefined,

  facts({ player, tally, puzzle: { value } }) {
    const { number, level, setbacks, aid } = value;
    const own = { ownLevel: levelOf(tally), unaided: tally.unaided };
    return { mode: 'puzzle', player, number, level, setbacks, aid, ...own };
  },

  async read({ store }, { player }) {
    const puzzler = await store.puzzles.puzzler(player);
    const stored = store.puzzles.read(player, puzzler);
    return stored && { player, puzzle: stored, tally: puzzler.tally, settings: puzzler.settings };
  },

  async write({ store }, loaded, next) {
    const { value: before, text } = loaded.puzzle;
    // Several Undos in a row are one setback.
    const isSetback =
      next.history.cursor < before.cursor && before.cursor === before.presses.split(' ').length;
    const counts = !before.counted && pursuitOf(before, next.history).state === 'solved';
    const record = {
      ...before,
      ...writeProgress(next),
      setbacks: before.setbacks + Number(isSetback),
      counted: before.counted || counts,
    };
    const tally = counts ? rated(loaded.tally, record, true) : undefined;
    const saved = await store.puzzles.save(loaded.player, text, record, tally);
    return saved && { ...loaded, puzzle: saved, tally: tally ?? loaded.tally };
  },
};

export const openPuzzle = (context: Context, player: string): Promise<PuzzleGame | undefined> =>
  open(puzzle, context, { mode: 'puzzle', player });
