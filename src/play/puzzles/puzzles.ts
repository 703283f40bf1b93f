import { randomInt } from 'node:crypto';
import { GAME_KINDS, type GameKind, type Move } from '../../engine/index.ts';
import { levelOfRating, ratingOfLevel } from '../../solver/index.ts';
import {
  type InHand,
  type OwnEnding,
  type PuzzleRecord,
  type Puzzler,
  type PuzzlerChanges,
  type StockedPuzzle,
  unlessUnreadable,
  unplayed,
  untilCommitted,
  type WaitingPuzzles,
} from '../../store/index.ts';
import type { Advised } from '../coach/adviser.ts';
import type { Context } from '../context.ts';
import { puzzleNear, type PuzzleWish } from '../deal-supply.ts';
import { openPuzzle, type PuzzleFacts, type PuzzleGame } from '../modes/puzzle.ts';
import type { Presser } from '../presser.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import { type Board, boardOf } from '../visible-board.ts';
import { nextMove } from './exercise.ts';
import { figuresOf, type PuzzleFigures, settled, wantedRating } from './rating.ts';

export type PuzzleRequest = PuzzleRecord['asked'];

/** `passedOver` is the change of rating for a begun puzzle that this one has replaced. */
export type GivenPuzzle = Board<PuzzleFacts> & { readonly passedOver?: number | undefined };

/** Undefined is a board that could not be given, because a worker failed. */
type Given = Promise<GivenPuzzle | undefined>;

/** A player's first puzzle is numbered at random below this, so that no board from before a deletion matches it. */
const FIRST_NUMBERS = 1e9;
/** One for each game and level. */
const MOST_PASSED = 10;
/** A run starts this far under the player's rating, and climbs by about a step. */
const RUN = { under: 250, step: 40 };

const kindAfter = (kind: GameKind | undefined): GameKind =>
  GAME_KINDS[GAME_KINDS.findIndex((each) => each === kind) + 1] ?? 'czarina';

const fits = (puzzle: PuzzleRecord | OwnEnding, { kind, level }: PuzzleRequest): boolean =>
  (kind ?? puzzle.kind) === puzzle.kind && (!level || ('level' in puzzle && puzzle.level === level));

/** A puzzle as it is handed to a player, after their `last` in that slot. */
function handed(
  last: PuzzleRecord | undefined,
  puzzle: StockedPuzzle | OwnEnding,
  terms: Pick<InHand, 'asked' | 'stake' | 'run'>,
): PuzzleRecord {
  const start = randomInt(FIRST_NUMBERS);
  const [number, revision] = [(last?.number ?? start) + 1, (last?.revision ?? start) + 1];
  return { ...puzzle, ...terms, number, revision, presses: '', cursor: 0, assisted: false, counted: false };
}

/** Nobody can pick among rated puzzles: one that is left untouched waits for them, and one that was begun is missed. */
function leaving(
  { tally }: Puzzler,
  last: PuzzleRecord | undefined,
  waiting: WaitingPuzzles,
): PuzzlerChanges {
  if (last?.stake !== 'at-stake' || 'from' in last) return { waiting };
  if (last.presses === '' && waiting.passed.length < MOST_PASSED)
    return { waiting: { ...waiting, passed: [...waiting.passed, unplayed(last)] } };
  return { waiting, tally: settled(tally, last, false).tally };
}

/** Gives each player their puzzles, and help with them. */
export class Puzzles {
  readonly #context: Context;
  /** By player and slot, so that a flood of requests holds few of the solver's jobs. */
  readonly #finding = new Map<string, Promise<StockedPuzzle | undefined>>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Brings back the player's puzzle if it is unsolved and is what they ask for. Next keeps to that either way. */
  async open(player: string, asked: PuzzleRequest): Given {
    const { puzzles } = this.#context.store;
    const puzzler = await puzzles.puzzler(player);
    const last = puzzles.inHand(puzzler);
    if (!last || last.counted || !fits(last, asked)) return this.#replace(puzzler, last, asked);
    if (asked.kind ?? asked.level) await puzzles.save(puzzler, { puzzle: { ...last, asked } });
    return this.#board(puzzler);
  }

  /** Moves on from the puzzle with this number. A second tap finds that done, and gives the same board. */
  async next(player: string, number: number): Given {
    const { puzzles } = this.#context.store;
    const puzzler = await puzzles.puzzler(player);
    const last = puzzles.inHand(puzzler);
    const isLeft = !last || last.counted || last.number === number;
    return isLeft ? this.#replace(puzzler, last, last?.asked ?? {}) : this.#board(puzzler);
  }

