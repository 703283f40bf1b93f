import type { GameKind } from '../../engine/index.ts';
import type { Role, WrittenWeights } from '../evaluation.ts';

/** A game that is missing here plays by the default weights. */
export const TRAINED: Partial<Record<GameKind, Partial<Record<Role, WrittenWeights>>>> = {};
