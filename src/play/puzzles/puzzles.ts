import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, type Move } from '../../engine/index.ts';
import { type PuzzleLevel, ratingOfLevel } from '../../solver/index.ts';
import {
  type PuzzleRecord,
  type StockedPuzzle,
  unlessUnreadable,
  untilCommitted,
} from '../../store/index.ts';
import type { Advised } from '../coach/adviser.ts';
import type { Context } from '../context.ts';
import { puzzleNear } from '../deal-supply.ts';
import { openPuzzle, type PuzzleFacts, type PuzzleGame } from '../modes/puzzle.ts';
import type { Presser } from '../presser.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import { type Board, boardOf } from '../visible-board.ts';
import { hintFor } from './exercise.ts';
import { levelOf, rated } from './rating.ts';

export type PuzzleRequest = PuzzleRecord['asked'];

/** Undefined is a board that could not be given, because a worker failed. */
type Given = Board<PuzzleFacts> | undefined;

export interface PuzzleFigures {
  readonly unaided: number;
  readonly level: PuzzleLevel;
}

/** A player's first puzzle is numbered at random below this, so that no board from before a deletion matches it. */
const FIRST_NUMBERS = 1e9;

const kindAfter = (kind: GameKind | undefined): GameKind =>
  GAME_KINDS[GAME_KINDS.findIndex((each) => each === kind) + 1] ?? 'czarina';

/** Gives each player their puzzle, and help with it. */
export class Puzzles {
  readonly #context: Context;
  /** By player, so that a flood of requests holds one of the solver's jobs. */
  readonly #finding = new Map<string, Promise<StockedPuzzle | undefined>>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Brings back the player's puzzle if it is unsolved and is what they ask for. Next keeps to that either way. */
  async open(player: string, asked: PuzzleRequest): Promise<Given> {
    const board = await this.#replace(
      player,
      ({ kind, level, counted }) =>
        counted || (asked.kind ?? kind) !== kind || (asked.level ?? level) !== level ? asked : undefined,
      asked,
    );
    if (board && (asked.kind ?? asked.level)) await this.#noteAsked(player, asked);
    return board;
  }

  /** Moves on from the puzzle with this number. A second tap finds that done, and gives the same board. */
  next(player: string, number: number): Promise<Given> {
    return this.#replace(player, (last) => (last.number === number ? last.asked : undefined), {});
  }

  /** A puzzle that someone shared. Its solution may have been watched, so it moves nobody's level. */
  async same(player: string, id: string): Promise<Given> {
    const { puzzles } = this.#context.store;
    const [puzzle, puzzler] = await Promise.all([puzzles.shared(id), puzzles.puzzler(player)]);
    if (!puzzle) return undefined;
    const [last, game] = [puzzles.read(player, puzzler)?.value, await openPuzzle(this.#context, player)];
    const isInHand =
      last?.deal === puzzle.deal && last.setup === puzzle.setup && last.solution === puzzle.solution;
    if (isInHand && game && !game.closed) return boardOf(game);
    return this.#give(player, puzzler.text, last, { ...puzzle, asked: last?.asked ?? {}, counted: true });
  }

  /** The next move of a shortest line, or none if the moves left are too few. */
  async hint(by: Presser, shown: Shown): Promise<Advised<{ advice: Move | undefined }>> {
    const before = await this.#aided(by, shown, undefined);
    if (before.type !== 'done') return before;
    const { history, loaded } = before.game;
    const job = await hintFor(this.#context, loaded.player, loaded.puzzle.value, history);
    if (!job.ok) return { type: 'trouble', why: job.why };
    // A hint that marks nothing costs nothing.
    const after = await this.#aided(by, shown, job.value && 'hint');
    return after.type === 'done' ? { ...after, advice: job.value } : after;
  }

  /** Opens the solution to the player. Unless they have solved it, that counts as a miss. */
  reveal(by: Presser, shown: Shown): Promise<Outcome<{ game: PuzzleGame }>> {
    return this.#aided(by, shown, 'solution');
  }

  /** Undefined if the record is damaged. */
  async figures(player: string): Promise<PuzzleFigures | undefined> {
    const tally = (await unlessUnreadable(this.#context.store.puzzles.puzzler(player)))?.tally;
    return tally && { unaided: tally.unaided, level: levelOf(tally) };
  }

  /** Notes any aid on the puzzle, if it is still as shown. That is no new revision. */
  #aided(by: Presser, shown: Shown, aid: PuzzleRecord['aid']): Promise<Outcome<{ game: PuzzleGame }>> {
    return untilCommitted<Outcome<{ game: PuzzleGame }>>(async () => {
      if (shown.game.mode !== 'puzzle') return { type: 'forged' };
      const outcome = await atRevision(this.#context, by, shown, () => undefined);
      if (outcome.type !== 'done') return outcome;
      const [board, game] = [outcome.board, outcome.game as PuzzleGame];
      const { player, puzzle, tally } = game.loaded;
      if (!aid || puzzle.value.counted || puzzle.value.aid === aid) return { type: 'done', board, game };
      const record = { ...puzzle.value, aid, counted: aid === 'solution' };
      const missed = record.counted ? rated(tally, record, false) : undefined;
      const saved = await this.#context.store.puzzles.save(player, puzzle.text, record, missed);
      return saved && this.#aided(by, shown, undefined);
    });
  }

  #noteAsked(player: string, asked: PuzzleRequest): Promise<unknown> {
    const { puzzles } = this.#context.store;
    return untilCommitted(async () => {
      const last = puzzles.read(player, await puzzles.puzzler(player));
      if (!last || (last.value.asked.kind === asked.kind && last.value.asked.level === asked.level))
        return true;
      return puzzles.save(player, last.text, { ...last.value, asked });
    });
  }

  #find(player: string, kind: GameKind, level: PuzzleLevel): Promise<StockedPuzzle | undefined> {
    const finding =
      this.#finding.get(player) ??
      puzzleNear(this.#context, { kind, rating: ratingOfLevel(level) }).finally(() =>
        this.#finding.delete(player),
      );
    this.#finding.set(player, finding);
    return finding;
  }

  /** `wanted` says what is to follow the player's puzzle, if anything. `first` is for one who has none. */
  async #replace(
    player: string,
    wanted: (last: PuzzleRecord) => PuzzleRequest | undefined,
    first: PuzzleRequest,
  ): Promise<Given> {
    const { puzzles } = this.#context.store;
    const puzzler = await puzzles.puzzler(player);
    const last = puzzles.read(player, puzzler)?.value;
    const asked = last ? wanted(last) : first;
    if (asked) {
      const kind = asked.kind ?? kindAfter(last?.kind);
      const puzzle = await this.#find(player, kind, asked.level ?? levelOf(puzzler.tally));
      return puzzle && this.#give(player, puzzler.text, last, { ...puzzle, asked, counted: false });
    }
    const game = await openPuzzle(this.#context, player);
    return game && boardOf(game);
  }

  async #give(
    player: string,
    before: string | null,
    last: PuzzleRecord | undefined,
    puzzle: StockedPuzzle & Pick<PuzzleRecord, 'asked' | 'counted'>,
  ): Promise<Given> {
    const start = randomInt(FIRST_NUMBERS);
    const [number, revision] = [(last?.number ?? start) + 1, (last?.revision ?? start) + 1];
    const progress = { revision, presses: '', cursor: 0, assisted: false };
    // If another press got there first, its puzzle is the one to show.
    await this.#context.store.puzzles.save(player, before, { ...puzzle, ...progress, number, setbacks: 0 });
    const game = await openPuzzle(this.#context, player);
    return game && boardOf(game);
  }
}
