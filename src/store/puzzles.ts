import { createHash } from 'node:crypto';
import type { Command, Database } from './database.ts';
import { playerKeys as keys, sharedKeys } from './keys.ts';
import { stored } from './records/format.ts';
import { DEFAULT_SETTINGS, type Settings, settingsFormat } from './records/player.ts';
import {
  EMPTY_PUZZLE_TALLY,
  puzzleFormat,
  type PuzzleRecord,
  type PuzzleTally,
  puzzleTallyFormat,
  type WaitingPuzzles,
  waitingPuzzlesFormat,
} from './records/puzzle.ts';
import { stockedPuzzle, type StockedPuzzle, stockedPuzzleFormat } from './records/puzzle-terms.ts';
import { DAY_SECONDS, KEPT_DAYS } from './retention.ts';

/** A player has a puzzle in each of these fields of their profile, so that none displaces another. */
export const PUZZLE_SLOTS = ['puzzle', 'puzzle-run', 'puzzle-shared'] as const;
export type PuzzleSlot = (typeof PUZZLE_SLOTS)[number];

const WAITING_FIELD = 'puzzles-waiting';

export interface PuzzlerChanges {
  readonly puzzle?: PuzzleRecord | undefined;
  readonly tally?: PuzzleTally | undefined;
  readonly waiting?: WaitingPuzzles | undefined;
}

type Part = keyof PuzzlerChanges;

/** A player, as read for one slot. */
export interface Puzzler {
  readonly player: string;
  readonly slot: PuzzleSlot;
  readonly settings: Settings;
  readonly tally: PuzzleTally;
  /** Puzzles are decoded apart, so that a damaged one leaves the rest readable. */
  readonly texts: Readonly<Record<Part, string | null>>;
}

const fieldsOf = (slot: PuzzleSlot): Record<Part, string> => ({
  puzzle: slot,
  tally: 'puzzles',
  waiting: WAITING_FIELD,
});

/** Players' puzzles and their records of puzzles, and the puzzles that they have shared. */
export class PuzzleStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async puzzler(player: string, slot: PuzzleSlot = 'puzzle'): Promise<Puzzler> {
    const [key, fields] = [keys.profile(player), fieldsOf(slot)];
    const [settings = null, puzzle = null, tally = null, waiting = null] = await this.#db.run<
      (string | null)[]
    >('hmget', key, 'settings', fields.puzzle, fields.tally, fields.waiting);
    return this.#db.decode(key, () => ({
      player,
      slot,
      settings: stored(settingsFormat, settings)?.value ?? DEFAULT_SETTINGS,
      tally: stored(puzzleTallyFormat, tally)?.value ?? EMPTY_PUZZLE_TALLY,
      texts: { puzzle, tally, waiting },
    }));
  }

  inHand({ player, texts }: Puzzler): PuzzleRecord | undefined {
    return this.#db.decode(keys.profile(player), () => stored(puzzleFormat, texts.puzzle)?.value);
  }

  waiting({ player, texts }: Puzzler): WaitingPuzzles {
    const found = this.#db.decode(keys.profile(player), () => stored(waitingPuzzlesFormat, texts.waiting));
    return found?.value ?? { endings: [], passed: [] };
  }

  /** Saves them all, unless any of them has changed since it was read. */
  async save(before: Puzzler, { puzzle, tally, waiting }: PuzzlerChanges): Promise<Puzzler | undefined> {
    const [key, fields] = [keys.profile(before.player), fieldsOf(before.slot)];
    const written = {
      ...(puzzle && { puzzle: puzzleFormat.write(puzzle) }),
      ...(tally && { tally: puzzleTallyFormat.write(tally) }),
      ...(waiting && { waiting: waitingPuzzlesFormat.write(waiting) }),
    };
    const parts = Object.entries(written) as [Part, string][];
    const isSaved = await this.#db.commit(
      parts.map(([part]) => ({ read: ['hget', key, fields[part]], expected: before.texts[part] })),
      parts.map(([part, text]): Command => ['hset', key, fields[part], text]),
    );
    return isSaved
      ? { ...before, tally: tally ?? before.tally, texts: { ...before.texts, ...written } }
      : undefined;
  }

  async forgetWaiting(player: string): Promise<void> {
    await this.#db.run('hdel', keys.profile(player), WAITING_FIELD);
  }

  /** Keeps a puzzle for others to play, as long as a daily is kept, and gives the id that finds it. */
  async share(puzzle: StockedPuzzle): Promise<string> {
    const text = stockedPuzzleFormat.write(unplayed(puzzle));
    const id = createHash('sha256').update(text).digest('hex').slice(0, 10);
    await this.#db.run('set', sharedKeys.sharedPuzzle(id), text, 'ex', KEPT_DAYS.daily * DAY_SECONDS);
    return id;
  }

  async shared(id: string): Promise<StockedPuzzle | undefined> {
    const key = sharedKeys.sharedPuzzle(id);
    const text = await this.#db.run<string | null>('get', key);
    return this.#db.decode(key, () => stored(stockedPuzzleFormat, text)?.value);
  }
}

/** A puzzle without anything that a player's record of it has besides. */
export const unplayed = (puzzle: StockedPuzzle): StockedPuzzle => stockedPuzzle.parse(puzzle);
