import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { Card, GameKind, Held, Move, Position, View } from '../../engine/index.ts';
import type { CanWin, WayBack } from '../coach/can-win.ts';
import type { Hint } from '../coach/hint.ts';
import type { Plan } from '../coach/plans.ts';
import type { CoachReview } from '../coach/review.ts';
import type { Summary } from '../coach/summary.ts';
import type { HintedLevel, Level } from '../players/grade.ts';
import type { FoundPuzzles, Goal, PuzzleSort, SecretPuzzle } from '../puzzles/index.ts';
import type { WayOn } from '../search/dead-end.ts';
import type { Verdict } from '../search/solve.ts';
import { type Job, type JobReport, Lane, type Priority, type StartThreads } from './lane.ts';
import type { Task, TaskName, Tasks } from './worker.ts';

export interface PoolOptions {
  /** Threads for slow jobs. Quick jobs have one more, and background work another at a lower priority. */
  readonly threads?: number;
  /** How many jobs may wait ahead of a new one. */
  readonly maxQueue?: number;
  /** For a player's job, waiting included. Background jobs get four times as long. */
  readonly timeoutMs?: number;
  /** The limit on a worker's JavaScript heap. Its search tree lies outside the heap, and has a fixed size. */
  readonly memoryMb?: number;
  /** How long a worker keeps its memory with nothing to do. */
  readonly idleMs?: number;
  /** Told why a job came back as crashed. */
  readonly onCrash?: (error: unknown) => void;
  /** Told of every job as it ends or is refused. */
  readonly onJob?: (report: JobReport) => void;
  /** Another module to run the jobs, for testing faults. */
  readonly workerFile?: URL;
  /** Lets tests share threads that are already warm. */
  readonly startThreads?: StartThreads;
}

type LaneName = 'quick' | 'slow' | 'background';

/** Where a job waits, and behind whom. */
const URGENCIES = {
  hint: { lane: 'quick', rank: 0, patient: false },
  /** Well under a second of work, which someone is waiting for. */
  prompt: { lane: 'quick', rank: 1, patient: false },
  /** The same, where a late answer is better than none. */
  needed: { lane: 'quick', rank: 2, patient: true },
  /** Up to seconds of work, without which someone cannot begin to play. */
  opening: { lane: 'slow', rank: 0, patient: true },
  slow: { lane: 'slow', rank: 1, patient: false },
  background: { lane: 'background', rank: 0, patient: true },
} as const satisfies Record<string, Priority & { lane: LaneName }>;

export type Urgency = keyof typeof URGENCIES;

const WORKER_FILE = new URL(
  import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './worker.js',
  import.meta.url,
);

/** For how many games the line being advised is remembered. Forgetting one only costs a new search. */
const REMEMBERED_GAMES = 500;

type Result<Name extends TaskName> = Promise<Job<ReturnType<Tasks[Name]>>>;

/** The solver and the fair player, off the main thread. No method rejects. */
export class SolverPool {
  private readonly lanes: Record<LaneName, Lane>;
  private readonly onJob: (report: JobReport) => void;
  private readonly inFlight = new Map<string, Promise<Job<unknown>>>();
  private readonly busy = new Set<string>();
  private readonly hintedPlans = new LRUCache<string, Plan>({ max: REMEMBERED_GAMES });
  private readonly knownWins = new LRUCache<string, Move[]>({ max: REMEMBERED_GAMES });
  private readonly winningLines = new LRUCache<string, Verdict>({ max: REMEMBERED_GAMES });

  constructor({
    threads = 2,
    maxQueue = 64,
    timeoutMs = 15_000,
    memoryMb = 96,
    idleMs = 60_000,
    onCrash = () => undefined,
    onJob = () => undefined,
    workerFile = WORKER_FILE,
    startThreads = (options) => new Piscina(options),
  }: PoolOptions = {}) {
    const usual = { startThreads, workerFile, maxQueue, timeoutMs, idleMs, heapMb: memoryMb, onCrash, onJob };
    const quick = { ...usual, threads: 1, usualMs: 50, niceIncrement: 0 };
    this.onJob = onJob;
    this.lanes = {
      quick: new Lane(quick),
      slow: new Lane({ ...quick, threads, usualMs: 1000 }),
      background: new Lane({ ...quick, timeoutMs: timeoutMs * 4, niceIncrement: 5 }),
    };
  }

  /** Each lane's jobs waiting and running, and its live threads. */
  get load(): Record<LaneName, Lane['load']> {
    const { quick, slow, background } = this.lanes;
    return { quick: quick.load, slow: slow.load, background: background.load };
  }

  /** Runs any task. A job that is the same as one in flight shares its answer; a player has one other in each lane. */
  run<Name extends TaskName>(task: Task<Name>, urgency: Urgency, player?: string): Result<Name> {
    const { lane, ...priority } = URGENCIES[urgency];
    const key = JSON.stringify([lane, task]);
    const shared = this.inFlight.get(key);
    if (shared) return shared as Result<Name>;
    const seat = `${lane} ${player ?? key}`;
    if (this.busy.has(seat)) {
      this.onJob({ name: task.name, outcome: 'player-busy', waitMs: 0, durationMs: 0 });
      return Promise.resolve({ ok: false, why: 'player-busy' });
    }
    const job = this.lanes[lane].run(task, priority).finally(() => {
      this.inFlight.delete(key);
      this.busy.delete(seat);
    });
    this.inFlight.set(key, job);
    this.busy.add(seat);
    return job as Result<Name>;
  }

