export { isDeadEnd } from './dead-end.ts';
export type { Grade, Level } from './grade.ts';
export type { Hint } from './hint.ts';
export type { Failure, Job } from './lane.ts';
export { type PoolOptions, SolverPool } from './pool.ts';
export type { Reason } from './reasons.ts';
export type { CanWin, FairChoice, Review } from './review.ts';
export { type Budget, solve, type Verdict } from './solve.ts';
