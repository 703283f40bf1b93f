import type { GameKind } from '../../engine/index.ts';
import type { Role, WrittenWeights } from '../players/evaluation.ts';
import { czarinaFair } from './czarina-fair.ts';
import { czarinaRival } from './czarina-rival.ts';
import { czarinaSolver } from './czarina-solver.ts';

/** A game that is missing here plays by the default weights. */
export const TRAINED: Partial<Record<GameKind, Partial<Record<Role, WrittenWeights>>>> = {
  czarina: { solver: czarinaSolver, rival: czarinaRival, fair: czarinaFair },
};