  /**
   * Undefined means "I see no way forward". `earlier` are the positions this line has passed through with the
   * same stock size, oldest first, and `held` the taken-back cards that autoplay leaves alone.
   */
  async hint(
    player: string,
    view: View,
    earlier: readonly View[],
    held: Held = [],
  ): Promise<Job<Hint | undefined>> {
    const game = `${player} ${view.kind}`;
    const known = view.stockSize === 0 ? this.hintedPlans.get(game) : undefined;
    const job = await this.run({ name: 'hint', args: [view, earlier, held, known] }, 'hint', player);
    if (!job.ok) return job;
    if (job.value.plan) this.hintedPlans.set(game, job.value.plan);
    return { ok: true, value: job.value.hint };
  }

  /** The line by which the hints win a deal, if they do. Its length is par. */
  fairWin(start: Position): Promise<Job<Move[] | undefined>> {
    return this.run({ name: 'fairWin', args: [start] }, 'prompt');
  }

  /** The long search, for a table on which `glanceForWayOn` found no way. */
  wayOn(position: Position, mostHome: number): Promise<Job<WayOn>> {
    return this.run({ name: 'wayOn', args: [position, mostHome] }, 'prompt');
  }

  /** About the position after `line`, which is not yet won. */
  async canWin(player: string, start: Position, line: readonly Move[]): Promise<Job<CanWin>> {
    const game = JSON.stringify([player, start]);
    const job = await this.run(
      { name: 'canWin', args: [start, line, this.knownWins.get(game)] },
      'slow',
      player,
    );
    if (!job.ok) return job;
    if (job.value.known) this.knownWins.set(game, job.value.known);
    return { ok: true, value: job.value.answer };
  }

  /** The last point of `line`, which is not won, from which a win is found. `canWin` then keeps to that win. */
  async wayBack(player: string, start: Position, line: readonly Move[]): Promise<Job<WayBack>> {
    const job = await this.run({ name: 'wayBack', args: [start, line] }, 'slow', player);
    if (!job.ok) return job;
    if (job.value.known) this.knownWins.set(JSON.stringify([player, start]), job.value.known);
    return { ok: true, value: job.value.answer };
  }

  /** A win from the deal, the same each time. It is remembered, since a replay asks at every step. */
  async winningLine(player: string, start: Position): Promise<Job<Verdict>> {
    const deal = JSON.stringify(start);
    const known = this.winningLines.get(deal);
    if (known) return { ok: true, value: known };
    const job = await this.run({ name: 'winningLine', args: [start] }, 'slow', player);
    if (job.ok) this.winningLines.set(deal, job.value);
    return job;
  }

  /** A review's graph, verdict and accuracy alone, which give nothing of the deal away. */
  summary(start: Position, line: readonly Move[], automatic: readonly number[] = []): Promise<Job<Summary>> {
    return this.run({ name: 'summary', args: [start, line, automatic] }, 'slow');
  }

  /** `automatic` are the places in the line of the moves that autoplay made. */
  coach(
    player: string,
    start: Position,
    line: readonly Move[],
    automatic: readonly number[] = [],
  ): Promise<Job<CoachReview>> {
    return this.run({ name: 'review', args: [start, line, automatic] }, 'slow', player);
  }

  grade(kind: GameKind, order: readonly Card[], among: readonly Level[]): Promise<Job<Level | undefined>> {
    return this.run({ name: 'grade', args: [kind, order, among] }, 'background');
  }

  /** The fair player's winning line, if the deal is of this level. An urgent job has someone waiting. */
  hintedWin(
    kind: GameKind,
    order: readonly Card[],
    level: HintedLevel,
    { urgent }: { urgent: boolean },
  ): Promise<Job<Move[] | undefined>> {
    return this.run({ name: 'hintedWin', args: [kind, order, level] }, urgent ? 'needed' : 'background');
  }

  /** The first puzzle of a sort in the deals from `firstDeal` on. An urgent job has someone waiting. */
  puzzle(
    { kind, level, aim }: PuzzleSort,
    firstDeal: number,
    { urgent }: { urgent: boolean },
  ): Promise<Job<FoundPuzzles>> {
    return this.run(
      { name: 'puzzle', args: [kind, level, firstDeal, { aim }] },
      urgent ? 'opening' : 'background',
    );
  }

  /** The same from a secret order of the cards, or from shuffles that follow from it. */
  secretPuzzle(
    { kind, level, aim }: PuzzleSort,
    secret: readonly Card[],
    { urgent }: { urgent: boolean },
  ): Promise<Job<SecretPuzzle>> {
    return this.run(
      { name: 'secretPuzzle', args: [kind, level, secret, { aim }] },
      urgent ? 'opening' : 'background',
    );
  }

  /** The next move of a shortest line to the goal, if one fits the moves left. */
  puzzleHint(player: string, view: View, goal: Goal, movesLeft: number): Promise<Job<Move | undefined>> {
    return this.run({ name: 'puzzleHint', args: [view, goal, movesLeft] }, 'hint', player);
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }
}
