import type { SolverPool } from '../solver/index.ts';
import type { Store } from '../store/index.ts';

export interface Context {
  readonly store: Store;
  readonly solver: SolverPool;
  /** Milliseconds since 1970. It never goes back. Tests and the playground move it. */
  readonly now: () => number;
  /** While it is, `now` stands still. */
  readonly isClockWrong?: () => boolean;
}
