import type { GameKind } from '../../engine/index.ts';
import fair from './czarina-fair.json' with { type: 'json' };
import rival from './czarina-rival.json' with { type: 'json' };
import solver from './czarina-solver.json' with { type: 'json' };

/** Two sets of weights for the search that sees the stock, and one for the player who does not. */
export const ROLES = ['solver', 'rival', 'fair'] as const;
export type Role = (typeof ROLES)[number];

/** A score's weights as they are stored: for each table, a row of numbers for each phase. */
export type WrittenWeights = typeof solver;

/** Written by bench/solver-train.ts. A game that is missing here scores by rules of thumb. */
export const TRAINED: Partial<Record<GameKind, Record<Role, WrittenWeights>>> = {
  czarina: { solver, rival, fair },
};