  /** Brings back the player's run, with its next puzzle if the last is solved. After a miss it starts another. */
  async run(player: string, kind: GameKind | undefined): Given {
    const { puzzles } = this.#context.store;
    const game = await openPuzzle(this.#context, player, 'puzzle-run');
    const board = game && boardOf(game);
    if (board && !board.closed) return board;
    const puzzler = game?.loaded.puzzler ?? (await puzzles.puzzler(player, 'puzzle-run'));
    const last = game?.loaded.puzzle;
    const solved = board?.ending === 'won' && last && 'rating' in last ? last : undefined;
    const asked = { kind: kind ?? solved?.asked.kind };
    const run = solved?.run ?? { solved: 0, isBest: false };
    const rung = Math.round(puzzler.tally.skill.rating) - RUN.under + run.solved * RUN.step;
    const found = await this.#find(puzzler, {
      kind: asked.kind ?? kindAfter(last?.kind),
      rating: solved ? Math.max(rung, solved.rating + RUN.step / 2) : rung,
      above: solved?.rating,
    });
    return found && this.#give(puzzler, { puzzle: handed(last, found, { asked, run }) });
  }

  /** A puzzle that someone shared, as the player left it if they have begun it. Undefined if it is no longer kept. */
  async same(player: string, id: string): Given {
    const { puzzles } = this.#context.store;
    const [found, puzzler] = await Promise.all([
      puzzles.shared(id),
      puzzles.puzzler(player, 'puzzle-shared'),
    ]);
    if (!found) return undefined;
    const last = puzzles.inHand(puzzler);
    const isInHand = last?.setup === found.setup && last.solution === found.solution && !last.counted;
    return isInHand
      ? this.#board(puzzler)
      : this.#give(puzzler, { puzzle: handed(last, found, { asked: {} }) });
  }

  /** The next move of a line that meets the aim, if there still is one. */
  async hint(by: Presser, shown: Shown): Promise<Advised<{ advice: Move | undefined }>> {
    const before = await this.#aided(by, shown, undefined);
    if (before.type !== 'done') return before;
    const { history, loaded } = before.game;
    const job = await nextMove(this.#context, by.player, loaded.puzzle, history);
    if (!job.ok) return { type: 'trouble', why: job.why };
    const advice = typeof job.value === 'string' ? undefined : job.value;
    // A hint that marks nothing costs nothing.
    const after = await this.#aided(by, shown, advice && 'hint');
    return after.type === 'done' ? { ...after, advice } : after;
  }

  /** Opens the solution to the player. */
  reveal(by: Presser, shown: Shown): Promise<Outcome<{ game: PuzzleGame }>> {
    return this.#aided(by, shown, 'solution');
  }

  /** Undefined if the record is damaged. */
  async figures(player: string): Promise<PuzzleFigures | undefined> {
    const tally = (await unlessUnreadable(this.#context.store.puzzles.puzzler(player)))?.tally;
    return tally && figuresOf(tally);
  }

  /** Notes any aid, which is a miss, if the puzzle is still as shown. That is no new revision. */
  #aided(by: Presser, shown: Shown, aid: PuzzleRecord['aid']): Promise<Outcome<{ game: PuzzleGame }>> {
    return untilCommitted<Outcome<{ game: PuzzleGame }>>(async () => {
      const { mode } = shown.game;
      if (mode !== 'puzzle' && mode !== 'puzzle-shared' && mode !== 'puzzle-run') return { type: 'forged' };
      const outcome = await atRevision(this.#context, by, shown, ({ closed }) =>
        mode === 'puzzle-run' && !closed ? { kind: 'not-in-this-mode' } : undefined,
      );
      if (outcome.type !== 'done') return outcome;
      const [board, game] = [outcome.board, outcome.game as PuzzleGame];
      const { puzzler, puzzle } = game.loaded;
      if (!aid || puzzle.counted || puzzle.aid === aid) return { type: 'done', board, game };
      const missed = settled(puzzler.tally, { ...puzzle, aid, counted: aid === 'solution' }, false);
      return (await this.#context.store.puzzles.save(puzzler, missed)) && this.#aided(by, shown, undefined);
    });
  }

  /** First an ending that is due, though never two in a row; then a puzzle that was passed over; then a new one. */
  async #replace(puzzler: Puzzler, last: PuzzleRecord | undefined, asked: PuzzleRequest): Given {
    const { store, now } = this.#context;
    const { endings, passed } = store.puzzles.waiting(puzzler);
    const kind = asked.kind ?? kindAfter(last?.kind);
    const wanted = wantedRating(puzzler.tally.skill);
    const level = asked.level ?? levelOfRating(wanted);
    const rating = level === levelOfRating(wanted) ? wanted : ratingOfLevel(level);

    const due = last && 'from' in last ? [] : endings.filter(({ dueAt }) => dueAt <= now());
    const found =
      due.find((each) => fits(each, asked)) ??
      passed.find((each) => each.kind === kind && each.level === level) ??
      (await this.#find(puzzler, { kind, rating, level: asked.level, after: last?.aim }));
    if (!found) return undefined;
    const isOther = (each: object): boolean => each !== found;
    const rest = { endings: endings.filter(isOther), passed: passed.filter(isOther) };
    const puzzle = handed(last, found, { asked, stake: 'from' in found ? undefined : 'at-stake' });
    return this.#give(puzzler, { ...leaving(puzzler, last, rest), puzzle });
  }

  #find({ player, slot }: Puzzler, wish: PuzzleWish): Promise<StockedPuzzle | undefined> {
    const key = `${player} ${slot}`;
    const finding =
      this.#finding.get(key) ?? puzzleNear(this.#context, wish).finally(() => this.#finding.delete(key));
    this.#finding.set(key, finding);
    return finding;
  }

  /** If another press got there first, its puzzle is the one to show. */
  async #give(puzzler: Puzzler, changes: PuzzlerChanges): Given {
    const saved = await this.#context.store.puzzles.save(puzzler, changes);
    const board = await this.#board(puzzler);
    if (!board || !saved || !changes.tally) return board;
    return { ...board, passedOver: figuresOf(saved.tally).rating - figuresOf(puzzler.tally).rating };
  }

  async #board({ player, slot }: Puzzler): Given {
    const game = await openPuzzle(this.#context, player, slot);
    return game && boardOf(game);
  }
}
