export { isDeadEnd } from './search/dead-end.ts';
export type { Grade, Level } from './players/grade.ts';
export type { Hint } from './coach/hint.ts';
export type { Failure, Job } from './workers/lane.ts';
export { type PoolOptions, SolverPool } from './workers/pool.ts';
export type { Reason } from './coach/reasons.ts';
export type { CanWin, FairChoice, Review } from './coach/review.ts';
export { type Budget, solve, type Verdict } from './search/solve.ts';
