import { createHash } from 'node:crypto';
import type { Command, Database } from './database.ts';
import { playerKeys as keys, sharedKeys } from './keys.ts';
import { type Stored, stored } from './records/format.ts';
import { DEFAULT_SETTINGS, type Settings, settingsFormat } from './records/player.ts';
import {
  EMPTY_PUZZLE_TALLY,
  puzzleFormat,
  type PuzzleRecord,
  type PuzzleTally,
  puzzleTallyFormat,
} from './records/puzzle.ts';
import { type StockedPuzzle, stockedPuzzleFormat } from './records/puzzle-terms.ts';
import { DAY_SECONDS, KEPT_DAYS } from './retention.ts';

export interface Puzzler {
  readonly settings: Settings;
  readonly tally: PuzzleTally;
  /** The text of their puzzle, which is read apart so that a damaged one leaves their tally readable. */
  readonly text: string | null;
}

/** A player's puzzle and their record of puzzles: two fields of their profile. */
export class PuzzleStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async puzzler(player: string): Promise<Puzzler> {
    const key = keys.profile(player);
    const fields = await this.#db.run<(string | null)[]>('hmget', key, 'settings', 'puzzles', 'puzzle');
    const [settings = null, tally = null, text = null] = fields;
    return this.#db.decode(key, () => ({
      settings: stored(settingsFormat, settings)?.value ?? DEFAULT_SETTINGS,
      tally: stored(puzzleTallyFormat, tally)?.value ?? EMPTY_PUZZLE_TALLY,
      text,
    }));
  }

  read(player: string, { text }: Puzzler): Stored<PuzzleRecord> | undefined {
    return this.#db.decode(keys.profile(player), () => stored(puzzleFormat, text));
  }

  /** Keeps a puzzle for others to play, as long as a daily is kept, and gives the id that finds it. */
  async share(puzzle: StockedPuzzle): Promise<string> {
    // Reading it back drops whatever a player's record has besides.
    const text = stockedPuzzleFormat.write(stockedPuzzleFormat.read(stockedPuzzleFormat.write(puzzle)));
    const id = createHash('sha256').update(text).digest('hex').slice(0, 10);
    await this.#db.run('set', sharedKeys.sharedPuzzle(id), text, 'ex', KEPT_DAYS.daily * DAY_SECONDS);
    return id;
  }

  async shared(id: string): Promise<StockedPuzzle | undefined> {
    const key = sharedKeys.sharedPuzzle(id);
    const text = await this.#db.run<string | null>('get', key);
    return this.#db.decode(key, () => stored(stockedPuzzleFormat, text)?.value);
  }

  /** Saves unless the puzzle has changed since it was read. The tally needs no guard: only the puzzle changes it. */
  async save(
    player: string,
    before: string | null,
    record: PuzzleRecord,
    tally?: PuzzleTally,
  ): Promise<Stored<PuzzleRecord> | undefined> {
    const [key, text] = [keys.profile(player), puzzleFormat.write(record)];
    const writes: Command[] = [['hset', key, 'puzzle', text]];
    if (tally) writes.push(['hset', key, 'puzzles', puzzleTallyFormat.write(tally)]);
    const isSaved = await this.#db.commit([{ read: ['hget', key, 'puzzle'], expected: before }], writes);
    return isSaved ? { value: record, text } : undefined;
  }
}
