import {
  type Card,
  type GameKind,
  type Held,
  type Move,
  type Position,
  type View,
} from '../../engine/index.ts';
import type { Grade } from '../players/grade.ts';
import type { Hint } from '../coach/hint.ts';
import { type Job, Lane } from './lane.ts';
import type { CanWin, Review } from '../coach/review.ts';
import type { Task, Tasks } from './worker.ts';

export interface PoolOptions {
  /** Threads for players' jobs. Background work has one more, at a lower priority. */
  readonly threads?: number;
  /** How many players' jobs may wait, and how many background jobs. */
  readonly maxQueue?: number;
  /** For a player's job, waiting included. Background jobs get four times as long. */
  readonly timeoutMs?: number;
  /** The limit on a worker's JavaScript heap. Its search tree lies outside the heap, and has a fixed size. */
  readonly memoryMb?: number;
  /** How long a worker keeps its memory with nothing to do. */
  readonly idleMs?: number;
  /** Told why a job came back as crashed. */
  readonly onCrash?: (error: unknown) => void;
  /** Another module to run the jobs, for testing faults. */
  readonly workerFile?: URL;
}

const WORKER_FILE = new URL(
  import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './worker.js',
  import.meta.url,
);

/** How many players' winning lines are remembered. Forgetting one only costs a new search. */
const REMEMBERED_WINS = 200;

type Result<Name extends keyof Tasks> = Promise<Job<ReturnType<Tasks[Name]>>>;

/** The solver and the fair player, off the main thread. No method rejects. */
export class SolverPool {
  private readonly players: Lane;
  private readonly background: Lane;
  private readonly busy = new Set<string>();
  private readonly knownWins = new Map<string, { deal: string; line: Move[] }>();

  constructor({
    threads = 2,
    maxQueue = 64,
    timeoutMs = 15_000,
    memoryMb = 96,
    idleMs = 60_000,
    onCrash = () => undefined,
    workerFile = WORKER_FILE,
  }: PoolOptions = {}) {
    const shared = { workerFile, maxQueue, idleMs, heapMb: memoryMb, onCrash };
    this.players = new Lane({ ...shared, threads, timeoutMs, niceIncrement: 0 });
    this.background = new Lane({ ...shared, threads: 1, timeoutMs: timeoutMs * 4, niceIncrement: 5 });
  }

  /**
   * Undefined means "I see no way forward". `earlier` are the positions this line has passed through with the
   * same stock size, oldest first, and `held` the taken-back cards that autoplay leaves alone.
   */
  hint(
    player: string,
    view: View,
    earlier: readonly View[],
    held: Held = [],
  ): Promise<Job<Hint | undefined>> {
    return this.runFor(player, { name: 'hint', args: [view, earlier, held] });
  }

  /** About the position after `line`, which is not yet won. */
  async canWin(player: string, start: Position, line: readonly Move[]): Promise<Job<CanWin>> {
    const deal = JSON.stringify(start);
    const remembered = this.knownWins.get(player);
    const known = remembered?.deal === deal ? remembered.line : undefined;
    const job = await this.runFor(player, { name: 'canWin', args: [start, line, known] });
    if (!job.ok) return job;
    if (job.value.known) {
      this.knownWins.delete(player);
      this.knownWins.set(player, { deal, line: job.value.known });
      const [oldest = player] = this.knownWins.keys();
      if (this.knownWins.size > REMEMBERED_WINS) this.knownWins.delete(oldest);
    }
    return { ok: true, value: job.value.answer };
  }

  review(player: string, start: Position, line: readonly Move[]): Promise<Job<Review>> {
    return this.runFor(player, { name: 'review', args: [start, line] });
  }

  grade(kind: GameKind, order: readonly Card[]): Promise<Job<Grade>> {
    return run(this.background, { name: 'grade', args: [kind, order] });
  }

  /** The fair player's winning line, if it wins. An urgent job has someone waiting, and goes with the players'. */
  fairWin(
    kind: GameKind,
    order: readonly Card[],
    { urgent }: { urgent: boolean },
  ): Promise<Job<Move[] | undefined>> {
    return run(urgent ? this.players : this.background, { name: 'fairWin', args: [kind, order] });
  }

  async close(): Promise<void> {
    await Promise.all([this.players.close(), this.background.close()]);
  }

  private async runFor<Name extends keyof Tasks>(player: string, task: Task<Name>): Result<Name> {
    if (this.busy.has(player)) return { ok: false, why: 'player-busy' };
    this.busy.add(player);
    const job = await run(this.players, task);
    this.busy.delete(player);
    return job;
  }
}

function run<Name extends keyof Tasks>(lane: Lane, task: Task<Name>): Result<Name> {
  return lane.run(task, task.name === 'hint' || task.name === 'fairWin') as Result<Name>;
}
